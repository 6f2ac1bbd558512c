"""Keeps a window's frames on time: threads make images ahead, and a new screen is held back until it is whole.

When the scene stack changes, the last frame stays up and time stands still until a thread has made the new images.
Scenery is awaited for 0.4 s, and after that fades in over a plain fill. In tests and `render`, every frame is complete.
"""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import chain

from pygame import Rect, Surface

from game.ui.gfx import images
from game.ui.gfx.ambient import Ambient
from game.ui.gfx.canvas_base import CanvasBase
from game.ui.gfx.draw_list import Output
from game.ui.gfx.image_cache import PENDING, Key, LruCache
from game.ui.gfx.theme import Colour

STRIP_HEIGHT = 40
"""Pixels. A large plain fill is one strip, tiled, which takes little memory."""
SCENERY_KEPT = 3.2
"""In windowfuls: the last screen's, this one's, and one made ahead."""
SCENERY_WAIT = 0.4
"""Seconds that a new screen waits for its scenery, before it opens on a plain fill."""
SCENERY_FADE = 0.3
"""Seconds over which scenery that came late replaces the fill."""
LOADING_SLICE = 0.005
"""Seconds. A first drawing also measures text and reads art, so it stops this long after its first missing image."""
RETRY_SLICE = 0.002
"""Seconds of a frame that `when_ready` may spend on drawings that turn out to lack images."""

scenery_cache = LruCache(0, ThreadPoolExecutor(1, thread_name_prefix="scenery"))
"""Shared by every canvas, since scenery is slow to make. It has its own thread, so that no sprite waits behind it."""


class _SliceIsOver(Exception):
    """Ends a drawing that lacks images. The next try comes once they are made, so it gets further."""


