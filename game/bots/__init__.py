"""Who plays: the bots' levels, the thread that they think on, and the arena."""
