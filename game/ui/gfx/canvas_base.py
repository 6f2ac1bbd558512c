"""The canvas without its shapes: coordinates, the draw list, and when a frame is shown."""

import math
import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from game.core import language
from game.ui.gfx import images
from game.ui.gfx.ambient import Ambient
from game.ui.gfx.compositor import Compositor
from game.ui.gfx.draw_list import Area, Blit, Output, Transform, new_blit
from game.ui.gfx.image_cache import PENDING, ImageCache, Key, LruCache
from game.ui.gfx.theme import SHEET, Colour, Point

WORTH_SKIPPING = 200 * 200
"""The fewest pixels for which the unseen middle of an outline or a halo is left out of the draw list."""
STRIP_HEIGHT = 40
"""Pixels. A plain fill of the window is one strip, tiled, which takes little memory."""
SCENERY_KEPT = 3.2
"""In windowfuls: the last screen's, this one's, and one made ahead."""
SCENERY_WAIT = 0.4
"""Seconds that a new screen waits for its scenery, before it opens on a plain fill."""
SCENERY_FADE = 0.3
"""Seconds over which scenery that came late replaces the fill."""
LOADING_SLICE = 0.005
"""Seconds. A first drawing also measures text and reads art, so it stops this long after its first missing image."""
WIPE_COLUMNS = 80
WIPE_SOFTNESS = 14
"""How many of a wipe's columns are fading at once."""

scenery_cache = LruCache(0, ThreadPoolExecutor(1, thread_name_prefix="scenery"))
"""Shared by every canvas, since scenery is slow to make. It has its own thread, so that no sprite waits behind it."""


class Written(NamedTuple):
    """A piece of text in the frame. Tests read the screen through these."""

    text: str
    rect: FRect
    """In pixels."""
    size: float
    """In the sheet's units."""
    colour: Colour
    fits: bool


class _SliceIsOver(Exception):
    """Ends a drawing that lacks images. The next try comes once they are made, so it gets further."""


