"""Synthesises everything in assets/sounds: `python -m tools.art.sounds`.

An effect is a function in `effects/`: `last_chance` in clock.py makes `clock/last-chance`. A loop is a file in
`loops/`. `catalogue` names them all, and each is seeded by its name.
"""
