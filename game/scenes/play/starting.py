"""New matches: a first one, a rematch, a restart, and the second of a pair."""

from dataclasses import replace
from random import Random

from game.core.handicap import Edge, Handicap
from game.core.match import SIDES, Match, Origin, Player, Side, Timer
from game.core.registry import TITLES
from game.core.round import AnyRound, Round
from game.learn.deals import fair_deal, fair_start, winning_start

STRONG_LEVEL = 5
"""From this level up, a bot is met on a fair opening unless the player chooses otherwise."""


def deal(game: str, fair: bool) -> str:
    """A random set-up. Empty for a game that is not dealt."""
    title = TITLES[game]
    return fair_deal(title, Random(), forgiving=True) if fair else title.rules.deal(Random())


def new_match(
    game: str,
    setup: str,
    players: tuple[Player, Player],
    starter: Side = Side.AMBER,
    minutes: int = 0,
    origin: Origin = Origin.DEALT,
) -> Match:
    """A set-up that the program did not deal needs its `origin`."""
    return replace(_match_from(Round.begin(TITLES[game].rules, setup), players, starter, minutes), origin=origin)


def dealt_match(
    game: str,
    players: tuple[Player, Player],
    starter: Side,
    minutes: int,
    handicap: Handicap,
    fair: bool = True,
    random: Random | None = None,
) -> Match:
    """On a fair start, or else on any. A start that favours a side comes before either, and decides who is `first`."""
    title, random = TITLES[game], random or Random()
    for side in SIDES:
        if handicap.edge[side] and (win := winning_start(title, handicap.edge[side], random)):
            return handicapped(_match_from(win.start, players, Side(side ^ win.seat), minutes), handicap)
    start = fair_start(title, random, forgiving=True) if fair else Round.begin(title.rules, title.rules.deal(random))
    return handicapped(_match_from(start, players, starter, minutes), replace(handicap, edge=(Edge.NONE, Edge.NONE)))


def rated_match(game: str, players: tuple[Player, Player], starter: Side) -> Match:
    return replace(dealt_match(game, players, starter, 0, Handicap()), rated=True)


def handicapped(match: Match, handicap: Handicap) -> Match:
    """A new match with that handicap, and its timers set by it."""
    if not (match.timer and handicap.minutes):
        return replace(match, handicap=replace(handicap, minutes=None))
    amber, blue = handicap.minutes
    return replace(match, handicap=handicap, timer=replace(match.timer, left=(amber * 60.0, blue * 60.0)))


def rematch(match: Match, fair: bool) -> Match:
    """The same game and handicap, with a new start of the same kind. `fair` is for a game that is dealt."""
    fair = fair if match.rules.dealt else match.opening > 0
    return dealt_match(
        match.rules.id, match.players, match.starter, _minutes(match), match.handicap.for_rematch(), fair
    )


def against(match: Match, level: int, fair: bool) -> Match:
    """A rematch with the bot changed for one of this level."""
    amber, blue = (player if player.level is None else Player(level=level) for player in match.players)
    if level == STRONG_LEVEL and not match.rules.dealt:
        return dealt_match(match.rules.id, (amber, blue), match.starter, _minutes(match), match.handicap)
    return rematch(replace(match, players=(amber, blue)), fair)


def restart(match: Match) -> Match:
    """The same match from its start, with the same deal or opening."""
    start = match.rounds[0].history()[match.opening]
    again = handicapped(_match_from(start, match.players, match.starter, _minutes(match)), match.handicap)
    # A typed or imported start stays practice. The empty board is always alike, so it counts as dealt.
    origin = Origin.GIVEN if _has_own_start(match) and match.origin is not Origin.DEALT else Origin.DEALT
    return replace(again, origin=origin, first_leg=match.first_leg)


def swap_seats(match: Match) -> Match:
    """The same start from the other seats. It is not for a favourable start, which belongs to its seat."""
    return replace(restart(match), starter=match.starter.other, first_leg=match.points if opens_a_pair(match) else None)


def opens_a_pair(match: Match) -> bool:
    """Whether the same start from the other seats would complete a pair of matches, which has its own result."""
    return bool(match.outcome) and match.first_leg is None and _has_own_start(match) and not any(match.handicap.edge)


def _match_from(start: AnyRound, players: tuple[Player, Player], starter: Side, minutes: int) -> Match:
    timer = Timer.of(minutes) if minutes else None
    return Match((start,), players, starter, timer=timer, origin=Origin.DEALT, opening=start.ply)


def _has_own_start(match: Match) -> bool:
    return bool(match.rounds[0].setup or match.opening)


def _minutes(match: Match) -> int:
    return match.timer.minutes if match.timer else 0
