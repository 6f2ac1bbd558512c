"""The windowed program: the toolkit's director, joined to the store, the worker and the settings."""

from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from game.app.deferred_routes import deferred
from game.core.language import _
from game.core.scoreboard import Scoreboard
from game.scenes.home.menu import MenuScene
from game.scenes.preferences import Preferences
from game.storage.settings import Placement, Settings
from game.storage.store import Store
from game.ui.audio import Audio
from game.ui.director import Director
from game.ui.input.actions import Action, FileDropped, Input, Press
from game.ui.input.pads import allow_bluetooth_rumble
from game.ui.window import Window

if TYPE_CHECKING:
    from game.app.factory import SceneFactory
    from game.bots.worker import Worker
    from game.scenes.library.importing import Importer


class App(Director):
    """No scene is given this object. `routes` makes the scenes."""

    def __init__(self, window: Window, store: Store, audio: Audio, worker: "Worker | None" = None) -> None:
        super().__init__(window, audio)
        self.store = store
        store.people.read_ahead()
        self._worker = worker
        self.scoreboard = Scoreboard()
        self._preferences = Preferences(store, self._apply_settings)
        window.set_graphics(self.settings.graphics)
        window.open(self.settings.window)
        self._apply_settings()

    @property
    def worker(self) -> "Worker":
        """The menu needs none, so unless one was given, it is made at its first use."""
        from game.bots.worker import Worker

        self._worker = self._worker or Worker()
        return self._worker

    @cached_property
    def routes(self) -> "SceneFactory":
        """Asking for it imports every screen."""
        from game.app.factory import SceneFactory

        return SceneFactory(self.ui, self.store, self.worker, self._preferences, self.scoreboard)

    @cached_property
    def importer(self) -> "Importer":
        from game.scenes.library.importing import Importer

        return Importer(self.ui, self.routes, self.store)

    def first_screen(self) -> MenuScene:
        """The menu, made without importing the screens that it leads to."""
        return MenuScene(self.ui, deferred(lambda: self.routes), self.store)

    @property
    def settings(self) -> Settings:
        return self._preferences.current

    def change_settings(self, **changes: Any) -> None:
        self._preferences.change(**changes)

    def update(self) -> None:
        super().update()
        if self.window.has_come_to_rest():
            self._save_window()

    def close(self) -> None:
        try:
            self._save_window()
            self.quit()
        finally:
            if self._worker:
                self._worker.close()
            self.store.close()
            self.audio.close()
            self.window.close()

    def _update_scenes(self) -> None:
        super()._update_scenes()
        for notice in self.store.take_notices():
            self.toasts.show(notice)

    def _deliver(self, event: Input) -> bool:
        if event == Press(Action.FULLSCREEN):
            self.change_settings(fullscreen=not self.settings.fullscreen)
            return True
        return bool(self.scenes) and (super()._deliver(event) or self._handle_anywhere(event))

    def _handle_anywhere(self, event: Input) -> bool:
        """What works on every screen, unless the scene has its own use for the input."""
        match event:
            case Press(Action.RULES):
                game = next((scene.game for scene in reversed(self.scenes) if scene.game), None)
                self.push(self.routes.rule_book(game))
            case Press(Action.COPY):
                return self._copy_game()
            case Press(Action.PASTE):
                self.importer.paste()
            case FileDropped(path):
                self.importer.load(path)
            case _:
                return False
        return True

    def _copy_game(self) -> bool:
        """Returns whether there is one on a table."""
        from game.scenes.exporting import copy_game
        from game.table.scene import TableScene

        if table := self.topmost(TableScene):
            copy_game(self.toasts, table.whole_match)
        return table is not None

    def _save_window(self) -> None:
        placement = self.window.placement()
        if placement and placement != self.settings.window:
            self.store.save_settings(replace(self.settings, window=Placement(*placement)))

    def _apply_settings(self) -> None:
        settings = self.settings
        self.ui.reduced_motion = settings.reduced_motion
        self.devices.rumble_on = settings.rumble
        if settings.rumble:
            allow_bluetooth_rumble()
        self.audio.set_volumes(settings.music_volume, settings.effects_volume)
        self.window.set_graphics(settings.graphics)
        self.window.set_fullscreen(settings.fullscreen)
        self.window.set_title(_("Oddboard"))
