"""Going through a match after it was played."""
