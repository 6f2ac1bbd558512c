"""The name plates that the figures stand behind."""

import math

from pygame import FRect

from game.core.language import _
from game.core.match import Player, Side, Timer
from game.table.board_view import AnyBoardView, Plate
from game.table.naming import player_name
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import BAD, CREAM, DIM, HOLDINGS, NIGHT, RAISED, SIDE_COLOURS, Colour, box, mix
from game.ui.widgets.cards import draw_badge

PLATES = tuple(FRect(column.left, 634, column.width, 74) for column in HOLDINGS)
"""By side."""
SCORE_SIZE = 44
TAB_HEIGHT = 28
TAB_SIZE = 20
LOW_ON_TIME = 20
"""Seconds."""


def draw_plate(canvas: Canvas, board: AnyBoardView, side: Side, timer: Timer | None) -> None:
    """With a tab for a head start or, after the first round, the total, and another for the time left."""
    canvas.when_ready((board, side), lambda: _draw_plate(canvas, board, side, timer))


def _draw_plate(canvas: Canvas, board: AnyBoardView, side: Side, timer: Timer | None) -> None:
    match, rect, plate = board.match, PLATES[side], board.plate(side)
    draw_face(canvas, match.players, side, plate, board.glow[side])
    if plate.score is not None:
        size = SCORE_SIZE + 4 * round(4 * board.animator.score_bounce[match.seat_of(side)])
        at = rect.right - 12 - _score_width(plate) / 2, rect.centery + 1
        canvas.text(str(plate.score), at, size, SIDE_COLOURS[side], bold=True)
    if len(match.rounds) > 1:
        earlier = match.totals[side] - match.round_score(len(match.rounds) - 1)[side]
        total = _("Total {score}").format(score=earlier + board.score[match.seat_of(side)])
        _draw_left_tab(canvas, rect, total, RAISED, CREAM)
    elif points := match.handicap.head_start[side]:
        _draw_left_tab(canvas, rect, _("Head start +{points}").format(points=points), SIDE_COLOURS[side], NIGHT)
    if timer:
        minutes, seconds = divmod(math.ceil(timer.left[side]), 60)
        fill = BAD if timer.left[side] < LOW_ON_TIME else CREAM
        colours = (fill, NIGHT) if match.side_to_move == side else (RAISED, fill)
        _draw_tab(canvas, (rect.right - 45, rect.top - 5), 70, f"{minutes}:{seconds:02}", *colours)


@recalled
def draw_face(canvas: Canvas, players: tuple[Player, Player], side: Side, plate: Plate, glow: float) -> None:
    rect, colour = PLATES[side], SIDE_COLOURS[side]
    canvas.halo(rect, colour, radius=18, spread=12, alpha=0.5 * glow, covered=True)
    canvas.rect(rect, NIGHT, radius=18, stroke=mix(NIGHT, colour, 0.3), width=2)
    canvas.rect(rect, radius=18, stroke=colour, width=4, alpha=glow)
    draw_badge(canvas, side, (rect.left + 27, rect.centery), 32)
    left = rect.left + 50
    width = rect.right - 20 - _score_width(plate) - left
    name, elide = player_name(players, side), bool(players[side].name)
    y = rect.centery - 9 if plate.caption else rect.centery
    canvas.text(name, (left, y), 22, bold=True, align="left", width=width, elide=elide)
    canvas.text(plate.caption, (left, rect.centery + 16), 16, DIM, align="left", width=width)


def _draw_left_tab(canvas: Canvas, plate: FRect, text: str, fill: Colour, ink: Colour) -> None:
    width = measure(text, TAB_SIZE, True) + 18
    _draw_tab(canvas, (plate.left + 10 + width / 2, plate.top - 5), width, text, fill, ink)


@recalled
def _draw_tab(canvas: Canvas, centre: tuple[float, float], width: float, text: str, fill: Colour, ink: Colour) -> None:
    canvas.rect(box(centre, width, TAB_HEIGHT), fill, radius=TAB_HEIGHT / 2, stroke=NIGHT)
    canvas.text(text, centre, TAB_SIZE, ink, bold=True)


def _score_width(plate: Plate) -> float:
    return 0 if plate.score is None else measure("0" * len(str(plate.score)), SCORE_SIZE, True)
