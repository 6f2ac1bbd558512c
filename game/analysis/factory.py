"""Finds the engine of a game."""

from game.analysis.engine import AnyEngine
from game.analysis.plain_engine import PlainEngine
from game.core.registry import TITLES
from game.core.rules import AnyRules


def engine_for(rules: AnyRules) -> AnyEngine:
    """A new engine, with tables of its own. A game that brings none gets the plain one."""
    title = TITLES.get(rules.id)
    if title is None or not title.has("engine"):
        return PlainEngine(rules)
    engine_type: type[AnyEngine] = title.part("engine")
    return engine_type(rules)
