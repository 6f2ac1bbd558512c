"""The settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Callable, Sequence
from typing import Any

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
from game.ui.widgets.basic import Button, Choice, Widget, on_or_off
from game.ui.widgets.cards import draw_card
from game.ui.widgets.dials import Meter, Switch

CARD = FRect(290, 44, 700, 606)
PITCH = 52
VOLUMES = tuple(step / 10 for step in range(11))


class SettingsScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, preferences: Preferences) -> None:
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences

    def widgets(self) -> list[Widget]:
        rows: list[tuple[str, str, Sequence[Any], Callable[[Any], str]]] = [
            (_("Language"), "language", list(LANGUAGES), LANGUAGES.__getitem__),
            (_("Music"), "music_volume", VOLUMES, "{:.0%}".format),
            (_("Effects"), "effects_volume", VOLUMES, "{:.0%}".format),
            (_("Animation speed"), "speed", SPEEDS, "{:g}×".format),
            (_("Reduced motion"), "reduced_motion", (False, True), on_or_off),
            (_("Turn the table to face each player"), "turn_table", (False, True), on_or_off),
            (_("The animals talk"), "talk", (False, True), on_or_off),
            (_("Rumble"), "rumble", (False, True), on_or_off),
            (_("Full screen"), "fullscreen", (False, True), on_or_off),
            (_("Graphics"), "graphics", GRAPHICS, _graphics_name),
        ]
        choices = [
            self._choice(FRect(CARD.left + 16, CARD.top + 16 + PITCH * index, CARD.width - 32, PITCH - 5), *row)
            for index, row in enumerate(rows)
        ]
        below = FRect(SHEET.centerx - 140, CARD.bottom - 64, 280, 52)
        return [*choices, Button(below, _("Credits"), lambda: self.ui.stack.push(self._routes.credits()))]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Settings"))
        draw_card(canvas, CARD, radius=28)

    def _choice(
        self, rect: FRect, label: str, field: str, options: Sequence[Any], name: Callable[[Any], str]
    ) -> Choice:
        current: Any = language.current() if field == "language" else getattr(self._preferences.current, field)
        choice = Choice.among(
            rect, label, options, current, name, lambda value: self._preferences.change(**{field: value})
        )
        if name is on_or_off:
            return Switch(**vars(choice), on=current)
        return Meter(**vars(choice), filled=round(10 * current)) if options is VOLUMES else choice


def _graphics_name(graphics: str) -> str:
    return {"auto": _("Automatic"), "gpu": _("Graphics card"), "software": _("Software")}[graphics]
