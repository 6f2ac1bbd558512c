"""Buttons and the like. A scene builds its widgets anew every frame, so they hold no state."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from pygame import FRect, Vector2

from game.core.language import _
from game.core.match import SHAPES
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import approach
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, CREAM, DIM, GOOD, NIGHT, PANEL, RAISED, SMALLEST_TEXT, Colour, Point, box, mix
from game.ui.input.actions import DIRECTIONS, STEPS, Action, Click, Hover, Input, Press, do_nothing, towards

T = TypeVar("T")
Key: TypeAlias = tuple[float, float]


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

    def draw(self, canvas: Canvas, focus: float) -> None:
        rect = self.rect.move(0, -2 * focus)
        radius = rect.height / 2
        canvas.halo(rect, AMBER, radius=radius, alpha=0.45 * focus)
        canvas.rect(rect, RAISED, radius=radius, alpha=1 if self.enabled else 0.4)
        canvas.rect(rect, radius=radius, stroke=CREAM, width=3, alpha=self.chosen)
        canvas.rect(rect, AMBER, radius=radius, alpha=focus)
        ink = _ink(focus, self.enabled)
        size = max(SMALLEST_TEXT, min(22, round(rect.height * 0.46)))
        canvas.text(self.label, rect.center, size, ink, bold=True, width=rect.width - radius)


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
        canvas.rect(rect, AMBER, radius=12, alpha=focus)
        left = rect.left + 14
        size = 22 if rect.height > 48 else 18
        if self.ticked is not None:
            mark = Vector2(left + 7, rect.centery)
            canvas.circle(mark, 10, GOOD if self.ticked else None, stroke=NIGHT if focus > 0.5 else DIM)
            if self.ticked:
                tick = [mark + Vector2(offset) for offset in ((-4.5, 0), (-1, 3.5), (4.5, -3.5))]
                canvas.line(tick, NIGHT, 2.5)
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
        width = min(300, self.rect.width * 0.46) if self.label else self.rect.width - 16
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
        draw_card(canvas, rect, focus, radius=16)
        canvas.text(self.label, (rect.left + 20, rect.centery), 20, align="left", width=dial.left - rect.left - 24)
        ink = AMBER if focus > 0.5 else CREAM
        canvas.text(self.value, dial.center, 20, ink, bold=True, width=dial.width - 64, elide=self.elide)
        for x, way in ((dial.left + 18, -1), (dial.right - 18, 1)):
            chevron = [(x - 4 * way, rect.centery - 8), (x + 4 * way, rect.centery), (x - 4 * way, rect.centery + 8)]
            canvas.line(chevron, AMBER if focus > 0.5 else DIM, 3)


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


def on_or_off(value: bool) -> str:
    return _("On") if value else _("Off")


def draw_card(
    canvas: Canvas, rect: FRect, glow: float = 0, *, fill: Colour = PANEL, accent: Colour = AMBER, radius: float = 22
) -> None:
    canvas.halo(rect, accent, radius=radius, spread=14, alpha=0.55 * glow, covered=True)
    canvas.rect(rect, fill, radius=radius, stroke=mix(fill, DIM, 0.18), width=2)
    canvas.rect(rect, radius=radius, stroke=accent, width=3, alpha=glow)


def draw_bubble(canvas: Canvas, text: str, at: Point, within: FRect, fill: Colour = CREAM) -> None:
    """A short label in a bubble, centred on `at` but kept inside `within`."""
    rect = box(at, min(measure(text, 18, True) + 32, within.width), 36).clamp(within)
    canvas.halo(rect.move(0, 4), "#000000", radius=12, spread=10, alpha=0.4)
    canvas.rect(rect, fill, radius=12)
    canvas.text(text, rect.center, 18, NIGHT, bold=True, width=rect.width - 20)


def draw_badge(canvas: Canvas, side: int, centre: Point, size: float, *, angle: float = 0, alpha: float = 1) -> None:
    """A player's sign: the amber hexagon or the blue triangle."""
    canvas.art(SHAPES[side], centre, size, side=side, angle=angle, alpha=alpha)


class Cursor:
    """Which widget has the focus. It moves by direction, or follows the mouse."""

    def __init__(self, sound: Callable[[str], object]) -> None:
        self.key: Key | None = None
        self._sound = sound
        self._glow: dict[Key, float] = {}

    def current(self, widgets: Sequence[Widget]) -> Widget | None:
        """The focused widget, or the nearest if it is gone. Until the cursor has moved, the first widget."""
        usable = [widget for widget in widgets if widget.enabled]
        if not usable or self.key is None:
            return next(iter(usable), None)
        x, y = self.key
        return min(usable, key=lambda widget: abs(widget.key[0] - x) + abs(widget.key[1] - y))

    def handle(self, event: Input, widgets: Sequence[Widget]) -> bool:
        """Returns whether the input was used."""
        usable = [widget for widget in widgets if widget.enabled]
        current = self.current(usable)
        if current is None:
            return False
        match event:
            case Hover(at) | Click(at):
                under = next((widget for widget in usable if widget.rect.collidepoint(at)), None)
                self._move(current, under)
                if under and isinstance(event, Click):
                    self._sound("choose")
                    under.click(at)
                return under is not None
            case Press(Action.CONFIRM):
                self.key = current.key
                self._sound("choose")
                current.run()
            case Press(Action.LEFT | Action.RIGHT as action) if current.nudge(DIRECTIONS[action][0]):
                self._sound("move")
            case Press(Action.NEXT | Action.PREVIOUS as action):
                index = (usable.index(current) + STEPS[action]) % len(usable)
                self._move(current, usable[index])
            case Press(action) if action in DIRECTIONS:
                self._move(current, _neighbour(current, action, usable))
            case _:
                return False
        return True

    def update(self, widgets: Sequence[Widget]) -> None:
        current = self.current(widgets)
        self._glow = {each.key: approach(self._glow.get(each.key, 0), each is current, 0.35) for each in widgets}

    def draw(self, canvas: Canvas, widgets: Sequence[Widget]) -> None:
        for widget in widgets:
            widget.draw(canvas, self._glow.get(widget.key, 0))

    def _move(self, current: Widget, target: Widget | None) -> None:
        if target and target is not current:
            self.key = target.key
            self._sound("move")


def _neighbour(current: Widget, action: Action, widgets: Sequence[Widget]) -> Widget | None:
    """The nearest widget that lies wholly in that direction, measured to its closest point."""
    here, (across, down) = current.rect, DIRECTIONS[action]
    places = {}
    for index, widget in enumerate(widgets):
        there = widget.rect
        gap_x = there.left - here.right if across > 0 else here.left - there.right
        gap_y = there.top - here.bottom if down > 0 else here.top - there.bottom
        if (gap_x if across else gap_y) >= 0:
            places[index] = box(here.center, 0, 0).clamp(there).center
    found = towards(here.center, action, places)
    return None if found is None else widgets[found]
