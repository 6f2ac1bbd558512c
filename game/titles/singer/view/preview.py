"""Draws the move that is being chosen, in two layers: one under the pieces and one over them."""

from pygame import Vector2

from game.core.language import _
from game.table.cursor import BoardCursor
from game.titles.singer.rules import LEGS, Dash, Route
from game.titles.singer.stage import Cell
from game.titles.singer.view import routes
from game.titles.singer.view.input import ARROW, POINTS, CellInput, DashInput
from game.titles.singer.view.layout import CELL, on_stage
from game.titles.singer.view.routes import Plan
from game.titles.singer.view.sprites import Die, draw_microphone, draw_pillar, draw_singer, light_cell
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import CREAM, DIM, NIGHT, SIDE_COLOURS, SIDE_SHADES, box

FADED = 0.3
"""The opacity of what is out of focus."""
FOOT = Vector2(0, 29)
"""From the middle of a cell to its value, which is clear of a die's pips."""


def draw_under(canvas: Canvas, choice: CellInput | DashInput) -> None:
    if isinstance(choice, CellInput):
        _draw_allowed_cells(canvas, choice)
    else:
        for cell in () if choice.aim or choice.advised else choice.ends:
            canvas.circle(on_stage(cell), 7, SIDE_COLOURS[choice.side])
        routes.draw_legs(canvas, choice.aimed_legs, SIDE_COLOURS[choice.side])


def draw_over(canvas: Canvas, choice: CellInput | DashInput, *, totals: bool) -> None:
    """Without `totals` the ends of dashes show no points, which leaves room for values."""
    if isinstance(choice, CellInput):
        _draw_cursor(canvas, choice)
    else:
        _draw_ends(canvas, choice, totals)
        _draw_ghost(canvas, choice)
        if plan := choice.plan:
            _draw_plan(canvas, choice, plan)
        else:
            routes.draw_stops(canvas, choice.aimed_legs, CREAM)
        _draw_buttons(canvas, choice)


def cursor_of(choice: CellInput | DashInput) -> BoardCursor | None:
    """In a dash it is on the singer, then on the end of the legs in focus, and then on the microphone's stop."""
    if isinstance(choice, CellInput):
        return _framing(choice.cursor, choice.cursor in choice.allowed) if choice.cursor else None
    legs = choice.aimed_legs
    if len(choice.route) < LEGS:
        return _framing(legs[-1].end if legs else choice.here, choice.aim != choice.route)
    return _framing(legs[choice.stop - 1].end if choice.stop else choice.here, True, _("Go"))


def _framing(cell: Cell, with_key: bool, label: str = "") -> BoardCursor:
    """On the lowest rank the key stands above, clear of the coordinates."""
    frame = box(on_stage(cell), CELL, CELL)
    key_at = frame.centerx + (16 if label else 0), frame.bottom + 8 if cell.rank else frame.top - 22
    return BoardCursor(frame, key_at if with_key else None, label)


def value_place(choice: DashInput, dash: Dash) -> Vector2 | None:
    """At the foot of the cell where it ends, or once its route is decided, of the stop for its microphone."""
    if not _extends(dash.route, choice.route):
        return None
    legs = choice.dashes.legs[dash.route]
    if choice.go_button:
        return on_stage(legs[-1].end) + Vector2(0, -CELL / 2)
    if dash.route == choice.route and dash.stop:
        return on_stage(legs[dash.stop - 1].end) + FOOT
    # Of the routes that end together, the one in focus has the label.
    if (plan := choice.plan) and plan.stops[-1] == legs[-1].end and dash.route != choice.aim:
        return None
    return on_stage(legs[-1].end) + FOOT


def _draw_allowed_cells(canvas: Canvas, choice: CellInput) -> None:
    colour = SIDE_COLOURS[choice.side]
    for cell, at in choice.allowed.items():
        light_cell(canvas, cell, CREAM, 0.13)
        canvas.rect(box(at, CELL - 8, CELL - 8), radius=8, stroke=colour, alpha=0.8)
        if cell != choice.cursor:
            canvas.circle(at, 5, colour)


