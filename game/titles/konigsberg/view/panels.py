"""A side's panel: its walker, its last walk, and a small map of what its shot could reach."""

from itertools import pairwise

from pygame import Vector2

from game.core.language import N_, _
from game.core.match import Side
from game.core.round import Round
from game.core.rules import Seat
from game.table.assist import Assist
from game.table.board_view import BODIES
from game.titles.konigsberg.rules import Island, Position, Walk
from game.titles.konigsberg.view.layout import MIDDLE, PLACES
from game.titles.konigsberg.view.preview import spell
from game.titles.konigsberg.view.sprites import Walker, draw_walker
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, DIM, NIGHT, RAISED, SIDE_COLOURS, box
from game.ui.widgets.basic import draw_badge

RANGE = Assist("konigsberg-range", N_("Show the islands that each walker could shoot"))

MAP_SCALE = 0.25


def draw_summary(canvas: Canvas, side: Side, walker: Walker, island: Island, last_walk: Walk) -> None:
    body = BODIES[side]
    top = Vector2(body.midtop)
    home = top + Vector2(-44, 58)
    canvas.art("konigsberg/island-3", home, 100)
    draw_walker(canvas, Walker(home - Vector2(0, 22), mood=walker.mood, afloat=walker.afloat), side)
    canvas.text(_("Island"), top + Vector2(54, 22), 16, DIM, width=84)
    canvas.text(island, top + Vector2(54, 64), 60, SIDE_COLOURS[side], bold=True)
    canvas.text(_("Last walk"), top + Vector2(0, 126), 16, DIM, width=body.width)
    canvas.text(spell(last_walk, room=5) or _("None yet"), top + Vector2(0, 150), 22, bold=True, width=body.width)


def last_walk_of(played: Round[Position, Walk], seat: Seat) -> Walk:
    """Empty if the seat has not walked yet."""
    for each in reversed(played.history()):
        if each.previous and each.previous.to_move is seat:
            return each.last_move or ""
    return ""


@recalled
def draw_map(canvas: Canvas, side: Side, caption: str, own: Island, routes: tuple[Walk, ...]) -> None:
    """The islands in small, with the walker's own and those on the routes lit."""
    body, colour = BODIES[side], SIDE_COLOURS[side]
    frame = box((body.centerx, body.bottom - 58), body.width, 120)
    canvas.text(caption, (frame.centerx, frame.top - 14), 16, DIM, width=body.width)
    canvas.rect(frame, NIGHT, radius=18)
    places = {island: frame.center + (place - MIDDLE) * MAP_SCALE for island, place in PLACES.items()}
    for tail, head in sorted({step for route in routes for step in pairwise(route)}):
        canvas.line([places[tail], places[head]], colour, 4)
    for island, place in places.items():
        lit = any(island in route for route in routes)
        if island == own:
            draw_badge(canvas, side, place, 34)
        else:
            canvas.circle(place, 14 if lit else 12, CREAM if lit else RAISED)
            canvas.text(island, place, 16, NIGHT if lit else CREAM, bold=True)
