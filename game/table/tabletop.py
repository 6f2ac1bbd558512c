"""Draws the table round a board: the game's name, the two panels, and the line that says what to do."""

import math
from typing import NamedTuple

from pygame import FRect, Vector2

from game.core.language import _
from game.core.match import SIDES, Match, Player, Side, Timer
from game.table.board_view import AnyBoardView
from game.table.marks import draw_shapes
from game.table.naming import other_name, player_name
from game.table.view import POSTER, view_of
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import BAD, BOARD, CREAM, DIM, NIGHT, PANELS, PROMPT_Y, SHEET, SIDE_COLOURS, Colour, Point, box
from game.ui.scene import draw_heading
from game.ui.widgets.basic import draw_badge, draw_card

LOW_ON_TIME = 20
"""Seconds."""


class Prompt(NamedTuple):
    """The line under the board."""

    text: str
    fill: Colour
    ink: Colour = NIGHT


def draw_table(canvas: Canvas, board: AnyBoardView, timer: Timer | None = None) -> None:
    match = board.match
    board.draw_world(canvas)
    draw_heading(canvas, _(match.rules.name), other_name(match.rules), width=240)
    for side in SIDES:
        _draw_player(canvas, match.players, side, board.role(match.seat_of(side)), board.glow[side])
        board.draw_holdings(canvas, side)
        _draw_panel_foot(canvas, match, side, timer)
    draw_board(canvas, board)


def draw_board(canvas: Canvas, board: AnyBoardView) -> None:
    with canvas.placed(board.effects.jolt):
        board.draw(canvas)
    board.draw_above(canvas)
    if not board.busy:
        draw_shapes(canvas, board.marks, board.locate, board.ring_radius)
    board.effects.draw(canvas)


def draw_diagram(canvas: Canvas, board: AnyBoardView, rect: FRect) -> None:
    """A board without its panels, fitted into a rectangle."""
    with canvas.fitted(BOARD, rect):
        draw_board(canvas, board)


def draw_poster(canvas: Canvas, game: str, rect: FRect, seconds: float = 0) -> None:
    with canvas.fitted(POSTER, rect):
        view_of(game).poster(canvas, seconds)


def draw_corner(canvas: Canvas, *lines: str) -> None:
    """Up to two lines at the top right, such as which round it is."""
    for index, line in enumerate(filter(None, lines)):
        canvas.text(line, (SHEET.right - 32, 42 + 30 * index), 20, DIM, align="right", width=240)


def round_label(match: Match) -> str:
    if match.rules.rounds == 1:
        return ""
    return _("Round {number} of {count}").format(number=len(match.rounds), count=match.rules.rounds)


@recalled
def draw_prompt(canvas: Canvas, prompt: Prompt, offset: float = 0) -> None:
    """On one line, or on two if it is too long. `offset` moves it sideways, to shake it."""
    text, fill, ink = prompt
    if not text:
        return
    length = measure(text, 21, True)
    pill = box((SHEET.centerx + offset, PROMPT_Y), min(length + 56, SHEET.width - 64), 42)
    if length + 56 > pill.width:
        pill = box(pill.center, min(pill.width, length * 0.55 + 96), 58)
    canvas.rect(pill, fill, radius=21)
    canvas.paragraph(text, pill.inflate(-48, -4), 21, ink, bold=True, align="centre", middle=True)


def draw_portrait(canvas: Canvas, player: Player, side: Side, centre: Point, size: float) -> None:
    """A bot's face with its side's badge, or for a person the badge alone."""
    if player.level is None or player.name:
        draw_badge(canvas, side, centre, size * 0.8)
    else:
        canvas.art(f"bots/{player.level}", centre, size)
        draw_badge(canvas, side, Vector2(centre) + Vector2(size * 0.34), size * 0.4)


@recalled
def _draw_player(canvas: Canvas, players: tuple[Player, Player], side: Side, role: str, glow: float) -> None:
    player, panel = players[side], PANELS[side]
    draw_card(canvas, panel, glow, accent=SIDE_COLOURS[side])
    draw_portrait(canvas, player, side, (panel.left + 38, panel.top + 44), 50)
    status = [role]
    if player.level is not None and not player.name:
        status.append(_("level {level}").format(level=player.level))
    elif glow > 0.5:
        status.append(_("to move"))
    left, width = panel.left + 72, panel.width - 86
    name = player_name(players, side)
    canvas.text(name, (left, panel.top + 32), 24, bold=True, align="left", width=width, elide=bool(player.name))
    canvas.text(" · ".join(status), (left, panel.top + 59), 16, DIM, align="left", width=width + 6)


def _draw_panel_foot(canvas: Canvas, match: Match, side: Side, timer: Timer | None) -> None:
    """The score of round one and the time left. When there are both, they stand side by side."""
    panel = PANELS[side]
    y = panel.bottom - 26
    second_round = len(match.rounds) > 1
    if second_round:
        earlier = _("Round one: {score}").format(score=match.round_score(0)[side])
        if timer:
            canvas.text(earlier, (panel.left + 16, y), 18, DIM, align="left", width=108)
        else:
            canvas.text(earlier, (panel.centerx, y), 18, DIM, width=188)
    if timer:
        x = panel.right - 52 if second_round else panel.centerx
        _draw_time_left(canvas, (x, y), timer.left[side])


def _draw_time_left(canvas: Canvas, centre: Point, left: float) -> None:
    minutes, seconds = divmod(math.ceil(left), 60)
    plate = box(centre, 76, 32)
    canvas.rect(plate, NIGHT, radius=10)
    ink = BAD if left < LOW_ON_TIME else CREAM
    canvas.text(f"{minutes}:{seconds:02}", plate.center, 22, ink, bold=True)
