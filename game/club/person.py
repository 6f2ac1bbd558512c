"""Someone in the roster."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from game.core.language import _
from game.core.match import NAME_LENGTH, Player
from game.core.rules import RecordError

FIRST = "first"
"""The id of the person that every data folder begins with. All that formats 1 and 2 stored is theirs."""
SECOND = "second"
"""The id of whoever had the other name in the settings of formats 1 and 2."""


class Boost(IntEnum):
    """The extra help that someone gets against other people, whatever their ratings are."""

    NONE = 0
    SOME = 1
    MUCH = 2


@dataclass(frozen=True)
class Person:
    id: str
    name: str = ""
    """Only the first person can be without one."""
    avatar: str = "buns"
    assists_off: frozenset[str] = frozenset()
    removed: bool = False
    """A removed person is not offered, but is still named in their matches."""
    outfit: frozenset[str] = frozenset()
    """The ids of the rewards that they have on."""
    boost: Boost = Boost.NONE

    @property
    def player(self) -> Player:
        return Player(self.name, person=self.id)

    @property
    def label(self) -> str:
        """What lists of people call them."""
        return tidy_name(self.name) or _("Player {number}").format(number=1)


def tidy_name(name: str) -> str:
    """On one line, with single spaces, and no longer than a name may be."""
    return " ".join(unicodedata.normalize("NFC", name).split())[:NAME_LENGTH].strip()


def same_name(one: str, other: str) -> bool:
    return _folded(one) == _folded(other)


def checked_name(name: str, others: Iterable[Person]) -> str:
    """The name, tidied. Raises `RecordError` if it shows nothing, or if one of the others has it."""
    name = tidy_name(name)
    if not _folded(name):
        raise RecordError(_("A name needs at least one letter."))
    for other in others:
        if same_name(name, other.label):
            raise RecordError(_("{name} is already here. Choose another name.").format(name=other.label))
    return name


def _folded(name: str) -> str:
    """Without differences of case or width, and without what cannot be seen."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return tidy_name("".join(letter for letter in letters if letter.isprintable() or letter.isspace()))
