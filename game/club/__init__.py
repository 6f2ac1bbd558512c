"""People, ratings, handicaps and parties, as plain values and functions."""
