"""Reads JSON that a person may have edited, with the same limits on every version of Python."""

import json
import re
from itertools import accumulate
from typing import Any

DEEPEST = 100

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_BRACKET = re.compile(r"[][{}]")


def read_json(text: str) -> Any:
    """Raises `ValueError`. Python's own limit on nesting depends on its version and on the size of the stack."""
    brackets = _BRACKET.findall(_STRING.sub("", text))
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in brackets)
    if max(depths, default=0) > DEEPEST:
        raise ValueError("The JSON is nested too deeply")
    return json.loads(text)
