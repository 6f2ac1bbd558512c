"""Telling how a player's text file is encoded.

Big5, GB18030 and Windows-1252 carry no mark, so the one that makes the most ordinary text and names is chosen, and the
player's language settles a tie.
"""

import codecs
import re
import unicodedata
from collections import Counter
from functools import lru_cache

from game.core import language
from game.core.name_characters import FREQUENT

# UTF-32 goes first, since its little-endian mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}

# A tie goes to the earlier: GB text often reads as common Big5 characters, but Big5 text seldom as common GB ones.
_LEGACY = {"gb18030": "GB18030", "cp950": "Big5", "big5hkscs": "Big5-HKSCS", "cp1252": "Windows-1252"}
"""Each codec, and its name for the player."""
_USUAL_BY_LANGUAGE = {"en": (), "zh-Hant": ("cp950", "big5hkscs"), "zh-Hans": ("gb18030",)}
"""The encodings that a player who uses that language is likely to have."""

# Weights for scoring how plausible a decoded text is. `tools/measure/encodings.py` measures how well they guess.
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
    """UTF-16 or UTF-32, if a text that starts with these bytes is in one of them."""
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if start.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows in its zero bytes: each ASCII letter has one, always on the same side.
    imbalance = start[1::2].count(0) - start[0::2].count(0)
    if abs(imbalance) > max(1, len(start) // 8):
        return "utf-16-le" if imbalance > 0 else "utf-16-be"
    return None


class Decoder:
    """Reads lines as UTF-8, or else in the older encoding that best fits all the lines studied so far."""

    def __init__(self) -> None:
        self._scores = dict.fromkeys(_LEGACY, 0)
        for encoding in _USUAL_BY_LANGUAGE[language.current()]:
            self._scores[encoding] = _LANGUAGE_WEIGHT
        self._has_utf_8 = False
        self._has_legacy = False

    def study(self, line: bytes) -> None:
        """Count the line as evidence of the file's encoding."""
        text = _try_decode(line, "utf-8")
        if text is None:
            self._has_legacy = True
            for encoding in _LEGACY:
                self._scores[encoding] += _score(line.decode(encoding, errors="replace"))
        elif not (text.isascii() or could_be_gb(text)):
            self._has_utf_8 = True

    def decode(self, line: bytes) -> str:
        return self.read(line)[0]

    def read(self, line: bytes) -> tuple[str, str | None]:
        """The text, and the name of its encoding if that is only a guess."""
        line = line.removeprefix(codecs.BOM_UTF8)
        if (text := _try_decode(line, "utf-8")) is not None:
            return self._utf_8_or_gb(line, text)
        readings = [(encoding, text) for encoding in self._ranking() if (text := _try_decode(line, encoding))]
        if not readings:
            return line.decode(errors="replace"), "UTF-8"
        best, text = readings[0]
        rivals = (self._scores[encoding] for encoding, other in readings if other != text)
        doubtful = any(self._scores[best] - score < _CLEAR_LEAD for score in rivals)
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
        return sorted(_LEGACY, key=lambda encoding: -self._scores[encoding])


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
    """The text of a whole small file, in whichever encoding it has."""
    if encoding := wide_encoding(content):
        return content.decode(encoding, errors="replace")
    decoder = Decoder()
    decoder.study(content)
    return decoder.decode(content)


def _try_decode(line: bytes, encoding: str) -> str | None:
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


def _score(text: str) -> int:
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
