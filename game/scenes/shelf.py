"""A game's lessons, puzzles and rule book, and how far the player has got with them."""

from collections.abc import Callable
from typing import TypeVar

from game.core.registry import TITLES, Title
from game.learn.lessons import Lesson, load_lessons
from game.learn.puzzles import Puzzle, load_puzzles
from game.learn.rulebook import Topic, load_topics
from game.storage.progress import Kind
from game.ui.app import App

T = TypeVar("T")


class Shelf:
    """Each call reads its file afresh. A damaged line is reported, and the rest is given."""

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
        problems: list[str] = []
        items = load(TITLES[self.game], problems)
        for problem in problems:
            self._app.toasts.show(problem)
        return items
