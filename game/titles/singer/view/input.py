"""Building a dash: leg by leg or a whole route at once, and then the stop for the microphone."""

from collections import defaultdict
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.core.language import N_, _
from game.table.assist import Assist
from game.titles.singer.rules import LEGS, Dash, Ran, Route
from game.titles.singer.stage import Cell, Direction
from game.titles.singer.view import routes
from game.titles.singer.view.layout import CELL, GO_BUTTONS, STAGE, cell_at, heading, on_stage
from game.titles.singer.view.routes import RING, Plan
from game.titles.singer.view.sprites import Die, draw_glow, draw_singer
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, NIGHT
from game.ui.input.actions import Action, Click, Hover, Input, Press, nearest, towards

if TYPE_CHECKING:
    from game.titles.singer.view.board import SingerBoard

ROUTES = Assist("singer-routes", N_("Show every route that the singer can take"))
POINTS = Assist("singer-points", N_("Show the points that a dash wins and gives away"))

WAYS = {Action.UP: Direction.N, Action.RIGHT: Direction.E, Action.DOWN: Direction.S, Action.LEFT: Direction.W}
CLEAR = 40
"""How far a tag stands from a microphone, to leave it in sight."""
ARROW = 13
ARROW_REACH = {Direction.N: 56, Direction.E: 44, Direction.S: 42, Direction.W: 44}
"""Clear of the singer and its crest, and off the middle of the next cell where that can be."""


