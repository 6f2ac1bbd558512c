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
from game.ui.gfx.compositor import Area, Blit, Compositor, new_view
from game.ui.gfx.image_cache import ImageCache
from game.ui.gfx.motion import snapped
from game.ui.gfx.theme import CREAM, NIGHT, SHEET, SMALLEST_TEXT, Colour, Point, box

Align: TypeAlias = Literal["left", "centre", "right"]
A = ParamSpec("A")

ANGLE_STEP = 3
"""Degrees. Angles are rounded to this, so that a turning sprite needs few images."""
WORTH_SKIPPING = 200 * 200
"""The fewest pixels for which the unseen middle of an outline or a halo is left out of the draw list."""
VEIL_BAND = 40
"""The height of the strip that is tiled to dim the window. A fade needs an image a step, and strips are small."""


class Written(NamedTuple):
    """A piece of text in the frame. Tests read the screen through these."""

    text: str
    rect: FRect
    """In pixels."""
    size: float
    """In the sheet's units."""
    colour: Colour
    fits: bool


class Canvas:
    def __init__(self, surface: Surface) -> None:
        self.surface = surface
        self.written: list[Written] = []
        self.changed = False
        self._images = ImageCache(surface.width * surface.height)
        self._compositor = Compositor(surface)
        self._blits: list[Blit] = []
        self._drawn: dict[Hashable, tuple[list[Blit], list[Written]]] = {}
        self._drawn_before = self._drawn
        """What each key of `recall` drew, in this frame and in the last."""
        # Allocated once and reused: the allocator never returns so large a block to the system if small ones follow it.
        self._backdrop = Surface(surface.size, 0, 32)
        self._tint: Colour | None = None
        self._fit = self._scale = min(surface.width / SHEET.width, surface.height / SHEET.height)
        self._x, self._y = Vector2(surface.get_rect().center) - Vector2(SHEET.center) * self._scale
        """Where the sheet's (0, 0) is, in pixels."""
        self._alpha = 1.0
        self._clip: Rect | None = None

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Draw inside this. Afterwards `changed` tells whether the surface is different."""
        self._blits, self.written = [], []
        self._drawn_before, self._drawn = self._drawn, {}
        yield
        self.changed = self._compositor.draw(self._blits)
        self._images.trim(blit.image for blit in self._blits)

    def recall(self, key: Hashable, draw: Callable[[], None]) -> None:
        """Call `draw`, or reuse its blits if the last frame drew the same key with the same transform."""
        clip = None if self._clip is None else tuple(self._clip)
        key = key, self._x, self._y, self._scale, self._alpha, clip, language.current()
        if drawn := self._drawn_before.get(key):
            self._blits += drawn[0]
            self.written += drawn[1]
        else:
            first_blit, first_text = len(self._blits), len(self.written)
            draw()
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
        self._x, self._y = self.to_pixel(offset)
        self._scale *= scale
        self._alpha *= alpha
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
        """What is drawn in `source` appears as large as it can in `target`. Its text is left out of `written`."""
        written, self.written = self.written, []
        scale = min(target.width / source.width, target.height / source.height)
        with self.clipped(target), self.placed(Vector2(target.center) - Vector2(source.center) * scale, scale):
            yield
        self.written = written

    def backdrop(self, tint: Colour) -> None:
        """Fill the window with a dark gradient. A frame can have only one tint."""
        if tint != self._tint:
            self._tint, self._backdrop = tint, new_view(self._backdrop)
            images.paint_backdrop(self._backdrop, tint)
        self.cover(self._backdrop)

    def snapshot(self) -> Surface:
        """A copy of the last frame. It is valid only until a frame is drawn without it."""
        return self._compositor.snapshot()

    def veil(self, alpha: float) -> None:
        """Dim all that has been drawn so far."""
        band = self._images.get(images.translucent_image, self.surface.width, VEIL_BAND, NIGHT, round(255 * alpha))
        for top in range(0, self.surface.height, VEIL_BAND):
            self._blit(band, 0, top, 1)

    def cover(self, image: Surface, alpha: float = 1) -> None:
        """Draw an image of the window's size over the whole window."""
        self._blit(image, 0, 0, alpha)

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
        natural = round(across), round(down)
        size = round(across * stretch[0]), round(down * stretch[1])
        if min(*natural, *size) > 0:
            turned = snapped(angle, ANGLE_STEP) % 360
            self._centred(self._images.transformed(name, side, natural, size, turned), centre, alpha)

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
            self._centred(image, rect.center, alpha, None if fill else _border_width(corner, width * self._scale))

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
        """A soft glow or shadow under a rounded rectangle or a circle. It is cheaper if its middle is `covered`."""
        if alpha > 0:
            sizes = (max(1, round(length * self._scale)) for length in (*rect.size, radius, spread))
            border = _border_width(radius * self._scale, spread * self._scale) if covered and self._alpha == 1 else None
            self._centred(self._images.get(images.halo_image, *sizes, colour), rect.center, alpha, border)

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
        shown = lines
        if not fits:
            last = typeset.elide(lines[room - 1] + "……", size, bold, rect.width)
            shown = (*lines[: room - 1], last)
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
        simplified = language.current() == "zh-Hans"
        image = self._images.get(typeset.line_image, text, pixels, bold, colour, outline, simplified)
        share = {"left": 0, "centre": 0.5, "right": 1}[align]
        corner = self.to_pixel(at) - (image.width * share, image.height / 2)
        self._blit(image, corner.x, corner.y, alpha)
        self.written.append(Written(text, FRect(corner, image.size), size * self._scale / self._fit, colour, fits))

    def _style(self, fill: Colour | None, stroke: Colour | None, width: float, dash: float) -> tuple[int, str]:
        """The margin that a shape's image needs, and its SVG attributes."""
        thickness = round(width * self._scale, 1) if stroke else 0
        return math.ceil(thickness / 2), images.svg_style(fill, stroke, thickness, round(dash * self._scale, 2))

    def _path(self, points: Sequence[Point], closed: bool, style: tuple[int, str], alpha: float) -> None:
        left, top = min(point[0] for point in points), min(point[1] for point in points)
        # Points are relative to the shape's own corner, so that it is one cached image wherever it is drawn.
        shape = tuple((round((x - left) * self._scale, 1), round((y - top) * self._scale, 1)) for x, y in points)
        corner = self.to_pixel((left, top))
        image = self._images.get(images.path_image, shape, closed, *style)
        self._blit(image, corner.x - style[0], corner.y - style[0], alpha)

    def _centred(self, image: Surface, centre: Point, alpha: float, border: int | None = None) -> None:
        width, height = image.size
        x, y = self._x + centre[0] * self._scale - width / 2, self._y + centre[1] * self._scale - height / 2
        self._blit(image, x, y, alpha, border)

    def _blit(self, image: Surface, x: float, y: float, alpha: float, border: int | None = None) -> None:
        """Add to the draw list. With a `border`, only a border of that many pixels is drawn."""
        alpha *= self._alpha
        opacity = 255 if alpha >= 1 else round(alpha * 255)
        if opacity <= 0:
            return
        left, top = math.floor(x + 0.5), math.floor(y + 0.5)
        whole = (left, top, *image.size)
        for area in (whole,) if border is None else _border_strips(whole, border):
            if self._clip is not None:
                part = self._clip.clip(area)
                area = (part.x, part.y, part.width, part.height)
            self._blits.append(Blit(image, left, top, opacity, area))


def recalled(draw: Callable[Concatenate[Canvas, A], None]) -> Callable[Concatenate[Canvas, A], None]:
    """Memoises a drawing function from frame to frame. It must depend only on its arguments, which are hashable."""

    @wraps(draw)
    def recall(canvas: Canvas, /, *arguments: A.args, **options: A.kwargs) -> None:
        canvas.recall((draw, arguments, *options.items()), partial(draw, canvas, *arguments, **options))

    return recall


def _border_width(radius: float, thickness: float) -> int:
    """How far a rounded rectangle's outline reaches in from its bounding box, which is furthest at the corners."""
    return math.ceil(radius * (1 - math.sqrt(0.5)) + thickness) + 2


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
