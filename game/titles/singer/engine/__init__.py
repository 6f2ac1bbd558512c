"""The engine of Singer's Dash."""

import math
from collections.abc import Hashable
from dataclasses import replace
from itertools import product

from game.analysis.reasons import Reason, counted_reason
from game.analysis.verdict import Verdict
from game.bots.scored import ScoredBotEngine
from game.core.language import N_
from game.core.round import Round
from game.search.scored import POINT, ScoredState
from game.titles.singer.engine import kernel, levels, patterns, race
from game.titles.singer.engine.traits import DashTraits
from game.titles.singer.rules import PILLARS, Move, Position, Returned
from game.titles.singer.stage import SIZE, Cell


class SingerEngine(ScoredBotEngine[Position, Move]):
    state_type = kernel.Stage
    architecture = patterns.ARCHITECTURE
    skills = levels.SKILLS
    opening = PILLARS + 2
    opening_noise = 0.1

    def traits(self, state: ScoredState) -> DashTraits:
        return DashTraits(state)

    def decode(self, position: Position, packed: int) -> Move:
        return kernel.decode(position, packed)

    def is_setting_up(self, position: Position) -> bool:
        return position.setting_up

    def margin(self, position: Position, points: float, lead: int | None) -> float:
        sign = -1 if position.seat else 1
        return sign * race.margin_worth(sign * points * POINT, lead)

    def standing(self, position: Position, points: float, lead: int) -> float:
        return math.tanh(points / self.calibration.last_round)

    def reason(self, played: Round[Position, Move], verdict: Verdict[Move]) -> Reason | None:
        position = played.position
        if position.setting_up:
            return None
        if (net := self._net(position, verdict.move)) > 0:
            return counted_reason("Gains {count} point", "Gains {count} points", net)
        if net < 0:
            return None
        step = self.rules.play(position, verdict.move)
        if self._best_net(step.position) < 0:
            return Reason(N_("Leaves only dashes that give you a point"))
        if self._best_net(step.position) == 0 and self._best_net(replace(position, seat=position.seat.other)) > 0:
            return Reason(N_("Stops a dash that would score"))
        if self._best_net(replace(step.position, seat=position.seat)) > 0:
            return Reason(N_("Lines up a dash that scores"))
        if any(isinstance(event, Returned) and event.owner is not position.seat for event in step.events):
            return Reason(N_("Knocks a microphone away"))
        return None

    def canonical(self, position: Position) -> Hashable:
        groups = (position.pillars, *((singer,) for singer in position.singers), *position.microphones)
        images = (
            tuple(tuple(sorted(_image(cell, *flips) for cell in group)) for group in groups)
            for flips in product((False, True), repeat=3)
        )
        return min(images), position.score, position.seat

    def _net(self, position: Position, move: Move) -> int:
        """The points that a dash scores, less those that it gives away."""
        gains = [
            new - old for new, old in zip(self.rules.play(position, move).position.score, position.score, strict=True)
        ]
        return gains[position.seat] - gains[position.seat.other]

    def _best_net(self, position: Position) -> int:
        moves = () if self.rules.outcome(position) else self.rules.legal_moves(position)
        return max((self._net(position, move) for move in moves), default=0)


def _image(cell: Cell, across: bool, along: bool, diagonal: bool) -> tuple[int, int]:
    file = SIZE - 1 - cell.file if across else cell.file
    rank = SIZE - 1 - cell.rank if along else cell.rank
    return (rank, file) if diagonal else (file, rank)


ENGINE = SingerEngine
