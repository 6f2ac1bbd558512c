"""Pairs of matches between two strengths from a fair start, kept in a file so that no pair is played twice."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.analysis.factory import engine_for
from game.bots.arena import Mover, play_pair_from
from game.bots.levels import choose_move, level_for_move
from game.bots.scored import ScoredBotEngine
from game.core.registry import Title
from game.core.round import Round
from game.core.rules import Seat
from game.learn.deals import fair_start
from game.search.limits import Limits

FOLDER = Path(__file__).resolve().parents[2] / "build" / "ratings"


class Pair(NamedTuple):
    seed: str
    weaker: float
    stronger: float
    scores: list[float]
    """The weaker bot's, from each seat."""


class RatingGames:
    """Only nodes limit the bots, so a pair repeats on any machine. Delete the file after any change to the bots."""

    def __init__(self, title: Title, file: Path) -> None:
        self._title = title
        self._file = file
        self._engine = engine_for(title.rules)
        self._pairs = {(pair.seed, pair.weaker, pair.stronger): pair for pair in _read(file)}

    @property
    def pairs(self) -> list[Pair]:
        return list(self._pairs.values())

    def pair(self, seed: str, weaker: float, stronger: float) -> Pair:
        """From the file, or else played now and added to it."""
        key = (seed, weaker, stronger)
        if key not in self._pairs:
            self._pairs[key] = Pair(*key, self._play((weaker, stronger), Random(seed)))
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with self._file.open("a", encoding="utf-8") as file:
                # The line break comes first, so that a line that a kill cut short does not spoil the next.
                file.write("\n" + json.dumps(self._pairs[key]))
        return self._pairs[key]

    def _play(self, strengths: tuple[float, float], random: Random) -> list[float]:
        if isinstance(self._engine, ScoredBotEngine):
            return packed_pair(self._engine, strengths, random)
        start = fair_start(self._title, random, forgiving=True)
        return play_pair_from(start, [self._mover(each) for each in strengths], random)

    def _mover(self, strength: float) -> Mover:
        return lambda played, random, lead: choose_move(self._engine, played, strength, random, Limits(), lead)


def packed_pair(engine: ScoredBotEngine[Any, Any], strengths: tuple[float, float], random: Random) -> list[float]:
    """`play_pair` in the kernel's state alone. The readable rules would take most of a weak bot's time."""
    margins = packed_match(engine, strengths, random), -packed_match(engine, strengths[::-1], random)
    return [(margin > 0) + (margin == 0) / 2 for margin in margins]


def packed_match(
    engine: ScoredBotEngine[Any, Any], strengths: Sequence[float], random: Random, head_start: int = 0
) -> int:
    """The total margin of the bot that starts, with its head start. Round 2 keeps what the rules allow of round 1."""
    margin, moves = _packed_round(engine, strengths, [], None, random)
    margin += head_start
    reply, _moves = _packed_round(engine, strengths[::-1], moves[: engine.rules.keepable], -margin, random)
    return margin - reply


def _packed_round(
    engine: ScoredBotEngine[Any, Any], strengths: Sequence[float], kept: list[int], lead: int | None, random: Random
) -> tuple[int, list[int]]:
    """The margin of `first`, and the moves. `strengths` is by seat."""
    state, moves = engine.board(Round.begin(engine.rules), lead), kept.copy()
    for move in kept:
        state.push(move)
    while (status := state.status()).result is None:
        level = level_for_move(strengths[status.seat], random)
        moves.append(engine.choose_packed(state, len(moves), level, random, Limits(), lead))
        state.push(moves[-1])
    return state.margin_bounds(Seat.FIRST)[0], moves


def _read(file: Path) -> Iterator[Pair]:
    for line in file.read_text(encoding="utf-8").splitlines() if file.exists() else []:
        try:
            yield Pair(*json.loads(line))
        except (ValueError, TypeError):
            continue
