"""Oddboard: an arcade for four board games by 尹卂 (Ejsoon)."""

__version__ = "1.0.0"
