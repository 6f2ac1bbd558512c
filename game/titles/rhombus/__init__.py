"""Tri-Rhombus 三菱棋, by 尹卂 (Ejsoon)."""
