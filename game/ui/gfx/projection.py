"""The canvas's coordinates: from the sheet to the window's pixels, and back."""

from pygame import FRect, Rect, Vector2

from game.ui.gfx.draw_list import Area, Size
from game.ui.gfx.theme import SHEET, Point


class Projection:
    def __init__(self, size: Size) -> None:
        self.size = size
        self._fit = self._scale = min(size[0] / SHEET.width, size[1] / SHEET.height)
        self._whole = (0, 0, *size)
        self._x, self._y = Vector2(Rect(self._whole).center) - Vector2(SHEET.center) * self._scale
        """Where the sheet's (0, 0) is, in pixels."""
        self._alpha = 1.0
        self._clip: Rect | None = None
        self._clip_area: Area = self._whole
        """The same as a tuple, which every blit can share."""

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

    def to_sheet(self, pixel: Point) -> Vector2:
        return (Vector2(pixel) - (self._x, self._y)) / self._scale

    def to_pixel(self, point: Point) -> Vector2:
        return Vector2(self._x + point[0] * self._scale, self._y + point[1] * self._scale)

    def placed(self, offset: Point = (0, 0), scale: float = 1, alpha: float = 1) -> "_Restorer":
        """Inside a `with`, draw with (0, 0) at `offset`."""
        restorer = _Restorer(self)
        self._x += offset[0] * self._scale
        self._y += offset[1] * self._scale
        self._scale *= scale
        self._alpha *= alpha
        return restorer

    def clipped(self, rect: FRect) -> "_Restorer":
        """Inside a `with`, draw nothing outside the rectangle."""
        restorer = _Restorer(self)
        area = Rect(self.to_pixel(rect.topleft), Vector2(rect.size) * self._scale)
        self._clip = area if self._clip is None else area.clip(self._clip)
        self._clip_area = (*self._clip.topleft, *self._clip.size)
        return restorer

    def _to_pixels(self, rect: FRect) -> Rect:
        """Each edge is rounded by itself, so that rectangles which touch leave no gap."""
        left, top = round(self.to_pixel(rect.topleft))
        right, bottom = round(self.to_pixel(rect.bottomright))
        return Rect(left, top, max(0, right - left), max(0, bottom - top))

    def _visible_pixels(self) -> Rect:
        return Rect(self._whole) if self._clip is None else self._clip


class _Restorer:
    """Puts a projection back as it was. A frame uses dozens, and `contextmanager` takes three times as long."""

    def __init__(self, projection: Projection) -> None:
        self._projection = it = projection
        self._before = it._x, it._y, it._scale, it._alpha, it._clip, it._clip_area

    def __enter__(self) -> None:
        pass

    def __exit__(self, *_error: object) -> None:
        it = self._projection
        it._x, it._y, it._scale, it._alpha, it._clip, it._clip_area = self._before
