"""Draws a frame on the GPU, through SDL's renderer. No other module uses pygame's experimental API for it."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import Rect, Surface
from pygame._sdl2 import sdl2
from pygame._sdl2.video import Renderer, Texture

from game.ui.gfx.draw_list import Blit, Size
from game.ui.gfx.interpolation import Motions, find_motions, interpolated

RENDERER_ERRORS = (pygame.error, sdl2.error, MemoryError)
UPLOAD_TIME = 0.005
"""Seconds of a frame that `preload` may take."""
GENERATION = 120
"""Frames. A texture is freed when a whole generation has passed without it."""
JUMP = 0.08
"""What moves by more than this share of the window's height in a tick has jumped, and is not interpolated."""
MOST_TICKS_INTERPOLATED = 2


class GpuOutput:
    """Only creating it raises `RENDERER_ERRORS`. A later error sets `failed`, and the window then replaces it."""

    accelerated = True
    enlarges = False

    def __init__(self, window: pygame.Window) -> None:
        """The window must never have been asked for its surface."""
        os.environ["SDL_RENDER_SCALE_QUALITY"] = "linear"
        self._renderer = Renderer(window, accelerated=1, vsync=True, target_texture=True)
        self._renderer.draw_color = "black"
        self.failed = False
        self.size: Size = self._renderer.get_viewport().size
        # Textures must be freed on this thread, so they are not tied to their images by weak references.
        self._textures: dict[Surface, Texture] = {}
        self._older_textures: dict[Surface, Texture] = {}
        self._frames = 0
        self._blits: list[Blit] = []
        self._presented = self._blits
        self._earlier = self._blits
        """The draw list that motion is interpolated from."""
        self._ticks_apart = 1
        self._motions: Motions = {}

    @property
    def surface(self) -> Surface:
        """The last frame, read back from the GPU. That is slow."""
        pixels = Surface(self.size, 0, 32)
        with self._guarded(), self._offscreen():
            self._render(self._blits)
            self._renderer.to_surface(pixels)
        return pixels

    def reset(self, size: Size | None = None) -> None:
        """Forget every texture, and take the window's present size unless one is given."""
        self._textures, self._older_textures, self._motions = {}, {}, {}
        self._blits = self._presented = self._earlier = []
        with self._guarded():
            self._renderer.set_viewport(None)
            self.size = size or self._renderer.get_viewport().size

    def close(self) -> None:
        """Call this before the window is destroyed."""
        self.reset()
        del self._renderer

    def preload(self, blits: list[Blit]) -> bool:
        deadline = time.perf_counter() + UPLOAD_TIME
        with self._guarded():
            for image in {blit.image for blit in blits} - self._textures.keys():
                if time.perf_counter() > deadline:
                    return False
                self._texture(image)
        return True

    def draw(self, blits: list[Blit]) -> bool:
        if blits == self._blits:
            return False
        self._blits = blits
        return True

    def snapshot(self) -> Surface:
        # The pixels stay on the GPU. The surface is only the key of their texture.
        key = Surface((1, 1))
        # Screens may come faster than generations, and each leaves large textures behind.
        self._begin_generation()
        with self._guarded(), self._offscreen() as texture:
            self._render(self._blits)
            self._textures[key] = texture
        return key

    def present(self, ticks: int, share: float, exposed: bool) -> bool:
        """Show the last frame if anything has moved or the window was `exposed`. Returns whether it did.

        `ticks` have run since the last call, and the picture will appear at `share` of the way to the next tick. What
        moves is drawn one tick late, between its last two places, so that it moves evenly at any refresh rate.
        """
        unfinished = bool(self._motions)
        changed = self._blits is not self._presented
        if ticks:
            self._earlier = self._presented if ticks <= MOST_TICKS_INTERPOLATED else self._blits
            self._ticks_apart = ticks
        if self._earlier is self._blits:
            self._motions = {}
        elif changed:
            self._motions = find_motions(self._earlier, self._blits, JUMP * self.size[1] * self._ticks_apart)
        self._presented = self._blits
        if not (changed or unfinished or exposed):
            return False
        progress = (self._ticks_apart - 1 + share) / self._ticks_apart
        with self._guarded():
            self._render(interpolated(self._blits, self._motions, progress))
            self.swap()
        return True

    def swap(self) -> None:
        """Hand the frame to the driver, which may wait for vsync. Pygame holds the GIL meanwhile."""
        self._renderer.present()
        self._frames += 1
        if self._frames % GENERATION == 0:
            self._begin_generation()

    def upload(self, image: Surface) -> Texture:
        return _blending(Texture.from_surface(self._renderer, image))

    def _begin_generation(self) -> None:
        self._older_textures, self._textures = self._textures, {}

    def _texture(self, image: Surface) -> Texture:
        older = self._older_textures.pop(image, None)
        self._textures[image] = older or self.upload(image)
        return self._textures[image]

    def _render(self, blits: list[Blit]) -> None:
        self._renderer.clear()
        window = Rect((0, 0), self.size)
        clip, hidden, left, top = None, False, 0, 0
        find = self._textures.get
        for image, x, y, alpha, area, transform in blits:
            if area is not clip and area != clip:
                # Pygame offers no clip rectangle. A viewport clips too, but it also moves the origin.
                clip, viewport = area, window.clip(area)
                hidden, left, top = not viewport, viewport.left, viewport.top
                self._renderer.set_viewport(viewport or None)
            if hidden:
                continue
            texture = find(image) or self._texture(image)
            texture.alpha = alpha
            if transform is None:
                texture.draw(None, (x - left, y - top))
            else:
                width, height, angle, flip = transform
                texture.draw(None, (x - left, y - top, width, height), angle, None, flip)
        self._renderer.set_viewport(None)

    @contextmanager
    def _offscreen(self) -> Iterator[Texture]:
        texture = _blending(Texture(self._renderer, self.size, target=True))
        try:
            self._renderer.target = texture
            yield texture
        finally:
            self._renderer.target = None

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except RENDERER_ERRORS:
            self.failed = True


def _blending(texture: Texture) -> Texture:
    texture.blend_mode = pygame.BLENDMODE_BLEND
    return texture
