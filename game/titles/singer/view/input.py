"""Choosing a cell during the set-up, and building a dash after it."""

from pygame import FRect, Vector2

from game.core.language import N_, _
from game.table.assist import Assist
from game.table.move_input import MoveInput
from game.titles.singer.rules import LEGS, PILLARS_EACH, Dash, Move, Position, Ran, Route
from game.titles.singer.stage import Cell, Direction
from game.titles.singer.view import routes
from game.titles.singer.view.layout import CELL, FLOOR, STAGE, cell_at, heading, on_stage
from game.titles.singer.view.routes import Dashes, Plan
from game.ui.gfx.theme import box
from game.ui.input.actions import DIRECTIONS, STEPS, Action, Click, Hover, Input, Press, Shortcut, nearest, towards

ROUTES = Assist("singer-routes", N_("Mark the cells where a dash can end"))
POINTS = Assist("singer-points", N_("Show the points that a dash wins and gives away"), tells_answers=True)

WAYS = {Action.UP: Direction.N, Action.RIGHT: Direction.E, Action.DOWN: Direction.S, Action.LEFT: Direction.W}
ARROW = 14
"""The radius of an arrow button."""
ARROW_REACH = {Direction.N: 62, Direction.E: 53, Direction.S: 48, Direction.W: 53}
"""How far each arrow button is from the singer: clear of its art, and if possible off the next cell's middle."""
CLOSE_REACH = 36
"""The same, if the next cell has a microphone, which the button must not hide."""


class CellInput(MoveInput[Position, Move]):
    """The set-up: a cell for a pillar, or for a singer's entrance."""

    def clear(self) -> None:
        self.cursor: Cell | None = None
        self.allowed = {cell: on_stage(cell) for cell in self.round.legal_moves if isinstance(cell, Cell)}

    def offer_cursor(self) -> None:
        self.cursor = self.cursor or self._first()

    @property
    def prompt(self) -> str:
        position = self.position
        if not position.placing_pillars:
            return _("Your singer is a die that shows your score: put it on a lit cell")
        message = _("Place pillar {number} of {count} on a lit cell")
        return message.format(number=position.own_pillars + 1, count=PILLARS_EACH)

    def handle(self, event: Input) -> None:
        match event:
            case Hover(at):
                self._point_at(cell_at(at))
            case Click(at) if cell := cell_at(at):
                self.host.play(cell)
            case Press(Action.BACK):
                self._point_at(None)
            case Press(Action.CONFIRM) if self.cursor:
                self.host.play(self.cursor)
            case Press(Action.NEXT | Action.PREVIOUS as action) if self.cursor in self.allowed:
                cells = list(self.allowed)
                self._point_at(cells[(cells.index(self.cursor) + STEPS[action]) % len(cells)])
            case Press(action) if action in DIRECTIONS:
                origin = on_stage(self.cursor) if self.cursor else Vector2(FLOOR.center)
                self._point_at(towards(origin, action, self.allowed) or self.cursor or self._first())
            case Press():
                self._point_at(self._first())

    def _first(self) -> Cell | None:
        advised = self.advised
        return advised if isinstance(advised, Cell) else nearest(FLOOR.center, self.allowed, FLOOR.width)

    def _point_at(self, cell: Cell | None) -> None:
        if cell != self.cursor and cell in self.allowed:
            self.host.sound("move", volume=0.5)
        self.cursor = cell


