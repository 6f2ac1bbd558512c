"""The boats: each player's own, whose sail charts what their shot could reach, and the barges of spare bridges."""

from itertools import pairwise

from pygame import Vector2

from game.core.language import N_, _
from game.core.match import Side
from game.core.round import Round
from game.core.rules import Seat
from game.table.assist import Assist
from game.titles.konigsberg.rules import Island, Position, Walk
from game.titles.konigsberg.view.layout import MIDDLE, PLACES, STOCKS
from game.titles.konigsberg.view.preview import spell
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import BAD, CREAM, HOLDINGS, NIGHT, SIDE_SHADES
from game.ui.widgets.basic import draw_badge

RANGE = Assist("konigsberg-range", N_("Show the islands that each walker could shoot"))

CHART_SCALE = Vector2(0.27, 0.19)
SAILCLOTH = "#e3cfa2"
TALLEST_STACK = 6


def last_walk_of(played: Round[Position, Walk], seat: Seat) -> Walk:
    """Empty if the seat has not walked yet."""
    for each in reversed(played.history()):
        if each.previous and each.previous.to_move is seat:
            return each.last_move or ""
    return ""


@recalled
def draw_sailboat(canvas: Canvas, side: Side, caption: str, own: Island, routes: tuple[Walk, ...], last: Walk) -> None:
    """The sail shows the islands in small, with the walker's own and the routes marked. The hull has the last walk."""
    area, shade = HOLDINGS[side], SIDE_SHADES[side].dark
    top = Vector2(area.midtop)
    canvas.art("konigsberg/sailboat", top + Vector2(0, 102), area.width, side=side)
    canvas.text(caption, top + Vector2(0, 27), 16, NIGHT, bold=True, width=200)
    middle = top + Vector2(0, 96)
    places = {island: middle + (place - MIDDLE).elementwise() * CHART_SCALE for island, place in PLACES.items()}
    for tail, head in sorted({step for route in routes for step in pairwise(route)}):
        canvas.line([places[tail], places[head]], shade, 5)
    for island, place in places.items():
        reached = any(island in route for route in routes)
        if island == own:
            draw_badge(canvas, side, place, 34)
        else:
            canvas.circle(place, 13, NIGHT if reached else SAILCLOTH, stroke=BAD if reached else None, width=3)
            canvas.text(island, place, 16, CREAM if reached else NIGHT, bold=True)
    if last:
        canvas.text(spell(last, room=5), top + Vector2(0, 182), 18, bold=True, width=190)


@recalled
def draw_barge(canvas: Canvas, deep: bool, left: int) -> None:
    """With a stack of the bridges of one kind that are still to be placed."""
    hull = STOCKS[not deep]
    for layer in range(min(left, TALLEST_STACK)):
        canvas.art("konigsberg/deep" if deep else "konigsberg/shallow", hull - Vector2(0, 27 + 6 * layer), 76)
    canvas.art("konigsberg/barge", hull, 100)
    label = _("{count} deep") if deep else _("{count} shallow")
    canvas.text(label.format(count=left), hull, 17, bold=True, width=84)


@recalled
def draw_range(canvas: Canvas, side: Side, islands: frozenset[Island]) -> None:
    """A player's sign, in a red ring as on their sail, beside the letter of each island that their shot could reach."""
    for island in sorted(islands):
        at = PLACES[island] + Vector2(30 if side else -30, 21)
        canvas.circle(at, 13, NIGHT, stroke=BAD, width=3)
        draw_badge(canvas, side, at, 17)
