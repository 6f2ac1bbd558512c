"""The language that the program speaks. It can change at any time, so translate text when it is shown."""

import gettext
import os
import re
from collections.abc import Iterable
from functools import cache
from itertools import chain

from game.core import system_locales
from game.core.resources import ASSETS

LANGUAGES = {"en": "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文"}

_CHINESE, _LATIN = r"[\u4e00-\u9fff]", r"[0-9A-Za-z\u00c0-\u017f]"
_CHINESE_MEETS_LATIN = f"{_CHINESE}{_LATIN}|{_LATIN}{_CHINESE}"

_current = "en"


class _Template(str):
    """A translation with placeholders. Only once they are filled is it known where Chinese needs a space."""

    def format(self, *args: object, **kwargs: object) -> str:
        text = ""
        for piece in _pieces(self):
            filled = piece.format(*args, **kwargs)
            gap = " " if re.match(_CHINESE_MEETS_LATIN, text[-1:] + filled[:1]) else ""
            text += gap + filled
        return text


@cache
def _pieces(template: str) -> list[str]:
    """Its placeholders, and the words between them."""
    return re.split(r"(\{\w+(?::[^{}]*)?\})", template)


@cache
def catalog(language: str) -> gettext.NullTranslations:
    return gettext.translation("oddboard", ASSETS / "locale", [language.replace("-", "_")], fallback=True)


def current() -> str:
    return _current


def switch(language: str) -> None:
    global _current
    _current = language


def of_system(more_locales: Iterable[str] = ()) -> str:
    """The language to start in. It is looked for in the environment, the system's settings, then `more_locales`."""
    variables = (os.environ.get(name, "") for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    first_set = next(filter(None, variables), "")
    for locale in chain(first_set.split(":"), system_locales.preferred(), more_locales):
        spoken, *details = re.split("[-_.@]", locale.lower())
        if spoken == "zh":
            traditional = "hans" not in details and {"hant", "tw", "hk", "mo"}.intersection(details)
            return "zh-Hant" if traditional else "zh-Hans"
        if spoken == "en":
            break
    return "en"


def _(message: str) -> str:
    return _spacing(catalog(_current).gettext(message)) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _spacing(catalog(_current).ngettext(singular, plural, count))


def in_sequence(*sentences: str) -> str:
    """Those that are not empty, as one text. Chinese needs no space after its own punctuation."""
    return "".join(each if each.endswith(tuple("。！？")) else f"{each} " for each in sentences if each).rstrip(" ")


def _spacing(text: str) -> str:
    return _Template(text) if _current != "en" and "{" in text else text


def N_(message: str) -> str:
    """Mark a message for the catalogs, to be translated later with `_`."""
    return message
