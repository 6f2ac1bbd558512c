"""Tells what a `#` line of a match file is: the start of a match, a tag, a near miss, or a comment."""

import re
from difflib import get_close_matches
from typing import NamedTuple

from game.core.match_tags import TAGS
from game.core.tidying import tidy, without_prefix

_MATCH = re.compile(
    r"(?:match|對局|对局|比賽|比赛) ?(?::|(?:[#:]|no\.)? ?[0-9]+(?: ?(?:of|/) ?[0-9]+)?(?: ?[-:.,(].*)?)?"
    r"|第 ?[0-9]+ ?[場场]:?"
)
_OTHER_KEYS = {"先手": "first", "後手": "second", "后手": "second", "日期": "date", "結束": "ended", "结束": "ended"}
_FOREIGN_KEYS = re.compile("white|black|player ?[12]?|players|result|winner|[甲乙黑白]方|[結结]果")
_NAME_KEYS = ("first", "second")


class Tag(NamedTuple):
    key: str
    """One of `TAGS`."""
    value: str


def starts_match(line: str) -> bool:
    return bool(_MATCH.fullmatch(bare_words(line)))


def read_tag(line: str) -> Tag | None:
    # The value is not tidied, because a name stays as it was typed.
    head, *value = re.split("[:：=＝]", line, maxsplit=1)
    if value and (key := _key(bare_words(head))) in TAGS:
        return Tag(key, value[0].strip())
    word, _space, rest = bare_words(line).partition(" ")
    # Without a colon, a name cannot be told from a remark like "first try".
    if rest and (key := _key(word)) in TAGS and key not in _NAME_KEYS:
        return Tag(key, rest)
    return None


def resembles_tag(line: str) -> bool:
    """Whether a line that is no tag was probably meant as one."""
    head, colon, value = bare_words(line).replace("=", ":").partition(":")
    if not colon:
        word, *rest = head.split(" ")
        return _key(word) in _NAME_KEYS and 0 < len(rest) <= 2
    key = head.strip()
    near = len(key) < 20 and get_close_matches(key, [*TAGS, "match", "first player", "second player"], cutoff=0.75)
    return bool(value and (near or _FOREIGN_KEYS.fullmatch(key)))


def bare_words(line: str) -> str:
    """In lower case, without the `#` or what a chat put before it."""
    return tidy(without_prefix(line)).lower().lstrip("# ")


def _key(word: str) -> str:
    return _OTHER_KEYS.get(word, word)
