"""The focus among a scene's widgets."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import approach
from game.ui.gfx.theme import box
from game.ui.input.actions import DIRECTIONS, STEPS, Action, Click, Hover, Input, Press, towards
from game.ui.widgets.basic import Key, Widget


class Cursor:
    """Which widget has the focus. It moves by direction, wrapping from top to bottom, or follows the mouse."""

    def __init__(self, sound: Callable[[str], object]) -> None:
        self.key: Key | None = None
        self.wraps_sideways = False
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
                target = _neighbour(current.rect, action, usable)
                if target is None and (self.wraps_sideways or action in (Action.UP, Action.DOWN)):
                    target = _wrapped(current.rect, action, usable)
                self._move(current, target)
            case _:
                return False
        return True

    def update(self, widgets: Sequence[Widget]) -> None:
        current, glow = self.current(widgets), self._glow or self._first_glow(widgets)
        self._glow = {each.key: approach(glow.get(each.key, 0), each is current, 0.35) for each in widgets}

    def draw(self, canvas: Canvas, widgets: Sequence[Widget]) -> None:
        glow = self._glow or self._first_glow(widgets)
        for widget in widgets:
            widget.draw(canvas, glow.get(widget.key, 0))

    def _first_glow(self, widgets: Sequence[Widget]) -> dict[Key, float]:
        """A new screen has its focus lit already, so those images are made ahead with the rest."""
        current = self.current(widgets)
        return {current.key: 1.0} if current else {}

    def _move(self, current: Widget, target: Widget | None) -> None:
        if target and target is not current:
            self.key = target.key
            self._sound("move")


def _wrapped(here: FRect, action: Action, widgets: Sequence[Widget]) -> Widget | None:
    """Where a cursor that leaves by one edge comes in again from the other."""
    across, down = DIRECTIONS[action]
    behind = [widget for widget in widgets if _lies_ahead(here, (-across, -down), widget.rect)]
    outside = here.unionall([widget.rect for widget in behind]).inflate(4, 4)
    far_x, far_y = outside.bottomright if across + down < 0 else outside.topleft
    entry = (far_x, here.centery) if across else (here.centerx, far_y)
    return _neighbour(box(entry, 0, 0), action, behind)


def _neighbour(here: FRect, action: Action, widgets: Sequence[Widget]) -> Widget | None:
    """The nearest widget that lies wholly in that direction, measured to its closest point."""
    places = {
        index: box(here.center, 0, 0).clamp(widget.rect).center
        for index, widget in enumerate(widgets)
        if _lies_ahead(here, DIRECTIONS[action], widget.rect)
    }
    found = towards(here.center, action, places)
    return None if found is None else widgets[found]


def _lies_ahead(here: FRect, heading: tuple[int, int], there: FRect) -> bool:
    across, down = heading
    gap_x = there.left - here.right if across > 0 else here.left - there.right
    gap_y = there.top - here.bottom if down > 0 else here.top - there.bottom
    return (gap_x if across else gap_y) >= 0
