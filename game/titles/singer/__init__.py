"""Singer's Dash 我為歌狂, by 尹卂 (Ejsoon)."""
