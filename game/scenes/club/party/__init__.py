"""Party night: its set-up, the screen between its matches, its podium, and past nights."""
