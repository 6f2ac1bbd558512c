"""Saved matches: listing, importing and exporting them."""
