"""The canvas without its shapes: it builds each frame's draw list, and hands it to the output."""

import math
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from pygame import FRect, Rect, Surface, Vector2

from game.core import language
from game.ui.gfx import transitions
from game.ui.gfx.compositor import Compositor
from game.ui.gfx.draw_list import Area, Blit, Output, Transform, new_blit, new_transform
from game.ui.gfx.image_cache import PENDING, ImageCache
from game.ui.gfx.images import Pinned
from game.ui.gfx.projection import Projection
from game.ui.gfx.theme import Colour, Point

WORTH_SKIPPING = 200 * 200
"""The fewest pixels for which the unseen middle of an outline or a halo is left out of the draw list."""


class Written(NamedTuple):
    """A piece of text in the frame. Tests read the screen through these."""

    text: str
    rect: FRect
    """In pixels."""
    size: float
    """In the sheet's units."""
    colour: Colour
    fits: bool


class CanvasBase(Projection):
    def __init__(self, output: Surface | Output) -> None:
        self._output = Compositor(output) if isinstance(output, Surface) else output
        super().__init__(self._output.size)
        self.written: list[Written] = []
        self.changed = False
        self.has_picture = False
        self._images = ImageCache(math.prod(self.size))
        self._blits: list[Blit] = []
        self._drawn: dict[Hashable, tuple[list[Blit], list[Written]]] = {}
        self._drawn_before = self._drawn
        """What each key of `recall` drew, in this frame and in the last."""
        self._unfinished = 0
        """Counts what was drawn incomplete, so that `recall` does not keep it."""
        self._snapshot: Surface | None = None

    @property
    def surface(self) -> Surface:
        """The pixels of the last frame."""
        return self._output.surface

    @property
    def accelerated(self) -> bool:
        """Whether a GPU draws, so that moving or blending the whole window costs nothing."""
        return self._output.accelerated

    def take_snapshot(self) -> None:
        """Keep the last frame for a transition. It is valid until a frame is drawn without it."""
        self._snapshot = self._output.snapshot() if self.has_picture else None

    def fade_snapshot(self, progress: float) -> None:
        """Draw the snapshot fading out, from 0 to 1. Nothing is drawn if there is none, as after a resize."""
        if self._snapshot and (opacity := round(255 * (1 - progress))) > 0:
            self._blits.append(Blit(self._snapshot, 0, 0, opacity, self._whole))

    def wipe_snapshot(self, progress: float, leftwards: bool) -> None:
        """Remove the snapshot with a soft edge, from 0 to 1. Call it last, so that what it hides is skipped."""
        if self._snapshot and progress < 1:
            self._blits += transitions.wipe(Blit(self._snapshot, 0, 0, 255, self._whole), progress, leftwards)

    @contextmanager
    def slid(self, distance: float) -> Iterator[None]:
        """Shift a whole screen sideways, for a transition. It is drawn in its usual place first, so `recall` works."""
        first = len(self._blits)
        yield
        if pixels := round(distance * self._scale):
            self._blits[first:] = transitions.shifted(self._blits[first:], pixels, self.size)

    def recall(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Call `draw`, or reuse its blits if the last frame drew the same key with the same transform."""
        key = key, self._x, self._y, self._scale, self._alpha, self._clip_area, language.current()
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

    @contextmanager
    def fitted(self, source: FRect, target: FRect) -> Iterator[None]:
        """What is drawn in `source` appears as large as it can in `target`. Its text is left out of `written`."""
        written, self.written = self.written, []
        scale = min(target.width / source.width, target.height / source.height)
        with self.clipped(target), self.placed(Vector2(target.center) - Vector2(source.center) * scale, scale):
            yield
        self.written = written

    def image(self, at: Point, make: Callable[..., Pinned], *arguments: Hashable, alpha: float = 1) -> None:
        """Draw the cached result of `make(*arguments)`, which may run on a thread."""
        image, scale = self._images.get(make, *arguments), self._scale
        if isinstance(image, Pinned):
            self._blit(image, self._x + at[0] * scale + image.left, self._y + at[1] * scale + image.top, alpha)
        else:
            self._note_missing_image()

    def _begin_frame(self) -> None:
        self._blits, self.written = [], []
        self._drawn_before, self._drawn = self._drawn, {}
        self.changed = False

    def _show_frame(self) -> None:
        self.changed = self._output.draw(self._blits)
        self.has_picture = True

    def _note_missing_image(self) -> None:
        self._unfinished += 1

    def _transformed(
        self, image: Surface, centre: Point, stretch: Point, angle: float, flip: bool, alpha: float
    ) -> None:
        width, height = image.width * stretch[0], image.height * stretch[1]
        x, y = self._x + centre[0] * self._scale - width / 2, self._y + centre[1] * self._scale - height / 2
        plain = stretch[0] == stretch[1] == 1 and not angle and not flip
        self._blit(image, x, y, alpha, None, None if plain else new_transform((width, height, angle, flip)))

    def _zoomed(self, image: Surface, centre: Point, zoom: float, alpha: float) -> None:
        if self._output.accelerated:
            self._transformed(image, centre, (zoom, zoom), 0, False, alpha)
        else:
            self._centred(self._images.zoomed(image, zoom), centre, alpha)

    def _centred(self, image: Surface, centre: Point, alpha: float, border: int | None = None) -> None:
        width, height = image.size
        x, y = self._x + centre[0] * self._scale - width / 2, self._y + centre[1] * self._scale - height / 2
        self._blit(image, x, y, alpha, border)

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
            self._blits.append(new_blit((image, x, y, opacity, self._clip_area, transform)))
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