def _draw_cursor(canvas: Canvas, choice: CellInput) -> None:
    if not choice.cursor:
        return
    at = on_stage(choice.cursor)
    if choice.cursor not in choice.allowed:
        canvas.rect(box(at, CELL - 6, CELL - 6), radius=8, stroke=DIM, dash=5)
        return
    if not choice.keys:
        canvas.rect(box(at, CELL, CELL), radius=10, stroke=CREAM, width=4)
    if choice.position.placing_pillars:
        draw_pillar(canvas, Sprite(at, scale=0.9, alpha=0.75))
    else:
        draw_singer(canvas, Die(at, scale=0.9, alpha=0.8), choice.side)


def _draw_ends(canvas: Canvas, choice: DashInput, totals: bool) -> None:
    """A ring wherever a dash can end. Points show only until a whole route is in focus, which then has its own."""
    focus = choice.aim or choice.advised_route
    taken = {leg.end for leg in choice.dashes.legs.get(focus, ())}
    for cell, sharing in choice.ends.items():
        if cell in taken:
            continue
        onward = [route for route in sharing if _extends(route, focus)]
        with canvas.placed(alpha=1 if onward else FADED):
            routes.draw_end(canvas, cell, *[SIDE_COLOURS[choice.side]] * len(sharing))
        if totals and onward and choice.wants(POINTS):
            routes.draw_totals(canvas, choice.dashes.first_plan(onward[0]), choice.side)


def _draw_ghost(canvas: Canvas, choice: DashInput) -> None:
    """The singer where the legs in focus leave it, if that cell is empty."""
    position, legs = choice.position, choice.aimed_legs
    if legs and not any(legs[-1].end in cells for cells in (position.singers, *position.microphones)):
        ghost = Die(on_stage(legs[-1].end), scale=0.65, alpha=0.8, face=position.score[position.seat])
        draw_singer(canvas, ghost, choice.side)


def _draw_plan(canvas: Canvas, choice: DashInput, plan: Plan) -> None:
    side, end = choice.side, plan.stops[-1]
    for other in choice.dashes.plans.get(choice.route, {}).values():
        if other.dropped and other is not plan:
            canvas.circle(on_stage(other.dropped), routes.RING - 1, CREAM, alpha=0.2)
            draw_microphone(canvas, Sprite(on_stage(other.dropped), scale=0.6, alpha=0.5), side)
    if plan.dropped and choice.aim == choice.route:
        canvas.circle(on_stage(plan.dropped), routes.RING - 1, CREAM, stroke=NIGHT, width=3)
        draw_microphone(canvas, Sprite(on_stage(plan.dropped), scale=0.9), side)
    elif plan.dropped:
        routes.draw_drop(canvas, plan.dropped, side, CREAM)
    sharing = choice.ends.get(end, [choice.aim])
    routes.draw_end(canvas, end, *(CREAM if route == choice.aim else SIDE_SHADES[side].dark for route in sharing))
    routes.draw_stops(canvas, plan.legs, CREAM, last_ring=False)
    routes.draw_arrowhead(canvas, plan.legs, SIDE_COLOURS[side])
    routes.draw_losses(canvas, plan, side, points=choice.wants(POINTS))


def _draw_buttons(canvas: Canvas, choice: DashInput) -> None:
    colour = SIDE_COLOURS[choice.side]
    for route, at in choice.arrows.items():
        aimed = _extends(choice.aim, route)
        with canvas.placed(alpha=FADED if choice.plan and len(route) < LEGS else 1):
            canvas.circle(at, ARROW, CREAM if aimed else colour, stroke=NIGHT, width=3)
            routes.draw_chevron(canvas, at, route[-1], 8, NIGHT)
    if not choice.keys and (button := choice.go_button):
        canvas.rect(button, colour, radius=15, stroke=NIGHT, width=3)
        canvas.text(_("Go"), button.center, 19, NIGHT, bold=True, width=button.width - 10)


def _extends(route: Route, beginning: Route) -> bool:
    return route[: len(beginning)] == beginning
