"""The players as figures: how they look, what they react to, and what the animals say."""
