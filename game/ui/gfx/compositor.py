"""Puts a frame's images on the surface, and only where they differ from the last frame's."""

from itertools import compress, takewhile
from operator import attrgetter, eq, ne
from typing import NamedTuple, TypeAlias

from pygame import Rect, Surface

Area: TypeAlias = tuple[int, int, int, int]

MOST_PATCHES = 96
"""With more changed areas than this, one pass over them all is cheaper."""
PATCH_COST = 12_000
"""Another patch takes about as long as this many more pixels."""
BAND = 100_000
"""Pixels. So many stay in the processor's cache while one stamp after another is laid on them."""
WORTH_FLATTENING = 8
"""Stamps."""


class Stamp(NamedTuple):
    image: Surface
    x: int
    y: int
    alpha: int
    area: Area
    """The part of the surface that it covers, which is less than the image if it is clipped."""


class Compositor:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._shown: list[Stamp] = []
        self._floor = Stamp(surface.copy(), 0, 0, 255, (0, 0, *surface.size))
        self._flattened: list[Stamp] = []
        """The bottom of the pile, where it has kept still under much motion. The floor is a picture of it."""
        self._snapshot: Surface | None = None

    def snapshot(self) -> Surface:
        """The last frame, for as long as every frame shows it. It borrows the floor, to save a window's memory."""
        self._flattened = []
        self._floor.image.blit(self._surface)
        self._snapshot = renewed(self._floor.image)
        return self._snapshot

    def present(self, stamps: list[Stamp]) -> bool:
        """Returns whether anything changed."""
        if stamps == self._shown:
            return False
        patches = self._changed(stamps)
        if stamps[: len(self._flattened)] != self._flattened:
            self._flattened = []
        much_motion = sum(map(_pixels, patches)) > _pixels(self._surface.get_rect()) / 2
        if much_motion and self._snapshot not in map(attrgetter("image"), stamps):
            self._flatten(list(compress(stamps, takewhile(bool, map(eq, stamps, self._shown)))))
        _lay(self._on_floor(stamps), self._surface, patches)
        self._shown = stamps
        return True

    def _flatten(self, bottom: list[Stamp]) -> None:
        if len(bottom) >= len(self._flattened) + WORTH_FLATTENING:
            floor = self._floor.image
            _lay(bottom[len(self._flattened) :], floor, [floor.get_rect()])
            self._flattened = bottom

    def _on_floor(self, stamps: list[Stamp]) -> list[Stamp]:
        return [self._floor, *stamps[len(self._flattened) :]] if self._flattened else stamps

    def _changed(self, stamps: list[Stamp]) -> list[Rect]:
        moved = set(stamps).symmetric_difference(self._shown)
        kept_now, kept_before = ([each for each in frame if each not in moved] for frame in (stamps, self._shown))
        if len(kept_now) != len(kept_before):
            return [self._surface.get_rect()]
        # What has only changed its place in the pile must be drawn again too.
        moved.update(*compress(zip(kept_now, kept_before, strict=True), map(ne, kept_now, kept_before)))
        return _gathered([Rect(area) for area in {stamp.area for stamp in moved}])


def renewed(image: Surface) -> Surface:
    """The same pixels as a new image, which is how the compositor knows that they have changed."""
    return image.get_abs_parent().subsurface(image.get_rect())


def _pixels(area: Rect) -> int:
    return area.width * area.height


def _gathered(areas: list[Rect]) -> list[Rect]:
    """Patches that cover the areas. Two that touch become one unless that takes in much else, so some may overlap."""
    patches: list[Rect] = []
    for area in sorted(areas, key=_pixels, reverse=True):
        for index in reversed(area.collidelistall(patches)):
            if _pixels(area.union(patches[index])) <= _pixels(area) + _pixels(patches[index]) + PATCH_COST:
                area.union_ip(patches.pop(index))
        patches.append(area)
        if len(patches) > MOST_PATCHES:
            return [area.unionall(areas)]
    whole = [patch.unionall(patches) for patch in patches[:1]]
    return min(whole, patches, key=lambda each: sum(_pixels(patch) + PATCH_COST for patch in each))


def _lay(stamps: list[Stamp], surface: Surface, patches: list[Rect]) -> None:
    areas = list(map(Rect, map(attrgetter("area"), stamps)))
    for patch in patches:
        rows = BAND // max(patch.width, 1) + 1
        for top in range(patch.top, patch.bottom, rows):
            band = patch.clip(patch.left, top, patch.width, rows)
            for index in band.collidelistall(areas):
                image, x, y, alpha, _area = stamps[index]
                # Even an alpha of 255 makes SDL blend an opaque image, which is many times as slow as a copy.
                image.set_alpha(None if alpha == 255 and not image.get_masks()[3] else alpha)
                part = band.clip(areas[index])
                surface.blit(image, part, part.move(-x, -y))
