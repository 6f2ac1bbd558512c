"""Telling how a player's text file is encoded."""

import codecs
import re
import unicodedata
from collections import Counter
from contextlib import suppress
from functools import lru_cache

# UTF-32 goes first, since its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

# A tie goes to the earlier: GB text often reads as common Big5 characters, but Big5 text seldom as common GB ones.
_LEGACY = ("gb18030", "cp950", "big5hkscs", "cp1252")

_COMMON_CHARACTERS = (("gb2312", b"\xb0\xa1", b"\xd7\xf9"), ("cp950", b"\xa4\x40", b"\xc6\x7e"))
_IN_LATIN_WORD = re.compile(r"[A-Za-z][À-ÿ’](?![^\0-\x7f])")


def wide_encoding(start: bytes) -> str | None:
    """UTF-16 or UTF-32, if a text that starts so is in one of them."""
    for mark, encoding in _MARKS.items():
        if start.startswith(mark):
            return encoding
    # With no mark, the zero halves of ASCII letters give UTF-16 away.
    lean = start[1::2].count(0) - start[0::2].count(0)
    if abs(lean) > max(1, len(start) // 8):
        return "utf-16-le" if lean > 0 else "utf-16-be"
    return None


class Decoder:
    """Reads lines as UTF-8, or else in the older encoding that makes most sense of all the lines seen so far."""

    def __init__(self) -> None:
        self._sense = dict.fromkeys(_LEGACY, 0)

    def study(self, line: bytes) -> None:
        try:
            line.decode()
        except UnicodeDecodeError:
            for encoding in _LEGACY:
                self._sense[encoding] += _sense(line.decode(encoding, errors="replace"))

    def decode(self, line: bytes) -> str:
        line = line.removeprefix(codecs.BOM_UTF8)
        for encoding in ("utf-8", *sorted(_LEGACY, key=lambda encoding: -self._sense[encoding])):
            with suppress(UnicodeDecodeError):
                return line.decode(encoding)
        return line.decode(errors="replace")


def decode(content: bytes) -> str:
    """A whole small file."""
    if encoding := wide_encoding(content):
        return content.decode(encoding, errors="replace")
    decoder = Decoder()
    decoder.study(content)
    return decoder.decode(content)


def _sense(text: str) -> int:
    """How much the text looks like something that a player wrote."""
    letters = sum(_weight(letter) * count for letter, count in Counter(text).items() if not letter.isascii())
    return letters + 4 * len(_IN_LATIN_WORD.findall(text))


@lru_cache(maxsize=8192)
def _weight(letter: str) -> int:
    if letter in "\u3000、。" or "！" <= letter <= "～":
        return 3
    for encoding, first, last in _COMMON_CHARACTERS:
        if first <= letter.encode(encoding, errors="ignore") <= last:
            return 2
    if unicodedata.name(letter, "").startswith("CJK UNIFIED"):
        return 0
    return -4 if letter == "\ufffd" else -1
