"""Draws the cursor, and what the move under it would do."""

from collections.abc import Mapping, Sequence

from pygame import Vector2

from game.core.language import _
from game.core.round import Round
from game.core.rules import Result, Seat
from game.titles.clock.rules import PASS, ActsAgain, CameHome, Captured, Dropped, Move, Piece, Position, Slid, owner
from game.titles.clock.view.input import PREVIEW, PieceInput
from game.titles.clock.view.layout import (
    CENTRE,
    HUB,
    RADIUS,
    on_dial,
)
from game.titles.clock.view.sprites import Coin, draw_arc
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BAD, CREAM, Colour, box
from game.ui.widgets.basic import draw_bubble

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
    return _consequences(choice.round, move) if choice.wants(PREVIEW) else []


def draw_route(canvas: Canvas, route: Slid | Dropped, coin: Coin, colour: Colour, lane: float = 0) -> None:
    """From the piece to where it would land."""
    end = on_dial(route.end)
    if isinstance(route, Slid):
        draw_arc(canvas, route.start, route.distance, colour, lane=lane)
    else:
        for dot in range(3, int(coin.at.distance_to(end) / 18) - 2):
            canvas.circle(coin.at.move_towards(end, 18 * dot), 3.5, colour)
    canvas.circle(end + Vector2(0, 2), RADIUS + 14 + lane / 2, stroke=colour, width=4, dash=8)


def _consequences(before: Round[Position, Move], move: Move) -> list[str]:
    words = []
    after = before.play(move)
    for event in after.step.events:
        match event:
            case Captured(piece):
                mine = owner(piece) is before.position.seat
                message = _("Takes the {piece} into your hand") if mine else _("Captures the {piece}")
                words.append(message.format(piece=piece))
            case CameHome(piece):
                words.append(_("The {piece} comes home").format(piece=piece))
            case ActsAgain() if not after.outcome:
                words.append(_("You act again"))
    if after.outcome:
        words.append(_ending(after.outcome.result, before.position.seat))
    return words


def _ending(result: Result, mover: Seat) -> str:
    if result.winner is None:
        return _("You both win!") if result is Result.BOTH_WIN else _("You both lose")
    return _("You win!") if result.winner is mover else _("Your opponent wins at once")


def _draw_phrases(canvas: Canvas, phrases: list[str], rows: Sequence[float]) -> None:
    """In the middle of the dial, where they hide no piece and no numeral."""
    for phrase, row in zip(phrases, rows, strict=False):
        draw_bubble(canvas, phrase, CENTRE + Vector2(0, row), WELL)
