"""Synthesises everything in assets/sounds: `python -m tools.art.sounds`."""
