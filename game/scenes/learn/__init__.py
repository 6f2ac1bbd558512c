"""Lessons, puzzles and the rule book."""
