"""Keeps the images of recent frames, within a budget."""

import math
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterable
from typing import TypeAlias

from pygame import Surface
from pygame.transform import rotate, smoothscale

from game.ui.gfx.images import art_image

Size: TypeAlias = tuple[int, int]

BUDGET = 20 * 2**20
COPIES_BUDGET = 3 * 2**20
"""Both are bytes for a 1080p window. A larger window gets more in proportion."""


class ImageCache:
    def __init__(self, window_pixels: int) -> None:
        share = max(1.0, window_pixels / (1920 * 1080))
        self._originals = _LruCache(BUDGET * share)
        self._copies = _LruCache(COPIES_BUDGET * share)
        """Stretched and rotated copies. They are many and cheap, so they must not evict their originals."""
        self.get = self._originals.get

    def transformed(self, name: str, side: int, natural: Size, size: Size, angle: int) -> Surface:
        """Art stretched from its natural size, and rotated.

        It is made from a cached image where possible: a stretch or a quarter turn is ten times as fast as rasterising.
        """
        if angle >= 90:
            first_quadrant = self.transformed(name, side, natural, size, angle % 90)
            return self._copies.get(rotate, first_quadrant, angle % 90 - angle)
        across, down = size[0] / natural[0], size[1] / natural[1]
        if size == natural or (angle and not math.isclose(across, down, rel_tol=0.04)):
            return self.get(art_image, name, side, *size, angle)
        whole = self.get(art_image, name, side, *natural, angle)
        return self._copies.get(smoothscale, whole, (round(whole.width * across), round(whole.height * down)))

    def trim(self, in_use: Iterable[Surface]) -> None:
        """Evict down to the budget. Images in use stay even over budget, or every frame would make them again."""
        if full := [cache for cache in (self._originals, self._copies) if cache.free_bytes < 0]:
            kept = set(in_use)
            for cache in full:
                cache.trim(kept)


class _LruCache:
    def __init__(self, budget: float) -> None:
        self.free_bytes = budget
        self._images: OrderedDict[tuple[Hashable, ...], Surface] = OrderedDict()
        """The least recently used first."""

    def get(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        key = (make, arguments)
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make(*arguments)
        self.free_bytes -= _cost(image)
        return image

    def trim(self, kept: set[Surface]) -> None:
        for _image in range(len(self._images)):
            key, image = next(iter(self._images.items()))
            if image in kept:
                self._images.move_to_end(key)
            else:
                self.free_bytes += _cost(self._images.pop(key))
            if self.free_bytes >= 0:
                return


def _cost(image: Surface) -> int:
    # Even the smallest image takes about a kilobyte, in its surface and its key.
    return image.width * image.height * 4 + 1024
