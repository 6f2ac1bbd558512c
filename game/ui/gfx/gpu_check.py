"""Whether the GPU may be used: it must draw a test picture correctly, and not be software in disguise."""

import ctypes
import re
import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame
from pygame import Surface

from game.ui.gfx.compositor import paint
from game.ui.gfx.draw_list import Blit, Transform
from game.ui.gfx.images import plain_image
from game.ui.gfx.renderer import GpuOutput

LINUX_DEVICES = ("dri/renderD*", "nvidia[0-9]*", "dxg", "mali*")
SOFTWARE_RENDERERS = re.compile("llvmpipe|softpipe|swrast|swiftshader|software|basic render", re.IGNORECASE)
GL_RENDERER = 0x1F01

TEST_SIZE = (32, 32)
TOLERANCE = 4
"""Levels of 255. GPUs round in their own ways."""
FILL_SIZE = (512, 512)
FILL_LAYERS = 128
LEAST_FILL_RATE = 4 * 1920 * 1080 * 60
"""Pixels a second: four layers at 1080p and 60 Hz."""


def may_have_gpu() -> bool:
    """On Linux, whether there is a device for one. Loading Mesa to find that there is none would cost much memory."""
    system: str = sys.platform
    return system != "linux" or any(any(Path("/dev").glob(pattern)) for pattern in LINUX_DEVICES)


def is_accelerated(output: GpuOutput) -> bool:
    """SDL calls Mesa's llvmpipe and Windows' WARP accelerated. So this goes by the driver's name, and by its speed."""
    return not SOFTWARE_RENDERERS.search(opengl_renderer()) and _fill_rate(output) >= LEAST_FILL_RATE


def opengl_renderer() -> str:
    """The name of the current OpenGL context's driver, on Linux. Otherwise it is empty."""
    with suppress(OSError, AttributeError):
        get_string = ctypes.CDLL("libGL.so.1").glGetString
        get_string.restype = ctypes.c_char_p
        name: bytes = get_string(GL_RENDERER) or b""
        return name.decode(errors="replace")
    return ""


def draws_correctly(output: GpuOutput) -> bool:
    """Draw a picture that needs blending, fading, clipping, rotating and a snapshot, and read it back."""
    whole = (0, 0, *TEST_SIZE)
    ground = Surface(TEST_SIZE, 0, 32)
    ground.fill("#204080")
    tile = plain_image(8, 8, "#ff8000", 160)
    tile.fill("#00ff40", (0, 0, 4, 2))
    plain = [Blit(ground, 0, 0, 255, whole), Blit(tile, 2, 2, 255, whole), Blit(tile, 14, 3, 128, (15, 4, 5, 5))]

    expected = Surface(TEST_SIZE, 0, 32)
    turned = pygame.transform.rotate(pygame.transform.flip(tile, True, False), -90)
    paint([*plain, Blit(turned, 4, 20, 255, whole)], expected, [expected.get_rect()])

    output.reset(TEST_SIZE)
    output.draw(plain)
    output.draw([Blit(output.snapshot(), 0, 0, 255, whole), Blit(tile, 4, 20, 255, whole, Transform(8, 8, 90, True))])
    pictures = (pygame.image.tobytes(picture, "RGB") for picture in (output.surface, expected))
    error = max(abs(one - other) for one, other in zip(*pictures, strict=True))
    return error <= TOLERANCE and not output.failed


def _fill_rate(output: GpuOutput) -> float:
    output.reset(FILL_SIZE)
    layer = Blit(plain_image(*FILL_SIZE, "#808080", 128), 0, 0, 255, (0, 0, *FILL_SIZE))
    output.draw([layer] * FILL_LAYERS)
    # The first run also uploads the texture and wakes the GPU, so the faster of two counts.
    seconds = min(_time_to_read_back(output) for _run in range(2))
    return FILL_LAYERS * FILL_SIZE[0] * FILL_SIZE[1] / seconds


def _time_to_read_back(output: GpuOutput) -> float:
    start = time.perf_counter()
    _pixels = output.surface
    return time.perf_counter() - start
