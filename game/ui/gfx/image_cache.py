"""Keeps the images of recent frames, within a budget. An image is made when it is asked for, or on a thread."""

import ctypes
import math
import sys
from collections import OrderedDict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from typing import TypeAlias

from pygame import Surface
from pygame.transform import flip, rotate, smoothscale

from game.ui.gfx.draw_list import Size
from game.ui.gfx.images import art_image

Key: TypeAlias = tuple[Callable[..., Surface], tuple[Hashable, ...]]

BUDGET = 20 * 2**20
COPIES_BUDGET = 3 * 2**20
"""Both are bytes for a 1080p window. A larger window gets more in proportion."""
SPARE = 2**20
"""Bytes that are freed beyond the need, so that not every new image starts a search for one to evict."""
HEADROOM = 0.25
"""The share of the budget that is left for recent images, even if those in use fill it. An animation needs them."""
PENDING = Surface((1, 1))
"""Stands for an image that a thread is still making. It is never drawn."""
M_MMAP_THRESHOLD = -3
LARGE_BLOCK = 2**19
"""Bytes."""

_image_thread = ThreadPoolExecutor(1, thread_name_prefix="images")


class LruCache:
    """Images, each known by the function that makes it and that function's arguments. For one thread's use."""

    def __init__(self, budget: float, thread: ThreadPoolExecutor = _image_thread) -> None:
        self.budget = budget
        self._bytes = 0
        self._thread = thread
        self._images: OrderedDict[Key, Surface] = OrderedDict()
        """The least recently used first."""
        self._requested: dict[Key, None] = {}
        self._jobs: dict[Key, Future[Surface]] = {}
        self.noted: set[Key] | None = None
        """If set, every request is added to it."""

    @property
    def busy(self) -> bool:
        return not all(job.done() for job in self._jobs.values())

    @property
    def over_budget(self) -> bool:
        return self._bytes > self.budget

    def bytes_among(self, images: set[Surface]) -> int:
        return sum(map(_cost, images.intersection(self._images.values())))

    def is_making(self, key: Key) -> bool:
        return key in self._jobs and not self._jobs[key].done()

    def get(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        key = make, arguments
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        job = self._jobs.pop(key, None)
        return self._add(key, job.result() if job and not job.cancel() else make(*arguments))

    def request(self, make: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """Like `get`, but a missing image is `PENDING` until the thread has made it. See `start_jobs`."""
        key = make, arguments
        if self.noted is not None:
            self.noted.add(key)
        if (image := self._images.get(key)) is not None:
            self._images.move_to_end(key)
            return image
        if (job := self._jobs.get(key)) is None:
            self._requested[key] = None
        return self.get(make, *arguments) if job and job.done() else PENDING

    def start_jobs(self) -> None:
        """Start on what was requested. Call it after the frame, which the thread would slow by taking the GIL."""
        for key in self._requested:
            if key not in self._images:
                self._jobs[key] = self._thread.submit(key[0], *key[1])
        self._requested.clear()

    def collect(self) -> None:
        """Take in what the thread has finished, so that it counts towards the budget even if it is never used."""
        for key in [key for key, job in self._jobs.items() if job.done()]:
            self._add(key, self._jobs.pop(key).result())

    def cancel(self) -> None:
        """Give up the images that are not finished."""
        for job in self._jobs.values():
            job.cancel()
        self._jobs.clear()
        self._requested.clear()

    def clear(self) -> None:
        self.cancel()
        self._images.clear()
        self._bytes = 0

    def trim(self, in_use: set[Surface], wanted: Container[Key] = (), down_to: float | None = None) -> None:
        """Evict to the budget, or `down_to` so many bytes. Images in use stay, or each frame would make them again."""
        most = self.budget if down_to is None else down_to
        for _image in range(len(self._images)):
            if self._bytes <= most:
                return
            key, image = next(iter(self._images.items()))
            if image in in_use or key in wanted:
                self._images.move_to_end(key)
            else:
                self._bytes -= _cost(self._images.pop(key))

    def _add(self, key: Key, image: Surface) -> Surface:
        self._images[key] = image
        self._bytes += _cost(image)
        return image


class ImageCache:
    """The sprites, shapes and text of one canvas."""

    def __init__(self, window_pixels: int) -> None:
        share = max(1.0, window_pixels / (1920 * 1080))
        self._originals = LruCache(BUDGET * share)
        self._copies = LruCache(COPIES_BUDGET * share)
        """Stretched, rotated and mirrored copies. They are many and cheap, so they must not evict their originals."""
        self.get = self._originals.get
        self._get_copy = self._copies.get
        self._copied: set[Surface] = set()
        """The originals of this frame's copies. They are in use too, though they are not drawn."""

    @property
    def busy(self) -> bool:
        return self._originals.busy or self._copies.busy

    def use_thread(self, threaded: bool) -> None:
        """While this is on, a missing image is made on a thread, and is `PENDING` until then."""
        self.get = self._originals.request if threaded else self._originals.get
        self._get_copy = self._copies.request if threaded else self._copies.get

    def limit(self, budget: float) -> None:
        """In bytes, in place of the budget that suits a window."""
        self._originals.budget = budget

    def transformed(self, name: str, side: int, natural: Size, size: Size, angle: int) -> Surface:
        """Art stretched from its natural size, and rotated.

        It is made from a cached image where possible: a stretch or a quarter turn is ten times as fast as rasterising.
        """
        if angle >= 90:
            first_quadrant = self.transformed(name, side, natural, size, angle % 90)
            return self._copy(rotate, first_quadrant, angle % 90 - angle)
        across, down = size[0] / natural[0], size[1] / natural[1]
        if size == natural or (angle and not math.isclose(across, down, rel_tol=0.04)):
            return self.get(art_image, name, side, *size, angle)
        whole = self.get(art_image, name, side, *natural, angle)
        return self._copy(smoothscale, whole, (round(whole.width * across), round(whole.height * down)))

    def mirrored(self, image: Surface) -> Surface:
        return self._copy(flip, image, True, False)

    def zoomed(self, image: Surface, zoom: float) -> Surface:
        """A scaled copy. That is quick, so it is never left to the thread."""
        if image is PENDING:
            return PENDING
        self._copied.add(image)
        return self._copies.get(smoothscale, image, (round(image.width * zoom), round(image.height * zoom)))

    @contextmanager
    def noting_requests(self) -> Iterator[set[Key]]:
        """Gives a set, which gathers the images that are asked of the thread meanwhile, or that it has made already."""
        before = self._originals.noted
        self._originals.noted = noted = set[Key]()
        try:
            yield noted
        finally:
            self._originals.noted = before

    def trim(self, in_use: Iterable[Surface], wanted: Iterable[Key] = ()) -> None:
        """Evict down to the budgets, but keep the images that are in use, or `wanted` soon."""
        self._originals.collect()
        self._copies.collect()
        if self._originals.over_budget or self._copies.over_budget:
            kept = self._copied.union(in_use)
            self._copies.trim(kept)
            if self._originals.over_budget:
                self._trim_originals(kept, set(wanted))
        self._copied.clear()

    def start_jobs(self) -> None:
        self._originals.start_jobs()
        self._copies.start_jobs()

    def cancel(self) -> None:
        self._originals.cancel()
        self._copies.cancel()

    def _trim_originals(self, in_use: set[Surface], wanted: set[Key]) -> None:
        budget = self._originals.budget
        needed = self._originals.bytes_among(in_use) + HEADROOM * budget
        self._originals.trim(in_use, wanted, down_to=max(budget - SPARE, needed))

    def _copy(self, make: Callable[..., Surface], original: Surface, *arguments: Hashable) -> Surface:
        self._copied.add(original)
        return PENDING if original is PENDING else self._get_copy(make, original, *arguments)


def return_large_blocks() -> None:
    """Have glibc give each large image back to the system when it is freed.

    By default it raises that threshold to the largest block freed so far, and each thread's heap fills with holes.
    """
    system: str = sys.platform
    if system == "linux":
        with suppress(OSError, AttributeError):
            ctypes.CDLL(None).mallopt(M_MMAP_THRESHOLD, LARGE_BLOCK)


def _cost(image: Surface) -> int:
    # Even the smallest image takes about a kilobyte, in its surface and its key.
    return image.width * image.height * 4 + 1024
