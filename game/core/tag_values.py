"""Reads the value of a `# key: value` line."""

import re

from game.core.language import _
from game.core.round import quoted
from game.core.rules import Unreadable
from game.core.tidying import tidy


def parts_of(pattern: str, value: str, example: str) -> tuple[str, ...]:
    """The pattern's groups in the tidied, lower-case value. Raises `Unreadable`, with the example."""
    if found := re.fullmatch(pattern, tidy(value).lower()):
        return found.groups()
    raise bad_value(value, example)


def bad_value(value: str, example: str) -> Unreadable:
    return Unreadable(
        _("“{value}” cannot be read: write it like {example}").format(value=quoted(value), example=example)
    )
