"""Trains the evaluation and the move policy of a game that is played for points, by self-play."""
