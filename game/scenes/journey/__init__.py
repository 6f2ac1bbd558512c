"""The Journey: its map, and its stops at the table."""
