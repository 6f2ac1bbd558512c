"""Bots that stand in for people at the Journey's stops. Only nodes limit them, so a seed repeats on any machine."""

from functools import cache
from random import Random
from typing import Any

from game.analysis.engine import AnyEngine
from game.analysis.factory import engine_for
from game.bots.levels import choose_move
from game.core.round import AnyRound
from game.core.rules import AnyRules
from game.learn.journey import Stop
from game.learn.journey_goals import Try
from game.learn.journey_opponent import NODES, is_hopeless, reply
from game.learn.puzzles import Puzzle
from game.search.limits import Limits

TRIES = 3
WEAKER_BY = 2
"""Levels."""
PATIENCE = 25
"""A stand-in gives up after so many moves."""


def chapter_strength(number: int) -> float:
    """From level 1 in the first chapter to level 5 in the eighth."""
    return 1 + (number - 1) * 4 / 7


def weaker_strength(number: int) -> float:
    """Below level 1 some moves are made at random, and at 0 all are."""
    return max(0, chapter_strength(number) - WEAKER_BY)


def within_tries(chance: float) -> float:
    return 1 - (1 - chance) ** TRIES


@cache
def engine_of(rules: AnyRules) -> AnyEngine:
    return engine_for(rules)


def stand_in_move(played: AnyRound, strength: float, random: Random) -> Any:
    if strength < 1 and random.random() >= strength:
        return random.choice(played.legal_moves)
    return choose_move(engine_of(played.rules), played, max(1, strength), random, Limits(NODES), lead=0)


def solving_chance(puzzle: Puzzle, strength: float, random: Random, trials: int) -> float:
    """Of one try."""

    def is_right(played: AnyRound, move: Any) -> bool:
        return bool(stand_in_move(played, strength, random) == move)

    return sum(all(is_right(*turn) for turn in puzzle.only_moves) for _ in range(trials)) / trials


class Trials:
    """Tries at a stop that has a record, against the opponent that a person meets there."""

    def __init__(self, stop: Stop) -> None:
        if stop.start is None:
            raise ValueError(f"{stop.id} has no record")
        self.stop = stop
        self.start = stop.start
        self._engine = engine_of(stop.start.rules)
        self._answers: dict[tuple[AnyRound, Any], tuple[AnyRound, bool]] = {}

    def after(self, played: AnyRound, move: Any) -> tuple[AnyRound, bool]:
        """The round after a move and its replies, and whether the try ends there."""
        if (played, move) not in self._answers:
            later = played.play(move)
            while later.to_move is self.start.position.seat.other:
                later = later.play(reply(self._engine, later, self.stop.opponent, Limits()))
            ended = self.stop.is_over(self.as_try(later)) or is_hopeless(self._engine, self.stop, later, Limits())
            self._answers[played, move] = later, ended
        return self._answers[played, move]

    def as_try(self, played: AnyRound) -> Try:
        return Try(start=self.start, played=played)

    def play(self, strength: float, random: Random) -> Try:
        played = self.start
        for _ in range(PATIENCE):
            played, ended = self.after(played, stand_in_move(played, strength, random))
            if ended:
                break
        return self.as_try(played)

    def chance(self, strength: float, random: Random, trials: int) -> float:
        """That one try clears the stop."""
        return sum(bool(self.stop.stars(self.play(strength, random))) for _ in range(trials)) / trials
