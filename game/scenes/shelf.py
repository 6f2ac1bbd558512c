"""A game's lessons, puzzles and rule book, and how far the player has got with them."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from game.core import language
from game.core.registry import TITLES, Title
from game.learn.lessons import Lesson, load_lessons
from game.learn.puzzles import Puzzle, load_puzzles
from game.learn.rulebook import Topic, load_topics
from game.storage.progress import Kind
from game.ui.app import App

T = TypeVar("T")


class Shelf:
    """A damaged line of a file is reported whenever the file is asked for, and the rest is given."""

    def __init__(self, app: App, game: str) -> None:
        self.game = game
        self._app = app
        self._progress = app.store.progress

    def lessons(self) -> list[Lesson]:
        return self._load(load_lessons)

    def puzzles(self) -> list[Puzzle]:
        return self._load(load_puzzles)

    def topics(self) -> list[Topic]:
        return self._load(load_topics)

    def is_done(self, item: Lesson | Puzzle | Topic) -> bool:
        return self._progress.has(*self._mark(item))

    def mark_done(self, item: Lesson | Puzzle | Topic) -> None:
        self._progress.mark(*self._mark(item))

    def _mark(self, item: Lesson | Puzzle | Topic) -> tuple[Kind, str]:
        if isinstance(item, Puzzle):
            return Kind.PUZZLE, item.id
        return Kind.LESSON if isinstance(item, Lesson) else Kind.TOPIC, f"{self.game}/{item.id}"

    def _load(self, load: Callable[[Title, list[str]], list[T]]) -> list[T]:
        items, problems = _read(load, TITLES[self.game], language.current())
        for problem in problems:
            self._app.toasts.show(problem)
        return items


@cache
def _read(load: Callable[[Title, list[str]], list[Any]], title: Title, _language: str) -> tuple[list[Any], list[str]]:
    """Loading replays every record, so it is done once. The problems are worded in the language of the time."""
    problems: list[str] = []
    return load(title, problems), problems
