"""Königsberg 哥尼斯堡, by 尹卂 (Ejsoon)."""
