"""The menu's card."""

from game.table.poster import POSTER_AREA, Poster
from game.ui.widgets.cards import draw_badge


def draw(canvas, seconds):
    for side in (0, 1):
        draw_badge(canvas, side, (POSTER_AREA.centerx - 55 + 110 * side, POSTER_AREA.centery), 100, angle=20 * seconds)


POSTER = Poster("#24483c", "Three in a row", draw)
