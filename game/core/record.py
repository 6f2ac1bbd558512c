"""A record: one round on one line. It is written in one way, and read in every way that people type it."""

import re
import unicodedata
from functools import cache

from game.core.language import LANGUAGES, _, catalog
from game.core.lines import LONGEST_LINE, too_long
from game.core.move_list import split_moves
from game.core.position_fields import split_position
from game.core.registry import TITLES, Title
from game.core.round import AnyRound, Round, quoted
from game.core.rules import AnyRules, Unreadable
from game.core.tidying import QUOTES, tidy_record, unbracketed
from game.core.tidying import tidy as tidy
from game.core.tidying import tidy_move as tidy_move

_LIST_NUMBER = re.compile(rf"(?:[0-9]{{1,4}}[.)] |\([0-9]{{1,4}}\) ?(?![ ,、;]))[{QUOTES}]*")
_ITEM = r"(?:\([-0-9,、; ]+\)|-?[0-9]+)"
_JOINT = r"(?:(?: ?[,、;])+ ?|(?=\([,、;])|(?<=[,、;]\)))"
_END = rf"(?:(?<=;[01]); ?[A-Za-z][-A-Za-z]*+|(?<=\))|(?=[ :({QUOTES}]|$))"
_SETUP = re.compile(rf"{_ITEM}(?:{_JOINT}{_ITEM})*+{_END}|[^ ,、;]*(?: ?[,、;] ?[^ ,、;]*)*")
"""Numbers and bracketed lists, joined by commas, and perhaps a last word.

Failing that, any words so joined, for the game to refuse.
"""


def is_record(line: str) -> bool:
    """False for a blank line, a comment, or the fence of a block of code."""
    text = tidy_record(line)
    return bool(text) and not text.startswith("#")


def find_game(line: str) -> tuple[AnyRules, str]:
    """The record's game, and the tidied text that follows its name. Raises `Unreadable` if it has no game."""
    if len(line) > LONGEST_LINE:
        raise too_long()
    text = tidy_record(line)
    if named := named_game(text):
        return named
    for start in _starts(text):
        for title in TITLES.values():
            if title.rules.claims(split_setup(start)[0]) or title.rules.claims(start):
                return title.rules, start
    message = _("“{name}” is not a game: use {games}")
    raise Unreadable(message.format(name=quoted(next(iter(line.split()), "")), games=", ".join(TITLES)))


def named_game(text: str) -> tuple[AnyRules, str] | None:
    """The game whose name begins the tidied text, and the rest."""
    for start in _starts(text):
        for name, rules in _names(*TITLES.values()):
            if found := name.match(start):
                return rules, start[found.end() :].lstrip(f" :{QUOTES}")
    return None


def split_setup(text: str) -> tuple[str, str]:
    """The set-up with which tidied text begins, and the rest."""
    found = _SETUP.match(text)
    end = found.end() if found else 0
    return unbracketed(text[:end]).rstrip(","), text[end:].lstrip(" :")


def split_record(line: str) -> tuple[AnyRules, list[str]]:
    """The record's game, and its set-up and moves. Raises `Unreadable` if it has no game, or unclear move numbers."""
    rules, setup, moves = _parts(line)
    return rules, moves if setup is None else [setup, *moves]


def read_record(line: str) -> AnyRound:
    """Raises `Unreadable` or `Illegal`, with the move's number and the cause."""
    rules, setup, moves = _parts(line)
    played = Round.begin(rules, setup or "")
    for move in moves:
        played = played.play_written(move)
    return played


def write_record(played: AnyRound) -> str:
    rules = played.rules
    return " ".join(filter(None, [rules.id, played.setup, *map(rules.write, played.moves)]))


def position_record(played: AnyRound) -> str:
    """A record with no moves, which starts where the round stands. Only the history for endless play is lost."""
    rules = played.rules
    if not rules.has_position_text:
        return write_record(played)
    return f"{rules.id} {rules.write_setup(played.position)}".rstrip()


def _parts(line: str) -> tuple[AnyRules, str | None, list[str]]:
    """The game, the set-up if there is one, and the moves."""
    rules, text = find_game(line)
    setup = None
    if rules.dealt and text:
        setup, text = split_setup(text)
    elif rules.has_position_text:
        setup, text = split_position(text)
    return rules, setup, split_moves(rules, text)


def _starts(text: str) -> list[str]:
    """Where a record may begin: at once, or after its number in a list."""
    listed = _LIST_NUMBER.match(text)
    return [text, text[listed.end() :]] if listed else [text]


@cache
def _names(*titles: Title) -> list[tuple[re.Pattern[str], AnyRules]]:
    """Each id and shown name. The longest go first, since one may begin with another."""
    names = {title.id: title.rules for title in titles}
    for title in titles:
        names |= {catalog(language).gettext(title.rules.name): title.rules for language in LANGUAGES}
    return [(_spellings(name), names[name]) for name in sorted(names, key=len, reverse=True)]


def _spellings(name: str) -> re.Pattern[str]:
    """Matches the name in any case, with or without its accents, spaces and hyphens."""
    letters = []
    for letter in filter(str.isalnum, name):
        bare = unicodedata.normalize("NFD", letter)[0]
        letters.append(letter if bare == letter else f"(?:{letter}|{bare}e?)")
    # Chinese needs no space after a name, but a Latin name must not be the start of a longer word.
    end = f"(?![^ :,(){QUOTES}])" if name[-1].isascii() else ""
    spelt = "[- _']{0,3}".join(letters) + end
    return re.compile(rf"\( ?{spelt} ?\)|{spelt}", re.IGNORECASE)
