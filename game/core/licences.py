"""Others' work that ships with the program, and its licences."""

import tomllib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from game.core.resources import ASSETS

FOLDER = ASSETS / "licences"


@dataclass(frozen=True)
class Work:
    name: str
    licence: str
    home: str
    texts: Sequence[str] = ()
    covers: Sequence[str] = ()
    """Patterns for the packages and libraries that it is made of."""

    def notice(self) -> str:
        texts = ((FOLDER / name).read_text(encoding="utf-8").strip("\n") for name in self.texts)
        return "\n\n".join([f"{self.name} ({self.licence})\n{self.home}", *texts])


@cache
def works() -> tuple[Work, ...]:
    index = tomllib.loads((FOLDER / "index.toml").read_text(encoding="utf-8"))
    return tuple(Work(**work) for work in index["work"])


def all_notices() -> str:
    return f"\n\n{'=' * 80}\n\n".join(work.notice() for work in works()) + "\n"
