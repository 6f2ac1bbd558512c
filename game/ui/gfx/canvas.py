"""Draws on the 1280×720 sheet, sharply, at whatever size the surface has.

Describe the whole frame every time. Each call picks a cached image, so moving, fading and stretching are cheap, while
a new size, angle or colour makes a new image: change those only on small things.

A window of another shape shows more than the sheet: `visible` says how much. Draw a world's still parts with `scenery`,
and move its decoration by `ambient`.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache, partial, wraps
from typing import Concatenate, NamedTuple, ParamSpec

from pygame import FRect, Rect, Surface

from game.core import language
from game.ui.gfx import images
from game.ui.gfx.compositor import paint
from game.ui.gfx.draw_list import Size, Transform
from game.ui.gfx.motion import snapped
from game.ui.gfx.text_canvas import TextCanvas
from game.ui.gfx.theme import NIGHT, Colour, Point, box

A = ParamSpec("A")

ANGLE_STEP = 3
"""Degrees. Angles are rounded to this, so that a turning sprite needs few images."""
GRADIENT_TILE = 256
"""The width of the strip that is tiled to fill a gradient."""
WORTH_STRIPS = 500_000
"""Pixels. A plain rectangle that is larger is drawn in strips, since its own image would take milliseconds to make."""
SCENERY_PARTS_KEPT = 3 * 2**20
"""Bytes."""


class Canvas(TextCanvas):
    def scenery(self, draw: Callable[..., None], *arguments: Hashable, fill: Colour = NIGHT) -> None:
        """Fill `visible` with a still picture of any number of parts, at the cost of one opaque image a frame.

            def draw_river(canvas: Canvas) -> None:
                canvas.gradient(canvas.visible, ("#4aa8b8", "#16466e"))
                canvas.art("konigsberg/town", (640, 60), 1280)

            canvas.scenery(draw_river, fill="#1f7a99")

        `draw(canvas, *arguments)` is called once for each window size, on a canvas of its own that starts as `fill`.
        In a window that happens on another thread, and plain `fill` shows until it is done. So `draw` must be a
        module's function that depends only on its arguments and on `visible`: seed any randomness. Only about three
        pictures are kept, so do not pass what changes in play. Call it first, since it covers all that was drawn.
        """
        area = self._visible_pixels()
        if not area:
            return
        origin = round(self._x - area.x, 1), round(self._y - area.y, 1)
        recipe = _Recipe(draw, arguments, fill, area.size, origin, self._scale, language.current())
        self._fill_with(area, fill, self._threaded, _scenery_image, recipe)

    def backdrop(self, tint: Colour) -> None:
        """Fill the window with a dark gradient."""
        self._fill_with(Rect((0, 0), self.size), NIGHT, self.loading, images.backdrop_image, self.size, tint)

    def veil(self, alpha: float, fade: float = 1) -> None:
        """Dim all that has been drawn so far. The `fade` is left out where software has to fill a huge window."""
        if not self._output.enlarges:
            alpha *= fade
        self._fill_in_strips(Rect((0, 0), self.size), NIGHT, alpha)

    def art(
        self,
        name: str,
        centre: Point,
        width: float,
        *,
        side: int = 0,
        angle: float = 0,
        stretch: Point = (1, 1),
        flip: bool = False,
        alpha: float = 1,
    ) -> None:
        """An SVG of `assets/art`, turned clockwise by `angle` degrees. See `images.load_art` for `side`.

        A `stretch` is quick but a little soft, so it is for things in motion: use it for anything that grows or
        breathes, and keep `width` fixed. `flip` mirrors the art from left to right, before it is turned.
        """
        if alpha <= 0:
            return
        if not (sizes := _art_sizes(name, width * self._scale, stretch[0], stretch[1])):
            return
        natural, size = sizes
        if self._output.accelerated:
            # The transparent margin gives a rotated image smooth edges.
            image = self._images.get(images.art_image, name, side, *natural, 0, 1)
            self._transformed(image, centre, stretch, angle, flip, alpha)
        else:
            turned = snapped(-angle if flip else angle, ANGLE_STEP) % 360
            image = self._images.transformed(name, side, natural, size, turned)
            self._centred(self._images.mirrored(image) if flip else image, centre, alpha)

    def svg(self, markup: str, bounds: FRect, *, alpha: float = 1) -> None:
        """SVG elements in the sheet's own coordinates, cut to `bounds`: for curves, and shapes that follow `visible`.

        Each new markup is a new image, at a cost that grows with the bounds, so it is mostly for `scenery`. The reader
        knows paths and gradients, and ignores filters, text, masks and clipping.
        """
        # The pixels are counted from the present origin, so that it is one cached image wherever it is placed.
        scale = self._scale
        left, top = math.floor(bounds.left * scale), math.floor(bounds.top * scale)
        width, height = math.ceil(bounds.right * scale) - left, math.ceil(bounds.bottom * scale) - top
        if bounds and alpha > 0:
            image = self._images.get(images.svg_image, markup, left / scale, top / scale, scale, width, height)
            self._blit(image, self._x + left, self._y + top, alpha)

    def gradient(
        self, rect: FRect, colours: Sequence[Colour], *, stops: Sequence[float] | None = None, alpha: float = 1
    ) -> None:
        """Two or more colours from top to bottom, evenly spaced or at `stops` from 0 to 1. "#rrggbbaa" works too."""
        area = self._to_pixels(rect)
        if not area or alpha <= 0:
            return
        offsets = stops or [index / (len(colours) - 1) for index in range(len(colours))]
        placed = tuple(zip(offsets, colours, strict=True))
        for left in range(area.left, area.right, GRADIENT_TILE):
            width = min(GRADIENT_TILE, area.right - left)
            self._blit(self._images.get(images.gradient_image, width, area.height, placed), left, area.top, alpha)

    def glow(self, centre: Point, radius: float, colour: Colour, *, stretch: Point = (1, 1), alpha: float = 1) -> None:
        """A light that fades to nothing at `radius`, or with a dark colour a soft shadow. Pulse it by `alpha` alone."""
        across, down = (round(2 * radius * each * self._scale) for each in stretch)
        if across > 0 and down > 0 and alpha > 0:
            self._centred(self._images.get(images.glow_image, across, down, colour), centre, alpha)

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
        zoom: float = 1,
    ) -> None:
        """A `zoom` is quick but a little soft, so use it for what grows or shrinks, and keep the size fixed."""
        if alpha <= 0:
            return
        across, down = round(rect.width * self._scale), round(rect.height * self._scale)
        if across * down > WORTH_STRIPS and fill and not (radius or stroke) and zoom == 1:
            self._fill_in_strips(self._to_pixels(rect), fill, alpha)
        elif across > 0 and down > 0:
            corner = math.ceil(min(radius * self._scale, across / 2, down / 2))
            image = self._images.get(images.rect_image, across, down, corner, *self._style(fill, stroke, width, dash))
            if zoom == 1:
                self._centred(image, rect.center, alpha, None if fill else _border_width(corner, width * self._scale))
            else:
                self._zoomed(image, rect.center, zoom, alpha)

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
        zoom: float = 1,
    ) -> None:
        bounds = box(centre, 2 * radius, 2 * radius)
        self.rect(bounds, fill, radius=radius, stroke=stroke, width=width, dash=dash, alpha=alpha, zoom=zoom)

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
            sizes = [max(1, round(length * self._scale)) for length in (*rect.size, radius, spread)]
            border = _border_width(radius * self._scale, spread * self._scale) if covered and self._alpha == 1 else None
            self._centred(self._images.get(images.halo_image, *sizes, colour), rect.center, alpha, border)

    def _style(self, fill: Colour | None, stroke: Colour | None, width: float, dash: float) -> tuple[int, str]:
        """The margin that a shape's image needs, and its SVG attributes."""
        return _pixel_style(fill, stroke, width * self._scale, dash * self._scale)

    def _path(self, points: Sequence[Point], closed: bool, style: tuple[int, str], alpha: float) -> None:
        scale = self._scale
        left, top = map(min, zip(*points, strict=True))
        # Points are relative to the shape's own corner, so that it is one cached image wherever it is drawn.
        shape = tuple([(round((x - left) * scale * 10) / 10, round((y - top) * scale * 10) / 10) for x, y in points])
        image = self._images.get(images.path_image, shape, closed, *style)
        self._blit(image, self._x + left * scale - style[0], self._y + top * scale - style[0], alpha)


