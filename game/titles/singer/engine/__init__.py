"""The engine of Singer's Dash.

Pillars and entry are moves of the same search as the dashes. In the first round an ending is worth its margin, and one
more for the win. In the last round it is worth the match's result, and the margin counts for a quarter. A win by
endless play is worth a point less, so the bot finishes when it can. The network knows no lead, so in the last round its
value is converted by way of `race`.

Beyond seven plies, a ranking tries only the winner's likely moves, so such a win may not be the fastest. It is counted
only with the time that is left once every margin is proved.
"""

import math
from collections.abc import Hashable
from itertools import product

from game.bots.scored import ScoredBotEngine
from game.search.scored import POINT, ScoredState
from game.titles.singer.engine import kernel, levels, patterns, race
from game.titles.singer.engine.evaluation import EvaluatedStage
from game.titles.singer.engine.traits import DashTraits
from game.titles.singer.rules import PILLARS, Move, Position
from game.titles.singer.stage import SIZE, Cell


class SingerEngine(ScoredBotEngine[Position, Move]):
    state_type = EvaluatedStage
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

    def canonical(self, position: Position) -> Hashable:
        groups = (position.pillars, *((singer,) for singer in position.singers), *position.microphones)
        images = (
            tuple(tuple(sorted(_image(cell, *flips) for cell in group)) for group in groups)
            for flips in product((False, True), repeat=3)
        )
        return min(images), position.score, position.seat


def _image(cell: Cell, across: bool, along: bool, diagonal: bool) -> tuple[int, int]:
    file = SIZE - 1 - cell.file if across else cell.file
    rank = SIZE - 1 - cell.rank if along else cell.rank
    return (rank, file) if diagonal else (file, rank)


ENGINE = SingerEngine