class CanvasBase:
    def __init__(self, output: Surface | Output, ambient: Ambient | None = None, threaded: bool = False) -> None:
        """If `threaded`, scenery and a new screen's images are made on threads. Otherwise every frame is complete."""
        self._output = Compositor(output) if isinstance(output, Surface) else output
        self.size = self._output.size
        self.ambient = ambient or Ambient()
        self.written: list[Written] = []
        self.changed = False
        self.has_picture = False
        self._threaded = threaded
        self._images = ImageCache(math.prod(self.size))
        self._blits: list[Blit] = []
        self._drawn: dict[Hashable, tuple[list[Blit], list[Written]]] = {}
        self._drawn_before = self._drawn
        """What each key of `recall` drew, in this frame and in the last."""
        self._snapshot: Surface | None = None

        self._loading_since: float | None = None
        self._slice_ends: float | None = None
        self._unfinished = 0
        """Counts what was drawn incomplete, so that `recall` does not keep it."""
        self._lacks_images = False
        self._lacking_scenery: list[Key] = []
        """What this frame has asked for that a thread is still making."""
        self._filled_at: dict[Key, float] = {}
        """When each late scenery was last shown as a plain fill."""

        self._fit = self._scale = min(self.size[0] / SHEET.width, self.size[1] / SHEET.height)
        self._whole = (0, 0, *self.size)
        self._x, self._y = Vector2(Rect(self._whole).center) - Vector2(SHEET.center) * self._scale
        """Where the sheet's (0, 0) is, in pixels."""
        self._sheet_origin = self._x, self._y
        self._slide = 0
        self._alpha = 1.0
        self._clip: Rect | None = None

    @property
    def surface(self) -> Surface:
        """The pixels of the last frame."""
        return self._output.surface

    @property
    def accelerated(self) -> bool:
        """Whether a GPU draws, so that moving or blending the whole window costs nothing."""
        return self._output.accelerated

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
        self._blits, self.written = [], []
        self._drawn_before, self._drawn = self._drawn, {}
        self._lacks_images = self.changed = False
        self._lacking_scenery = []
        self._slice_ends = None
        with suppress(_SliceIsOver):
            yield
        self._finish_frame()
        self._images.start_jobs()
        scenery_cache.start_jobs()

    def _finish_frame(self) -> None:
        if self.loading:
            if self._lacks_images or not self._output.preload(self._blits):
                return
            self._loading_since = None
            self._images.use_thread(False)
        self.changed = self._output.draw(self._blits)
        self.has_picture = True
        self._trim_caches()

    def take_snapshot(self) -> None:
        """Keep the last frame for a transition. It is valid until a frame is drawn without it."""
        self._snapshot = self._output.snapshot() if self.has_picture else None

    def fade_snapshot(self, progress: float) -> None:
        """Draw the snapshot fading out, from 0 to 1. Nothing is drawn if there is none, as after a resize."""
        if self._snapshot and (opacity := round(255 * (1 - progress))) > 0:
            self._blits.append(Blit(self._snapshot, 0, 0, opacity, self._whole))

    def wipe_snapshot(self, progress: float, leftwards: bool) -> None:
        """Remove the snapshot with a soft edge, from 0 to 1. Call it last, so that what it hides is skipped."""
        if self._snapshot is None or progress >= 1:
            return
        width, height = self.size
        edge = progress * (WIPE_COLUMNS + WIPE_SOFTNESS) - WIPE_SOFTNESS
        for step in range(WIPE_COLUMNS):
            opacity = min(255, round(255 * (step + 1 - edge) / WIPE_SOFTNESS))
            column = WIPE_COLUMNS - 1 - step if leftwards else step
            left, right = width * column // WIPE_COLUMNS, width * (column + 1) // WIPE_COLUMNS
            if opacity > 0:
                self._blits.append(Blit(self._snapshot, 0, 0, opacity, (left, 0, right - left, height)))

    @property
    def scale(self) -> float:
        """Pixels for each unit of the coordinates that you are drawing in."""
        return self._scale

    @property
    def visible(self) -> FRect:
        """What the window shows, in the coordinates that you are drawing in. Inside `clipped`, only that part.

        For a 16:9 window it is `SHEET`. A wider one reaches past it to the left and right (21:9 is about -200 to 1480),
        and a taller one above and below (4:3 is -120 to 840). Fill all of it, and keep what matters on the sheet.
        """
        area = self._visible_pixels()
        return FRect(self.to_sheet(area.topleft), Vector2(area.size) / self._scale)

    def recall(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Call `draw`, or reuse its blits if the last frame drew the same key with the same transform."""
        clip = None if self._clip is None else tuple(self._clip)
        key = key, self._x, self._y, self._slide, self._scale, self._alpha, clip, language.current()
        if drawn := self._drawn_before.get(key):
            self._blits += drawn[0]
            self.written += drawn[1]
        else:
            first_blit, first_text = len(self._blits), len(self.written)
            unfinished = self._unfinished
            draw()
            if self._unfinished != unfinished:
                return
            drawn = self._blits[first_blit:], self.written[first_text:]
        self._drawn[key] = drawn

    def to_sheet(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - (self._x, self._y)) / self._scale

    def to_pixel(self, point: Point) -> Vector2:
        return Vector2(self._x + point[0] * self._scale, self._y + point[1] * self._scale)

    @contextmanager
    def placed(self, offset: Point = (0, 0), scale: float = 1, alpha: float = 1) -> Iterator[None]:
        """Draw with (0, 0) at `offset`."""
        before = self._x, self._y, self._scale, self._alpha
        self._x += offset[0] * self._scale
        self._y += offset[1] * self._scale
        self._scale *= scale
        self._alpha *= alpha
        try:
            yield
        finally:
            self._x, self._y, self._scale, self._alpha = before

    @contextmanager
    def slid(self, distance: float) -> Iterator[None]:
        """Shift a whole screen sideways, for a transition. Unlike `placed`, this leaves `visible` as it was."""
        self._slide = round(distance * self._scale)
        self._x += self._slide
        try:
            yield
        finally:
            self._x, self._y = self._sheet_origin
            self._slide = 0

    @contextmanager
    def preparing(self) -> Iterator[None]:
        """Nothing that is drawn inside this shows, but in a window a thread makes its images, ready for later.

        Draw a pose that is about to be needed, at the size that it will have. Once is enough.
        """
        before = self._blits, self.written, self._drawn
        self._blits, self.written, self._drawn = [], [], {}
        try:
            with self._on_the_thread():
                yield
        finally:
            self._blits, self.written, self._drawn = before

    def prepare(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Call `draw` inside `preparing`, unless the last frame prepared the same key. It may be called every frame."""
        key = CanvasBase.prepare, key
        if self._threaded and not self.loading:
            if key not in self._drawn_before:
                with self.preparing():
                    draw()
            self._drawn[key] = [], []

    def when_ready(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Call `draw`, for what may as well change a frame or two late, such as a pose or new words.

        In a window, a thread makes any new images. Until then, what the last frame showed for the key stays, if any.
        """
        key = CanvasBase.when_ready, key
        first_blit, first_text, unfinished = len(self._blits), len(self.written), self._unfinished
        if self._threaded and self.has_picture and not self.loading and not self._preparing:
            with self._on_the_thread():
                draw()
            if self._unfinished != unfinished:
                self._blits[first_blit:], self.written[first_text:] = self._drawn_before.get(key, ([], []))
        else:
            draw()
        self._drawn[key] = self._blits[first_blit:], self.written[first_text:]

    @contextmanager
    def _on_the_thread(self) -> Iterator[None]:
        """In a window, missing images are left out and made on a thread, without holding up the frame."""
        before = self._lacks_images, self._slice_ends
        self._slice_ends = math.inf
        self._images.use_thread(self._threaded)
        try:
            yield
        finally:
            self._lacks_images, self._slice_ends = before
            self._images.use_thread(self.loading or (self._threaded and self._preparing))

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        before = self._clip
        area = Rect(self.to_pixel(rect.topleft), Vector2(rect.size) * self._scale)
        self._clip = area if before is None else area.clip(before)
        try:
            yield
        finally:
            self._clip = before

    @contextmanager
    def fitted(self, source: FRect, target: FRect) -> Iterator[None]:
        """What is drawn in `source` appears as large as it can in `target`. Its text is left out of `written`."""
        written, self.written = self.written, []
        scale = min(target.width / source.width, target.height / source.height)
        with self.clipped(target), self.placed(Vector2(target.center) - Vector2(source.center) * scale, scale):
            yield
        self.written = written

    def image(self, corner: Point, make: Callable[..., Surface], *arguments: Hashable, alpha: float = 1) -> None:
        """Draw the cached result of `make(*arguments)`, with its top left at that pixel. `make` may run on a thread."""
        self._blit(self._images.get(make, *arguments), corner[0], corner[1], alpha)

    @property
    def _preparing(self) -> bool:
        return self._slice_ends == math.inf

    def _note_missing_image(self) -> None:
        self._lacks_images = True
        self._unfinished += 1
        now = time.perf_counter()
        if self._slice_ends is None:
            self._slice_ends = now + LOADING_SLICE
        elif now > self._slice_ends:
            raise _SliceIsOver

    def _awaits_scenery(self) -> bool:
        return self._loading_since is not None and time.perf_counter() < self._loading_since + SCENERY_WAIT

    def _trim_caches(self) -> None:
        self._images.trim(blit.image for blit in self._blits)
        scenery_cache.collect()
        scenery_cache.budget = SCENERY_KEPT * 4 * math.prod(self.size)
        if scenery_cache.over_budget:
            scenery_cache.trim({blit.image for blit in self._blits})
        if self._filled_at:
            faded = time.perf_counter() - SCENERY_FADE
            self._filled_at = {key: when for key, when in self._filled_at.items() if when > faded}

    def _to_pixels(self, rect: FRect) -> Rect:
        """Each edge is rounded by itself, so that rectangles which touch leave no gap."""
        left, top = round(self.to_pixel(rect.topleft))
        right, bottom = round(self.to_pixel(rect.bottomright))
        return Rect(left, top, max(0, right - left), max(0, bottom - top))

    def _visible_pixels(self) -> Rect:
        return Rect((self._slide, 0), self.size) if self._clip is None else self._clip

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
            self._fill_plainly(area.union(area.move(-self._slide, 0)), fill)
        elif self._slide and self._clip is None:
            # The strip that the slide uncovers shows the same image, unmoved.
            left = 0 if self._slide > 0 else self.size[0] + self._slide
            self._blits.append(Blit(image, 0, 0, 255, (left, 0, abs(self._slide), self.size[1])))
        if alpha > 0:
            self._blit(image, area.x, area.y, min(1, alpha))

    def _fill_plainly(self, area: Rect, fill: Colour) -> None:
        width = self.size[0] * 2 if self._clip is None else area.width
        strip = self._images.get(images.gradient_image, width, STRIP_HEIGHT, ((0, fill),))
        for top in range(area.top, area.bottom, STRIP_HEIGHT):
            self._blit(strip, area.left, top, 1)

    def _blit(
        self,
        image: Surface,
        x: float,
        y: float,
        alpha: float,
        border: int | None = None,
        transform: Transform | None = None,
    ) -> None:
        """Add to the draw list. With a `border`, all of the image but that many pixels at its edges may be left out."""
        if image is PENDING:
            self._note_missing_image()
            return
        alpha *= self._alpha
        opacity = 255 if alpha >= 1 else round(alpha * 255)
        if opacity <= 0:
            return
        if transform is None:
            x, y = math.floor(x + 0.5), math.floor(y + 0.5)
        if self._output.accelerated:
            clip = self._whole if self._clip is None else _area(self._clip)
            self._blits.append(new_blit((image, x, y, opacity, clip, transform)))
            return
        whole = (int(x), int(y), *image.size)
        if border is None and self._clip is None:
            self._blits.append(new_blit((image, x, y, opacity, whole, None)))
            return
        for area in (whole,) if border is None else _border_strips(whole, border):
            self._blits.append(Blit(image, x, y, opacity, area if self._clip is None else _area(self._clip.clip(area))))


def _area(rect: Rect) -> Area:
    return rect.x, rect.y, rect.width, rect.height


def _border_strips(area: Area, border: int) -> tuple[Area, ...]:
    """The four sides of the area, or the whole of it if its middle is small."""
    left, top, width, height = area
    across, down = max(0, width - 2 * border), height - 2 * border
    if across * down < WORTH_SKIPPING:
        return (area,)
    return (
        (left, top, width, border),
        (left, top + border, border, down),
        (left + border + across, top + border, border, down),
        (left, top + border + down, width, border),
    )
