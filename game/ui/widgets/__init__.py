"""Buttons, dialogs, text fields and toasts."""
