"""Saved matches: listing and importing them."""
