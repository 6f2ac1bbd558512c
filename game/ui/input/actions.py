"""What a player can do, whatever the device. Scenes and boards see only these."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from pygame import Vector2

from game.ui.gfx.theme import Point

T = TypeVar("T")

Device: TypeAlias = int
"""A pad's instance id, or `KEYBOARD`, which includes the mouse."""
KEYBOARD: Device = -1


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    BACK = auto()
    NEXT = auto()
    PREVIOUS = auto()
    FIRST = auto()
    LAST = auto()
    PASS = auto()
    TURN = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    RULES = auto()
    MENU = auto()
    TYPE = auto()
    COPY = auto()
    PASTE = auto()
    DELETE = auto()
    FULLSCREEN = auto()
    OTHER = auto()
    """A key with no meaning of its own. It still wakes an idle menu, and hurries an animation."""


DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}
STEPS = {Action.NEXT: 1, Action.PREVIOUS: -1}


@dataclass(frozen=True)
class Press:
    action: Action
    device: Device = KEYBOARD
    by_mouse: bool = field(default=False, compare=False)


@dataclass(frozen=True)
class Hover:
    at: Vector2
    held: bool = False


@dataclass(frozen=True)
class Click:
    """The left mouse button went down."""

    at: Vector2


@dataclass(frozen=True)
class Release:
    at: Vector2


@dataclass(frozen=True)
class Scroll:
    """The wheel turned: 1 is down, or onwards."""

    step: int


@dataclass(frozen=True)
class Typed:
    text: str
    composing: bool = False
    """True for what an input method is still working on."""


@dataclass(frozen=True)
class FileDropped:
    path: Path


@dataclass(frozen=True)
class Interrupted:
    """The player can no longer play: a pad was pulled, or the window was minimised."""


Input: TypeAlias = Press | Hover | Click | Release | Scroll | Typed | FileDropped | Interrupted


class Shortcut(NamedTuple):
    """What an action does on a screen. With a label, it is also a button in the footer."""

    action: Action
    label: str
    run: Callable[[], object]


def do_nothing(*_arguments: object) -> None:
    """For a callback that nobody needs."""


def towards(origin: Point, action: Action, places: Mapping[T, Point]) -> T | None:
    """Where a cursor goes: the nearest place in that direction, favouring those straight ahead."""
    heading = Vector2(DIRECTIONS[action])
    costs = {}
    for key, place in places.items():
        offset = Vector2(place) - origin
        ahead, aside = offset.dot(heading), abs(offset.cross(heading))
        if ahead > 1:
            costs[key] = ahead + 2 * aside
    return min(costs, key=costs.__getitem__, default=None)


def nearest(point: Point, places: Mapping[T, Point], within: float) -> T | None:
    distances = {key: Vector2(point).distance_to(place) for key, place in places.items()}
    found = min(distances, key=distances.__getitem__, default=None)
    return found if found is not None and distances[found] <= within else None
