"""The player's settings, and their form as JSON."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal, NamedTuple

from game.club.person import FIRST, SECOND, Person
from game.core.language import LANGUAGES
from game.core.match import BOT_LEVELS, NAME_LENGTH, SIDES, Player, Side

SPEEDS = (0.5, 0.75, 1.0, 1.5, 2.0, 3.0)
"""The animation speeds that the screen offers. The file may hold any speed between them."""
TIMERS = (0, 3, 5, 10)
GRAPHICS = ("auto", "gpu", "software")


class Placement(NamedTuple):
    """The window's place and size when it is not maximised, in the desktop's units."""

    left: int
    top: int
    width: int
    height: int
    maximised: bool


@dataclass(frozen=True)
class Settings:
    """What the player has chosen. A field that is a pair has one value for each side."""

    language: str | None = None
    """None follows the system."""
    speed: float = 1.0
    reduced_motion: bool = False
    music_volume: float = 0.5
    effects_volume: float = 0.8
    fullscreen: bool = False
    graphics: Literal["auto", "gpu", "software"] = "auto"
    window: Placement | None = None
    turn_table: bool = True
    rumble: bool = True
    move_values: bool = True
    """Whether Study shows what each move is worth."""
    talk: bool = True
    """Whether the animals say their lines."""
    names: tuple[str, str] = ("", "")
    """Those of formats 1 and 2, with which a roster begins."""
    person: str = FIRST
    """The id of whoever is learning and solving now."""
    roster: Mapping[str, Person] = field(default_factory=dict, compare=False, repr=False)
    """Everyone, by id, for their avatars and assists. The store keeps it in the database, and not in the file."""

    # A guest's.
    avatars: tuple[str, str] = ("buns", "spikes")
    assists_off: tuple[frozenset[str], frozenset[str]] = (frozenset(), frozenset())

    # The last choices on the set-up screen.
    levels: tuple[int | None, int | None] = (None, 2)
    seats: tuple[str, str] = (FIRST, SECOND)
    """Where no bot sits: a person's id, or nothing for a guest."""
    starter: Side = Side.AMBER
    timer: int = 0
    """Minutes, or 0 for none."""
    fair_deal: bool = True

    @property
    def current_person(self) -> Person:
        """If they have been removed, the first of the others."""
        present = (person for person in self.roster.values() if not person.removed)
        return self._present(self.person) or next(present, Person(FIRST))

    @property
    def players(self) -> tuple[Player, Player]:
        """Who sits on each side of the set-up. Nobody sits on both."""
        amber, blue = map(self._player, SIDES)
        return amber, Player() if blue.person and blue.person == amber.person else blue

    def _player(self, side: Side) -> Player:
        """The seat of someone who is not in the roster goes to the current person, or failing that to a guest."""
        if self.levels[side] or not self.seats[side]:
            return Player(level=self.levels[side])
        if person := self._present(self.seats[side]):
            return person.player
        opposite = not self.levels[side.other] and self.seats[side.other] == self.current_person.id
        return Player() if opposite else self.current_person.player

    def _present(self, id: str) -> Person | None:
        person = self.roster.get(id)
        return None if not person or person.removed else person


Reader = Callable[[Any], Any]
"""Gives a setting from its JSON value, or raises `ValueError`."""


def _checked(value: Any, good: bool) -> Any:
    if not good:
        raise ValueError
    return value


def _number(value: Any) -> float:
    """Someone who edits the file may put a number in quotes."""
    return float(str(_checked(value, type(value) in (int, float, str))))


def _between(low: float, high: float) -> Reader:
    return lambda value: _checked(_number(value), low <= _number(value) <= high)


def _one_of(choices: Collection[int]) -> Reader:
    return lambda value: int(_checked(_number(value), _number(value) in choices))


def _optional(read: Reader) -> Reader:
    return lambda value: None if value is None else read(value)


def _pair(read: Reader) -> Reader:
    def read_pair(value: Any) -> tuple[Any, ...]:
        is_pair = isinstance(value, list) and len(value) == len(SIDES)
        return tuple(map(read, _checked(value, is_pair)))

    return read_pair


def _side(value: Any) -> Side:
    return Side(_one_of(SIDES)(value))


def _text(value: Any) -> Any:
    return _checked(value, isinstance(value, str))


def _name(value: Any) -> Any:
    return _text(value)[:NAME_LENGTH]


def _words(value: Any) -> frozenset[str]:
    return frozenset(_checked(value, isinstance(value, list) and all(isinstance(word, str) for word in value)))


def _switch(value: Any) -> Any:
    return _checked(value, isinstance(value, bool))


def _language(value: Any) -> Any:
    return _checked(value, isinstance(value, str) and value in LANGUAGES)


def _placement(value: Any) -> Placement:
    left, top, width, height, maximised = _checked(value, isinstance(value, list))
    place, length = _between(-100_000, 100_000), _between(1, 100_000)
    return Placement(int(place(left)), int(place(top)), int(length(width)), int(length(height)), _switch(maximised))


_READERS: dict[str, Reader] = {
    "language": _optional(_language),
    "speed": _between(SPEEDS[0], SPEEDS[-1]),
    "reduced_motion": _switch,
    "music_volume": _between(0, 1),
    "effects_volume": _between(0, 1),
    "fullscreen": _switch,
    "graphics": lambda value: _checked(value, value in GRAPHICS),
    "window": _optional(_placement),
    "turn_table": _switch,
    "rumble": _switch,
    "move_values": _switch,
    "talk": _switch,
    "names": _pair(_name),
    "person": _text,
    "avatars": _pair(_text),
    "assists_off": _pair(_words),
    "levels": _pair(_optional(_one_of(BOT_LEVELS))),
    "seats": _pair(_text),
    "starter": _side,
    "timer": _one_of(TIMERS),
    "fair_deal": _switch,
}


def to_values(settings: Settings) -> dict[str, Any]:
    values: dict[str, Any] = json.loads(json.dumps(asdict(replace(settings, roster={})), default=sorted))
    del values["roster"]
    return values


def from_values(values: Mapping[str, Any]) -> tuple[Settings, list[str]]:
    """The settings, and the names of those whose values were bad and so have their defaults."""
    good, bad = {}, []
    for name, read in _READERS.items():
        if name in values:
            try:
                good[name] = read(values[name])
            except ValueError:
                bad.append(name)
    return Settings(**good), bad


def parse_values(text: str) -> tuple[dict[str, Any], bool]:
    """The values in a settings file, and whether it is valid JSON. From a damaged one, those that are intact."""
    with suppress(ValueError, RecursionError):
        if isinstance(whole := json.loads(text), dict):
            return whole, True
    values = {}
    for key in re.finditer(r'"(\w+)"\s*:\s*', text):
        with suppress(ValueError, RecursionError):
            value, end = json.JSONDecoder().raw_decode(text, key.end())
            # With nothing to close it, a number may be cut short: 0.75 would read as 0.7.
            if text[end : end + 1] in tuple(",} \t\r\n"):
                values[key[1]] = value
    return values, False
