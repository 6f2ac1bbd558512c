"""The cursor of the keys and the pad, alike on every board: four corners, since rings already mean other things."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import NIGHT, Point, box
from game.ui.input.actions import Action
from game.ui.widgets.key_buttons import cap_width, draw_cap

WHITE = "#ffffff"
ARM = 22
STROKE = 7
RIM = 3
"""Of the dark plate under a key's cap."""
LABEL_SIZE = 18


class BoardCursor(NamedTuple):
    frame: FRect
    key_at: Point | None = None
    """Where the key that confirms is shown. None if it would not choose what is framed."""
    label: str = ""
    """What that key does."""
    angle: float = 0
    """Of the frame."""


class Keys(NamedTuple):
    """What the keys are called on the keyboard or the pad that is in use."""

    names: dict[Action, str]
    on_keyboard: bool

    def width(self, action: Action) -> float:
        return cap_width(self.names[action])

    def draw(self, canvas: Canvas, action: Action, centre: Point, label: str = "") -> None:
        """A key's cap, and perhaps a word beside it, on a dark plate."""
        words = measure(label, LABEL_SIZE, True) + 12 if label else 0
        plate = box(centre, self.width(action) + words + 2 * RIM, 24 + 2 * RIM)
        canvas.rect(plate, NIGHT, radius=10 if self.on_keyboard else 15)
        cap = draw_cap(canvas, (plate.left + RIM, plate.centery), self.names[action], self.on_keyboard)
        if label:
            canvas.text(label, (cap.right + 5, plate.centery), LABEL_SIZE, bold=True, align="left")


def draw_frame(canvas: Canvas, cursor: BoardCursor) -> None:
    frame = cursor.frame
    arm = round(min(ARM, frame.width / 4, frame.height / 4))
    for way in (Vector2(-1, -1), Vector2(1, -1), Vector2(1, 1), Vector2(-1, 1)):
        offset = way.elementwise() * Vector2(frame.size) / 2
        corner = [Vector2(point).rotate(cursor.angle) for point in ((-way.x * arm, 0), (0, 0), (0, -way.y * arm))]
        with canvas.placed(frame.center + offset.rotate(cursor.angle)):
            canvas.line(corner, NIGHT, STROKE + 6)
            canvas.line(corner, WHITE, STROKE)
