"""Puts a frame's images on the surface, and only where they differ from the last frame's."""

from itertools import filterfalse, takewhile
from typing import NamedTuple

from pygame import Rect, Surface

MOST_PATCHES = 64
"""With more changed areas than this, one pass over them all is cheaper."""
WORTH_FLATTENING = 8
"""Stamps."""


class Stamp(NamedTuple):
    image: Surface
    x: int
    y: int
    alpha: int
    clip: tuple[int, int, int, int] | None

    @property
    def area(self) -> Rect:
        area = Rect(self.x, self.y, *self.image.size)
        return area.clip(self.clip) if self.clip else area


class Compositor:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._shown: list[Stamp] = []
        self._floor = Stamp(surface.copy(), 0, 0, 255, None)
        self._flattened: list[Stamp] = []
        """The bottom of the pile, where it has kept still under much motion. The floor is a picture of it."""

    def present(self, stamps: list[Stamp]) -> bool:
        """Returns whether anything changed."""
        if stamps == self._shown:
            return False
        patches, whole = self._changed(stamps), self._surface.get_rect()
        if stamps[: len(self._flattened)] != self._flattened:
            self._flattened = []
        if sum(patch.width * patch.height for patch in patches) > whole.width * whole.height / 2:
            self._flatten([now for now, _before in takewhile(_same, zip(stamps, self._shown, strict=False))])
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
        new, old = set(stamps), set(self._shown)
        moved = new ^ old
        kept_now, kept_before = ([each for each in frame if each not in moved] for frame in (stamps, self._shown))
        if len(kept_now) != len(kept_before):
            return [self._surface.get_rect()]
        # What has only changed its place in the pile must be drawn again too.
        moved.update(*filterfalse(_same, zip(kept_now, kept_before, strict=True)))

        patches: list[Rect] = []
        for area in (stamp.area for stamp in moved):
            while (touched := area.collidelist(patches)) >= 0:
                area.union_ip(patches.pop(touched))
            patches.append(area)
        return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]


def _same(pair: tuple[Stamp, Stamp]) -> bool:
    return pair[0] == pair[1]


def _lay(stamps: list[Stamp], surface: Surface, patches: list[Rect]) -> None:
    areas = [stamp.area for stamp in stamps]
    for patch in patches:
        surface.set_clip(patch)
        for index in patch.collidelistall(areas):
            image, x, y, alpha, clip = stamps[index]
            # Even an alpha of 255 makes SDL blend an opaque image, which is many times as slow as a copy.
            image.set_alpha(None if alpha == 255 and not image.get_masks()[3] else alpha)
            if clip:
                surface.blit(image, areas[index], areas[index].move(-x, -y))
            else:
                surface.blit(image, (x, y))
    surface.set_clip(None)
