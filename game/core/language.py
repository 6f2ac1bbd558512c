"""The language that the program speaks. It can change at any time, so translate text when it is shown."""

import gettext
from functools import cache

from game.core.resources import ASSETS

LANGUAGES = {"en": "English", "zh-Hant": "繁體中文", "zh-Hans": "简体中文"}

_current = "en"


@cache
def catalog(language: str) -> gettext.NullTranslations:
    return gettext.translation("oddboard", ASSETS / "locale", [language.replace("-", "_")], fallback=True)


def current() -> str:
    return _current


def switch(language: str) -> None:
    global _current
    _current = language


def _(message: str) -> str:
    return catalog(_current).gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalog(_current).ngettext(singular, plural, count)


def N_(message: str) -> str:
    """Mark a message for the catalogs, to be translated later with `_`."""
    return message
