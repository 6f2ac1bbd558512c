"""What a dash does and what it leaves to the opponent: the facts on which the ideas of Singer's Dash rest."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from game.titles.singer.rules import LEGS, MICROPHONES, WINNING_SCORE, Dash, Position, Route
from game.titles.singer.stage import Cell

Cells = frozenset[Cell]


class Run(NamedTuple):
    """The way that a route takes. Microphones do not change it."""

    route: Route
    start: Cell
    stops: tuple[Cell, ...]
    early: Cells
    """The cells of legs 1 and 2."""
    scoring: Cells
    """The cells of leg 3 that no earlier leg has crossed."""

    @property
    def path(self) -> tuple[str, ...]:
        return tuple(map(str, (self.start, *self.stops)))


@lru_cache(maxsize=4096)
def runs(pillars: tuple[Cell, ...], start: Cell, other: Cell) -> tuple[Run, ...]:
    stage = Position(pillars, (start, other))
    found = [Run((), start, (), frozenset(), frozenset())]
    for _leg in range(LEGS):
        found = [longer for run in found for longer in _one_leg_on(stage, run)]
    return tuple(found)


def _one_leg_on(stage: Position, run: Run) -> Iterator[Run]:
    here, heading = (run.stops[-1], run.route[-1]) if run.route else (run.start, None)
    crossed = run.early | run.scoring
    for way in stage.ways_on(here, heading):
        cells = stage.run(here, way)
        yield Run((*run.route, way), run.start, (*run.stops, cells[-1]), crossed, frozenset(cells) - crossed)


@lru_cache(maxsize=4096)
def reach(pillars: tuple[Cell, ...], start: Cell, other: Cell) -> Cells:
    """The cells on which a singer's next dash could score."""
    return frozenset().union(*(run.scoring for run in runs(pillars, start, other)))


class Perspective(NamedTuple):
    """A position as the singer who is to move sees it."""

    pillars: tuple[Cell, ...]
    singer: Cell
    other: Cell
    own: Cells
    targets: Cells
    needed: tuple[int, int]
    """The points that this singer and the other still need."""

    @staticmethod
    def of(position: Position) -> "Perspective":
        seat, other = position.seat, position.seat.other
        singers, microphones = position.singers, position.microphones
        needed = WINNING_SCORE - position.score[seat], WINNING_SCORE - position.score[other]
        own, targets = microphones[seat], microphones[other]
        return Perspective(position.pillars, singers[seat], singers[other], own, targets, needed)

    @property
    def swapped(self) -> "Perspective":
        return Perspective(self.pillars, self.other, self.singer, self.targets, self.own, self.needed[::-1])

    @property
    def runs(self) -> tuple[Run, ...]:
        return runs(self.pillars, self.singer, self.other)

    @property
    def in_reach(self) -> Cells:
        return self.targets & reach(self.pillars, self.singer, self.other)

    def plays(self) -> list["Play"]:
        return [Play(self, run, stop) for run in self.runs for stop in self._stops(run)]

    def _stops(self, run: Run) -> list[int | None]:
        wins = len(self.targets & run.scoring) >= self.needed[0]
        loses = run.stops[2] in self.own and self.needed[1] == 1
        if wins or loses or len(self.own) == MICROPHONES:
            return [None]
        standing = self.own - {run.stops[2]}
        return [stop for stop in (1, 2) if run.stops[stop - 1] not in standing] or [1, 2]


@dataclass(frozen=True)
class Play:
    """A legal dash from a position."""

    before: Perspective
    run: Run
    stop: int | None

    @staticmethod
    def of(position: Position, dash: Dash) -> "Play":
        before = Perspective.of(position)
        return Play(before, next(run for run in before.runs if run.route == dash.route), dash.stop)

    @property
    def dash(self) -> Dash:
        return Dash(self.run.route, self.stop)

    @cached_property
    def scored(self) -> list[Cell]:
        """In the order in which they are hit, as far as the round lasts."""
        start = self.run.stops[1]
        hit = sorted(self.before.targets & self.run.scoring, key=lambda cell: _steps(start, cell))
        return hit[: self.before.needed[0]]

    @property
    def knocked(self) -> Cells:
        return self.before.targets & self.run.early

    @cached_property
    def given(self) -> list[Cell]:
        """The own microphones that are picked up, each for a point to the opponent."""
        own, end = self.before.own, self.run.stops[2]
        if self.wins:
            return []
        landed = [end] if end in own else []
        used = self.stop and self.run.stops[self.stop - 1]
        return [*landed, used] if used and used in own - {end} else landed

    @property
    def dropped(self) -> Cell | None:
        used = self.run.stops[self.stop - 1] if self.stop else None
        return None if used in self.before.own - {self.run.stops[2]} else used

    @property
    def wins(self) -> bool:
        return len(self.scored) == self.before.needed[0]

    @property
    def ends(self) -> bool:
        return self.wins or len(self.given) >= self.before.needed[1]

    @property
    def net(self) -> int:
        return len(self.scored) - len(self.given)

    @cached_property
    def after(self) -> Perspective:
        """As the opponent sees it."""
        pillars, _singer, other, own, targets, needed = self.before
        own = own.difference(self.given).union([self.dropped] if self.dropped else [])
        targets = targets - self.run.early - self.run.scoring
        left = needed[1] - len(self.given), needed[0] - len(self.scored)
        return Perspective(pillars, other, self.run.stops[2], targets, own, left)

    @cached_property
    def replies(self) -> list["Play"]:
        return [] if self.ends else self.after.plays()

    @property
    def exposed(self) -> Cells:
        """The own microphones that a reply could score."""
        return frozenset() if self.ends else self.after.in_reach

    @property
    def aims(self) -> Cells:
        """The opposing microphones that this singer's next dash could score, if the other stood still."""
        return frozenset() if self.ends else self.after.swapped.in_reach

    @property
    def is_safe(self) -> bool:
        return not self.given and not self.exposed


def _steps(start: Cell, end: Cell) -> int:
    return abs(start.file - end.file) + abs(start.rank - end.rank)
