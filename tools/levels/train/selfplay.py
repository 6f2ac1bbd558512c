"""Rounds of the engine against itself, as samples to learn from."""

from array import array
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.analysis.factory import engine_for
from game.bots.scored import ScoredBotEngine
from game.core.registry import TITLES
from game.core.round import Round
from game.search.alphabeta import Search
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.scored import PATTERN_SHIFT, POINT, ScoredState

Trained: TypeAlias = ScoredBotEngine[Any, Any]

TRACE = 0.7
"""λ of TD(λ): how much of a position's target comes from the rest of the round, and not from its own search."""
RANDOM_SHARE = 0.1
"""Of the moves. Most positions that a search must judge come after a bad move."""
TABLE_NODES = 100_000
"""Sizes a round's transposition table. No search at the depths of self-play reaches it as a limit."""


class Samples(NamedTuple):
    """A row for each position. The patterns of all rows lie end to end, and the counts say how many each row has."""

    stages: NDArray[np.int64]
    targets: NDArray[np.float32]
    """What the position turned out to be worth above par, in points."""
    patterns: NDArray[np.int32]
    pattern_counts: NDArray[np.int64]
    move_patterns: NDArray[np.int32]
    move_counts: NDArray[np.int64]
    best_moves: NDArray[np.int64]
    """The index of the search's choice among the position's moves."""


class _Turn(NamedTuple):
    stage: int
    par: int
    patterns: list[int]
    moves: list[int]
    best: int
    value: int
    played_best: bool


def trainable_engines() -> dict[str, Trained]:
    engines = {game: engine_for(title.rules) for game, title in TITLES.items()}
    return {game: engine for game, engine in engines.items() if isinstance(engine, ScoredBotEngine)}


def self_play(engine: Trained, positions: int, depth: int, random: Random) -> Samples:
    """Whole rounds, until there are that many positions."""
    state = engine.board(Round.begin(engine.rules))
    rows: list[tuple[int, ...]] = []
    patterns, moves = array("i"), array("q")
    while len(rows) < positions:
        for turn, target in _targets(_play_round(state, engine.opening, depth, random)):
            rows.append((turn.stage, target - turn.par, len(turn.patterns), len(turn.moves), turn.best))
            patterns.fromlist(turn.patterns)
            moves.fromlist(turn.moves)
    stages, surpluses, pattern_counts, move_counts, best_moves = np.array(rows, dtype=np.int64).T
    targets = (surpluses / POINT).astype(np.float32)
    move_patterns = (np.array(moves) >> PATTERN_SHIFT).astype(np.int32)
    return Samples(stages, targets, np.array(patterns), pattern_counts, move_patterns, move_counts, best_moves)


def _play_round(state: ScoredState, opening: int, depth: int, random: Random) -> list[_Turn]:
    """Leaves the board at the start again. A position without patterns, as in a set-up, gets a random move."""
    search = Search(state, Budget(Limits(TABLE_NODES * depth**2)))
    turns = []
    while moves := state.legal_moves():
        stage, par, patterns = state.training_inputs()
        move = random.choice(moves)
        if patterns:
            best, value = search.best_at_depth(depth)
            # Half of the opening's moves are random, so that rounds differ and are still like real ones.
            if random.random() > (0.5 if state.ply < opening else RANDOM_SHARE):
                move = best
            turns.append(_Turn(stage, par, patterns, moves, moves.index(best), value, move == best))
        state.push(move)
    while state.ply:
        state.pop()
    return turns


def _targets(turns: list[_Turn]) -> Iterator[tuple[_Turn, int]]:
    """Each turn with its TD(λ) return, from the last to the first."""
    target: float | None = None
    for turn in reversed(turns):
        # What followed a random move says nothing of the position before it.
        target = turn.value if target is None or not turn.played_best else (1 - TRACE) * turn.value - TRACE * target
        yield turn, round(target)
