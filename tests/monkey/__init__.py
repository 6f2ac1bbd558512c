"""Sends random mouse, key, pad, resize and focus events through the real scenes, with bots thinking on their thread."""