class _SceneryCanvas(Canvas):
    """Paints each image at once and keeps few, so a picture of many large parts takes little memory."""

    def __init__(self, surface: Surface, origin: Point, scale: float) -> None:
        super().__init__(surface)
        self._x, self._y = origin
        self._scale = scale
        self._images.limit(SCENERY_PARTS_KEPT)

    def _blit(
        self,
        image: Surface,
        x: float,
        y: float,
        alpha: float,
        border: int | None = None,
        transform: Transform | None = None,
    ) -> None:
        super()._blit(image, x, y, alpha, border, transform)
        paint(self._blits, self.surface, [self.surface.get_rect().clip(blit.area) for blit in self._blits])
        self._blits.clear()
        self._images.trim(())


class _Recipe(NamedTuple):
    """All that a picture of scenery depends on."""

    draw: Callable[..., None]
    arguments: tuple[Hashable, ...]
    fill: Colour
    size: Size
    origin: tuple[float, float]
    scale: float
    language: str


def _scenery_image(recipe: _Recipe) -> Surface:
    image = images.gradient_image(*recipe.size, ((0, recipe.fill),))
    recipe.draw(_SceneryCanvas(image, recipe.origin, recipe.scale), *recipe.arguments)
    return image


def recalled(draw: Callable[Concatenate[Canvas, A], None]) -> Callable[Concatenate[Canvas, A], None]:
    """Memoises a drawing function from frame to frame. It must depend only on its arguments, which are hashable."""

    @wraps(draw)
    def recall(canvas: Canvas, /, *arguments: A.args, **options: A.kwargs) -> None:
        canvas.recall((draw, arguments, *options.items()), partial(draw, canvas, *arguments, **options))

    return recall


@lru_cache(maxsize=512)
def _art_sizes(name: str, across: float, stretch_x: float, stretch_y: float) -> tuple[Size, Size] | None:
    """In pixels, before and after the stretch. None if either is too small to show."""
    art = images.load_art(name, 0)
    down = across * art.height / art.width
    natural = round(across), round(down)
    size = round(across * stretch_x), round(down * stretch_y)
    return (natural, size) if min(*natural, *size) > 0 else None


@lru_cache(maxsize=256)
def _pixel_style(fill: Colour | None, stroke: Colour | None, width: float, dash: float) -> tuple[int, str]:
    thickness = round(width, 1) if stroke else 0
    return math.ceil(thickness / 2), images.svg_style(fill, stroke, thickness, round(dash, 2))


def _border_width(radius: float, thickness: float) -> int:
    """How far a rounded rectangle's outline reaches in from its bounding box, which is furthest at the corners."""
    return math.ceil(radius * (1 - math.sqrt(0.5)) + thickness) + 2
