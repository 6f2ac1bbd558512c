"""Chaos Clock 混亂時鐘, by 尹卂 (Ejsoon)."""
