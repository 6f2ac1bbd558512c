"""Writes a GIF as its frames come. Pillow's own writer would hold them all, and a round can be very long."""

from functools import reduce
from typing import BinaryIO

import pygame
from PIL import GifImagePlugin, Image, ImageChops
from pygame import Surface

COLOURS = 255
UNCHANGED = 255
"""The palette's last entry is transparent, so a frame costs only the pixels that changed."""
SMOOTH_COLOURS = 128
VISIBLE_ERROR = 6


class GifWriter:
    def __init__(self, file: BinaryIO) -> None:
        self._file = file
        self._shown: Image.Image | None = None
        self._patch: tuple[Image.Image, tuple[int, int]] | None = None
        self._seconds = 0.0

    def add(self, surface: Surface, seconds: float) -> None:
        frame = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        if self._shown is None:
            first = _quantised_in_two_passes(frame)
            self._file.writelines(GifImagePlugin.getheader(first.copy(), info={"loop": 0})[0])
            self._patch = (first, (0, 0))
        elif area := (change := ImageChops.difference(frame, self._shown)).getbbox():
            self._write_patch()
            patch = frame.crop(area).quantize(COLOURS, Image.Quantize.FASTOCTREE)
            patch.putpalette(_palette(patch, 256))
            patch.paste(UNCHANGED, change.crop(area).convert("L").point([255] + [0] * 255))
            self._patch = (patch, area[:2])
        self._shown = frame
        self._seconds += seconds

    def finish(self) -> None:
        self._write_patch()
        self._file.write(b";")

    def _write_patch(self) -> None:
        """A frame is written only when the next one comes, because its duration is not known before."""
        if self._patch:
            image, corner = self._patch
            timing = {"duration": round(self._seconds * 1000), "disposal": 1, "transparency": UNCHANGED}
            self._file.writelines(GifImagePlugin.getdata(image, corner, include_color_table=True, **timing))
            self._seconds = 0.0


def _quantised_in_two_passes(frame: Image.Image) -> Image.Image:
    """Median cut keeps gradients smooth but dulls small details, so the pixels it gets wrong use a second palette."""
    smooth = frame.quantize(SMOOTH_COLOURS, Image.Quantize.MEDIANCUT)
    vivid = frame.quantize(COLOURS - SMOOTH_COLOURS, Image.Quantize.MAXCOVERAGE)
    errors = reduce(ImageChops.lighter, ImageChops.difference(frame, smooth.convert("RGB")).split())
    wrong = errors.point(lambda error: 255 * (error >= VISIBLE_ERROR))
    smooth.paste(vivid.point(lambda index: index + SMOOTH_COLOURS), wrong)
    smooth.putpalette(_palette(smooth, SMOOTH_COLOURS) + _palette(vivid, COLOURS - SMOOTH_COLOURS))
    return smooth


def _palette(image: Image.Image, colours: int) -> list[int]:
    """The image's palette, padded with black to that many colours."""
    channels = image.getpalette() or []
    padding = [0] * 3 * colours
    return (channels + padding)[: 3 * colours]
