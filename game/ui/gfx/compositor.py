"""Draws a frame in software, repainting only the rectangles in which its draw list differs from the last frame's."""

from functools import cached_property
from itertools import compress, takewhile
from operator import attrgetter, eq, ne

from pygame import Rect, Surface
from pygame.transform import scale

from game.ui.gfx.draw_list import Area, Blit, Size

MOST_DIRTY_RECTS = 96
"""With more than this, it is cheaper to repaint the one rectangle that bounds them all."""
RECT_COST = 12_000
"""The overhead of one more dirty rectangle, as the number of pixels that take as long to paint."""
BAND_PIXELS = 100_000
"""A rectangle is painted in bands of this size, which stay in the processor's cache from one blit to the next."""
WORTH_FLATTENING = 8
"""The fewest unchanged blits that are worth adding to the static layer."""


class Compositor:
    accelerated = False

    def __init__(self, target: Surface, enlargement: int = 1) -> None:
        """With an `enlargement`, it draws that many times smaller than the target, and scales the result up."""
        self._target = target
        self._enlargement = enlargement
        self.enlarges = enlargement > 1
        self.size: Size = target.width // enlargement, target.height // enlargement
        self.surface = target if enlargement == 1 else Surface(self.size, 0, target)
        self._shown: list[Blit] = []
        self._flattened: list[Blit] = []
        """The first blits of the list, which stayed the same while much was moving over them."""
        self._snapshot: Surface | None = None
        self._unenlarged: list[Rect] = []
        """What `preload` has painted, and the target still lacks."""

    @cached_property
    def _static_layer(self) -> Blit:
        """The `_flattened` blits merged into one image, which is drawn in their place."""
        return Blit(Surface(self.size, 0, self._target), 0, 0, 255, (0, 0, *self.size))

    def snapshot(self) -> Surface:
        """A copy of the last frame. It is valid only until a frame is drawn without it.

        That is because it shares its pixels with the static layer, which saves a window's worth of memory.
        """
        self._flattened = []
        self._static_layer.image.blit(self.surface)
        # Blits compare images by identity, so each snapshot must be a new object.
        self._snapshot = self._static_layer.image.subsurface((0, 0), self.size)
        return self._snapshot

    def preload(self, blits: list[Blit]) -> bool:
        """Painting the whole picture and enlarging it are too much for one frame, so it is painted a frame ahead."""
        if not self.enlarges or self._unenlarged or blits == self._shown:
            return True
        self._unenlarged = self._paint_changes(blits)
        return not self._unenlarged

    def draw(self, blits: list[Blit]) -> bool:
        """Returns whether anything changed."""
        if blits == self._shown and not self._unenlarged:
            return False
        dirty = self._unenlarged + self._paint_changes(blits)
        self._unenlarged = []
        if self.enlarges:
            for rect in dirty:
                self._enlarge(rect)
        return True

    def _paint_changes(self, blits: list[Blit]) -> list[Rect]:
        exposed = self._not_under_snapshot(blits)
        dirty = _merged([part for area in self._changed_areas(blits) if (part := exposed.clip(area))])
        if blits[: len(self._flattened)] != self._flattened:
            self._flattened = []
        much_motion = sum(map(_pixels, dirty)) > _pixels(self.surface.get_rect()) / 2
        if much_motion and self._snapshot not in map(attrgetter("image"), blits):
            self._flatten(_common_prefix(blits, self._shown))
        paint(self._with_static_layer(blits), self.surface, dirty)
        self._shown = blits
        return dirty

    def _enlarge(self, rect: Rect) -> None:
        target = self._target.subsurface([length * self._enlargement for length in rect])
        scale(self.surface.subsurface(rect), target.size, target)

    def _flatten(self, unchanged: list[Blit]) -> None:
        added = unchanged[len(self._flattened) :]
        if len(added) >= WORTH_FLATTENING:
            layer = self._static_layer.image
            paint(added, layer, [layer.get_rect()])
            self._flattened = unchanged

    def _with_static_layer(self, blits: list[Blit]) -> list[Blit]:
        return [self._static_layer, *blits[len(self._flattened) :]] if self._flattened else blits

    def _not_under_snapshot(self, blits: list[Blit]) -> Rect:
        """A wipe ends the list with columns of the snapshot. Under the opaque ones, the surface is already right."""
        whole = self.surface.get_rect()
        opaque = takewhile(lambda blit: blit.image is self._snapshot and blit.alpha == 255, reversed(blits))
        columns = [Rect(blit.area) for blit in opaque]
        if not columns:
            return whole
        covered = columns[0].unionall(columns)
        return Rect(0 if covered.left else covered.right, 0, whole.width - covered.width, whole.height)

    def _changed_areas(self, blits: list[Blit]) -> set[Area]:
        changed = set(blits).symmetric_difference(self._shown)
        kept_now = [blit for blit in blits if blit not in changed]
        kept_before = [blit for blit in self._shown if blit not in changed]
        if len(kept_now) != len(kept_before):
            return {(0, 0, *self.size)}
        # A blit that has only changed its place in the drawing order must be painted again too.
        reordered = compress(zip(kept_now, kept_before, strict=True), map(ne, kept_now, kept_before))
        changed.update(*reordered)
        return {blit.area for blit in changed}


def paint(blits: list[Blit], surface: Surface, rects: list[Rect]) -> None:
    """Draw those parts of the list that lie in the rectangles."""
    areas = list(map(Rect, map(attrgetter("area"), blits)))
    for rect in rects:
        rows = BAND_PIXELS // max(rect.width, 1) + 1
        for top in range(rect.top, rect.bottom, rows):
            band = rect.clip(rect.left, top, rect.width, rows)
            for index in band.collidelistall(areas):
                image, x, y, alpha, _area, _transform = blits[index]
                # Even an alpha of 255 makes SDL blend an opaque image, which is many times as slow as a copy.
                image.set_alpha(None if alpha == 255 and not image.get_masks()[3] else alpha)
                part = band.clip(areas[index])
                surface.blit(image, part, part.move(-x, -y))


def _common_prefix(one: list[Blit], other: list[Blit]) -> list[Blit]:
    equal_so_far = takewhile(bool, map(eq, one, other))
    return list(compress(one, equal_so_far))


def _pixels(area: Rect) -> int:
    return area.width * area.height


def _cost(rects: list[Rect]) -> int:
    return sum(_pixels(rect) + RECT_COST for rect in rects)


def _merged(areas: list[Rect]) -> list[Rect]:
    """Rectangles that cover the areas. Those that touch are merged only where that is cheaper."""
    rects: list[Rect] = []
    for area in sorted(areas, key=_pixels, reverse=True):
        for index in reversed(area.inflate(2, 2).collidelistall(rects)):
            if _pixels(area.union(rects[index])) <= _pixels(area) + _pixels(rects[index]) + RECT_COST:
                area.union_ip(rects.pop(index))
        rects.append(area)
        if len(rects) > MOST_DIRTY_RECTS:
            return [area.unionall(areas)]
    bounds = [rects[0].unionall(rects)] if rects else []
    return min(bounds, rects, key=_cost)
