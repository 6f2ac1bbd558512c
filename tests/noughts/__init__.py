"""Noughts and crosses: a fifth game, whose values everyone knows. No shared code has heard of it."""
