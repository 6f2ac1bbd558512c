"""A handicap in words."""

from game.club.person import Boost
from game.core.handicap import Edge, Handicap
from game.core.language import N_, _
from game.core.match import SIDES, Player
from game.core.rules import Score
from game.table.naming import is_you, player_name

_EDGES = {
    Edge.HARD: N_("Small advantage for {name}"),
    Edge.MEDIUM: N_("Clear advantage for {name}"),
    Edge.EASY: N_("Big advantage for {name}"),
}
_BOOSTS = {Boost.NONE: N_("Off"), Boost.SOME: N_("Some"), Boost.MUCH: N_("A lot")}


def boost_name(boost: Boost) -> str:
    return _(_BOOSTS[boost])


def head_start_words(points: Score, players: tuple[Player, Player]) -> str:
    """Empty if there is none."""
    side = SIDES[points[1] > points[0]]
    lead = points[side] - points[side.other]
    return _("+{points} for {name}").format(points=lead, name=_name(players, side)) if lead else ""


def head_starts_words(handicap: Handicap, players: tuple[Player, Player]) -> str:
    """Its head start, and any that takes turns with it."""
    words = head_start_words(handicap.head_start, players)
    if handicap.next_head_start is None:
        return words
    return _("{what}, then +{points}, in turn").format(what=words, points=max(handicap.next_head_start))


def edge_words(edges: tuple[Edge, Edge], players: tuple[Player, Player]) -> str:
    """Empty if the start favours nobody."""
    return next((_(_EDGES[edges[side]]).format(name=_name(players, side)) for side in SIDES if edges[side]), "")


def handicap_label(handicap: Handicap, players: tuple[Player, Player]) -> str:
    """What matters most in it, on one short line. Empty if there is none."""
    if points := head_start_words(handicap.head_start, players):
        return _("Head start: {what}").format(what=points)
    if edge := edge_words(handicap.edge, players):
        return _("Handicap: {what}").format(what=edge)
    if handicap.minutes:
        return _("Unequal timers")
    if not any(handicap.may_take_help):
        return _("No hints or undo")
    barred = (side for side in SIDES if not handicap.may_take_help[side])
    return next((_("No hints or undo for {name}").format(name=_name(players, side)) for side in barred), "")


def _name(players: tuple[Player, Player], side: int) -> str:
    return _("you") if is_you(players, SIDES[side]) else player_name(players, SIDES[side])
