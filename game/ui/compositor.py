"""Puts a frame's images on the surface, and only where they differ from the last frame's."""

from typing import NamedTuple

from pygame import Rect, Surface

MOST_PATCHES = 64
"""With more changed areas than this, one pass over them all is cheaper."""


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

    def present(self, stamps: list[Stamp]) -> bool:
        """Returns whether anything changed."""
        if stamps == self._shown:
            return False
        areas = [stamp.area for stamp in stamps]
        for patch in self._changed(stamps):
            for index in patch.collidelistall(areas):
                stamp = stamps[index]
                self._surface.set_clip(patch.clip(areas[index]))
                # Even an alpha of 255 makes SDL blend an opaque image, which is dozens of times as slow as a copy.
                opaque = stamp.alpha == 255 and not stamp.image.get_masks()[3]
                stamp.image.set_alpha(None if opaque else stamp.alpha)
                self._surface.blit(stamp.image, (stamp.x, stamp.y))
        self._surface.set_clip(None)
        self._shown = stamps
        return True

    def _changed(self, stamps: list[Stamp]) -> list[Rect]:
        new, old = set(stamps), set(self._shown)
        moved = new ^ old
        kept_now, kept_before = ([each for each in frame if each not in moved] for frame in (stamps, self._shown))
        if len(kept_now) != len(kept_before):
            return [self._surface.get_rect()]
        # What has only changed its place in the pile must be drawn again too.
        moved.update(now for now, before in zip(kept_now, kept_before, strict=True) if now != before)

        patches: list[Rect] = []
        for area in (stamp.area for stamp in moved):
            while (touched := area.collidelist(patches)) >= 0:
                area.union_ip(patches.pop(touched))
            patches.append(area)
        return patches if len(patches) <= MOST_PATCHES else [patches[0].unionall(patches)]
