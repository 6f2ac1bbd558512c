"""Each test has a new window, which would rasterise the same art again. This keeps it from test to test."""

import io
from collections import OrderedDict
from threading import Lock

import pygame

from game.ui.gfx import live_canvas

BUDGET = 150 * 2**20
"""Bytes."""
SCENERY_KEPT = 24
"""In windowfuls."""


class KeptSvgs:
    """Stands in for pygame's reader."""

    def __init__(self):
        self._read = pygame.image.load_sized_svg
        self._images = OrderedDict()
        self._bytes = 0
        self._lock = Lock()

    def __call__(self, file, size):
        key = file.read(), tuple(size)
        with self._lock:
            if key not in self._images:
                self._images[key] = image = self._read(io.BytesIO(key[0]), size)
                self._bytes += _cost(image)
            self._images.move_to_end(key)
            image = self._images[key]
            while self._bytes > BUDGET:
                self._bytes -= _cost(self._images.popitem(last=False)[1])
            return image.copy()


def keep_images(patch):
    patch.setattr(pygame.image, "load_sized_svg", KeptSvgs())
    patch.setattr(live_canvas, "SCENERY_KEPT", SCENERY_KEPT)


def _cost(image):
    return 4 * image.width * image.height