class LiveCanvas(CanvasBase):
    def __init__(self, output: Surface | Output, ambient: Ambient | None = None, threaded: bool = False) -> None:
        """If `threaded`, scenery and a new screen's images are made on threads. Otherwise every frame is complete."""
        super().__init__(output)
        self.ambient = ambient or Ambient()
        self._threaded = threaded
        self._loading_since: float | None = None
        self._slice_ends: float | None = None
        self._prepared: dict[Hashable, set[Key]] = {}
        self._prepared_before = self._prepared
        """The images that each key of `prepare` asked for, in this frame and in the last."""
        self._lacks_images = False
        self._seconds_in_vain = 0.0
        self._lacking_scenery: list[Key] = []
        """What this frame has asked for that a thread is still making."""
        self._filled_at: dict[Key, float] = {}
        """When each late scenery was last shown as a plain fill."""

    @property
    def loading(self) -> bool:
        """Whether the last frame is being held on screen. See `load_next_frame`."""
        return self._loading_since is not None

    @property
    def busy(self) -> bool:
        """Whether a thread is still making images, so that drawing the frame again would be in vain."""
        if self._awaits_scenery() and any(map(scenery_cache.is_making, self._lacking_scenery)):
            return True
        return self.loading and self._lacks_images and self._images.busy

    def load_next_frame(self) -> None:
        """The next frame needs many new images. Make them on a thread, and show no frame until one is complete."""
        if self._threaded:
            self._loading_since = time.perf_counter()
            self._images.use_thread(True)

    def close(self) -> None:
        """Give up the images that are still to be made."""
        self._images.cancel()

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Draw inside this. Afterwards `changed` tells whether the picture is different."""
        self._begin_frame()
        self._prepared_before, self._prepared = self._prepared, {}
        self._lacks_images = False
        self._seconds_in_vain = 0.0
        self._lacking_scenery = []
        self._slice_ends = None
        with suppress(_SliceIsOver):
            yield
        self._finish_frame()
        self._images.start_jobs()
        scenery_cache.start_jobs()

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """Nothing that is drawn inside this shows, but in a window a thread makes its images, ready for later.

        Draw a pose that is about to be needed, at the size that it will have. Once is enough.
        """
        before = self._blits, self.written, self._drawn
        self._blits, self.written, self._drawn = [], [], {}
        handed = self._hand_to_thread()
        try:
            yield
        finally:
            self._take_back(*handed)
            self._blits, self.written, self._drawn = before

    def prepare(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Call `draw` inside `preparing`, unless the last frame prepared the same key.

        Call it every frame: its images stay in the cache for as long as that goes on.
        """
        if not self._threaded or self.loading:
            return
        key = key, self._scale
        wanted = self._prepared_before.get(key, self._prepared.get(key))
        if wanted is None:
            with self.preparing(), self._images.noting_requests() as wanted:
                draw()
        self._prepared[key] = wanted

    def when_ready(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Call `draw`, for what may as well change a frame or two late, such as a pose or new words.

        In a window, a thread makes any new images. Until then, what the last frame showed for the key stays, if any.
        """
        key = LiveCanvas.when_ready, key
        first_blit, first_text, unfinished = len(self._blits), len(self.written), self._unfinished
        if self._threaded and self.has_picture and not self.loading and not self._preparing:
            self._try_drawing(draw)
            if self._unfinished != unfinished:
                self._blits[first_blit:], self.written[first_text:] = self._drawn_before.get(key, ([], []))
        else:
            draw()
        self._drawn[key] = self._blits[first_blit:], self.written[first_text:]

    def _try_drawing(self, draw: Callable[[], None]) -> None:
        """It counts as unfinished if it lacks an image, or if too much of this frame has gone on such tries."""
        if self._seconds_in_vain > RETRY_SLICE:
            self._unfinished += 1
            return
        start, unfinished = time.perf_counter(), self._unfinished
        before = self._hand_to_thread()
        try:
            draw()
        finally:
            self._take_back(*before)
        if self._unfinished != unfinished:
            self._seconds_in_vain += time.perf_counter() - start

    def _hand_to_thread(self) -> tuple[bool, float | None]:
        """In a window, missing images are left to a thread from now on. Returns the arguments for `_take_back`."""
        before = self._lacks_images, self._slice_ends
        self._slice_ends = math.inf
        self._images.use_thread(self._threaded)
        return before

    def _take_back(self, lacks_images: bool, slice_ends: float | None) -> None:
        self._lacks_images, self._slice_ends = lacks_images, slice_ends
        self._images.use_thread(self.loading or (self._threaded and self._preparing))

    @property
    def _preparing(self) -> bool:
        return self._slice_ends == math.inf

    def _finish_frame(self) -> None:
        if self.loading:
            if self._lacks_images or not self._output.preload(self._blits):
                return
            self._loading_since = None
            self._images.use_thread(False)
        self._show_frame()
        self._trim_caches()

    def _note_missing_image(self) -> None:
        super()._note_missing_image()
        self._lacks_images = True
        now = time.perf_counter()
        if self._slice_ends is None:
            self._slice_ends = now + LOADING_SLICE
        elif now > self._slice_ends:
            raise _SliceIsOver

    def _awaits_scenery(self) -> bool:
        return self._loading_since is not None and time.perf_counter() < self._loading_since + SCENERY_WAIT

    def _trim_caches(self) -> None:
        self._images.trim((blit.image for blit in self._blits), chain(*self._prepared.values()))
        scenery_cache.collect()
        scenery_cache.budget = SCENERY_KEPT * 4 * math.prod(self.size)
        if scenery_cache.over_budget:
            scenery_cache.trim({blit.image for blit in self._blits})
        if self._filled_at:
            faded = time.perf_counter() - SCENERY_FADE
            self._filled_at = {key: when for key, when in self._filled_at.items() if when > faded}

    def _fill_with(
        self, area: Rect, fill: Colour, threaded: bool, make: Callable[..., Surface], *arguments: Hashable
    ) -> None:
        """Cover the area with an image from the scenery cache, or with `fill` while a thread is making that."""
        image = scenery_cache.request(make, *arguments) if threaded else scenery_cache.get(make, *arguments)
        key, now = (make, arguments), time.perf_counter()
        self._unfinished += image is PENDING or key in self._filled_at
        if image is PENDING:
            self._lacking_scenery.append(key)
            if self._awaits_scenery():
                self._lacks_images = True
                return
            self._filled_at[key] = now
        alpha = (now - self._filled_at.get(key, -math.inf)) / SCENERY_FADE
        if alpha < 1:
            self._fill_in_strips(area, fill)
        if alpha > 0:
            self._blit(image, area.x, area.y, min(1, alpha))

    def _fill_in_strips(self, area: Rect, fill: Colour, alpha: float = 1) -> None:
        opacity = min(255, round(255 * alpha))
        for top in range(area.top, area.bottom, STRIP_HEIGHT):
            height = min(STRIP_HEIGHT, area.bottom - top)
            strip = self._images.get(images.plain_image, area.width, height, fill, opacity)
            self._blit(strip, area.left, top, 1)