class Steering:
    def __init__(self, board: "SingerBoard") -> None:
        self._board = board
        self.route: Route = ()
        """The legs that are decided."""
        self.aim: Route = ()
        """Those, and any more that are being pointed at."""
        self.stop: int | None = None
        self._steps: list[Route] = []
        """What the route was before each press or click, so that it is taken back as it was built."""
        self._plans: dict[Route, dict[int | None, Plan]] = defaultdict(dict)
        self._legs: dict[Route, tuple[Ran, ...]] = {(): ()}
        """For every route and every beginning of one."""
        for move in board.round.legal_moves:
            if isinstance(move, Dash):
                plan = self._plans[move.route][move.stop] = Plan.of(board.round, move)
                self._legs |= {move.route[:count]: plan.legs[:count] for count in range(1, LEGS + 1)}

    @property
    def plan(self) -> Plan | None:
        """The whole move that is being previewed."""
        if len(self.aim) < LEGS:
            return None
        choices = self._plans[self.aim]
        return choices.get(self.stop) or next(iter(choices.values()))

    @property
    def prompt(self) -> str:
        plan = self.plan
        points = routes.summary(plan) if plan and self._board.assists(POINTS) else ""
        return " · ".join(filter(None, (self._task(), points)))

    @property
    def arrows(self) -> dict[Route, Vector2]:
        """A button for each way that the next leg can go."""
        onward = (route for route in self._ahead() if len(route) == len(self.route) + 1)
        return {route: on_stage(self._here) + heading(route[-1]) * ARROW_REACH[route[-1]] for route in onward}

    @property
    def tags(self) -> dict[Route, Vector2]:
        """A handle for each whole route that is still open. Those that end together stand round their cell."""
        ending: dict[Cell, list[Route]] = defaultdict(list)
        for route in self._shown():
            if len(route) == LEGS:
                ending[self._legs[route][-1].end].append(route)
        return {
            route: place
            for cell, sharing in ending.items()
            for route, place in zip(sharing, self._places_round(cell, len(sharing)), strict=True)
        }

    @property
    def go_button(self) -> FRect | None:
        """For a dash that leaves nothing more to choose."""
        if len(self._plans.get(self.route, ())) != 1:
            return None
        return GO_BUTTONS[self._board.side(self._board.position.seat)]

    @property
    def _here(self) -> Cell:
        """Where the decided legs leave the singer."""
        legs, position = self._legs[self.route], self._board.position
        return legs[-1].end if legs else position.singers[position.seat]

    @property
    def _advised(self) -> Route:
        move = self._board.advised
        return move.route if isinstance(move, Dash) else ()

    # Input

    def handle(self, event: Input) -> None:
        if isinstance(event, Press) and event.action is Action.BACK:
            self._take_back()
        elif len(self.route) == LEGS:
            self._choose_stop(event)
        else:
            self._steer(event)

    def _steer(self, event: Input) -> None:
        match event:
            case Hover(at):
                self._aim_at(self._pointed_at(at))
            case Click(at) if (route := self._pointed_at(at)) != self.route:
                self._decide(route)
            case Click(at) if (cell := cell_at(at)) and cell != self._here:
                self._try(max(Direction, key=lambda way: heading(way).dot(at - on_stage(self._here))))
            case Press(action) if action in WAYS:
                self._try(WAYS[action])
            case Press(Action.CONFIRM) if self.aim != self.route:
                self._decide(self.aim)
            case Press(Action.CONFIRM) if len(self.arrows) == 1:
                self._decide(*self.arrows)
            case Press(Action.CONFIRM) if self._advised in self._ahead():
                self._aim_at(self._advised)
            case Press(Action.NEXT | Action.PREVIOUS | Action.CONFIRM as action):
                options = list(self.tags or self.arrows)[:: -1 if action is Action.PREVIOUS else 1]
                self._aim_at(options[(options.index(self.aim) + 1) % len(options) if self.aim in options else 0])

    def _choose_stop(self, event: Input) -> None:
        choices, legs = self._plans[self.route], self._legs[self.route]
        cells = {leg.end: number for number, leg in enumerate(legs[:-1], 1)}
        places = {stop: on_stage(legs[stop - 1].end) for stop in choices if stop}
        match event:
            case Hover(at):
                self._point_at_stop(nearest(at, places, 1.5 * CELL))
            case Click(at) if self.go_button and self.go_button.collidepoint(at):
                self._board.host.play(Dash(self.route, self.stop))
            case Click(at) if (cell := cell_at(at)) in cells and places:
                self._board.host.play(Dash(self.route, cells[cell]))
            case Click(at) if cell_at(at) in (*cells, legs[-1].end):
                self._board.host.play(Dash(self.route, self.stop if len(choices) == 1 else None))
            case Click(at) if stop := nearest(at, places, CELL):
                self._board.host.play(Dash(self.route, stop))
            case Click(at) if STAGE.collidepoint(at):
                self._take_back()
            case Press(Action.CONFIRM):
                self._board.host.play(Dash(self.route, self.stop))
            case Press(Action.NEXT | Action.PREVIOUS):
                self._point_at_stop(next((stop for stop in places if stop != self.stop), None))
            case Press(action) if action in WAYS and self.stop:
                self._point_at_stop(towards(places[self.stop], action, places))

    def _try(self, way: Direction) -> None:
        route = (*self.route, way)
        if route in self._legs:
            self._decide(route)
        elif reason := self._board.round.refusal(Dash(route)):
            self._board.host.refuse(reason)

    def _decide(self, route: Route) -> None:
        self._steps.append(self.route)
        self._set(route)
        self._board.sound("choose", pitch=2 * len(route) - 2, volume=0.7)

    def _take_back(self) -> None:
        if self.aim:
            self._set(self._steps.pop() if self._steps else ())
            self._board.sound("back")

    def _set(self, route: Route) -> None:
        self.route = self.aim = route
        stops = self._plans.get(route, ())
        self.stop = max(stops, key=lambda stop: Dash(route, stop) == self._board.advised, default=None)

    def _aim_at(self, route: Route) -> None:
        if route not in (self.aim, self.route):
            self._board.sound("move", volume=0.5)
        self.aim = route

    def _point_at_stop(self, stop: int | None) -> None:
        if stop and stop != self.stop:
            self.stop = stop
            self._board.sound("move", volume=0.5)

    def _ahead(self) -> list[Route]:
        """Every way on from the decided legs, the shortest first."""
        count = len(self.route)
        return sorted((route for route in self._legs if len(route) > count and route[:count] == self.route), key=len)

    def _places_round(self, cell: Cell, count: int) -> list[Vector2]:
        """Evenly, from the corner that keeps them furthest from the singer's arrows."""
        held = any(cell in cells for cells in self._board.position.microphones)
        reach, singer = Vector2(CLEAR if held else RING - 2, 0), on_stage(self._here)
        rings = (
            [on_stage(cell) + reach.rotate(corner + 360 * index / count) for index in range(count)]
            for corner in (-45, -135, 45, 135)
        )
        return max(rings, key=lambda ring: min(1.5 * CELL, *map(singer.distance_to, ring)))

    def _shown(self) -> list[Route]:
        return self._ahead() if self._board.assists(ROUTES) else []

    def _pointed_at(self, at: Vector2) -> Route:
        """A button, else a route that ends on that cell, else the nearest line, else nothing new."""
        tags, cell = self.tags, cell_at(at)
        ending = {route: place for route, place in tags.items() if self._legs[route][-1].end == cell}
        lines = {}
        for route in self._shown() or self.arrows:
            start, end = routes.track(self._legs[route])
            lines[route] = start.move_towards(end, max(0, (at - start).dot(heading(route[-1]))))
        return (
            nearest(at, self.arrows | tags, ARROW + 2)
            or nearest(at, ending, CELL)
            or nearest(at, lines, CELL / 2)
            or self.route
        )

    # Drawing

    def draw_under(self, canvas: Canvas) -> None:
        colour = self._board.colour(self._board.position.seat)
        for route in self._shown():
            routes.draw_possible_leg(canvas, self._legs[route], colour, 0.8 * self._prominence(route))
        for stop in filter(None, self._plans.get(self.route, ())):
            at = on_stage(self._legs[self.route][stop - 1].end)
            draw_glow(canvas, at, colour, 0.9 if stop == self.stop else 0.4)
        routes.draw_legs(canvas, self._legs[self.aim], colour)

    def draw_over(self, canvas: Canvas) -> None:
        board, plan, legs = self._board, self.plan, self._legs[self.aim]
        seat = board.position.seat
        side, colour, points = board.side(seat), board.colour(seat), board.assists(POINTS)
        if not any(self._here in cells for cells in (board.position.singers, *board.position.microphones)):
            draw_singer(canvas, Die(on_stage(self._here), scale=0.7, alpha=0.75, face=board.score[seat]), side)
        for route, at in self.tags.items():
            alpha, first = self._prominence(route), next(iter(self._plans[route].values()))
            with canvas.placed(alpha=alpha):
                # Faded figures could not be read.
                routes.draw_tag(canvas, first, at, side, points=points and alpha == 1)
        if plan:
            routes.draw_outcome(canvas, plan, side, CREAM, points=points)
        else:
            routes.draw_stops(canvas, legs, CREAM)
        for route, at in self.arrows.items():
            canvas.circle(at, ARROW, CREAM if route == self.aim[: len(route)] else colour, stroke=NIGHT, width=3)
            routes.draw_chevron(canvas, at, route[-1], 7.5, NIGHT)
        if button := self.go_button:
            canvas.halo(button, colour, radius=26, alpha=0.6)
            canvas.rect(button, colour, radius=26, stroke=CREAM, width=3)
            canvas.text(_("Go"), button.center, 24, NIGHT, bold=True, width=button.width - 16)

    def _prominence(self, route: Route) -> float:
        """A route that is drawn in full elsewhere needs no sketch, and the others stand back from it."""
        focus = self.aim or self._advised
        if focus[: len(route)] == route:
            return 0
        return 1 if route[: len(focus)] == focus else 0.3

    def _task(self) -> str:
        if len(self.route) < LEGS:
            if self.plan:
                return _("Take this route, or pick another")
            if self.route or not self._board.assists(ROUTES):
                return _("Steer leg {leg} of 3").format(leg=len(self.route) + 1)
            return _("Steer with the arrows, or pick a route")
        choices = self._plans[self.route]
        if self.stop is None:
            return _("Confirm the dash")
        if not choices[self.stop].dropped:
            return _("Take back your microphone from stop 1 or 2")
        if len(choices) == 1:
            return _("Drop a microphone on stop {stop}").format(stop=self.stop)
        return _("Drop a microphone on stop 1 or 2")
