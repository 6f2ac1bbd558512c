"""Draws the move that is being chosen, in two layers: one under the pieces and one over them."""

from game.core.language import _
from game.titles.singer.rules import Route
from game.titles.singer.view import routes
from game.titles.singer.view.input import ARROW, POINTS, CellInput, DashInput
from game.titles.singer.view.layout import CELL, on_stage
from game.titles.singer.view.sprites import Die, draw_glow, draw_pillar, draw_singer, light_cell
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import CREAM, DIM, NIGHT, SIDE_COLOURS, box


def draw_under(canvas: Canvas, choice: CellInput | DashInput) -> None:
    if isinstance(choice, CellInput):
        _draw_allowed_cells(canvas, choice)
    else:
        _draw_routes(canvas, choice)


def draw_over(canvas: Canvas, choice: CellInput | DashInput) -> None:
    if isinstance(choice, CellInput):
        _draw_cursor(canvas, choice)
    else:
        _draw_dash(canvas, choice)
        _draw_buttons(canvas, choice)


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
    canvas.rect(box(at, CELL, CELL), radius=10, stroke=CREAM, width=4)
    if choice.position.placing_pillars:
        draw_pillar(canvas, Sprite(at, scale=0.9, alpha=0.75))
    else:
        draw_singer(canvas, Die(at, scale=0.9, alpha=0.8), choice.side)


def _draw_routes(canvas: Canvas, choice: DashInput) -> None:
    colour = SIDE_COLOURS[choice.side]
    legs = choice.dashes.legs
    for route in choice.shown_routes():
        routes.draw_possible_leg(canvas, legs[route], colour, 0.8 * _opacity(choice, route))
    for stop in filter(None, choice.dashes.plans.get(choice.route, ())):
        at = on_stage(legs[choice.route][stop - 1].end)
        draw_glow(canvas, at, colour, 0.9 if stop == choice.stop else 0.4)
    routes.draw_legs(canvas, legs[choice.aim], colour)


def _draw_dash(canvas: Canvas, choice: DashInput) -> None:
    """The singer where the decided legs leave it, the routes' tags, and what the aimed route would do."""
    position, side = choice.position, choice.side
    points = choice.wants(POINTS)
    occupied = any(choice.here in cells for cells in (position.singers, *position.microphones))
    if not occupied:
        ghost = Die(on_stage(choice.here), scale=0.7, alpha=0.75, face=position.score[position.seat])
        draw_singer(canvas, ghost, side)
    for route, at in choice.tags.items():
        alpha = _opacity(choice, route)
        first_plan = next(iter(choice.dashes.plans[route].values()))
        with canvas.placed(alpha=alpha):
            # A faded tag shows no points, because they could not be read.
            routes.draw_tag(canvas, first_plan, at, side, points=points and alpha == 1)
    if plan := choice.plan:
        routes.draw_outcome(canvas, plan, side, CREAM, points=points)
    else:
        routes.draw_stops(canvas, choice.dashes.legs[choice.aim], CREAM)


def _draw_buttons(canvas: Canvas, choice: DashInput) -> None:
    colour = SIDE_COLOURS[choice.side]
    for route, at in choice.arrows.items():
        aimed = route == choice.aim[: len(route)]
        canvas.circle(at, ARROW, CREAM if aimed else colour, stroke=NIGHT, width=3)
        routes.draw_chevron(canvas, at, route[-1], 7.5, NIGHT)
    if button := choice.go_button:
        canvas.halo(button, colour, radius=26, alpha=0.6)
        canvas.rect(button, colour, radius=26, stroke=CREAM, width=3)
        canvas.text(_("Go"), button.center, 24, NIGHT, bold=True, width=button.width - 16)


def _opacity(choice: DashInput, route: Route) -> float:
    """The aimed or advised route is drawn boldly elsewhere, so it is hidden here. Routes that leave it are faded."""
    focus = choice.aim or choice.advised_route
    if focus[: len(route)] == route:
        return 0
    return 1 if route[: len(focus)] == focus else 0.3
