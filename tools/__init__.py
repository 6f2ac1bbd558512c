"""Makers of assets, levels and the executable."""
