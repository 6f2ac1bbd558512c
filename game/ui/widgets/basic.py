"""Buttons and the like. A scene builds its widgets anew every frame, so they hold no state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, TypeAlias, TypeVar

from pygame import FRect

from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, CREAM, DIM, NIGHT, RAISED, SIDE_SHADES, SMALLEST_TEXT, Colour, Point, Shades
from game.ui.input.actions import do_nothing
from game.ui.widgets.cards import LIP, draw_tick

T = TypeVar("T")
Key: TypeAlias = tuple[float, float]
Picture: TypeAlias = Callable[[Canvas, Point, float], object]
"""Draws a small picture, given its centre and its width."""

_RESTING = Shades("#6a70c4", "#474d9e", "#23265c")
_DISABLED = Shades("#2c2f5c", "#2c2f5c", "#1b1d40")
_FOCUSED = SIDE_SHADES[0]


@dataclass
class Widget:
    rect: FRect
    label: str
    run: Callable[[], object]
    enabled: bool = field(default=True, kw_only=True)

    @property
    def key(self) -> Key:
        """What identifies it from frame to frame: its position."""
        return self.rect.topleft

    def click(self, at: Point) -> None:
        self.run()

    def nudge(self, step: int) -> bool:
        """Left or right was pressed. Returns whether the widget has a use for it."""
        return False

    def draw(self, canvas: Canvas, focus: float) -> None:
        """`focus` eases from 0 to 1 as the cursor arrives."""
        raise NotImplementedError


@dataclass
class Button(Widget):
    chosen: bool = False
    """Of a row of tabs, the one that is open."""

    picture: Picture | None = None

    def draw(self, canvas: Canvas, focus: float) -> None:
        face = FRect(self.rect.left, self.rect.top - 2 * focus, self.rect.width, self.rect.height - LIP)
        canvas.recall(
            (Button, *self.rect, focus, self.enabled, self.chosen), lambda: self._draw_body(canvas, face, focus)
        )
        self._draw_label(canvas, face.inflate(-14, 0), _ink(focus, self.enabled))

    def _draw_body(self, canvas: Canvas, face: FRect, focus: float) -> None:
        radius = min(16, face.height * 0.36)
        canvas.halo(self.rect, AMBER, radius=radius, spread=12, alpha=0.5 * focus)
        _draw_slab(canvas, face.topleft, face.size, radius, _RESTING if self.enabled else _DISABLED, 1)
        canvas.rect(face, radius=radius, stroke=CREAM, width=3, alpha=self.chosen)
        _draw_slab(canvas, face.topleft, face.size, radius, _FOCUSED, focus)

    def _draw_label(self, canvas: Canvas, room: FRect, ink: Colour) -> None:
        size = 28 if self.rect.height > 68 else max(SMALLEST_TEXT, min(21, round(self.rect.height * 0.44)))
        if self.picture:
            across = min(size * 1.7, room.height * 0.76)
            width = min(measure(self.label, size, True), room.width - across - 8)
            left = room.centerx - (across + 8 + width) / 2
            with canvas.placed(alpha=1 if self.enabled else 0.4):
                self.picture(canvas, (left + across / 2, room.centery), across)
            room = FRect(left + across + 8, room.top, width + 1, room.height)
        if measure(self.label, SMALLEST_TEXT + 2, True) > room.width and room.height > 3 * SMALLEST_TEXT:
            canvas.paragraph(self.label, room, 20, ink, bold=True, align="centre", middle=True)
        else:
            canvas.text(self.label, room.center, size, ink, bold=True, width=room.width)


@dataclass
class Item(Widget):
    """A line of a list."""

    chosen: bool = False
    ticked: bool | None = None
    """Whether it is done. None draws no tick box."""
    note: str = ""

    def draw(self, canvas: Canvas, focus: float) -> None:
        rect, ink = self.rect, _ink(focus, self.enabled)
        canvas.rect(rect, RAISED if self.chosen else NIGHT, radius=12, alpha=1 if self.chosen else 0.55)
        _draw_slab(canvas, rect.topleft, (rect.width, rect.height - 3), 12, _FOCUSED, focus, 3)
        left = rect.left + 14
        size = 22 if rect.height > 48 else 18
        if self.ticked is not None:
            draw_tick(canvas, (left + 7, rect.centery), self.ticked, NIGHT if focus > 0.5 else DIM)
            left += 26
        width = rect.right - 10 - left - measure(self.note, 18)
        canvas.text(self.label, (left, rect.centery), size, ink, bold=True, align="left", width=width)
        canvas.text(self.note, (rect.right - 14, rect.centery), 18, ink, align="right")


@dataclass
class Choice(Widget):
    """A label and a value, which left and right step through."""

    value: str = ""
    step_back: Callable[[], object] = do_nothing
    elide: bool = False
    """Whether the value may be cut short, as a player's name may."""
    dial_share: ClassVar[float] = 0.56
    """How much of the width the value takes, beside a label."""

    @staticmethod
    def among(
        rect: FRect,
        label: str,
        options: Sequence[T],
        current: T,
        name: Callable[[T], str],
        choose: Callable[[T], object],
        elide: bool = False,
    ) -> "Choice":
        index = options.index(current) if current in options else 0
        following, preceding = options[(index + 1) % len(options)], options[index - 1]
        return Choice(rect, label, lambda: choose(following), name(current), lambda: choose(preceding), elide)

    @property
    def dial(self) -> FRect:
        """The value and its two arrows."""
        width = min(300, self.rect.width * self.dial_share) if self.label else self.rect.width - 16
        return FRect(self.rect.right - 8 - width, self.rect.top, width, self.rect.height)

    def click(self, at: Point) -> None:
        self.nudge(-1 if self.dial.left - 12 < at[0] < self.dial.left + 52 else 1)

    def nudge(self, step: int) -> bool:
        if step > 0:
            self.run()
        else:
            self.step_back()
        return True

    def draw(self, canvas: Canvas, focus: float) -> None:
        rect, dial = self.rect, self.dial
        canvas.rect(rect, NIGHT, radius=16, stroke=RAISED, width=1.5)
        canvas.rect(rect, radius=16, stroke=AMBER, width=3, alpha=focus)
        canvas.text(self.label, (rect.left + 16, rect.centery), 20, align="left", width=dial.left - rect.left - 20)
        self.draw_value(canvas, focus)

    def draw_value(self, canvas: Canvas, focus: float) -> None:
        dial, ink = self.dial, AMBER if focus > 0.5 else CREAM
        canvas.text(self.value, dial.center, 20, ink, bold=True, width=dial.width - 72, elide=self.elide)
        self.draw_arrows(canvas, focus)

    def draw_arrows(self, canvas: Canvas, focus: float) -> None:
        dial, y = self.dial, self.rect.centery - 1
        for x, way in ((dial.left + 16, -1), (dial.right - 16, 1)):
            _draw_slab(canvas, (x - 15, y - 15), (30, 30), 10, _FOCUSED if focus > 0.5 else _RESTING, 1, 3)
            canvas.line([(x - 3 * way, y - 6), (x + 3 * way, y), (x - 3 * way, y + 6)], _ink(focus, True), 3)


