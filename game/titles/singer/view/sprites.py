"""How the singers, the microphones, the pillars and the stage look."""

from dataclasses import dataclass

from pygame import Vector2

from game.core.match import Side
from game.titles.singer.stage import FILES, SIZE, Cell
from game.titles.singer.view.layout import CELL, FLOOR, STAGE, on_stage
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.images import finished
from game.ui.gfx.motion import Sprite, snapped, there_and_back
from game.ui.gfx.theme import CREAM, Colour, Point, box

SINGER = 80
MICROPHONE = 64
PILLAR = 65
POSES = 20
"""Stretch is rounded to this many steps per full size. Each step needs its own image, so there should be few."""


@dataclass(eq=False)
class Die(Sprite):
    """A singer on screen: a die that shows its score."""

    face: float = 0.0
    """The score. Between two whole numbers the die is rolling over."""


def _pose(sprite: Sprite) -> Vector2:
    across, down = sprite.stretch * sprite.scale * POSES
    return Vector2(round(across) / POSES, round(down) / POSES)


def _state(sprite: Sprite) -> tuple[float, ...]:
    return *sprite.at, sprite.angle, sprite.scale, *sprite.stretch, sprite.alpha


def draw_singer(canvas: Canvas, die: Die, side: Side) -> None:
    canvas.recall((Die, side, die.face, _state(die)), lambda: _draw_singer(canvas, die, side))


def _draw_singer(canvas: Canvas, die: Die, side: Side) -> None:
    pose = _pose(die)
    score, rolled = int(die.face), round(die.face % 1 * 8) / 8
    with canvas.placed(die.at - (0, 6 * pose.y + 26 * there_and_back(die.face % 1)), alpha=die.alpha):
        canvas.art(f"singer/singer-{side}", (0, 0), SINGER, side=side, angle=die.angle, stretch=pose)
        # The old face goes over the top as the new one comes up from below.
        for face, share, shift in ((score, 1 - rolled, -rolled), (score + 1, rolled, 1 - rolled)):
            if share:
                at = Vector2(0, (3.5 + 23 * shift) * pose.y).rotate(die.angle)
                canvas.art(f"singer/face-{face}", at, SINGER * 0.6, angle=die.angle, stretch=(pose.x, pose.y * share))


def draw_microphone(canvas: Canvas, sprite: Sprite, side: Side, finish: str = "") -> None:
    angle = snapped(sprite.angle, 30)
    name = finished(f"singer/microphone-{side}", finish)
    canvas.art(name, sprite.at, MICROPHONE, side=side, angle=angle, stretch=_pose(sprite), alpha=sprite.alpha)


def draw_pillar(canvas: Canvas, sprite: Sprite) -> None:
    pose = _pose(sprite)
    # It is squashed onto its foot, not its middle.
    canvas.art("singer/pillar", sprite.at + Vector2(0, 33 - 34 * pose.y), PILLAR, stretch=pose, alpha=sprite.alpha)


def light_cell(canvas: Canvas, cell: Cell, colour: Colour, alpha: float) -> None:
    canvas.rect(box(on_stage(cell), CELL - 2, CELL - 2), colour, radius=4, alpha=alpha)


def draw_pool(canvas: Canvas, at: Point, alpha: float) -> None:
    """A follow spot's light on the floor. It is white, since a player's colour on a cell marks a move."""
    with canvas.clipped(FLOOR):
        canvas.glow(at, 74, CREAM, alpha=0.62 * alpha)


def draw_stage(canvas: Canvas) -> None:
    canvas.art("singer/stage", STAGE.center, STAGE.width)


@recalled
def draw_coordinates(canvas: Canvas) -> None:
    for index in range(SIZE):
        x, y = on_stage(Cell(index, index))
        canvas.text(FILES[index], (x, FLOOR.bottom + 12), 18, CREAM, bold=True)
        canvas.text(str(index + 1), (FLOOR.left - 12, y), 18, CREAM, bold=True)
