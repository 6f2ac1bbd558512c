"""The live settings: a change made here is saved, and takes effect at once."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.core import language
from game.storage.settings import Settings
from game.storage.store import Store


class Preferences:
    def __init__(self, store: Store, apply: Callable[[], object]) -> None:
        """`apply` is called after each change."""
        self._store = store
        self._apply = apply

    @property
    def current(self) -> Settings:
        return self._store.settings

    def change(self, **changes: Any) -> None:
        self._store.save_settings(replace(self.current, **changes))
        if changes.get("language"):
            language.switch(changes["language"])
        self._apply()
