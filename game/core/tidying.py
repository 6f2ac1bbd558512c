"""Removes from typed or pasted text what cannot change its meaning: widths, look-alikes and a chat's decoration."""

import re
import unicodedata

QUOTES = "'\"“”„«»《》〈〉『』*"
"""Quotation marks and emphasis, as they stand after tidying."""

_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|[\x1a\xad\u061c\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff]"
)
_LOOKALIKES = str.maketrans(dict.fromkeys("−‐–—", "-") | dict.fromkeys("’‘ʼ`´", "'"))
_BRACKETS = str.maketrans(dict.fromkeys("[{【「〔", "(") | dict.fromkeys("]}】」〕", ")"))
_CIRCLED = re.compile("[①-⑳⓪-⓾❶-➓㉑-㉟㊱-㊿]")
_RAISED_AFTER_DIGIT = re.compile(r"(?<=\d)(?=[²³¹⁰⁴-⁹₀-₉¼-¾⒈-⒛])")
_BRACKETED_NUMBERS = re.compile(r"\( ?([-+0-9,; ]+?) ?\)")
_PREFIX = re.compile(rf"^(?:{_INVISIBLE.pattern}|[\s>＞｜│]|[-－+*•·]\s)+")
_FENCE = re.compile("(?:'{3,}|~{3,})(?:te?xt|plain|plaintext)?")
_COMMENT = re.compile(r"(?:(?<!\S)[#＃]|[#＃](?=\S))(?!\d).*|(?<!\S)//.*", re.DOTALL)


def tidy(text: str) -> str:
    """The text in plain letters, digits and signs, with single spaces between its words."""
    return _plain(text).replace("、", ",")


def tidy_move(text: str) -> str:
    """A move typed at the table, ready for `Round.play_written`. It is one move, so no space in it means anything."""
    return unbracketed(tidy_record(text))


def tidy_record(line: str) -> str:
    """The line without its prefix, enclosing quotes and comment. Brackets become round, and ① becomes (1).

    `、` stays, since it may follow a move number as well as stand for a comma.
    """
    text = _CIRCLED.sub(lambda found: f"({unicodedata.numeric(found[0]):.0f})", without_prefix(line))
    # NFKC would turn 1² into 12, so a ^ goes between the digits.
    text = _plain(_RAISED_AFTER_DIGIT.sub("^", text)).translate(_BRACKETS)
    text = text.replace("( ", "(").replace(" )", ")")
    if _FENCE.fullmatch(text):
        return ""
    text = without_comment(text).lstrip(f" {QUOTES}")
    if not _ends_in_move_number(text):
        text = text.rstrip(f" .。,、;!?{QUOTES}")
    if text[:1] + text[-1:] == "()" and " " in text and _closes_at_end(text):
        return text[1:-1].strip()
    if text.startswith("(") and _closes_at_end(f"{text})"):
        return text[1:].strip()
    return text


def without_prefix(line: str) -> str:
    """The line without the signs of a quoted reply or a list before it. The rest stays as it was typed."""
    return _PREFIX.sub("", line)


def without_comment(line: str) -> str:
    """The line up to its `#` or `//`. A `#` before a digit begins a move number instead."""
    return _COMMENT.sub("", line)


def unbracketed(text: str) -> str:
    """One move or set-up from `tidy_record`, with plain commas, and no spaces or brackets round its numbers."""
    text = re.sub(" ?([,;]) ?", r"\1", text.replace("、", ","))
    text = " ".join(_BRACKETED_NUMBERS.sub(r" \1 ", text).split())
    # A space between two numbers stays, so that they cannot run together into a third.
    return re.sub("(?<![0-9]) | (?![0-9])", "", text)


def _plain(text: str) -> str:
    # Look-alikes are replaced before NFKC, which would turn ´ into a space, and after it, since it makes new ones.
    plain = unicodedata.normalize("NFKC", text.translate(_LOOKALIKES)).translate(_LOOKALIKES)
    return " ".join(_INVISIBLE.sub("", plain).split())


def _ends_in_move_number(text: str) -> bool:
    """Whether the last full stop may belong to a number, as in `1. 5 2.`, and not end the sentence."""
    last = re.search(r" ([0-9]{1,4})\. ?$", text)
    return last is not None and f" {int(last[1]) - 1}." in text


def _closes_at_end(text: str) -> bool:
    """Whether the bracket that opens the text stays open until its last letter."""
    depth = 0
    for letter in text[:-1]:
        depth += (letter == "(") - (letter == ")")
        if not depth:
            return False
    return True
