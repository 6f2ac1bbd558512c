"""Draws on the 1280×720 sheet, sharply, at whatever size the surface has.

Describe the whole frame every time. Each call picks a cached image, so moving, fading and stretching are cheap, while
a new size, angle or colour makes a new image: change those only on small things.
"""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial, wraps
from typing import Concatenate, Literal, NamedTuple, ParamSpec, TypeAlias

from pygame import FRect, Rect, Surface, Vector2

from game.core import language
from game.ui.gfx import images
from game.ui.gfx import text as typeset
from game.ui.gfx.compositor import Area, Compositor, Stamp, renewed
from game.ui.gfx.image_cache import ImageCache
from game.ui.gfx.motion import snapped
from game.ui.gfx.theme import CREAM, NIGHT, SHEET, SMALLEST_TEXT, Colour, Point, box

Align: TypeAlias = Literal["left", "centre", "right"]
A = ParamSpec("A")

ANGLE_STEP = 3
WORTH_HOLLOWING = 200 * 200
"""Pixels."""
VEIL_BAND = 40
"""Pixels. A veil is one band laid many times, so that a fading one takes little memory."""


class Written(NamedTuple):
    """A piece of text in the frame. Tests read the screen through these."""

    text: str
    rect: FRect
    """In pixels."""
    size: float
    """On the sheet."""
    colour: Colour
    fits: bool


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.written: list[Written] = []
        self.changed = False
        self._images = ImageCache(surface.width * surface.height)
        self._compositor = Compositor(surface)
        self._stamps: list[Stamp] = []
        self._drawn: dict[Hashable, tuple[list[Stamp], list[Written]]] = {}
        self._drawn_before = self._drawn
        """What `recall` gave in this frame, and in the last."""
        # Made once and painted over. Blocks this large, freed among small ones, would never go back to the system.
        self._backdrop = Surface(surface.size, 0, 32)
        self._tint: Colour | None = None
        self._fit = self._scale = min(surface.width / SHEET.width, surface.height / SHEET.height)
        self._x, self._y = Vector2(surface.get_rect().center) - Vector2(SHEET.center) * self._scale
        """The pixel of the origin."""
        self._alpha = 1.0
        self._clip: Rect | None = None

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Draw inside this. Afterwards `changed` tells whether the surface is different."""
        self._stamps, self.written = [], []
        self._drawn_before, self._drawn = self._drawn, {}
        yield
        self.changed = self._compositor.present(self._stamps)
        self._images.trim(stamp.image for stamp in self._stamps)

    def recall(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Draw, unless the last frame drew the same key in the same place: then that is used again."""
        clip = None if self._clip is None else tuple(self._clip)
        key = key, self._x, self._y, self._scale, self._alpha, clip, language.current()
        if drawn := self._drawn_before.get(key):
            self._stamps += drawn[0]
            self.written += drawn[1]
        else:
            stamps, written = len(self._stamps), len(self.written)
            draw()
            drawn = self._stamps[stamps:], self.written[written:]
        self._drawn[key] = drawn

    def to_sheet(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - (self._x, self._y)) / self._scale

    def to_pixel(self, point: Point) -> Vector2:
        return Vector2(self._x + point[0] * self._scale, self._y + point[1] * self._scale)

    @contextmanager
    def placed(self, offset: Point = (0, 0), scale: float = 1, alpha: float = 1) -> Iterator[None]:
        """Draw with (0, 0) at `offset`."""
        before = self._x, self._y, self._scale, self._alpha
        (self._x, self._y), self._scale, self._alpha = self.to_pixel(offset), self._scale * scale, self._alpha * alpha
        try:
            yield
        finally:
            self._x, self._y, self._scale, self._alpha = before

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
        """What is drawn in `source` appears as large as it can in `target`. Its text is part of a picture."""
        written, self.written = self.written, []
        scale = min(target.width / source.width, target.height / source.height)
        with self.clipped(target), self.placed(Vector2(target.center) - Vector2(source.center) * scale, scale):
            yield
        self.written = written

    def backdrop(self, tint: Colour) -> None:
        """One to a frame."""
        if tint != self._tint:
            self._tint, self._backdrop = tint, renewed(self._backdrop)
            images.paint_backdrop(self._backdrop, tint)
        self.cover(self._backdrop)

    def snapshot(self) -> Surface:
        """The last frame, for as long as every frame shows it."""
        return self._compositor.snapshot()

    def veil(self, alpha: float) -> None:
        band = self._images.get(images.veil_image, self.surface.width, VEIL_BAND, NIGHT, round(255 * alpha))
        for top in range(0, self.surface.height, VEIL_BAND):
            self._stamp(band, 0, top, 1)

    def cover(self, image: Surface, alpha: float = 1) -> None:
        """Lay an image over the whole surface, margins too."""
        self._stamp(image, 0, 0, alpha)

    def art(
        self,
        name: str,
        centre: Point,
        width: float,
        *,
        side: int = 0,
        angle: float = 0,
        stretch: Point = (1, 1),
        alpha: float = 1,
    ) -> None:
        """An SVG of `assets/art`, turned clockwise by `angle` degrees. See `images.load_art` for `side`.

        A `stretch` is quick but a little soft, so it is for things in motion.
        """
        if alpha <= 0:
            return
        art, across = images.load_art(name, side), width * self._scale
        down = across * art.height / art.width
        natural, size = (round(across), round(down)), (round(across * stretch[0]), round(down * stretch[1]))
        if min(*natural, *size) > 0:
            turned = snapped(angle, ANGLE_STEP) % 360
            self._centred(self._images.posed(name, side, natural, size, turned), centre, alpha)

    def rect(
        self,
        rect: FRect,
        fill: Colour | None = None,
        *,
        radius: float = 0,
        stroke: Colour | None = None,
        width: float = 2,
        dash: float = 0,
        alpha: float = 1,
    ) -> None:
        across, down = round(rect.width * self._scale), round(rect.height * self._scale)
        if across > 0 and down > 0 and alpha > 0:
            corner = math.ceil(min(radius * self._scale, across / 2, down / 2))
            image = self._images.get(images.rect_image, across, down, corner, *self._style(fill, stroke, width, dash))
            self._centred(image, rect.center, alpha, None if fill else _rim(corner, width * self._scale))

    def circle(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None = None,
        *,
        stroke: Colour | None = None,
        width: float = 2,
        dash: float = 0,
        alpha: float = 1,
    ) -> None:
        bounds = box(centre, 2 * radius, 2 * radius)
        self.rect(bounds, fill, radius=radius, stroke=stroke, width=width, dash=dash, alpha=alpha)

    def polygon(
        self,
        points: Sequence[Point],
        fill: Colour | None = None,
        *,
        stroke: Colour | None = None,
        width: float = 2,
        dash: float = 0,
        alpha: float = 1,
    ) -> None:
        self._path(points, True, self._style(fill, stroke, width, dash), alpha)

    def line(
        self, points: Sequence[Point], colour: Colour, width: float = 2, *, dash: float = 0, alpha: float = 1
    ) -> None:
        """Through all the points, with round ends. A `dash` near 0 makes dots."""
        self._path(points, False, self._style(None, colour, width, dash), alpha)

    def halo(
        self,
        rect: FRect,
        colour: Colour,
        *,
        radius: float = 0,
        spread: float = 16,
        alpha: float = 1,
        covered: bool = False,
    ) -> None:
        """A soft glow or shadow, to go under a rounded rectangle or a circle. Say if that has it `covered`."""
        if alpha > 0:
            sizes = (max(1, round(length * self._scale)) for length in (*rect.size, radius, spread))
            rim = _rim(radius * self._scale, spread * self._scale) if covered and self._alpha == 1 else None
            self._centred(self._images.get(images.halo_image, *sizes, colour), rect.center, alpha, rim)

    def text(
        self,
        text: str,
        at: Point,
        size: float = 20,
        colour: Colour = CREAM,
        *,
        bold: bool = False,
        align: Align = "centre",
        width: float | None = None,
        elide: bool = False,
        outline: Colour | None = None,
        alpha: float = 1,
    ) -> None:
        """One line, with `at` half-way up it. To fit `width` it shrinks, and then it is cut short.

        Only text of unknown length, such as a name, may be cut: say so with `elide`.
        """
        shown = text
        if text and width is not None and (natural := typeset.measure(text, size, bold)) > width:
            size = max(min(size, SMALLEST_TEXT), math.floor(size * width / natural))
            shown = typeset.elide(text, size, bold, width)
        self._write(shown, at, size, colour, bold, align, outline, alpha, fits=elide or shown == text)

    def paragraph(
        self,
        text: str,
        rect: FRect,
        size: float = 20,
        colour: Colour = CREAM,
        *,
        bold: bool = False,
        align: Align = "left",
        middle: bool = False,
        elide: bool = False,
    ) -> float:
        """Wrapped, and shrunk if need be, from the top of `rect` or round its `middle`. Returns the height used."""
        wrap = typeset.wrap_evenly if align == "centre" else typeset.wrap
        while True:
            lines = wrap(text, size, bold, rect.width)
            pitch = size * typeset.LINE_HEIGHT
            room = max(1, int(rect.height / pitch + 0.1))
            if len(lines) <= room or size <= SMALLEST_TEXT:
                break
            size -= 1
        if len(lines) > room:
            lines = typeset.wrap(text, size, bold, rect.width, tight=True)
        fits = len(lines) <= room
        shown = lines if fits else (*lines[: room - 1], typeset.elide(lines[room - 1] + "……", size, bold, rect.width))
        top = rect.centery - len(shown) * pitch / 2 if middle else rect.top
        x = {"left": rect.left, "centre": rect.centerx, "right": rect.right}[align]
        for index, line in enumerate(shown):
            self._write(line, (x, top + (index + 0.5) * pitch), size, colour, bold, align, None, 1, fits or elide)
        return len(shown) * pitch

    def _write(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour,
        bold: bool,
        align: Align,
        outline: Colour | None,
        alpha: float,
        fits: bool,
    ) -> None:
        pixels = round(size * self._scale)
        if not text or pixels < 1:
            return
        image = self._images.get(
            typeset.line_image, text, pixels, bold, colour, outline, language.current() == "zh-Hans"
        )
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        corner = self.to_pixel(at) - (image.width * share, image.height / 2)
        self._stamp(image, corner.x, corner.y, alpha)
        self.written.append(Written(text, FRect(corner, image.size), size * self._scale / self._fit, colour, fits))

    def _style(self, fill: Colour | None, stroke: Colour | None, width: float, dash: float) -> tuple[int, str]:
        """The margin that a shape's image needs, and its SVG attributes."""
        thickness = round(width * self._scale, 1) if stroke else 0
        return math.ceil(thickness / 2), images.paint(fill, stroke, thickness, round(dash * self._scale, 2))

    def _path(self, points: Sequence[Point], closed: bool, style: tuple[int, str], alpha: float) -> None:
        left, top = min(point[0] for point in points), min(point[1] for point in points)
        # Measured from its own corner, a shape is the same image wherever it stands.
        shape = tuple((round((x - left) * self._scale, 1), round((y - top) * self._scale, 1)) for x, y in points)
        corner = self.to_pixel((left, top))
        image = self._images.get(images.path_image, shape, closed, *style)
        self._stamp(image, corner.x - style[0], corner.y - style[0], alpha)

    def _centred(self, image: Surface, centre: Point, alpha: float, rim: int | None = None) -> None:
        width, height = image.size
        x, y = self._x + centre[0] * self._scale - width / 2, self._y + centre[1] * self._scale - height / 2
        self._stamp(image, x, y, alpha, rim)

    def _stamp(self, image: Surface, x: float, y: float, alpha: float, rim: int | None = None) -> None:
        """Of an image that shows only within `rim` pixels of its edges, the middle is left out."""
        alpha *= self._alpha
        opacity = 255 if alpha >= 1 else round(alpha * 255)
        if opacity <= 0:
            return
        left, top, (width, height) = math.floor(x + 0.5), math.floor(y + 0.5), image.size
        whole = (left, top, width, height)
        for area in (whole,) if rim is None else _hollowed(whole, rim):
            if self._clip is not None:
                part = self._clip.clip(area)
                area = (part.x, part.y, part.width, part.height)
            self._stamps.append(Stamp(image, left, top, opacity, area))


def recalled(draw: Callable[Concatenate[Canvas, A], None]) -> Callable[Concatenate[Canvas, A], None]:
    """For a picture of many parts that seldom changes. It must depend only on its arguments, which are values."""

    @wraps(draw)
    def recall(canvas: Canvas, /, *arguments: A.args, **options: A.kwargs) -> None:
        canvas.recall((draw, arguments, *options.items()), partial(draw, canvas, *arguments, **options))

    return recall


def _rim(radius: float, thickness: float) -> int:
    """How far a band round a rounded rectangle reaches in from its bounds. That is furthest at a corner."""
    return math.ceil(radius * (1 - math.sqrt(0.5)) + thickness) + 2


def _hollowed(area: Area, rim: int) -> tuple[Area, ...]:
    left, top, width, height = area
    across, down = max(0, width - 2 * rim), height - 2 * rim
    if across * down < WORTH_HOLLOWING:
        return (area,)
    return (
        (left, top, width, rim),
        (left, top + rim, rim, down),
        (left + rim + across, top + rim, rim, down),
        (left, top + rim + down, width, rim),
    )
