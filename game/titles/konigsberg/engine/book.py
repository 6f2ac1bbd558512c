"""The opening book: proved verdicts, one a line.

It has every first walk, up to two fastest answers to each that loses, and every safe reply to those that do not. Mirror
images are left out. A line gives the walks from the start, the result after the last of them and, after a semicolon,
best play to the end: `DEBCGJ = first 5; GCFJIHDABE …`. The count includes that walk if it is the winner's, and a `draw`
has none. A damaged line is logged and skipped.
"""

import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from game.analysis.verdict import Verdict
from game.core.language import _
from game.core.resources import LEVELS
from game.core.rules import RecordError, Result, Unreadable
from game.titles.konigsberg.engine.analysis import preference, proved
from game.titles.konigsberg.engine.symmetry import FLIP, image
from game.titles.konigsberg.rules import RULES, Position, Walk

BOOK_FILE = LEVELS / RULES.id / "book.txt"
_LINE = re.compile("((?:[A-J]+ )+)= (?:draw|(first|second) ([0-9]{1,2}))(;(?: [A-J]+)*)?")


class Book:
    def __init__(self) -> None:
        self._verdicts: dict[Position, dict[Walk, Verdict[Walk]]] = {}
        self._reached: dict[tuple[Walk, ...], Position] = {(): RULES.start("")}

    def add(self, line: str) -> None:
        """Raises `RecordError` for a damaged line."""
        if not (parts := _LINE.fullmatch(" ".join(line.split()))):
            raise Unreadable(_("Write the walks, then = and the result, like DEBCGJ = first 6"))
        walks = tuple(parts[1].split())
        self._reach(walks)
        before = self._reach(walks[:-1])
        winner, moves = (Result(parts[2]).winner, int(parts[3])) if parts[2] else (None, None)
        verdict = proved(walks[-1], before.seat, winner, moves)
        if parts[4]:
            continuation = parts[4].removeprefix(";").split()
            verdict = replace(verdict, line=(verdict.move, *continuation), line_proved=True)
        self._verdicts.setdefault(before, {})[verdict.move] = verdict

    def verdicts(self, position: Position) -> dict[Walk, Verdict[Walk]]:
        found = dict(self._verdicts.get(position, {}))
        for verdict in self._verdicts.get(image(position, FLIP), {}).values():
            line = tuple([walk.translate(FLIP) for walk in verdict.line])
            found[line[0]] = replace(verdict, move=line[0], line=line)
        return found

    def entries(self) -> Iterator[tuple[Position, Verdict[Walk]]]:
        for position, verdicts in self._verdicts.items():
            for verdict in verdicts.values():
                yield position, verdict

    def _reach(self, walks: tuple[Walk, ...]) -> Position:
        if walks not in self._reached:
            self._reached[walks] = RULES.play(self._reach(walks[:-1]), walks[-1]).position
        return self._reached[walks]


def best_of(verdicts: dict[Walk, Verdict[Walk]], safe_walks: int) -> list[Verdict[Walk]]:
    """The position's best walks. Short of a win, the book knows them only if it has every safe walk."""
    top = max(verdicts.values(), key=preference, default=None)
    if top is None or (top.standing < 1 and len(verdicts) < safe_walks):
        return []
    return [verdict for verdict in verdicts.values() if preference(verdict) == preference(top)]


def write_line(before: Sequence[Walk], verdict: Verdict[Walk]) -> str:
    moves = "" if verdict.moves_to_win is None else f" {verdict.moves_to_win}"
    continuation = " ".join([";", *verdict.line[1:]]) if verdict.line_proved else ""
    return f"{' '.join([*before, verdict.move])} = {verdict.proved}{moves}{continuation}"


def read_book(file: Path) -> Book:
    """Whatever can be read of it. The rest is reported."""
    book = Book()
    try:
        lines = file.read_text(encoding="utf-8-sig", errors="replace").split("\n")
    except OSError as error:
        logging.warning("%s: %s", file, error.strerror)
        return book
    for number, line in enumerate(lines, start=1):
        try:
            if line.strip() and not line.lstrip().startswith("#"):
                book.add(line)
        except RecordError as error:
            logging.warning("%s:%d: %s", file, number, error)
    return book


@cache
def shipped_book() -> Book:
    return read_book(BOOK_FILE)
