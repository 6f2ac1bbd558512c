"""Buttons and the like, and toasts."""
