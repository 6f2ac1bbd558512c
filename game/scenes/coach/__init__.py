"""The coach after a game: its summary, and second tries at its slips."""
