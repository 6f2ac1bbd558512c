"""Level files: one entry a line, so that a damaged line costs only itself."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from game.core import language
from game.core.json_text import read_json
from game.core.language import N_, _
from game.core.lines import LONGEST_LINE, raw_lines
from game.core.record import read_record
from game.core.round import AnyRound, quoted
from game.core.rules import AnyRules, RecordError, Unreadable

T = TypeVar("T")
Row: TypeAlias = Mapping[str, Any]
"""One JSON object."""

_WRONG_KIND: dict[type, str] = {
    str: N_("“{name}” must be text"),
    int: N_("“{name}” must be a whole number"),
    bool: N_("“{name}” must be true or false"),
    list: N_("“{name}” must be a list"),
    dict: N_("“{name}” must be an object in braces"),
}


@dataclass(frozen=True)
class Words:
    """Text from a level file. `str` gives it in the current language, or else in English."""

    by_language: tuple[tuple[str, str], ...]

    @staticmethod
    def read(value: object, name: str) -> "Words":
        """From a plain string, or an object of strings by language. `name` is the field's, for the message."""
        texts: Row = value if isinstance(value, dict) else {"en": value}
        if "en" not in texts or not all(isinstance(text, str) and text.strip() for text in texts.values()):
            raise Unreadable(_("“{name}” must be text, or text by language with “en” among them").format(name=name))
        # JSON can spell a null or half a surrogate pair, and a font would refuse either in mid-frame.
        if any(letter < " " or "\ud800" <= letter <= "\udfff" for text in texts.values() for letter in text):
            raise Unreadable(_("“{name}” holds a character that cannot be shown").format(name=name))
        return Words(tuple(texts.items()))

    @staticmethod
    def of(text: str) -> "Words":
        """The same in every language."""
        return Words((("en", text),))

    def __str__(self) -> str:
        texts = dict(self.by_language)
        return texts.get(language.current(), texts["en"])


def read_rows(path: Path, parse: Callable[[Row], T], problems: list[str] | None = None) -> list[T]:
    """`read_entries`, for a file of one JSON object a line."""
    return read_entries(path, lambda line: parse(_row(line)), problems)


def read_entries(path: Path, parse: Callable[[str], T], problems: list[str] | None = None) -> list[T]:
    """What `parse` makes of each line that is neither blank nor a `#` comment. A missing file is empty.

    `parse` refuses a line by raising a `RecordError`. That line is left out, and `problems` gains a message.
    """
    problems = [] if problems is None else problems
    name = f"{path.parent.name}/{path.name}"
    entries = []
    try:
        for number, raw in enumerate(raw_lines(path), start=1):
            try:
                if (line := _decoded(raw)) and not line.startswith("#"):
                    entries.append(parse(line))
            except RecordError as error:
                problems.append(_("{file}, line {line}: {cause}").format(file=name, line=number, cause=error))
    except FileNotFoundError:
        pass
    except OSError as error:
        problems.append(_("{file} cannot be read: {cause}").format(file=name, cause=error.strerror))
    return entries


def field(row: Row, name: str, kind: type[T], default: T | None = None) -> T:
    """A field of that type. Without a default, it must be there."""
    value = row.get(name, default)
    if value is None and name not in row:
        raise Unreadable(_("“{name}” is missing").format(name=name))
    return _checked(value, name, kind)


def list_field(row: Row, name: str, kind: type[T], default: list[T] | None = None) -> list[T]:
    values = field(row, name, list, default)
    return [_checked(value, f"{name}[{index}]", kind) for index, value in enumerate(values)]


def words_field(row: Row, name: str) -> Words:
    return Words.read(field(row, name, object), name)


def record_field(row: Row, rules: AnyRules) -> AnyRound:
    """The round in the field `record`, which must be of this game."""
    played = read_record(field(row, "record", str))
    if played.rules.id != rules.id:
        raise Unreadable(_("The record must start with “{game}”").format(game=rules.id))
    return played


def new_id(row: Row, taken: set[str]) -> str:
    """The field `id`, which is added to `taken`. Progress is kept by id, so no two entries may share one."""
    name = field(row, "id", str)
    if not name or not name.isprintable():
        raise Unreadable(_("“id” must be a name, like first-steps"))
    if name in taken:
        raise Unreadable(_("The id “{name}” is used twice").format(name=quoted(name)))
    taken.add(name)
    return name


def _checked(value: object, name: str, kind: type[T]) -> T:
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise Unreadable(_(_WRONG_KIND[kind]).format(name=name))
    return value


def _decoded(raw: bytes | None) -> str:
    # The limit counts the line feed.
    if raw is None or len(raw) >= LONGEST_LINE:
        raise Unreadable(_("The line is longer than {count} bytes").format(count=LONGEST_LINE))
    try:
        return raw.decode("utf-8-sig").strip()
    except UnicodeDecodeError:
        raise Unreadable(_("The line is not UTF-8 text")) from None


def _row(line: str) -> Row:
    try:
        row = read_json(line)
    except json.JSONDecodeError as error:
        raise Unreadable(_("The JSON is broken at column {column}").format(column=error.colno)) from None
    except ValueError:
        raise Unreadable(_("The JSON has too long a number, or is nested too deeply")) from None
    if not isinstance(row, dict):
        raise Unreadable(_("The line must be one JSON object, in braces"))
    return row
