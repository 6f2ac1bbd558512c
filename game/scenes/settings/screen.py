"""The settings. Each takes effect, and is saved, as it is changed."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import FRect

from game.core import language
from game.core.language import LANGUAGES, _
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.storage.settings import GRAPHICS, SPEEDS
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import SHEET
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Scene, Ui, draw_heading
from game.ui.widgets.basic import Button, Choice, Widget, on_or_off

VOLUMES = tuple(step / 10 for step in range(11))


class SettingsScene(Scene):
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
            self._choice(FRect(SHEET.centerx - 360, 62 + 53 * index, 720, 47), *row) for index, row in enumerate(rows)
        ]
        below = FRect(SHEET.centerx - 140, choices[-1].rect.bottom + 14, 280, 50)
        return [*choices, Button(below, _("Credits"), lambda: self.ui.stack.push(self._routes.credits()))]

    def shortcuts(self) -> list[Shortcut]:
        def switch() -> None:
            self._preferences.change(fullscreen=not self._preferences.current.fullscreen)

        return [*super().shortcuts(), Shortcut(Action.FULLSCREEN, _("Full screen"), switch)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Settings"))

    def _choice(
        self, rect: FRect, label: str, field: str, options: Sequence[Any], name: Callable[[Any], str]
    ) -> Choice:
        current = language.current() if field == "language" else getattr(self._preferences.current, field)
        return Choice.among(
            rect, label, options, current, name, lambda value: self._preferences.change(**{field: value})
        )


def _graphics_name(graphics: str) -> str:
    return {"auto": _("Automatic"), "gpu": _("Graphics card"), "software": _("Software")}[graphics]
