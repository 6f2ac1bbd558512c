"""Synthesises everything in assets/sounds: `python -m tools.sounds`."""
