"""How the dial, the pieces and a slide's route look."""

from dataclasses import dataclass
from itertools import product

from pygame import Vector2

from game.core.match import SIDES, Side
from game.titles.clock.rules import PIECES, Piece, owner
from game.titles.clock.view.layout import CENTRE, DIAL, IN_HAND, NUMERALS, RADIUS, ROUTE, on_dial
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.images import finished
from game.ui.gfx.motion import Sprite, snapped
from game.ui.gfx.theme import NIGHT, SIDE_COLOURS, SIDE_SHADES, Colour, Point

BRASS = "#d9b96a"
COIN_ART = 1.25 * RADIUS
"""Half the width of a piece's picture, which has room for its shadow."""
GEAR_SYMMETRY, INLAY_SYMMETRY = 60, 120
SPIN_STEP = 6
"""Degrees."""


def spun(angle: float, symmetry: int) -> int:
    """The angle to draw for art that repeats every `symmetry` degrees. Coarse steps let a few images serve."""
    return snapped(angle, SPIN_STEP) % symmetry


def draw_gear(canvas: Canvas, art: str, centre: Point, width: float, angle: float) -> None:
    """Its other angles are made ahead, or a slide would have to rasterise one in every frame."""

    def draw_every_angle() -> None:
        for each in range(0, GEAR_SYMMETRY, SPIN_STEP):
            canvas.art(art, centre, width, angle=each)

    canvas.art(art, centre, width, angle=spun(angle, GEAR_SYMMETRY))
    canvas.prepare((art, width), draw_every_angle)


@dataclass(eq=False)
class Coin(Sprite):
    """A piece on screen."""

    frost: float = 0.0
    lock: float = 0.0
    """From 0 to 1, as the piece freezes or comes home."""
    lifted: bool = False
    """Whether it is drawn over the other pieces."""


def draw_dial(canvas: Canvas, sides: tuple[Side, ...]) -> None:
    """Each slot is edged in the colour of the player whose home it is. `sides` is by seat."""
    canvas.art("clock/dial", CENTRE, DIAL)
    for slot in PIECES:
        edge = SIDE_SHADES[sides[owner(slot)]].dark
        canvas.circle(on_dial(slot) + Vector2(0, 2), RADIUS + 6, "#0f1026", stroke=edge, width=3)


@recalled
def draw_numerals(canvas: Canvas, sides: tuple[Side, ...], outline: Colour | None = None) -> None:
    for slot in PIECES:
        canvas.text(
            str(slot), on_dial(slot, NUMERALS), 27, SIDE_COLOURS[sides[owner(slot)]], bold=True, outline=outline
        )


def draw_movable(canvas: Canvas, coin: Coin) -> None:
    """The bright ring round a piece that can be played."""
    scale = coin.scale if coin.scale >= 1 else 0.93 * coin.scale  # Closer in a hand, where pieces lie side by side.
    canvas.art("clock/movable", coin.at + Vector2(0, 2), round(3.08 * RADIUS), stretch=(scale, scale))


def draw_coin(canvas: Canvas, coin: Coin, piece: Piece, side: Side, finish: str = "") -> None:
    pose = (*coin.at, coin.angle, coin.scale, *coin.stretch, coin.alpha, coin.frost, coin.lock)
    canvas.recall((Coin, piece, side, finish, pose), lambda: _draw_coin(canvas, coin, piece, side, finish))


def prepare_coins(canvas: Canvas) -> None:
    """Have a thread make the images that a coin needs when it rolls or freezes."""

    def draw_every_pose() -> None:
        width = 2 * round(COIN_ART)
        canvas.art("clock/frost", (0, 0), width)
        # Greater angles are quickly made from these, by a quarter turn.
        for side, angle in product(SIDES, range(0, 90, SPIN_STEP)):
            canvas.art(f"clock/inlay-{side}", (0, 0), width, side=side, angle=angle)

    canvas.prepare(Coin, draw_every_pose)


def _draw_coin(canvas: Canvas, coin: Coin, piece: Piece, side: Side, finish: str) -> None:
    # The art is made at the resting sizes only, and stretched to the sizes that a moving piece passes through.
    resting_scale = min(coin.scale, IN_HAND) if coin.scale < 1 else 1
    natural = 2 * round(COIN_ART * resting_scale)
    zoom = coin.scale / resting_scale
    stretch = coin.stretch * zoom
    with canvas.placed(coin.at, alpha=coin.alpha):
        canvas.circle((0, 2), RADIUS + 7, SIDE_SHADES[side].dark, stroke=SIDE_COLOURS[side], alpha=coin.lock)
        canvas.art(finished("clock/coin", finish), (0, 0), natural, side=side, stretch=stretch)
        angle = spun(coin.angle, INLAY_SYMMETRY)
        canvas.art(f"clock/inlay-{side}", (0, 0), natural, side=side, angle=angle, stretch=stretch)
        canvas.art("clock/frost", (0, 0), natural, stretch=(zoom, zoom), alpha=coin.frost)
        # The number stays upright, or a 6 in a tray could pass for a 9.
        canvas.text(str(piece), (0, 0), natural * 0.375, NIGHT, bold=True, zoom=zoom)
        lock = zoom * coin.lock
        canvas.art("clock/lock", Vector2(0.31, -0.31) * natural * zoom, natural * 0.32, stretch=(lock, lock))


@recalled
def draw_arc(canvas: Canvas, start: int, steps: int, colour: Colour, size: float = 4, lane: float = 0) -> None:
    """Dots along the outside of the track, ending in an arrowhead."""
    radius, tip = ROUTE + lane, start + steps
    for dot in range(1, 6 * steps - 1):
        canvas.circle(on_dial(start + dot / 6, radius), size, colour)
    head = [on_dial(tip - 0.11, radius + 9), on_dial(tip, radius), on_dial(tip - 0.11, radius - 9)]
    canvas.line(head, colour, size + 1)
