"""How the pieces, the numerals and a slide's route look."""

from dataclasses import dataclass

from pygame import Vector2

from game.core.match import Side
from game.core.rules import Seat
from game.titles.clock.rules import PIECES, Piece, owner
from game.titles.clock.view.layout import (
    IN_HAND,
    NUMERALS,
    TRACK,
    on_dial,
)
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import Sprite, snapped
from game.ui.gfx.theme import CREAM, NIGHT, Colour, box


def spun(angle: float, symmetry: int) -> int:
    """The angle to draw for art that repeats every `symmetry` degrees. Coarse steps let a few images serve."""
    return snapped(angle, 6) % symmetry


@dataclass(eq=False)
class Coin(Sprite):
    """A piece on screen."""

    frost: float = 0.0
    lock: float = 0.0
    """From 0 to 1, as the piece freezes or comes home."""
    lifted: bool = False
    """Whether it is drawn over the other pieces."""


@recalled
def draw_numerals(canvas: Canvas, seat: Seat, colour: Colour) -> None:
    for slot in PIECES:
        if owner(slot) is seat:
            canvas.text(str(slot), on_dial(slot, NUMERALS), 22, colour, bold=True)


def draw_coin(canvas: Canvas, coin: Coin, piece: Piece, side: Side) -> None:
    pose = (*coin.at, coin.angle, coin.scale, *coin.stretch, coin.alpha, coin.frost, coin.lock)
    canvas.recall((Coin, piece, side, pose), lambda: _draw_coin(canvas, coin, piece, side))


def _draw_coin(canvas: Canvas, coin: Coin, piece: Piece, side: Side) -> None:
    # The art is made at the resting sizes only, and stretched to the sizes that a moving piece passes through.
    resting_scale = min(coin.scale, IN_HAND) if coin.scale < 1 else 1
    natural = 2 * round(40 * resting_scale)
    stretch = coin.stretch * coin.scale / resting_scale
    width = 2 * round(40 * coin.scale)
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
    """Dots along the outside of the track, ending in an arrowhead."""
    for dot in range(1, 5 * steps - 1):
        canvas.circle(on_dial(start + dot / 5, TRACK + 46), size, colour, alpha=alpha)
    tip = start + steps
    head = [on_dial(tip - 0.14, TRACK + 55), on_dial(tip, TRACK + 46), on_dial(tip - 0.14, TRACK + 37)]
    canvas.line(head, colour, size + 1, alpha=alpha)
