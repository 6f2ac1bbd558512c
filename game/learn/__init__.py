"""What teaches the games: lessons, rule books, puzzles and deals, read from `levels/`."""
