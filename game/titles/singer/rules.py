"""The rules and notation of Singer's Dash."""

import re
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import NamedTuple, TypeAlias

from game.core.language import N_, _
from game.core.rules import Illegal, Outcome, Result, Rules, Score, Seat, Step, Unreadable, with_seat
from game.titles.singer.position_text import Setup, pillar_clash, read_setup
from game.titles.singer.stage import CELLS, FILES, Cell, Direction, ray
from game.titles.singer.stage import MICROPHONES as MICROPHONES
from game.titles.singer.stage import PILLARS as PILLARS
from game.titles.singer.stage import PILLARS_EACH as PILLARS_EACH
from game.titles.singer.stage import WINNING_SCORE as WINNING_SCORE

LEGS = 3

Route: TypeAlias = tuple[Direction, ...]

_WAY_NAMES = {
    Direction.N: "north up n 上 北 ↑ ⬆",
    Direction.E: "east right e 右 東 东 → ➡",
    Direction.S: "south down s 下 南 ↓ ⬇",
    Direction.W: "west left w 左 西 ← ⬅",
}
_WAYS = {name: way for way, names in _WAY_NAMES.items() for name in names.split()}
_WAY = "|".join(_WAYS)
_STOP = r" ?\((?:microphone|話筒|话筒) ?: ?(?:stop|停點|停点) ?([12])\)|\(?([12])\)?"
_DASH = rf"({_WAY})(?P<gap>[,、]? ?)({_WAY})(?P=gap)({_WAY})(?:{_STOP})?"


class Dash(NamedTuple):
    route: Route
    stop: int | None = None
    """1 or 2: where a microphone is dropped or taken back. None if neither happens."""

    def __str__(self) -> str:
        return "".join(self.route) + str(self.stop or "")


Move: TypeAlias = Cell | Dash


@dataclass(frozen=True)
class Position:
    pillars: tuple[Cell, ...] = ()
    singers: tuple[Cell, ...] = ()
    """By seat, as far as they have entered."""
    microphones: tuple[frozenset[Cell], frozenset[Cell]] = (frozenset(), frozenset())
    score: Score = (0, 0)
    seat: Seat = Seat.FIRST

    @property
    def setting_up(self) -> bool:
        return len(self.singers) < 2

    @property
    def placing_pillars(self) -> bool:
        return len(self.pillars) < PILLARS

    @property
    def own_pillars(self) -> int:
        """How many pillars the seat to move has placed."""
        return len(self.pillars[self.seat :: 2])

    def run(self, start: Cell, direction: Direction) -> list[Cell]:
        """The cells that the moving singer enters on a leg."""
        obstacles = {*self.pillars, self.singers[self.seat.other]}
        return list(takewhile(lambda cell: cell not in obstacles, ray(start, direction)))

    def ways_on(self, cell: Cell, heading: Direction | None) -> list[Direction]:
        """The directions that a leg from this cell may take, after a leg that came with that heading."""
        if heading is None:
            return [way for way in Direction if self.run(cell, way)]
        return [way for way in (heading.turned(-1), heading.turned(1)) if self.run(cell, way)] or [heading.turned(2)]


@dataclass(frozen=True)
class PillarPlaced:
    cell: Cell


@dataclass(frozen=True)
class Entered:
    seat: Seat
    cell: Cell


@dataclass(frozen=True)
class Ran:
    """One leg. The microphones knocked away during it follow."""

    seat: Seat
    start: Cell
    end: Cell
    direction: Direction


@dataclass(frozen=True)
class Returned:
    """A microphone goes back to its owner. If it `scores`, the point is for the other seat."""

    owner: Seat
    cell: Cell
    scores: bool

    @property
    def scorer(self) -> Seat | None:
        return self.owner.other if self.scores else None


@dataclass(frozen=True)
class Dropped:
    owner: Seat
    cell: Cell