class DashInput(MoveInput[Position, Move]):
    """A dash is built leg by leg or a whole route at once. Then the stop for the microphone is chosen."""

    def clear(self) -> None:
        self.route: Route = ()
        """The legs that are decided."""
        self.aim: Route = ()
        """The decided legs, followed by any that are being pointed at."""
        self.stop: int | None = None
        self._earlier_routes: list[Route] = []
        """What the route was before each press or click, so that it is taken back as it was built."""

    def follow_advice(self) -> None:
        self.clear()
        self.aim = self.advised_route
        self.stop = self.advised.stop if isinstance(self.advised, Dash) else None

    @property
    def begun(self) -> bool:
        return bool(self.aim)

    @property
    def dashes(self) -> Dashes:
        """Worked out on first use, because that plays every legal move."""
        return routes.dashes_of(self.round)

    @property
    def aimed_legs(self) -> tuple[Ran, ...]:
        return self.dashes.legs[self.aim] if self.aim else ()

    @property
    def plan(self) -> Plan | None:
        """The whole move that is being previewed."""
        if len(self.aim) < LEGS:
            return None
        return self.dashes.plans[self.aim].get(self.stop) or self.dashes.first_plan(self.aim)

    @property
    def prompt(self) -> str:
        return "\n".join(filter(None, (self._task(), self._points())))

    @property
    def arrows(self) -> dict[Route, Vector2]:
        """A button for each way that the next leg can go."""
        onward = (route for route in self._ahead() if len(route) == len(self.route) + 1)
        return {route: on_stage(self.here) + heading(route[-1]) * self._reach(route[-1]) for route in onward}

    @property
    def ends(self) -> dict[Cell, list[Route]]:
        """The whole routes that are still open, by where they end. If points are shown, a cell's best comes first."""
        ends: dict[Cell, list[Route]] = {}
        for route in self._ahead() if self.wants(ROUTES) else ():
            if len(route) == LEGS:
                ends.setdefault(self.dashes.legs[route][-1].end, []).append(route)
        if self.wants(POINTS):
            for sharing in ends.values():
                sharing.sort(key=lambda route: -self.dashes.first_plan(route).gain)
        return ends

    @property
    def targets(self) -> dict[Route, Vector2]:
        """Where to point for each open route. Those that end together share the ring, and the first has its middle."""
        return {
            route: on_stage(cell) + Vector2(22 if index else 8, 0).rotate(routes.bearing(index, len(sharing)))
            for cell, sharing in self.ends.items()
            for index, route in enumerate(sharing)
        }

    @property
    def go_button(self) -> FRect | None:
        """It shows at the end of a decided route, if there is no choice of stop."""
        if len(self.dashes.plans.get(self.route, ())) != 1:
            return None
        return box(on_stage(self.here) + Vector2(0, 32), 56, 30).clamp(FLOOR)

    @property
    def here(self) -> Cell:
        """Where the decided legs leave the singer."""
        legs, position = self.dashes.legs[self.route], self.position
        return legs[-1].end if legs else position.singers[position.seat]

    @property
    def advised_route(self) -> Route:
        move = self.advised
        return move.route if isinstance(move, Dash) else ()

    # Input

    def shortcuts(self) -> list[Shortcut]:
        """The one key that matters now."""
        action, label = (Action.BACK, _("Take back")) if self.route else (Action.NEXT, _("Next choice"))
        return [Shortcut(action, label, lambda: self.handle(Press(action)))]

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
            case Click(at) if (cell := cell_at(at)) and cell != self.here:
                self._try(max(Direction, key=lambda way: heading(way).dot(at - on_stage(self.here))))
            case Press(action) if action in WAYS:
                self._try(WAYS[action])
            case Press(Action.CONFIRM) if self.aim != self.route:
                self._decide(self.aim)
            case Press(Action.CONFIRM) if len(self.arrows) == 1:
                self._decide(*self.arrows)
            case Press(Action.CONFIRM) if self.advised_route in self._ahead():
                self._aim_at(self.advised_route)
            case Press(Action.NEXT | Action.PREVIOUS | Action.CONFIRM as action):
                self._cycle(backwards=action is Action.PREVIOUS)

    def _cycle(self, *, backwards: bool) -> None:
        options = list(self.targets or self.arrows)
        if backwards:
            options.reverse()
        index = options.index(self.aim) + 1 if self.aim in options else 0
        self._aim_at(options[index % len(options)])

    def _choose_stop(self, event: Input) -> None:
        choices, legs = self.dashes.plans[self.route], self.dashes.legs[self.route]
        cells = {leg.end: number for number, leg in enumerate(legs[:-1], 1)}
        places = {stop: on_stage(legs[stop - 1].end) for stop in choices if stop}
        match event:
            case Hover(at):
                self._point_at_stop(nearest(at, places, 1.5 * CELL))
            case Click(at) if self.go_button and self.go_button.collidepoint(at):
                self.host.play(Dash(self.route, self.stop))
            case Click(at) if (cell := cell_at(at)) in cells and places:
                self.host.play(Dash(self.route, cells[cell]))
            case Click(at) if cell_at(at) in (*cells, legs[-1].end):
                self.host.play(Dash(self.route, self.stop if len(choices) == 1 else None))
            case Click(at) if stop := nearest(at, places, CELL):
                self.host.play(Dash(self.route, stop))
            case Click(at) if STAGE.collidepoint(at):
                self._take_back()
            case Press(Action.CONFIRM):
                self.host.play(Dash(self.route, self.stop))
            case Press(Action.NEXT | Action.PREVIOUS):
                self._point_at_stop(next((stop for stop in places if stop != self.stop), None))
            case Press(action) if action in WAYS and self.stop:
                self._point_at_stop(towards(places[self.stop], action, places))

    def _try(self, way: Direction) -> None:
        route = (*self.route, way)
        if route in self.dashes.legs:
            self._decide(route)
        elif reason := self.round.refusal(Dash(route)):
            self.host.refuse(reason)

    def _decide(self, route: Route) -> None:
        self._earlier_routes.append(self.route)
        self._set(route)
        self.host.sound("choose", pitch=2 * len(route) - 2, volume=0.7)

    def _take_back(self) -> None:
        if self.aim:
            self._set(self._earlier_routes.pop() if self._earlier_routes else ())
            self.host.sound("back")

    def _set(self, route: Route) -> None:
        self.route = self.aim = route
        stops = self.dashes.plans.get(route, ())
        # The advised stop if it is one of these, or else the first.
        self.stop = max(stops, key=lambda stop: Dash(route, stop) == self.advised, default=None)

    def _aim_at(self, route: Route) -> None:
        if route not in (self.aim, self.route):
            self.host.sound("move", volume=0.5)
        self.aim, self.stop = route, None

    def _point_at_stop(self, stop: int | None) -> None:
        if stop and stop != self.stop:
            self.stop = stop
            self.host.sound("move", volume=0.5)

    def _reach(self, way: Direction) -> float:
        crowded = any(self.here.towards(way) in cells for cells in self.position.microphones)
        return CLOSE_REACH if crowded else ARROW_REACH[way]

    def _ahead(self) -> list[Route]:
        """Every route, whole or part, that extends the decided legs. The shortest come first."""
        count = len(self.route)
        return sorted(
            (route for route in self.dashes.legs if len(route) > count and route[:count] == self.route), key=len
        )

    def _pointed_at(self, at: Vector2) -> Route:
        """The route of the arrow there, or one that ends on that cell, or a next leg over it, or the decided route."""
        targets, arrows = self.targets, self.arrows
        ending = {route: place for route, place in targets.items() if cell_at(place) == cell_at(at)}
        crossing = (route for route in arrows if cell_at(at) in routes.cells_of(self.dashes.legs[route][-1])[1:])
        # A last leg has both an arrow and a ring, and a mapping holds only one of them.
        aimed = nearest(at, arrows | targets, ARROW + 2) or nearest(at, arrows, ARROW + 2)
        return aimed or nearest(at, ending, CELL) or next(crossing, self.route)

    def _task(self) -> str:
        if len(self.route) < LEGS:
            if plan := self.plan:
                return self._offer(plan)
            if self.route or self.keys or not self.wants(ROUTES):
                return _("Steer leg {leg} of 3").format(leg=len(self.route) + 1)
            return _("Pick a ring to end on, or steer with the arrows")
        choices = self.dashes.plans[self.route]
        if self.stop is None:
            return _("Confirm the dash")
        if not choices[self.stop].dropped:
            return _("Pick up your microphone from stop 1 or 2")
        if len(choices) == 1:
            return _("Drop a microphone on stop {stop}").format(stop=self.stop)
        return _("Drop a microphone on stop 1 or 2")

    def _points(self) -> str:
        """What the points on the board mean."""
        if not self.wants(POINTS):
            return ""
        if plan := self.plan:
            return routes.summary(plan)
        shows_a_gift = any(self.dashes.first_plan(sharing[0]).given for sharing in self.ends.values())
        return _("Red points go to your opponent") if shows_a_gift and not self.aim else ""

    def _offer(self, plan: Plan) -> str:
        sharing = self.ends.get(plan.stops[-1], [])
        if len(sharing) < 2:
            return _("Take this route, or pick another")
        message = _("Route {number} of {count} to {cell}")
        return message.format(number=sharing.index(self.aim) + 1, count=len(sharing), cell=plan.stops[-1])
