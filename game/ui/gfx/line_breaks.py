"""Where a line may break."""

import re
from functools import cache, lru_cache
from itertools import accumulate, pairwise
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import budoux

NEVER_FIRST = "，。、；：？！）」』》〉】〕”’…‧·—％,.;:?!)"
NEVER_LAST = "（「『《〈【〔“‘("
_WIDE = "\u2e80-\u9fff\uf900-\ufaff\uff00-\uffef"
_HAN = "\u3400-\u9fff\uf900-\ufaff"
_WORD = rf"[^\s{_WIDE}{NEVER_LAST}/\\]+[/\\]?"
"""A path breaks after its slashes."""
_UNIT = rf"[{NEVER_LAST}]*(?:[{_WIDE}]|{_WORD})[{NEVER_FIRST}]*\s*|."

_NUMBER = r"(?:[一二兩两三四五六七八九十幾几半]+|\d+ ?)"
_COUNTER = "[場场局著着手步個个枚顆颗塊块座格條条次課课題题種种位人分秒點点號号級级天輪轮根張张]"
_TERMS = (
    "[對对]手|等[級级]分?|立方[體体]?|和棋|射中|[著着]法|[話话]筒|局面|得分|派[對对]|冷[卻却]|星星|棋子|正位|毫秒"
    "|[三六]角[方形]|不出[來来]|走不出[來来]|[輪轮]到|收回|吃掉|更好|最佳|最多|不能|只有|名字|方向"
)
"""The program's own common words, which the general model of Chinese often splits."""
_KEPT_WHOLE = (
    # A count with what it counts: 這一場, 第 2 局, 三步, 每局.
    rf"(?:[這这那哪每第上下另同最前後后] ?)?{_NUMBER}{_COUNTER}|[這这那哪每本]{_COUNTER}"
    # A short name in brackets.
    r"|[「《“][^「《“」》”]{1,6}[」》”]"
)
_PARTICLES = "的了們们嗎吗呢吧"
"""These belong to the word before them, so no line starts with one."""
_LONE_CHARACTER = rf"[{_HAN}][{NEVER_FIRST}]*\s*"


def units(text: str) -> list[str]:
    """The smallest pieces: a Latin word or a Chinese character, with its punctuation and the space after it."""
    return re.findall(_UNIT, text, re.DOTALL)


@lru_cache(maxsize=256)
def phrases(text: str) -> tuple[str, ...]:
    """Units joined so that no Chinese word is split, and no character is left alone on the last line."""
    if not re.search(f"[{_HAN}]", text):
        return tuple(units(text))
    word_ends = set(accumulate(map(len, _parser(_is_simplified(text)).parse(text))))
    wholes = (*re.finditer(_KEPT_WHOLE, text), *re.finditer(_TERMS, text))
    kept_whole = {place for found in wholes for place in range(found.start() + 1, found.end())}

    def may_break(place: int) -> bool:
        if place in kept_whole or text[place] in _PARTICLES or re.fullmatch(_LONE_CHARACTER, text[place:]):
            return False
        return place in word_ends or not re.fullmatch(f"[{_HAN}]+", text[place - 1 : place + 1])

    places = filter(may_break, accumulate(map(len, units(text)[:-1])))
    return tuple(text[start:end] for start, end in pairwise((0, *places, len(text))))


def _is_simplified(text: str) -> bool:
    return len(text.encode("gb2312", errors="ignore")) > len(text.encode("big5", errors="ignore"))


@cache
def _parser(simplified: bool) -> "budoux.Parser":
    import budoux

    if simplified:
        return budoux.load_default_simplified_chinese_parser()
    return budoux.load_default_traditional_chinese_parser()
