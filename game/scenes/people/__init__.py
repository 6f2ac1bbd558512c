"""Choosing, naming and showing the people of the roster, for every screen that needs them."""
