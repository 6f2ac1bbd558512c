"""The coach's sentences say “you” to the mover. For any other reader, they are reworded to name the mover."""

import re

_PHRASES = {
    "you both": "both sides",
    "you have": "{mover} has",
    **{f"you {verb}": f"{{mover}} {verb}s" for verb in ("act", "get", "hold", "score", "stop", "win")},
    "and are shot": "and is shot",
    "yours": "{mover}'s",
    "your": "{mover}'s",
    "you": "{mover}",
}
"""English. A phrase comes before any that it begins with."""
_ENGLISH = re.compile(rf"\b(?:{'|'.join(_PHRASES)})\b")
_CHINESE = {"你們": "雙方", "你们": "双方", "你": "{mover}"}


def in_third_person(template: str) -> str:
    """A translated message, with `{mover}` for each “you”. It keeps its class, which spaces Chinese when filled in."""
    text = _ENGLISH.sub(lambda found: _PHRASES[found[0]], template)
    for word, replacement in _CHINESE.items():
        text = text.replace(word, replacement)
    return type(template)(text)
