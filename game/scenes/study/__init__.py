"""Study: one board for going through a match, trying other lines and setting up positions."""
