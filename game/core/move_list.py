"""Finds the moves in a record, among move numbers, commas, marks like `!?`, a result and a closing remark."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from itertools import pairwise

from game.core.language import _
from game.core.rules import AnyRules, Unreadable
from game.core.tidying import QUOTES, unbracketed

_GAP = f" ,、;{QUOTES}"
_END = rf"(?=[{_GAP}(]|$)"
_RESULT = re.compile(r"(?:^| )\(?(?:1 ?[-:] ?0|0 ?[-:] ?[01]|1[/⁄]2(?: ?- ?1[/⁄]2)?)\)?$")
_SCORE = re.compile(r"(?:^| )\(?[0-9]{1,2} ?[-:] ?[0-9]{1,2}\)?$")
_REMARK = re.compile(r"\(([^()]*)\)$")


class _Kind(Enum):
    MOVE = auto()
    NUMBER = auto()
    """`1.`, `1)`, `1:` or `#1`, which is never a move."""
    BRACKETED = auto()
    """`(1)`, which is a move number or a move."""
    LISTED = auto()
    """`1、`, which is a move number or a move and a comma."""


@dataclass(frozen=True)
class _Word:
    kind: _Kind
    text: str
    """For all but a move, the digits alone."""


def split_moves(rules: AnyRules, text: str) -> list[str]:
    """The moves in text from `tidy_record`, for `Rules.read`. Raises `Unreadable` if its numbers are ambiguous."""
    words = _words(rules, _without_ending(rules, text))
    kind = _numbering(words, is_move(rules, "1"))
    if kind:
        _check_count(words, kind)
    return [word.text for word in words if word.kind is not kind]


def looks_like_moves(rules: AnyRules, text: str) -> bool:
    """Whether most of the words are in the game's notation."""
    if _RESULT.fullmatch(text):
        return True
    # A line break may leave the end of a number before the moves, and a closing bracket after them.
    moves = _without_ending(rules, text)
    return any(_mostly_moves(rules, each) for each in (moves, moves.lstrip("-0123456789").rstrip(")")))


def _mostly_moves(rules: AnyRules, text: str) -> bool:
    words = _words(rules, text)
    fitting = sum(word.kind is not _Kind.MOVE or is_move(rules, word.text) for word in words)
    return 2 * fitting > len(words)


def is_move(rules: AnyRules, text: str) -> bool:
    try:
        rules.read(text)
    except Unreadable:
        return False
    return True


def _without_ending(rules: AnyRules, text: str) -> str:
    """The text without a closing remark, result or score."""
    remark = _REMARK.search(text)
    if remark and _is_prose(rules, remark[1]) and not _ends_in_phrase(rules, text):
        text = text[: remark.start()].rstrip(f"{_GAP}.。")
    # Where moves are numbers, 5-3 may be two of them.
    result = _RESULT.search(text) or (None if is_move(rules, "1") else _SCORE.search(text))
    return text[: result.start()].rstrip(".。") if result else text


def _is_prose(rules: AnyRules, text: str) -> bool:
    return any(map(str.isalpha, text)) and not _mostly_moves(rules, text)


def _ends_in_phrase(rules: AnyRules, text: str) -> bool:
    """Whether the closing bracket is part of a move."""
    return is_move(rules, _words(rules, text)[-1].text)


def _words(rules: AnyRules, text: str) -> list[_Word]:
    words = []
    for found in _word_pattern(rules.phrase).finditer(text):
        kind = _Kind[(found.lastgroup or "").partition("_")[0]]
        written = found[found.lastgroup or 0]
        words.append(_Word(kind, unbracketed(written) if found.lastgroup == "MOVE_phrase" else written))
    return words


@cache
def _word_pattern(phrase: str) -> re.Pattern[str]:
    """Each choice has one outer group, whose name begins with the word's kind."""
    choices = [
        r"(?P<NUMBER>[0-9]{1,4})(?: ?\.+|[):])",
        r"[#第] ?(?P<NUMBER_after>[0-9]{1,4})(?![0-9]) ?[手著着步]?[.:]?",
        r"\( ?(?P<BRACKETED>[0-9]{1,4}) ?\)[.:]?[!?]*",
        r"(?P<LISTED>[0-9]{1,4}) ?、",
        rf"(?P<MOVE_phrase>{phrase or '(?!)'})[!?]*{_END}",
        rf"(?P<MOVE_marked>[^{_GAP}(!?]+)[!?]*{_END}",
        rf"(?P<MOVE>[^{_GAP}]+)",
    ]
    return re.compile("|".join(choices), re.IGNORECASE)


def _numbering(words: list[_Word], numeric: bool) -> _Kind | None:
    """Which kind of word numbers the moves, if any does. `numeric` says that moves are numbers too."""
    if any(word.kind is _Kind.NUMBER for word in words):
        return _Kind.NUMBER
    if len(words) < 2 or words[0].kind is _Kind.MOVE or words[1].kind is words[0].kind:
        return None
    kind = words[0].kind
    numbers = [int(word.text) for word in words if word.kind is kind]
    if not numeric:
        return kind
    if kind is _Kind.LISTED and numbers == [1]:
        raise Unreadable(_("“1、” may be a move or a move number: write the moves with only spaces between them"))
    counting = all(later == earlier + 1 for earlier, later in pairwise(numbers))
    by_pairs = numbers[:2] == [1, 3] and len(words) > 3 and words[3].kind is kind
    if numbers[:2] in ([1], [1, 2]) or by_pairs or (counting and len(numbers) > 2):
        return kind
    return None


def _check_count(words: list[_Word], kind: _Kind) -> None:
    """Raises `Unreadable` unless the numbers count moves or pairs: else a move may be lost, or they may be moves."""
    last = moves = 0
    for word, following in pairwise([*words, None]):
        if word is None or word.kind is not kind:
            moves += 1
            continue
        number = int(word.text)
        counts_moves = number == moves + 1
        counts_on = number == last + 1 and moves > 0 and last > 0
        # As in chess, a pair's number may stand again before its second move: `1. a 1... b`.
        repeats_pair = kind is _Kind.NUMBER and number == last and moves == 2 * last - 1
        if following is None or following.kind is kind:
            raise Unreadable(_("Move number {number} has no move after it").format(number=number))
        if not (counts_moves or counts_on or repeats_pair):
            message = _("Move number {number} is out of order: count from 1, or leave the numbers out")
            raise Unreadable(message.format(number=number))
        last = number
