"""Setting up a match, playing it, and its result."""
