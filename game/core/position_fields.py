"""The form that position texts share: one word, of fields with slashes between them. An empty field is a hyphen.

It has no sign that a chat would take for emphasis, a link, a mention or a smiley.
"""

import re

from game.core.language import _
from game.core.rules import Seat, Unreadable

_WORD = "[-+0-9a-z]++"
_LIST = f"{_WORD}(?: ?[,、] ?{_WORD})*+"
_POSITION = re.compile(
    rf"(?!1/2)(?P<open>\()?(?P<fields>{_WORD} ?/(?: ?{_LIST} ?/)*+(?: ?{_WORD})?)(?(open)\)?)", re.IGNORECASE
)
"""A slash after the first word tells a position from moves, but for the result 1/2."""


def split_position(text: str) -> tuple[str | None, str]:
    """The position with which tidied text begins, if any, and the rest."""
    found = _POSITION.match(text)
    if not found:
        return None, text
    return found["fields"].replace(" ", "").replace("、", ","), text[found.end() :].lstrip(" :")


def read_fields(text: str, example: str) -> list[str]:
    """In lower case. Raises `Unreadable` unless there are as many as in the example."""
    fields, wanted = text.lower().split("/"), example.count("/") + 1
    if len(fields) != wanted or not all(fields):
        message = _("A position has {count} parts with slashes between them, like {example}")
        raise Unreadable(message.format(count=wanted, example=example))
    return ["" if field == "-" else field for field in fields]


def write_fields(*fields: object) -> str:
    return "/".join(str(field) or "-" for field in fields)


def read_seat(field: str) -> Seat:
    if field not in map(str, Seat):
        raise Unreadable(_("A position ends with who is to move: “first” or “second”"))
    return Seat[field.upper()]
