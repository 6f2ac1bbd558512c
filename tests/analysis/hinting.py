"""Hints from one search with given limits, so that they repeat."""

from game.analysis.hints import hint_from


def hint_within(engine, played, limits, lead):
    return hint_from(engine, played, engine.analyse(played, limits, lead), lead)
