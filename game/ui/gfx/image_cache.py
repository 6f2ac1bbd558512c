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
POSES_BUDGET = 3 * 2**20
"""Bytes of surfaces for a 1080p window. A larger window gets more in proportion."""


class ImageCache:
    def __init__(self, window_pixels: int) -> None:
        share = max(1.0, window_pixels / (1920 * 1080))
        self._made = _Shelf(BUDGET * share)
        self._poses = _Shelf(POSES_BUDGET * share)
        """They are many and cheap, and must not push out the images that they come from."""
        self.get = self._made.get

    def posed(self, name: str, side: int, natural: Size, size: Size, angle: int) -> Surface:
        """Art stretched from its natural size, and turned.

        To rasterise takes ten times as long as to stretch an image that is at hand, or to turn it by right angles.
        """
        if angle >= 90:
            return self._poses.get(rotate, self.posed(name, side, natural, size, angle % 90), angle % 90 - angle)
        across, down = size[0] / natural[0], size[1] / natural[1]
        if size == natural or (angle and not math.isclose(across, down, rel_tol=0.04)):
            return self.get(art_image, name, side, *size, angle)
        whole = self.get(art_image, name, side, *natural, angle)
        return self._poses.get(smoothscale, whole, (round(whole.width * across), round(whole.height * down)))

    def trim(self, in_use: Iterable[Surface]) -> None:
        """Back to the budget. What is on screen stays even beyond it, or every frame would make it all again."""
        if full := [shelf for shelf in (self._made, self._poses) if shelf.room < 0]:
            kept = set(in_use)
            for shelf in full:
                shelf.trim(kept)


class _Shelf:
    def __init__(self, budget: float) -> None:
        self.room = budget
        self._images: OrderedDict[tuple[Hashable, ...], Surface] = OrderedDict()
        """The longest unused first."""

    def get(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        key = (make, arguments)
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        image = self._images[key] = make(*arguments)
        self.room -= _cost(image)
        return image

    def trim(self, kept: set[Surface]) -> None:
        for _image in range(len(self._images)):
            key, image = next(iter(self._images.items()))
            if image in kept:
                self._images.move_to_end(key)
            else:
                self.room += _cost(self._images.pop(key))
            if self.room >= 0:
                return


def _cost(image: Surface) -> int:
    # Even a speck takes about a kilobyte, in its surface and its key.
    return image.width * image.height * 4 + 1024
