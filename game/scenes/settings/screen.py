"""The settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from pygame import FRect

from game.core import language
from game.core.language import LANGUAGES, _
from game.scenes.backdrop import FairScene
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.storage.settings import GRAPHICS, SPEEDS
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import SHEET
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Choice, Widget
from game.ui.widgets.cards import draw_card
from game.ui.widgets.dials import Meter, Switch

CARD = FRect(290, 44, 700, 606)
PITCH = 52
FIRST_ROW = FRect(CARD.left + 16, CARD.top + 16, CARD.width - 32, PITCH - 5)
VOLUMES = tuple(step / 10 for step in range(11))


class SettingsScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, preferences: Preferences) -> None:
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences

    def widgets(self) -> list[Widget]:
        rects = (FIRST_ROW.move(0, PITCH * index) for index in count())
        graphics = self._preferences.current.graphics
        set_language, set_graphics = partial(self._set, "language"), partial(self._set, "graphics")
        choices = [
            Choice.among(next(rects), _("Language"), list(LANGUAGES), language.current(), _language_name, set_language),
            self._volume(next(rects), _("Music"), "music_volume"),
            self._volume(next(rects), _("Effects"), "effects_volume"),
            self._speed(next(rects)),
            self._switch(next(rects), _("Reduced motion"), "reduced_motion"),
            self._switch(next(rects), _("Turn the table to face each player"), "turn_table"),
            self._switch(next(rects), _("The animals talk"), "talk"),
            self._switch(next(rects), _("Rumble"), "rumble"),
            self._switch(next(rects), _("Full screen"), "fullscreen"),
            Choice.among(next(rects), _("Graphics"), GRAPHICS, graphics, _graphics_name, set_graphics),
        ]
        below = FRect(SHEET.centerx - 140, CARD.bottom - 64, 280, 52)
        return [*choices, Button(below, _("Credits"), lambda: self.ui.stack.push(self._routes.credits()))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Settings"))
        draw_card(canvas, CARD, radius=28)

    def _volume(self, rect: FRect, label: str, field: str) -> Meter:
        volume = getattr(self._preferences.current, field)
        down, up = (partial(self._set, field, step) for step in _neighbours(volume, VOLUMES))
        return Meter(rect, label, up, f"{volume:.0%}", down, filled=round(10 * volume))

    def _speed(self, rect: FRect) -> Choice:
        speed = self._preferences.current.speed
        down, up = (partial(self._set, "speed", step) for step in _neighbours(speed, SPEEDS))
        return Choice(rect, _("Animation speed"), up, f"{speed:g}×", down)

    def _switch(self, rect: FRect, label: str, field: str) -> Switch:
        return Switch.of(rect, label, getattr(self._preferences.current, field), partial(self._set, field))

    def _set(self, field: str, value: object) -> None:
        self._preferences.change(**{field: value})


def _neighbours(amount: float, steps: Sequence[float]) -> tuple[float, float]:
    """The steps below and above. They stop at the ends: one press must not turn silence into full volume."""
    below = max((step for step in steps if step < amount), default=steps[0])
    above = min((step for step in steps if step > amount), default=steps[-1])
    return below, above


def _language_name(code: str) -> str:
    return LANGUAGES[code]


def _graphics_name(graphics: str) -> str:
    return {"auto": _("Automatic"), "gpu": _("Graphics card"), "software": _("Software")}[graphics]
