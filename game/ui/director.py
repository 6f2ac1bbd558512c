"""Runs a stack of scenes in a window: gives them input, updates and draws them, and slides between screens."""

import pygame
from pygame import Event

from game.core.controller import TICK
from game.core.language import _
from game.ui.audio import Audio
from game.ui.coming import Coming
from game.ui.devices import Devices
from game.ui.gfx.motion import ease_out, phase
from game.ui.input.actions import Input, Interrupted
from game.ui.input.controls import Controls, Repeater
from game.ui.input.pads import Pads
from game.ui.scene import Scene, Ui
from game.ui.stack import SceneStack, visible
from game.ui.widgets.toasts import Toasts
from game.ui.window import Window

TRANSITION = 0.28
"""Seconds."""
SLIDE = 48
"""How far a new screen slides in, on the sheet."""
REST_AFTER = 30
"""Seconds without input, after which ambient motion rests."""
PAD_IN_USE = 15 * 60
"""Seconds after a pad's last press for which the screen saver is held off. The system does not see a pad as input."""


class Director(SceneStack[Scene]):
    def __init__(self, window: Window, audio: Audio) -> None:
        super().__init__()
        self.window = window
        self.audio = audio
        self.toasts = Toasts()
        self._repeater = Repeater()
        self._controls = Controls(window.to_sheet, self._repeater)
        self.devices = Devices(Pads(self._repeater, self.toasts.show))
        self.ui = Ui(self, audio, self.toasts, self.devices, window)
        window.on_gpu_failure = self._report_gpu_failure
        self._transition_age = TRANSITION
        self._slide_direction = 1

    @property
    def unattended(self) -> bool:
        return self.devices.idle > REST_AFTER or not self.window.in_front

    @property
    def _coming(self) -> Coming | None:
        return self.topmost(Coming)

    def handle(self, events: list[Event]) -> None:
        self._controls.begin(events)
        for event in events:
            if not self.window.owns(event):
                continue
            self.window.notice(event)
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.quit()
            elif event.type == pygame.WINDOWMINIMIZED:
                self._dispatch(Interrupted())
            for each in (*self._controls.read(event), *self.devices.pads.read(event)):
                self._dispatch(each)

    def update(self) -> None:
        """One tick. Time stands still while a new screen's images are made, so that none of its entrance is lost."""
        if coming := self._coming:
            coming.give_way_if_ready()
            return
        if self.window.canvas.loading and self.window.visible:
            return
        self.devices.idle += TICK
        self.ui.unattended = self.unattended
        self.window.ambient.advance(TICK, resting=self.ui.reduced_motion or self.ui.unattended)
        self._transition_age += TICK
        if repeated := self._repeater.tick():
            self._dispatch(repeated)
        self._update_scenes()
        self.toasts.update()
        self.window.keep_awake(not self.devices.on_keyboard and self.devices.idle < PAD_IN_USE)

    def draw(self) -> None:
        canvas = self.window.canvas
        if not self.scenes or not self.window.visible or canvas.busy or self._coming:
            return
        arrived = phase(self._transition_age, 0, TRANSITION)
        slide = SLIDE * self._slide_direction * (1 - ease_out(arrived)) if canvas.accelerated else 0
        with canvas.frame():
            with canvas.slid(slide):
                for scene in visible(self.scenes):
                    scene.draw_all(canvas)
            text_rects = [written.rect for written in canvas.written]
            self.scene.draw_footer(canvas)
            if not self.scene.says_notices:
                self.toasts.draw(canvas, text_rects)
            if canvas.accelerated:
                canvas.fade_snapshot(ease_out(arrived))
            else:
                # A wipe changes only a part of the window in each frame, so it takes a third of the time.
                canvas.wipe_snapshot(arrived, leftwards=self._slide_direction > 0)

    def _dispatch(self, event: Input) -> None:
        self.devices.note(event)
        self._deliver(event)

    def _deliver(self, event: Input) -> bool:
        """Give an input to the top scene. Returns whether it was used."""
        return bool(self.scenes) and self.scene.handle(event)

    def _update_scenes(self) -> None:
        for scene in self.running:
            # An earlier scene's update may have closed or covered this one.
            if scene in self.running:
                scene.update()

    def _changed(self, before: list[Scene]) -> None:
        if self._coming:
            self.window.canvas.load_next_frame()
            return
        if before and visible(before)[0] is not self.screen:
            self.toasts.withdraw()
            self._begin_transition(backwards=self.scene in before)
        self.window.canvas.load_next_frame()
        self._controls.set_typing(self.scene.typing)
        self.audio.music(self.screen.music)

    def _report_gpu_failure(self) -> None:
        self.toasts.show(_("The graphics card did not work, so the game goes on without it."))

    def _begin_transition(self, backwards: bool) -> None:
        self.audio.play("whoosh")
        if not self.ui.reduced_motion:
            self.window.canvas.take_snapshot()
            self._transition_age = 0.0
            self._slide_direction = -1 if backwards else 1
