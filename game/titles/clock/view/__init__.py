"""Chaos Clock on screen."""
