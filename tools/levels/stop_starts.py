"""Positions from bots' games that suit each kind of stop, with the proofs that the kind needs."""

from collections.abc import Iterator
from functools import cache
from random import Random

from game.core.record import position_record, read_record
from game.core.registry import Title
from game.core.round import AnyRound
from game.core.rules import Result
from game.learn.deals import fair_start, listed_wins
from game.learn.journey import StopKind
from game.learn.journey_opponent import NODES
from game.learn.puzzles import load_puzzles
from game.search.limits import Limits
from tools.levels.stop_trials import engine_of, stand_in_move

LONGEST_GAME = 60
COMEBACK = (2, 4)
NEAR_THE_END = 3
"""With fewer points than this on either side, a round for points can seldom be solved."""
LAST_BRIDGES = range(13, 19)
"""How many bridges may be down at the start of a stop that is about the last."""


def starts(title: Title, kind: StopKind, plies: range, random: Random) -> Iterator[AnyRound | None]:
    """One for each game, from among those plies, and None for a game that has none."""
    while True:
        rounds = [played for played in _game(title, kind, plies.stop, random) if played.ply in plies]
        fitting = [played for played in rounds if _looks_right(played, kind)]
        yield read_record(position_record(random.choice(fitting))) if fitting else None


def listed_starts(title: Title, kind: StopKind, random: Random) -> Iterator[AnyRound | None]:
    """Like `starts`, from the listed wins and the puzzles. Long wins are rare in bots' games."""
    wins = _listed_wins(title)
    for played in random.sample(wins, len(wins)):
        yield read_record(position_record(played)) if _looks_right(played, kind) else None


@cache
def _listed_wins(title: Title) -> list[AnyRound]:
    wins = [win.start for win in listed_wins(title) if win.start.to_move is win.seat]
    return wins + [puzzle.start for puzzle in load_puzzles(title) if puzzle.moves > 2]


def is_proved(start: AnyRound, kind: StopKind, perfect: bool) -> bool:
    """Whether the best play gives what the kind promises. For a `perfect` opponent, each reply must be proved too."""
    engine, seat = engine_of(start.rules), start.position.seat
    promised = {StopKind.CONVERT: Result.won_by(seat), StopKind.SHARED_WIN: Result.BOTH_WIN, StopKind.HOLD: Result.DRAW}
    if kind not in promised and not perfect:
        return kind is StopKind.CUBES or _favours_the_player(start)
    verdict = engine.solve(start.position, Limits(NODES))
    if not verdict or verdict.proved is not promised.get(kind, Result.won_by(seat)):
        return False
    return not perfect or all(_is_solved(start.play(move)) for move in start.legal_moves)


def _favours_the_player(start: AnyRound) -> bool:
    """It is a proved win, or where nothing is proved, the search prefers the player."""
    best = engine_of(start.rules).rank(start, Limits(NODES), lead=0)[0]
    return best.proved.winner is start.position.seat if best.proved else best.standing > 0


def _is_solved(played: AnyRound) -> bool:
    return bool(played.outcome) or all(each.proved for each in engine_of(played.rules).rank(played, Limits(NODES), 0))


def _game(title: Title, kind: StopKind, plies: int, random: Random) -> Iterator[AnyRound]:
    played = fair_start(title, random)
    levels = (4, 5) if kind is StopKind.LAST_BRIDGE else (2, 4)
    strengths = [random.uniform(*levels) for _seat in range(2)]
    while not played.outcome and played.ply < min(plies, LONGEST_GAME):
        yield played
        played = played.play(stand_in_move(played, strengths[played.position.seat], random))


def _looks_right(played: AnyRound, kind: StopKind) -> bool:
    seat = played.position.seat
    if kind is StopKind.COMEBACK:
        return (played.score[seat], played.score[seat.other]) == COMEBACK
    if kind is StopKind.LAST_BRIDGE:
        return len(played.position.bridges) in LAST_BRIDGES
    if kind is StopKind.CONVERT and played.rules.rounds > 1 and min(played.score) < NEAR_THE_END:
        return False
    return len(played.legal_moves) > 2
