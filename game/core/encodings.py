"""Telling how a player's text file is encoded."""

import codecs
import re
import unicodedata
from collections import Counter
from functools import lru_cache

from game.core import language
from game.core.name_characters import FREQUENT

# UTF-32 goes first, since its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

# A tie goes to the earlier: GB text often reads as common Big5 characters, but Big5 text seldom as common GB ones.
_LEGACY = {"gb18030": "GB18030", "cp950": "Big5", "big5hkscs": "Big5-HKSCS", "cp1252": "Windows-1252"}
"""Each codec, and its name for the player."""
_USUAL = {"en": (), "zh-Hant": ("cp950", "big5hkscs"), "zh-Hans": ("gb18030",)}
"""By the player's language."""

# Points of sense. `tools/measure/encodings.py` shows what they achieve.
_COMMON = 2
_FREQUENT = 5
_LATIN_WEIGHT = 7
_LANGUAGE_WEIGHT = 1
_CLEAR_LEAD = 4

_COMMON_CHARACTERS = (("gb2312", b"\xb0\xa1", b"\xd7\xf9"), ("cp950", b"\xa4\x40", b"\xc6\x7e"))
_IN_LATIN_WORD = re.compile(
    r"(?<=[A-Za-z])[À-ÿŠšŽžŒœ’](?![^\0-\x7f])|(?<![^\0-\x7f])[À-ÞŠŽŒ](?=[a-z]{2})|(?<=[a-z])[ß-ÿ]{2}(?=[a-z])"
)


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
        for encoding in _USUAL[language.current()]:
            self._sense[encoding] = _LANGUAGE_WEIGHT
        self._has_utf_8 = False
        self._has_legacy = False

    def study(self, line: bytes) -> None:
        text = _strictly(line, "utf-8")
        if text is None:
            self._has_legacy = True
            for encoding in _LEGACY:
                self._sense[encoding] += _sense(line.decode(encoding, errors="replace"))
        elif not (text.isascii() or could_be_gb(text)):
            self._has_utf_8 = True

    def decode(self, line: bytes) -> str:
        return self.read(line)[0]

    def read(self, line: bytes) -> tuple[str, str | None]:
        """The text, and the name of its encoding if that is only a guess."""
        line = line.removeprefix(codecs.BOM_UTF8)
        if (text := _strictly(line, "utf-8")) is not None:
            return self._utf_8_or_gb(line, text)
        readings = [(encoding, text) for encoding in self._ranking() if (text := _strictly(line, encoding))]
        if not readings:
            return line.decode(errors="replace"), "UTF-8"
        best, text = readings[0]
        rivals = (self._sense[encoding] for encoding, other in readings if other != text)
        doubtful = any(self._sense[best] - sense < _CLEAR_LEAD for sense in rivals)
        return text, _LEGACY[best] if doubtful else None

    def _utf_8_or_gb(self, line: bytes, text: str) -> tuple[str, str | None]:
        if text.isascii():
            return text, None
        if self._has_legacy and self._ranking()[0] == "gb18030" and not self._has_utf_8 and could_be_gb(text):
            return line.decode("gb18030"), None
        if self._has_utf_8 or self._has_legacy or not could_be_gb(text):
            return text, None
        return line.decode("gb18030"), _LEGACY["gb18030"]

    def _ranking(self) -> list[str]:
        return sorted(_LEGACY, key=lambda encoding: -self._sense[encoding])


def could_be_gb(text: str) -> bool:
    """Whether a `#` line that reads as UTF-8 makes more sense as GB18030: 毛毛 has the same bytes as ëë."""
    if text.isascii() or not text.startswith("#") or max(text) > "\u07ff":
        return False
    for word in re.findall(r"[^\s:]+", text):
        foreign = [letter for letter in word if not letter.isascii()]
        if foreign and _is_spelt(word):
            return False
        if not all(_weight(letter.encode().decode("gb18030")) >= _COMMON for letter in foreign):
            return False
    return True


def decode(content: bytes) -> str:
    """A whole small file."""
    if encoding := wide_encoding(content):
        return content.decode(encoding, errors="replace")
    decoder = Decoder()
    decoder.study(content)
    return decoder.decode(content)


def _strictly(line: bytes, encoding: str) -> str | None:
    try:
        return line.decode(encoding)
    except UnicodeDecodeError:
        return None


def _is_spelt(word: str) -> bool:
    """Whether it could be a word in an alphabet, such as Zoë or Тома."""
    if re.search("[A-Za-z0-9]", word):
        return True
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in word}
    return len(word) > 1 and len(scripts) == 1 and word.isalpha() and (not word.islower() or len(word) > 3)


def _sense(text: str) -> int:
    """How much the text looks like something that a player wrote."""
    letters = sum(_weight(letter) * count for letter, count in Counter(text).items() if not letter.isascii())
    return letters + _LATIN_WEIGHT * len(_IN_LATIN_WORD.findall(text))


@lru_cache(maxsize=8192)
def _weight(letter: str) -> int:
    if letter in FREQUENT:
        return _FREQUENT
    if letter in "\u3000、。" or "！" <= letter <= "～":
        return _COMMON + 1
    for encoding, first, last in _COMMON_CHARACTERS:
        if first <= letter.encode(encoding, errors="ignore") <= last:
            return _COMMON
    if unicodedata.name(letter, "").startswith("CJK UNIFIED"):
        return 0
    return -4 if letter == "\ufffd" else -1
