"""A game's lessons, puzzles and rule book, and how far the player has got with them."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

from game.analysis.head_start import spread_of
from game.analysis.ideas import Idea, playbook_of
from game.bots.ratings import scale_of
from game.club.handicaps import worth_of
from game.core import language
from game.core.language import _
from game.core.registry import TITLES, Title
from game.learn.deals import lasting_starts, listed_deals, listed_starts, listed_wins
from game.learn.lessons import Lesson, load_lessons, load_strategy
from game.learn.mastery import Mastery, mastery_of
from game.learn.puzzles import Puzzle, load_puzzles
from game.learn.rulebook import Topic, load_topics
from game.storage.progress import Kind, Progress
from game.ui.widgets.toasts import Toasts

T = TypeVar("T")


class Shelf:
    """Each time a file is asked for, its damaged lines are reported in toasts and its good lines are returned."""

    def __init__(self, game: str, progress: Progress, toasts: Toasts) -> None:
        self.game = game
        self._toasts = toasts
        self._progress = progress

    def lessons(self) -> list[Lesson]:
        return self._load(load_lessons)

    def strategy(self) -> list[Lesson]:
        return self._load(load_strategy)

    def lesson_on(self, idea: str) -> Lesson | None:
        return next((lesson for lesson in self.strategy() if lesson.idea == idea), None)

    def ideas(self) -> tuple[Idea[Any], ...]:
        return playbook_of(TITLES[self.game].rules).ideas

    def mastery(self) -> dict[str, Mastery]:
        return mastery_of(self._progress, self.game, self.puzzles())

    def is_known(self) -> bool:
        """Whether the player has done anything in this game."""
        played = bool(self._progress.results(self.game))
        return played or any(map(self.is_done, self.lessons())) or any(map(self.is_done, self.puzzles()))

    def puzzles(self) -> list[Puzzle]:
        return self._load(load_puzzles)

    def topics(self) -> list[Topic]:
        return self._load(load_topics)

    def is_done(self, item: Lesson | Puzzle | Topic) -> bool:
        return self._progress.has(*self._progress_key(item))

    def first_undone(self, lessons: Iterable[Lesson]) -> int | None:
        return next((index for index, lesson in enumerate(lessons) if not self.is_done(lesson)), None)

    def mark_done(self, item: Lesson | Puzzle | Topic) -> None:
        self._progress.mark(*self._progress_key(item))

    def was_helped(self, puzzle: Puzzle) -> bool:
        """Whether a hint was taken before it was first solved."""
        return self._progress.has(Kind.PUZZLE_HELPED, puzzle.id)

    def mark_helped(self, puzzle: Puzzle) -> None:
        if not self.is_done(puzzle):
            self._progress.mark(Kind.PUZZLE_HELPED, puzzle.id)

    def help_note(self, puzzles: Iterable[Puzzle]) -> str:
        """How many of these were solved with help. Empty if none was."""
        count = sum(self.is_done(puzzle) and self.was_helped(puzzle) for puzzle in puzzles)
        return _("{count} with help").format(count=count) if count else ""

    def _progress_key(self, item: Lesson | Puzzle | Topic) -> tuple[Kind, str]:
        if isinstance(item, Puzzle):
            return Kind.PUZZLE, item.id
        kind = Kind.LESSON if isinstance(item, Lesson) else Kind.TOPIC
        return kind, f"{self.game}/{item.id}"

    def _load(self, load: Callable[[Title, list[str]], list[T]]) -> list[T]:
        items, problems = _read(load, TITLES[self.game], None)
        if problems:
            items, problems = _read(load, TITLES[self.game], language.current())
        for problem in problems:
            self._toasts.show(problem)
        return items


def read_levels() -> None:
    """Read every level file ahead of its use, so that no frame has to. It is slow: call it on a thread."""
    for title in list(TITLES.values()):
        listed_deals(title)
        listed_starts(title)
        lasting_starts(title)
        listed_wins(title)
        worth_of(title)
        scale_of(title)
        spread_of(title.rules)
        playbook_of(title.rules)
        for load in (load_topics, load_lessons, load_strategy, load_puzzles):
            _read(load, title, None)


@cache
def _read(
    load: Callable[[Title, list[str]], list[Any]], title: Title, _language: str | None
) -> tuple[list[Any], list[str]]:
    """Cached, as loading replays every record. `_language` only keys the cache, since problems are translated."""
    problems: list[str] = []
    return load(title, problems), problems
