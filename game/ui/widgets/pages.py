"""A long list, shown a page at a time."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from pygame import FRect

from game.ui.widgets.basic import Choice

T = TypeVar("T")


def paged(items: Sequence[T], size: int) -> list[Sequence[T]]:
    """An empty list has one page, with nothing on it."""
    return [items[start : start + size] for start in range(0, max(1, len(items)), size)]


def pager(rect: FRect, page: int, count: int, turn_to: Callable[[int], object]) -> Choice:
    """Pages are counted from 0, and shown from 1."""
    return Choice.among(rect, "", range(count), page, lambda each: f"{each + 1} / {count}", turn_to)
