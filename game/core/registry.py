"""The games that the program knows.

A game is a package with three modules, each loaded when first needed: `rules` (with `RULES`), `view` (with `VIEW`)
and, if the plain search is not enough, `engine` (with `ENGINE`).
"""

from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from game.core.resources import LEVELS
from game.core.rules import AnyRules


@dataclass(frozen=True)
class Title:
    package: str
    levels_root: Path = LEVELS

    @property
    def id(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def levels(self) -> Path:
        return self.levels_root / self.id

    @property
    def rules(self) -> AnyRules:
        rules: AnyRules = self.part("rules")
        return rules

    def has(self, part: str) -> bool:
        return find_spec(f"{self.package}.{part}") is not None

    def part(self, name: str) -> Any:
        return getattr(import_module(f"{self.package}.{name}"), name.upper())


TITLES = {
    title.id: title
    for title in (
        Title("game.titles.clock"),
        Title("game.titles.rhombus"),
        Title("game.titles.singer"),
        Title("game.titles.konigsberg"),
    )
}
