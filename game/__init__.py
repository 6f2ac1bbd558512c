"""Oddboard: an arcade for four board games by 尹卂 (Ejsoon)."""

__version__ = "2.0.0"
