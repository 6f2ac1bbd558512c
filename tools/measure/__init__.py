"""Tools that measure strength, speed and reliability."""