class _DashInProgress:
    """A dash whose three legs have been run. `finish` then drops or takes back a microphone."""

    def __init__(self, position: Position, route: Route) -> None:
        self.position = position
        self.seat = position.seat
        self.stops: list[Cell] = []
        self.events: list[object] = []
        self.special: list[str] = []
        self.all_out = len(position.microphones[self.seat]) == MICROPHONES
        for index, direction in enumerate(route):
            self._run(direction, route[index - 1] if index else None)
        if not self.won and self.stops[-1] in self.own:
            self._return(self.seat, self.stops[-1], scores=True, topic="own-stop-3")
        if not self.won and self.all_out:
            self.special.append("six-out")

    @property
    def won(self) -> bool:
        return WINNING_SCORE in self.position.score

    @property
    def own(self) -> frozenset[Cell]:
        return self.position.microphones[self.seat]

    def choices(self) -> list[int | None]:
        if self.won or self.all_out:
            return [None]
        return [stop for stop in (1, 2) if self.stops[stop - 1] not in self.own] or [1, 2]

    def finish(self, stop: int | None) -> Step[Position]:
        if stop not in (choices := self.choices()):
            if stop is None:
                raise Illegal(self._stop_wanted(choices))
            if choices == [None]:
                raise Illegal(_("No microphone is dropped on this dash: leave out the digit"))
            raise Illegal(_("Stop {stop} already holds your microphone").format(stop=stop))
        if stop and (cell := self.stops[stop - 1]) in self.own:
            self._return(self.seat, cell, scores=True, topic="both-stops")
        elif stop:
            self._set_microphones(self.seat, self.own | {cell})
            self.events.append(Dropped(self.seat, cell))
        scored = any(isinstance(event, Returned) and event.scores for event in self.events)
        return Step(replace(self.position, seat=self.seat.other), tuple(self.events), scored, tuple(self.special))

    def _stop_wanted(self, choices: list[int | None]) -> str:
        if self.own.issuperset(self.stops[:2]):
            return _("Choose the microphone to pick up: stop 1 or 2")
        if len(choices) == 1:
            return _("Choose stop {stop}: only that one is free for the microphone").format(stop=choices[0])
        return _("Choose where to drop the microphone: stop 1 or 2")

    def _run(self, direction: Direction, heading: Direction | None) -> None:
        singers = self.position.singers
        start = singers[self.seat]
        cells = self.position.run(start, direction)
        leg = len(self.stops) + 1
        if direction is not heading and not cells:
            raise Illegal(_("Leg {leg} is blocked that way").format(leg=leg))
        if direction not in self.position.ways_on(start, heading):
            raise Illegal(_("Leg {leg} must turn left or right, and goes back only if it cannot").format(leg=leg))
        if heading and direction is heading.turned(2):
            self.special.append("going-back")
        self.stops.append(cells[-1])
        self.events.append(Ran(self.seat, start, cells[-1], direction))
        self.position = replace(self.position, singers=with_seat((singers[0], singers[1]), self.seat, cells[-1]))
        for cell in cells:
            if not self.won and cell in self.position.microphones[self.seat.other]:
                self._return(self.seat.other, cell, scores=leg == LEGS, topic="scoring" if leg == LEGS else "knocking")

    def _return(self, owner: Seat, cell: Cell, *, scores: bool, topic: str) -> None:
        self._set_microphones(owner, self.position.microphones[owner] - {cell})
        if scores:
            score = self.position.score
            self.position = replace(self.position, score=with_seat(score, owner.other, score[owner.other] + 1))
        self.events.append(Returned(owner, cell, scores))
        self.special.insert(0, topic)

    def _set_microphones(self, owner: Seat, cells: frozenset[Cell]) -> None:
        self.position = replace(self.position, microphones=with_seat(self.position.microphones, owner, cells))


class SingersDash(Rules[Position, Move]):
    id = "singer"
    name = N_("Singer's Dash")
    rounds = 2
    has_position_text = True
    keepable = PILLARS
    phrase = rf"{_DASH}|cell [a-h][1-8]|[a-h][1-8] 格|[a-h]\([1-8]\)"

    def start(self, setup: str) -> Position:
        if not setup:
            return Position()
        pillars, singers, microphones, score, seat = read_setup(setup)
        return Position(pillars, tuple(filter(None, singers)), microphones, score, seat)

    def write_setup(self, position: Position) -> str:
        return "" if position == Position() else str(setup_of(position))

    def moves_behind(self, position: Position) -> list[Move]:
        return [*position.pillars, *position.singers]

    def legal_moves(self, position: Position) -> list[Move]:
        if position.setting_up:
            return [cell for cell in CELLS if not _setup_refusal(position, cell)]
        routes: list[tuple[Route, Cell]] = [((), position.singers[position.seat])]
        for _leg in range(LEGS):
            routes = [
                ((*route, way), position.run(cell, way)[-1])
                for route, cell in routes
                for way in position.ways_on(cell, route[-1] if route else None)
            ]
        return [Dash(route, stop) for route, _end in routes for stop in _DashInProgress(position, route).choices()]

    def play(self, position: Position, move: Move) -> Step[Position]:
        if isinstance(move, Dash):
            if position.setting_up:
                raise Illegal(_("The stage is still being set up: name a cell"))
            return _DashInProgress(position, move.route).finish(move.stop)
        if refusal := _setup_refusal(position, move):
            raise Illegal(refusal)
        after = replace(position, seat=position.seat.other)
        if position.placing_pillars:
            return Step(replace(after, pillars=(*position.pillars, move)), (PillarPlaced(move),))
        return Step(replace(after, singers=(*position.singers, move)), (Entered(position.seat, move),))

    def outcome(self, position: Position) -> Outcome | None:
        if WINNING_SCORE in position.score:
            return Outcome(Result.by_score(position.score), N_("{winner} reached five points."))
        return None

    def score(self, position: Position) -> Score:
        return position.score

    def endless_result(self, position: Position) -> Result:
        return Result.by_score(position.score)

    def read(self, text: str) -> Move:
        if cell := re.fullmatch("(?:cell ?)?([a-h])([1-8])(?: ?格)?", text.lower()):
            return Cell(FILES.index(cell[1]), int(cell[2]) - 1)
        if dash := re.fullmatch(_DASH, text.lower()):
            first, _gap, second, third, spelt_stop, bare_stop = dash.groups()
            stop = spelt_stop or bare_stop
            return Dash((_WAYS[first], _WAYS[second], _WAYS[third]), int(stop) if stop else None)
        raise Unreadable(_("Write a cell, like d4, or three directions and a stop, like NEN1"))


def setup_of(position: Position) -> Setup:
    first, second = (*position.singers, None, None)[:2]
    return Setup(position.pillars, (first, second), position.microphones, position.score, position.seat)


def _setup_refusal(position: Position, cell: Cell) -> str | None:
    if not position.setting_up:
        return _("The set-up is over: dash three legs")
    if not position.placing_pillars:
        if not cell.in_corner:
            return _("Enter on one of a corner's three cells")
        if position.singers and not cell.faces(position.singers[0]):
            return _("Enter in the corner opposite the other singer")
        return None
    if len(position.pillars) < 2 and not cell.in_centre:
        return _("Your first pillar goes in the centre 4×4")
    if len(position.pillars) >= 2 and not cell.mid_edge:
        return _("This pillar goes on the middle four cells of an edge")
    return pillar_clash(position.pillars, cell)


RULES = SingersDash()
