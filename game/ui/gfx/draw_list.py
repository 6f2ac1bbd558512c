"""A frame is a list of blits. The canvas builds it, and an output draws it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, Protocol, TypeAlias

from pygame import Surface

Size: TypeAlias = tuple[int, int]
Area: TypeAlias = tuple[int, int, int, int]


class Transform(NamedTuple):
    """The image is stretched to this size and mirrored, then rotated clockwise about its centre."""

    width: float
    height: float
    angle: float = 0
    flip: bool = False


class Blit(NamedTuple):
    image: Surface
    x: float
    y: float
    """In pixels. They are whole numbers unless there is a `transform`."""
    alpha: int
    area: Area
    """It paints nothing outside this part of the window. The compositor repaints all of it, so there it is tight."""
    transform: Transform | None = None
    """Only for an accelerated output. For the compositor, the canvas makes a transformed image."""


new_blit: Callable[[tuple[Surface, float, float, int, Area, Transform | None]], Blit] = partial(tuple.__new__, Blit)
"""Makes a `Blit` from a tuple of all its fields. It is twice as fast as the class, which counts in the inner loops."""
new_transform: Callable[[tuple[float, float, float, bool]], Transform] = partial(tuple.__new__, Transform)


class Output(Protocol):
    accelerated: bool
    enlarges: bool

    @property
    def size(self) -> Size: ...

    @property
    def surface(self) -> Surface:
        """The pixels of the last frame."""

    def preload(self, blits: list[Blit]) -> bool:
        """Spend a part of a frame on getting ready to draw these. Returns whether it is ready."""

    def draw(self, blits: list[Blit]) -> bool:
        """Returns whether the frame differs from the last."""

    def snapshot(self) -> Surface:
        """An image of the last frame, for blits to this output. It is valid until a frame is drawn without it."""
