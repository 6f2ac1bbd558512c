"""Lets the menu appear before the other screens have been imported."""

from collections.abc import Callable
from typing import Any, cast

from game.scenes.routes import Routes


class _Deferred:
    def __init__(self, find: Callable[[], Routes]) -> None:
        self._find = find

    def __getattr__(self, route: str) -> Any:
        return getattr(self._find(), route)


def deferred(find: Callable[[], Routes]) -> Routes:
    """The routes that `find` returns. It is not called until one of them is wanted."""
    return cast(Routes, _Deferred(find))
