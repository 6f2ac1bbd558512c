"""Saved matches and studies: listing, opening and importing them."""
