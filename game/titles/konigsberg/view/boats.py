"""The barges of spare bridges, and the signs that say what each walker's shot could reach."""

from pygame import Vector2

from game.core.language import N_, _
from game.core.match import Side
from game.table.assist import Assist
from game.titles.konigsberg.rules import Island
from game.titles.konigsberg.view.layout import PLACES, STOCKS
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import BAD, HOLDINGS, NIGHT
from game.ui.widgets.cards import draw_badge

RANGE = Assist("konigsberg-range", N_("Show the islands that each walker could shoot"), shows_threats=True)

TALLEST_STACK = 6
"""On a small barge."""


def mooring(deep: bool, at_table: bool) -> Vector2:
    """The middle of a barge's hull."""
    return Vector2(HOLDINGS[not deep].centerx, 196) if at_table else STOCKS[not deep]


@recalled
def draw_barge(canvas: Canvas, deep: bool, left: int, *, at_table: bool) -> None:
    """With the bridges of one kind that are still to be placed. At the table there is room to say what they do."""
    hull, art = mooring(deep, at_table), "konigsberg/deep" if deep else "konigsberg/shallow"
    label = (_("{count} deep") if deep else _("{count} shallow")).format(count=left)
    if not at_table:
        for layer in range(min(left, TALLEST_STACK)):
            canvas.art(art, hull - Vector2(0, 27 + 6 * layer), 76)
        canvas.art("konigsberg/barge", hull, 100)
        canvas.text(label, hull, 17, bold=True, width=84)
        return
    for index in range(left):
        layer, stack = divmod(index, 2)
        canvas.art(art, hull + Vector2(96 * stack - 48, -38 - 9 * layer), 94)
    canvas.art("konigsberg/lighter", hull, 244)
    canvas.text(label, hull + Vector2(0, 1), 23, bold=True, width=190)
    note = _("turn once crossed") if deep else _("never turn")
    canvas.text(note, hull + Vector2(0, 46), 17, width=220, outline=NIGHT)


@recalled
def draw_range(canvas: Canvas, side: Side, islands: frozenset[Island]) -> None:
    """A player's sign, in a red ring, on the shore of each island that their shot could reach."""
    for island in sorted(islands):
        _draw_sign(canvas, side, PLACES[island] + Vector2(39 if side else -39, 16), 19)


@recalled
def draw_legend(canvas: Canvas, side: Side, planned: bool) -> None:
    """A walk changes the ranges, so it says whether the signs allow for the one that is shown."""
    words = _("Shot range after this walk") if planned else _("Shot range before a walk")
    area = HOLDINGS[side]
    left, y = area.centerx - (measure(words, 17) + 34) / 2, area.bottom - 31
    _draw_sign(canvas, side, Vector2(left + 13, y), 13)
    canvas.text(words, (left + 34, y), 17, align="left")


def _draw_sign(canvas: Canvas, side: Side, at: Vector2, radius: int) -> None:
    canvas.circle(at, radius, NIGHT, stroke=BAD, width=3)
    draw_badge(canvas, side, at, round(1.35 * radius))
