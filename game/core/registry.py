"""The games that the program knows.

A game is a package whose modules are each loaded when first needed: `rules` (with `RULES`), `view.poster` (with
`POSTER`), `view.table` (with `VIEW`), and if it has them, `engine` (with `ENGINE`) and `ideas` (with `IDEAS`).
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

    def part(self, name: str, export: str = "") -> Any:
        """What that module exports: unless told otherwise, its own name in capitals."""
        return getattr(import_module(f"{self.package}.{name}"), export or name.upper())


TITLES = {
    title.id: title
    for title in (
        Title("game.titles.clock"),
        Title("game.titles.rhombus"),
        Title("game.titles.singer"),
        Title("game.titles.konigsberg"),
    )
}
