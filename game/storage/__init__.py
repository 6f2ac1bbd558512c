"""What players keep: saved games, progress and settings."""
