"""Rules, rounds, matches, records and the controller. Standard library only."""
