"""A record: one round on one line. It is written in one way, and read in every way that people type it."""

import re
import unicodedata
from functools import cache

from game.core.language import LANGUAGES, _, catalog
from game.core.lines import LONGEST_LINE, too_long
from game.core.registry import TITLES, Title
from game.core.round import AnyRound, Round, quoted
from game.core.rules import AnyRules, Unreadable

_INVISIBLE = "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a"
_LOOKALIKES = str.maketrans({"、": ","} | dict.fromkeys("−‐–—", "-") | dict.fromkeys("’‘ʼ`´", "'"))
_BRACKETED = re.compile(r"[\[({【「] ?([-0-9,;]+) ?[\])}】」]")


def tidy(text: str) -> str:
    """The text in plain letters, digits and signs, with single spaces between its words."""
    # NFKC would make a space of ´, and makes 、 of its narrow form, so look-alikes are replaced on both sides of it.
    plain = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES)).translate(_LOOKALIKES)
    return " ".join(re.sub(f"[{_INVISIBLE}]", "", plain).split())


def tidy_move(text: str) -> str:
    """A move typed at the table, ready for `Round.play_written`. It is one move, so no space in it means anything."""
    # But two numbers must not run together into a third.
    return re.sub("(?<![0-9]) | (?![0-9])", "", tidy(text))


def is_record(line: str) -> bool:
    """False for a blank line or a comment."""
    return tidy(line)[:1] not in ("", "#")


def split_record(line: str) -> tuple[AnyRules, list[str]]:
    """The record's game, and the words that follow it. Raises `Unreadable` if it has no game."""
    if len(line) > LONGEST_LINE:
        raise too_long()
    text = re.sub(" ?([,;]) ?", r"\1", tidy(line))
    text = _BRACKETED.sub(r"\1", text).rstrip(".。,; ")
    for name, rules in _names(*TITLES.values()):
        if found := name.match(text):
            return rules, text[found.end() :].split()
    for title in TITLES.values():
        if title.rules.claims(text):
            return title.rules, text.split()
    message = _("“{name}” is not a game: use {games}")
    raise Unreadable(message.format(name=quoted(tidy(line).partition(" ")[0]), games=", ".join(TITLES)))


def read_record(line: str) -> AnyRound:
    """Raises `Unreadable` or `Illegal`, with the move's number and the cause."""
    rules, words = split_record(line)
    played = Round.begin(rules, words.pop(0) if rules.dealt and words else "")
    for word in words:
        played = played.play_written(word)
    return played


def write_record(played: AnyRound) -> str:
    rules = played.rules
    return " ".join(filter(None, [rules.id, played.setup, *map(rules.write, played.moves)]))


@cache
def _names(*titles: Title) -> list[tuple[re.Pattern[str], AnyRules]]:
    """Each id and shown name. The longest go first, since one may begin with another."""
    names = {title.id: title.rules for title in titles}
    for title in titles:
        names |= {catalog(language).gettext(title.rules.name): title.rules for language in LANGUAGES}
    return [(_spellings(name), names[name]) for name in sorted(names, key=len, reverse=True)]


def _spellings(name: str) -> re.Pattern[str]:
    letters = []
    for letter in filter(str.isalnum, name):
        bare = unicodedata.normalize("NFD", letter)[0]
        letters.append(letter if bare == letter else f"(?:{letter}|{bare}e?)")
    # Chinese needs no space after a name, but a Latin name must not be the start of a longer word.
    end = r"(?![^ :])" if name[-1].isascii() else ""
    return re.compile("[- _']{0,3}".join(letters) + end + " ?:?", re.IGNORECASE)