@dataclass
class Custom(Widget):
    """A widget that its scene draws."""

    paint: Callable[[Canvas, FRect, float], object]

    def draw(self, canvas: Canvas, focus: float) -> None:
        self.paint(canvas, self.rect, focus)


def _ink(focus: float, enabled: bool) -> Colour:
    if focus > 0.5:
        return NIGHT
    return CREAM if enabled else DIM


def row_of(count: int, area: FRect, gap: float) -> list[FRect]:
    """Divide the area into `count` equal columns."""
    pitch = (area.width + gap) / count
    return [FRect(area.left + index * pitch, area.top, pitch - gap, area.height) for index in range(count)]


def art_picture(name: str) -> Picture:
    return lambda canvas, centre, width: canvas.art(name, centre, width)


@recalled
def _draw_slab(
    canvas: Canvas, corner: Key, size: Key, radius: float, shades: Shades, alpha: float, lip: float = LIP
) -> None:
    """The body of a button, lit from above."""
    face = FRect(corner, size)
    canvas.rect(face.move(0, lip), shades.dark, radius=radius, alpha=alpha)
    canvas.rect(face, shades.light, radius=radius, alpha=alpha)
    canvas.rect(FRect(face.left, face.top + 2, face.width, face.height - 2), shades.main, radius=radius, alpha=alpha)
