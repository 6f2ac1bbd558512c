"""Draws the cursor, and what the move under it would do."""

from collections.abc import Mapping, Sequence

from pygame import Vector2

from game.titles.clock.rules import PASS, Dropped, Piece, Slid
from game.titles.clock.view.input import PREVIEW, PieceInput
from game.titles.clock.view.layout import CENTRE, HUB, RADIUS, on_dial
from game.titles.clock.view.sprites import Coin, draw_arc
from game.titles.clock.view.words import what_would_happen
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BAD, CREAM, Colour, box
from game.ui.widgets.cards import draw_bubble

ROUND_THE_HUB = (-78, 78, 116)
"""The rows of a preview's words, from the centre."""
WELL = box(CENTRE, 310, 310)
"""The middle of the dial, inside the numerals."""


def draw_preview(canvas: Canvas, choice: PieceInput, coins: Mapping[Piece, Coin]) -> None:
    move = choice.cursor
    if move is None:
        return
    if move == PASS:
        if warning := choice.pass_warning:
            draw_bubble(canvas, warning, CENTRE - Vector2(0, HUB + 26), WELL, BAD)
        return
    coin = coins[move]
    if not choice.keys:
        canvas.circle(coin.at + Vector2(0, 2), (RADIUS + 10) * coin.scale, stroke=CREAM, width=8)
    if choice.wants(PREVIEW):
        route = choice.position.route(move)
        if not choice.round.refusal(move):
            draw_route(canvas, route, coin, CREAM)
        elif choice.position.blocker(move):
            draw_route(canvas, route, coin, BAD)
    _draw_phrases(canvas, phrases_of(choice), (0,) if choice.round.refusal(move) else ROUND_THE_HUB)


def phrases_of(choice: PieceInput) -> list[str]:
    """What is said of the piece under the cursor: why it cannot move, or what its move would do."""
    move = choice.cursor
    if move is None or move == PASS:
        return []
    if refusal := choice.round.refusal(move):
        return [refusal]
    return what_would_happen(choice.round, move) if choice.wants(PREVIEW) else []


def draw_route(canvas: Canvas, route: Slid | Dropped, coin: Coin, colour: Colour, lane: float = 0) -> None:
    """From the piece to where it would land."""
    end = on_dial(route.end)
    if isinstance(route, Slid):
        draw_arc(canvas, route.start, route.distance, colour, lane=lane)
    else:
        for dot in range(3, int(coin.at.distance_to(end) / 18) - 2):
            canvas.circle(coin.at.move_towards(end, 18 * dot), 3.5, colour)
    canvas.circle(end + Vector2(0, 2), RADIUS + 14 + lane / 2, stroke=colour, width=4, dash=8)


def _draw_phrases(canvas: Canvas, phrases: list[str], rows: Sequence[float]) -> None:
    """In the middle of the dial, where they hide no piece and no numeral."""
    for phrase, row in zip(phrases, rows, strict=False):
        draw_bubble(canvas, phrase, CENTRE + Vector2(0, row), WELL)
