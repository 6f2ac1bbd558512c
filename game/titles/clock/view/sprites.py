"""Where things are on the dial, and how a piece looks."""

from dataclasses import dataclass

from pygame import FRect, Vector2

from game.core.match import Side
from game.core.rules import Seat
from game.table.board_view import BODIES
from game.titles.clock.rules import PIECES, Piece, owner
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import Sprite, snapped
from game.ui.gfx.theme import BOARD, CREAM, NIGHT, Colour, box

CENTRE = Vector2(BOARD.center)
DIAL = 560
TRACK = 205
NUMERALS = 143
NUMERAL_RADIUS = 19
RADIUS = 32
HUB = 46
IN_HAND = 0.84
"""The scale of a piece in a tray."""

TRAYS = tuple(FRect(body.left, body.top + 150, body.width, body.height - 150) for body in BODIES)


def on_dial(hour: float, radius: float = TRACK) -> Vector2:
    return CENTRE + Vector2(0, -radius).rotate(30 * hour)


def in_tray(side: Side, index: int) -> Vector2:
    row, column = divmod(index, 3)
    return Vector2(TRAYS[side].midbottom) + Vector2(58 * (column - 1), -36 - 55 * row)


def beside_dial(side: Side, index: int) -> Vector2:
    """Where a hand is kept when there are no panels."""
    return Vector2(BOARD.right - 38 if side else BOARD.left + 38, BOARD.bottom - 44 - 62 * index)


def spun(angle: float, symmetry: int) -> int:
    """In coarse steps, so that a few images serve whatever spins."""
    return snapped(angle, 6) % symmetry


@dataclass(eq=False)
class Coin(Sprite):
    frost: float = 0.0
    lock: float = 0.0
    """From 0 to 1, as the piece freezes or comes home."""
    lifted: bool = False


@recalled
def draw_numerals(canvas: Canvas, seat: Seat, colour: Colour) -> None:
    for slot in PIECES:
        if owner(slot) is seat:
            canvas.text(str(slot), on_dial(slot, NUMERALS), 22, colour, bold=True)


def draw_coin(canvas: Canvas, coin: Coin, piece: Piece, side: Side) -> None:
    pose = (*coin.at, coin.angle, coin.scale, *coin.stretch, coin.alpha, coin.frost, coin.lock)
    canvas.recall((Coin, piece, side, pose), lambda: _draw_coin(canvas, coin, piece, side))


def _draw_coin(canvas: Canvas, coin: Coin, piece: Piece, side: Side) -> None:
    # Between its two resting sizes, and above them, it is in motion.
    resting = min(coin.scale, IN_HAND) if coin.scale < 1 else 1
    width, natural, stretch = 2 * round(40 * coin.scale), 2 * round(40 * resting), coin.stretch * coin.scale / resting
    with canvas.placed(coin.at, alpha=coin.alpha):
        canvas.halo(box((0, 2), 72, 72), CREAM, radius=36, spread=12, alpha=0.8 * coin.lock)
        canvas.art("clock/coin", (0, 0), natural, side=side, stretch=stretch)
        canvas.art(f"clock/inlay-{side}", (0, 0), natural, side=side, angle=spun(coin.angle, 120), stretch=stretch)
        canvas.art("clock/frost", (0, 0), width, alpha=coin.frost)
        # The number stays upright, or a 6 in a tray could pass for a 9.
        canvas.text(str(piece), (0, 0), width * 0.375, NIGHT, bold=True)
        canvas.art("clock/lock", Vector2(0.31, -0.31) * width, width * 0.32 * coin.lock)


@recalled
def draw_arc(canvas: Canvas, start: int, steps: int, colour: Colour, size: float = 3.5, alpha: float = 1) -> None:
    """Dots along the outside of the track, which grow to an arrow's head."""
    for dot in range(1, 5 * steps - 1):
        canvas.circle(on_dial(start + dot / 5, TRACK + 46), size, colour, alpha=alpha)
    tip = start + steps
    head = [on_dial(tip - 0.14, TRACK + 55), on_dial(tip, TRACK + 46), on_dial(tip - 0.14, TRACK + 37)]
    canvas.line(head, colour, size + 1, alpha=alpha)
