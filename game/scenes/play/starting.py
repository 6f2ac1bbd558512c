"""New matches: a first one, a rematch, and the next of a cup."""

from dataclasses import replace
from random import Random

from game.core.match import Cup, Match, Origin, Player, Side, Timer
from game.core.registry import TITLES
from game.core.round import Round
from game.learn.deals import fair_deal


def deal(game: str, fair: bool) -> str:
    """A random set-up. Empty for a game that is not dealt."""
    title = TITLES[game]
    return fair_deal(title, Random()) if fair else title.rules.deal(Random())


def new_match(
    game: str,
    setup: str,
    players: tuple[Player, Player],
    starter: Side = Side.AMBER,
    minutes: int = 0,
    origin: Origin = Origin.DEALT,
) -> Match:
    """A set-up that the program did not deal needs its `origin`."""
    timer = Timer.of(minutes) if minutes else None
    return Match((Round.begin(TITLES[game].rules, setup),), players, starter, timer=timer, origin=origin)


def rematch(match: Match, fair: bool, swap: bool = False) -> Match:
    """The same game with a new deal. After a cup, it is a new cup, whose deals are always fair."""
    cup = match.cup and Cup(match.cup.games)
    game = cup.games[0] if cup else match.rules.id
    # The starter changed with each match of a cup, so count back to the cup's first starter.
    changes = len(match.cup.earned) if match.cup else 0
    starter = Side((match.starter + changes + swap) % 2)
    return _like(match, game, deal(game, fair or cup is not None), starter, cup)


def against(match: Match, level: int, fair: bool) -> Match:
    """A rematch with the bot changed for one of this level."""
    amber, blue = (player if player.level is None else Player(level=level) for player in match.players)
    return rematch(replace(match, players=(amber, blue)), fair)


def restart(match: Match, swap: bool = False) -> Match:
    """The same match from its start: the same deal, and the same place in its cup."""
    setup = match.rounds[0].setup
    starter = Side(match.starter).other if swap else match.starter
    again = _like(match, match.rules.id, setup, starter, match.cup)
    # A typed or imported set-up stays practice. A game without set-ups always starts alike, so it counts as dealt.
    return replace(again, origin=Origin.GIVEN) if setup and match.origin is not Origin.DEALT else again


def swap_seats(match: Match, fair: bool) -> Match:
    """The same deal from the other seats. After a cup, it is a new cup."""
    return rematch(match, fair, swap=True) if match.cup else restart(match, swap=True)


def next_in_cup(match: Match, cup: Cup, game: str) -> Match:
    return _like(match, game, deal(game, fair=True), Side(match.starter).other, cup.after(match.points))


def _like(match: Match, game: str, setup: str, starter: Side, cup: Cup | None) -> Match:
    """A new match with the same players and timer."""
    minutes = match.timer.minutes if match.timer else 0
    return replace(new_match(game, setup, match.players, starter, minutes), cup=cup)
