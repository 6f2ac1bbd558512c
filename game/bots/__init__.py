"""Bots: search, levels and the background worker."""
