"""An SDL window with the output that draws in it: the GPU's or the compositor's."""

import math
from contextlib import suppress
from typing import Literal, TypeAlias

import pygame

from game.ui.gfx import gpu_check
from game.ui.gfx.compositor import Compositor
from game.ui.gfx.draw_list import Output, Size
from game.ui.gfx.images import art_image
from game.ui.gfx.renderer import RENDERER_ERRORS, GpuOutput
from game.ui.gfx.theme import SHEET

Graphics: TypeAlias = Literal["auto", "gpu", "software"]

SMALLEST = (480, 270)
HEADLESS_DRIVERS = ("offscreen", "dummy", "evdev")
MOST_SOFTWARE_SCALE = 2.25
"""The compositor draws the sheet at no more than this size, which is 1620p. So 4K is drawn at 1080p, and doubled."""


class Display:
    """A window cannot change between a surface and a renderer, so to change outputs is to make a new `Display`."""

    def __init__(self, size: Size) -> None:
        """It starts hidden, and draws in software."""
        self.window = pygame.Window("Oddboard", size, hidden=True, resizable=True, allow_high_dpi=True)
        self.window.minimum_size = SMALLEST
        self.window.set_icon(art_image("icon", 0, 128, 128, 0))
        self.gpu: GpuOutput | None = None

    @classmethod
    def on_gpu(cls, size: Size, forced: bool) -> "Display | None":
        """None if the renderer fails its test. Unless it is `forced`, also if it has no real acceleration."""
        if pygame.display.get_driver() in HEADLESS_DRIVERS or not (forced or gpu_check.may_have_gpu()):
            return None
        display = cls(size)
        with suppress(*RENDERER_ERRORS):
            display.gpu = GpuOutput(display.window)
            if gpu_check.draws_correctly(display.gpu) and (forced or gpu_check.is_accelerated(display.gpu)):
                return display
        display.close()
        return None

    def new_output(self, capped: bool) -> Output:
        """For the window's present size. Unless `capped`, the compositor draws every pixel however many there are."""
        if self.gpu:
            self.gpu.reset()
            return self.gpu
        surface = self.window.get_surface()
        scale = min(surface.width / SHEET.width, surface.height / SHEET.height)
        return Compositor(surface, math.ceil(scale / MOST_SOFTWARE_SCALE) if capped else 1)

    def close(self) -> None:
        if self.gpu:
            self.gpu.close()
            self.gpu = None
        self.window.destroy()
