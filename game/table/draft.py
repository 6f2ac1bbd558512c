"""A position that is being set up. Each title's `view/editor.py` has a `Draft`, which the one editor works on."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from pygame import Vector2

from game.core.language import _
from game.core.rules import Seat
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, NIGHT
from game.ui.widgets.basic import Picture

S = TypeVar("S", bound=Hashable)
"""A spot: where something can be put."""


class Tool(NamedTuple):
    """A kind of piece."""

    name: str
    picture: Picture


class Setting(NamedTuple):
    """A part of the position that is not on the board, such as a score."""

    label: str
    values: Sequence[str]
    current: int
    choose: Callable[[int], "AnyDraft"]
    """Given the index of a value."""


class Draft(ABC, Generic[S]):
    """Immutable, and free to be inconsistent. It draws inside `BOARD`, with `first` in amber.

    A tool is given by its index in `tools`.
    """

    @property
    @abstractmethod
    def setup(self) -> str:
        """Its text, which `Rules.start` judges."""

    @property
    @abstractmethod
    def help(self) -> str:
        """How to put pieces down."""

    @property
    @abstractmethod
    def reach(self) -> float:
        """How near to a spot the pointer must be."""

    @abstractmethod
    def tools(self) -> list[Tool]: ...

    @abstractmethod
    def settings(self) -> list[Setting]: ...

    @abstractmethod
    def spots(self, tool: int) -> Mapping[S, Vector2]: ...

    @abstractmethod
    def pieces(self) -> Mapping[S, Vector2]:
        """The spots that hold something that can be removed."""

    @abstractmethod
    def put(self, tool: int, spot: S) -> "Draft[S]":
        """Raises `Illegal` if there is no such piece left, or no room for it."""

    @abstractmethod
    def without(self, spot: S) -> "Draft[S]": ...

    @abstractmethod
    def cleared(self) -> "Draft[S]": ...

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def draw_cursor(self, canvas: Canvas, spot: S, at: Vector2) -> None:
        for colour, width in ((NIGHT, 8), (CREAM, 4)):
            canvas.circle(at, min(self.reach, 46), stroke=colour, width=width)

    def draw_ghost(self, canvas: Canvas, tool: int, spot: S) -> None:
        """What the tool would put on a free spot."""
        self.tools()[tool].picture(canvas, self.spots(tool)[spot], 70)

    def blamed(self, problem: str) -> list[Vector2]:
        """Where the pieces are that make it inconsistent, as far as `problem` tells."""
        return []

    def tool_after(self, tool: int) -> int:
        """The tool to hold once this one has been used."""
        return tool

    def role(self, seat: Seat) -> str:
        return _("Amber player") if seat is Seat.FIRST else _("Blue player")

    def seat_setting(self, label: str, seat: Seat, choose: Callable[[Seat], "AnyDraft"]) -> Setting:
        return Setting(label, [self.role(each) for each in Seat], seat, lambda index: choose(Seat(index)))


AnyDraft: TypeAlias = Draft[Any]
