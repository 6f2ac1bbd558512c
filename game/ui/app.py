"""The scene stack, and all that scenes share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

import pygame
from pygame import Event, Surface

from game.bots.worker import Worker
from game.core import language
from game.core.controller import TICK
from game.core.language import _
from game.core.match import Side
from game.core.scoreboard import Scoreboard
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.audio import Audio
from game.ui.gfx.motion import ease_out, phase
from game.ui.input.actions import KEYBOARD, Action, Device, Input, Interrupted, Press
from game.ui.input.controls import Controls, Repeater
from game.ui.input.pads import Pads, allow_bluetooth_rumble
from game.ui.scene import Scene
from game.ui.widgets.toasts import Toasts
from game.ui.window import Window

S = TypeVar("S", bound=Scene)

TRANSITION = 0.28
PAD_IN_USE = 15 * 60
"""Seconds after its last press. The system does not see a pad, and would start the screen saver in mid-match."""


class App:
    def __init__(
        self, window: Window, store: Store, audio: Audio, worker: Worker, anywhere: Callable[["App", Input], object]
    ) -> None:
        """`anywhere` is given each input that the scene has no use for."""
        self.window = window
        self.store = store
        self.audio = audio
        self.worker = worker
        self.toasts = Toasts()
        self._anywhere = anywhere
        self.scenes: list[Scene] = []
        """The program ends when this is empty."""
        self.running: list[Scene] = []
        """The top scene, and those below that it does not pause."""
        self.device: Device = KEYBOARD
        """The one that was used last."""
        self.claims: dict[Side, Device] = {}
        self.scoreboard = Scoreboard()
        self.idle = 0.0
        """Seconds since the last input."""
        self._repeater = Repeater()
        self._controls = Controls(window.to_sheet, self._repeater)
        self.pads = Pads(self._repeater, self.toasts.show)
        self._leaving: Surface | None = None
        self._transition = 0.0
        self._heading = 1
        window.open(self.settings.window)
        self._apply_settings()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def screen(self) -> Scene:
        """The top scene that is not an overlay."""
        return _shown(self.scenes)[0]

    def topmost(self, kind: type[S]) -> S | None:
        return next((scene for scene in reversed(self.scenes) if isinstance(scene, kind)), None)

    @property
    def settings(self) -> Settings:
        return self.store.settings

    def change_settings(self, **changes: Any) -> None:
        self.store.save_settings(replace(self.settings, **changes))
        if changes.get("language"):
            language.switch(changes["language"])
        self._apply_settings()

    def rumble(self, strength: float) -> None:
        if self.settings.rumble:
            self.pads.rumble(strength)

    def may_move(self, side: Side) -> bool:
        """Whether the device last used may move for that player."""
        if side in self.claims:
            return self.claims[side] == self.device
        unclaimed = {KEYBOARD, *self.pads.devices} - set(self.claims.values())
        return self.device not in self.claims.values() or not unclaimed

    def push(self, scene: Scene) -> None:
        self._restack([*self.scenes, scene])

    def pop(self) -> None:
        self._restack(self.scenes[:-1])

    def replace(self, old: Scene, new: Scene) -> None:
        """Whatever covers the old scene goes with it."""
        self._restack([*self.scenes[: self.scenes.index(old)], new])

    def leave(self, scene: Scene) -> None:
        """Close a scene, if it is still open, and whatever covers it."""
        if scene in self.scenes:
            self._restack(self.scenes[: self.scenes.index(scene)])

    def go_home(self, *then: Scene) -> None:
        """Back to the scene at the bottom, and from there straight on to others."""
        self._restack([*self.scenes[:1], *then])

    def quit(self) -> None:
        self._restack([])

    def close(self) -> None:
        try:
            self._save_window()
            self.quit()
        finally:
            self.worker.close()
            self.store.close()
            self.audio.close()
            self.window.close()

    def handle(self, events: list[Event]) -> None:
        self._controls.begin(events)
        for event in events:
            self.window.notice(event)
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type == pygame.WINDOWMINIMIZED:
                self._dispatch(Interrupted())
            for each in (*self._controls.read(event), *self.pads.read(event)):
                self._dispatch(each)

    def update(self) -> None:
        """One tick."""
        self.idle += TICK
        self._transition += TICK
        if repeated := self._repeater.tick():
            self._dispatch(repeated)
        for scene in self.running:
            if scene in self.running:
                scene.update()
        for notice in self.store.take_notices():
            self.toasts.show(notice)
        self.toasts.update()
        self.window.keep_awake(self.device != KEYBOARD and self.idle < PAD_IN_USE)
        if self.window.has_come_to_rest():
            self._save_window()

    def draw(self) -> None:
        if not self.scenes or not self.window.visible:
            return
        canvas = self.window.canvas
        arrived = phase(self._transition, 0, TRANSITION)
        if arrived == 1 or (self._leaving and self._leaving.size != canvas.surface.size):
            self._leaving = None
        with canvas.frame():
            slide = 48 * self._heading * (1 - ease_out(arrived)) if self._leaving else 0
            with canvas.placed((slide, 0)):
                for scene in _shown(self.scenes):
                    scene.draw_all(canvas)
            reading = [written.rect for written in canvas.written]
            self.scene.draw_footer(canvas)
            if self._leaving:
                canvas.cover(self._leaving, 1 - ease_out(arrived))
            self.toasts.draw(canvas, reading)
        self.window.show()

    def _dispatch(self, event: Input) -> None:
        self.idle = 0.0
        if isinstance(event, Interrupted):
            # With a claimed pad gone, anyone must be able to take over.
            if not set(self.claims.values()) <= {KEYBOARD, *self.pads.devices}:
                self.claims.clear()
            self.device = KEYBOARD
        else:
            self.device = event.device if isinstance(event, Press) else KEYBOARD
        if event == Press(Action.FULLSCREEN):
            self.change_settings(fullscreen=not self.settings.fullscreen)
        elif self.scenes and not self.scene.handle(event):
            self._anywhere(self, event)

    def _restack(self, scenes: list[Scene]) -> None:
        before, was_running = self.scenes, self.running
        self.scenes = scenes
        self.running = scenes[max((index for index, scene in enumerate(scenes) if scene.pauses), default=0) :]
        for scene in reversed(was_running):
            if scene not in self.running:
                scene.suspend()
        for scene in reversed(before):
            if scene not in scenes:
                scene.close()
        if not scenes:
            return
        if before and _shown(before)[0] is not _shown(scenes)[0]:
            self.toasts.withdraw()
            self._begin_transition(backwards=scenes[-1] in before)
        self._controls.set_typing(self.scene.typing)
        self.audio.music(self.screen.music)
        for scene in self.running:
            if scene not in was_running:
                scene.resume()

    def _begin_transition(self, backwards: bool) -> None:
        self.audio.play("whoosh")
        if not self.settings.reduced_motion:
            self._leaving, self._transition = self.window.canvas.snapshot(), 0.0
            self._heading = -1 if backwards else 1

    def _save_window(self) -> None:
        if (placement := self.window.placement()) not in (None, self.settings.window):
            self.store.save_settings(replace(self.settings, window=placement))

    def _apply_settings(self) -> None:
        if self.settings.rumble:
            allow_bluetooth_rumble()
        self.audio.set_volumes(self.settings.music_volume, self.settings.effects_volume)
        self.window.set_fullscreen(self.settings.fullscreen)
        self.window.set_title(_("Oddboard"))


def _shown(scenes: list[Scene]) -> list[Scene]:
    """The top screen, and the top overlay if there is one. Dialogs do not pile up on screen."""
    screen = next(scene for scene in reversed(scenes) if not scene.overlay)
    return [screen] if screen is scenes[-1] else [screen, scenes[-1]]
