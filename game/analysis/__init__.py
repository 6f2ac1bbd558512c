"""What a position means: engines' verdicts, hints and reviews."""
