"""How the bots choose a move in a game that is played for points.

Each move that a bot notices gets a bonus of noise and style before the search, so it never picks one that looks worse
than another by more than those two bounds together. Every level looks one move ahead without spending nodes, and takes
an immediate win.
"""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar

from game.analysis.scored_engine import ScoredEngine
from game.analysis.stakes import lead_of
from game.bots.styles import STYLES, Traits
from game.core.round import Round
from game.core.rules import M, P
from game.search.alphabeta import MAX_DEPTH, Search
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.scored import POINT, ScoredState


@dataclass(frozen=True)
class Skill:
    """A bot never plays a move that looks worse than another that it noticed by more than `noise + taste` points."""

    nodes: int
    insight: float = 1
    """How much it heeds the evaluation. At 0 it sees only the score, as a beginner does."""
    noise: float = 0
    """The most that chance adds to a move's value."""
    taste: float = 0
    """The most that its style adds."""
    attention: float = 1
    """See `Traits.noticed`."""


class ScoredBotEngine(ScoredEngine[P, M]):
    """A `ScoredEngine` with the eight bots."""

    skills: ClassVar[Mapping[int, Skill]]
    """By level."""
    opening: ClassVar[int]
    """For this many moves every level has at least `opening_noise`, so that its games differ."""
    opening_noise: ClassVar[float]

    @abstractmethod
    def traits(self, state: ScoredState) -> Traits:
        """For the moves from where the state stands."""

    def skill(self, state: ScoredState, level: int) -> Skill:
        return self.skills[level]

    def choose(self, played: Round[P, M], level: int, random: Random, limits: Limits, lead: int | None = None) -> M:
        ply = len(played.implied_moves)
        move = self.choose_packed(self.board(played, lead), ply, level, random, limits, lead)
        return self.decode(played.position, move)

    def choose_packed(
        self, state: ScoredState, ply: int, level: int, random: Random, limits: Limits, lead: int | None
    ) -> int:
        """`choose`, on a state that is `ply` moves into its round."""
        skill = self.skill(state, level)
        state.prepare(self.weights, lead, skill.insight)
        # A move that wins the round at once also has the widest margin left, so it is never bad for the match.
        if wins := _immediate_wins(state, lead) or _immediate_wins(state, None):
            bonuses = dict.fromkeys(wins, 0.0)
        else:
            noise = max(skill.noise, self.opening_noise) if ply < self.opening else skill.noise
            traits = self.traits(state)
            moves = traits.noticed(state.legal_moves(), skill.attention, random)
            likings = traits.likings(moves, STYLES.get(level))
            bonuses = {move: noise * random.random() + skill.taste * likings[move] for move in moves}
        move, _value = self.best_move(state, Budget(limits, skill.nodes), bonuses, random)
        return move

    def best_move(
        self, state: ScoredState, budget: Budget, bonuses: Mapping[int, float], random: Random
    ) -> tuple[int, int]:
        """The best of some packed moves once each has its bonus in points, and that move's value without the bonus."""
        search = Search(state, budget)
        extras = {move: int(bonus * POINT) for move, bonus in bonuses.items()}
        moves = sorted(extras, key=lambda _move: random.random())
        values = {move: search.static_value(move) + extras[move] for move in moves}
        moves.sort(key=lambda move: -values[move])
        self.depth = 1
        for depth in range(2, MAX_DEPTH if len(moves) > 1 else 0):
            found = search.search_root(moves, [extras[move] for move in moves], depth, False)
            # An iteration that was cut short still counts: it began with the best move so far.
            values.update(zip(moves, (value for value, _settled in found), strict=False))
            moves[: len(found)] = sorted(moves[: len(found)], key=lambda move: -values[move])
            if budget.spent:
                break
            self.depth = depth
            if all(settled for _value, settled in found):
                break
        self.nodes = budget.nodes
        return moves[0], values[moves[0]] - extras[moves[0]]


def _immediate_wins(state: ScoredState, lead: int | None) -> list[int]:
    """The moves that end the round, not by endless play, and win the match. Without a lead, that win the round."""
    if state.length_left() > 1:
        return []
    seat = state.status().seat
    ahead = lead_of(seat, lead) or 0
    wins = []
    for move in state.legal_moves():
        state.push(move)
        least, most = state.margin_bounds(seat)
        if least == most and ahead + least > 0 and not state.perft(1):
            wins.append(move)
        state.pop()
    return wins
