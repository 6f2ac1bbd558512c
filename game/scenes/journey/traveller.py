"""How far one person has come on the Journey."""

from collections.abc import Iterable, Sequence
from functools import cache

from game.core import language
from game.learn.journey import STARS, Chapter, Stop, load_journey
from game.storage.progress import Kind, Progress
from game.ui.widgets.toasts import Toasts


class Traveller:
    """Every stop of an open chapter can be played. Of a closed one, only the finale can. Stars only grow."""

    def __init__(self, progress: Progress, chapters: Sequence[Chapter] | None = None) -> None:
        self.chapters = shipped_journey() if chapters is None else chapters
        self._progress = progress

    def stars(self, stop: Stop) -> frozenset[int]:
        """The indexes of the goals that were ever met."""
        return frozenset(index for index in range(STARS) if self._progress.has(Kind.STAR, f"{stop.id}/{index}"))

    def award(self, stop: Stop, stars: Iterable[int]) -> frozenset[int]:
        """Returns those that are new."""
        new = frozenset(stars) - self.stars(stop)
        for index in sorted(new):
            self._progress.mark(Kind.STAR, f"{stop.id}/{index}")
        return new

    def stars_in(self, chapter: Chapter) -> int:
        return sum(len(self.stars(stop)) for stop in chapter.stops)

    @property
    def total(self) -> int:
        """It includes the stars of a stop whose line is damaged, so that no chapter closes again."""
        return len(self._progress.keys(Kind.STAR))

    def is_open(self, chapter: Chapter) -> bool:
        """Beating the animal before it opens it. So does beating its own or any later one, and so do enough stars."""
        before = self.neighbour(chapter, -1)
        if before is None or self.total >= chapter.stars_needed:
            return True
        return any(self.stars(each.finale) for each in self.chapters if each.number >= before.number)

    def neighbour(self, chapter: Chapter, way: int) -> Chapter | None:
        index = [each.number for each in self.chapters].index(chapter.number) + way
        return self.chapters[index] if 0 <= index < len(self.chapters) else None

    def new_game(self, chapter: Chapter) -> str | None:
        """The game that it opens with, if no earlier chapter has that game."""
        earlier = {stop.game for each in self.chapters if each.number < chapter.number for stop in each.stops}
        game = chapter.stops[0].game
        return None if game in earlier else game

    def chapter_of(self, stop: Stop) -> Chapter:
        return next(chapter for chapter in self.chapters if chapter.number == stop.chapter)

    @property
    def next_stop(self) -> Stop | None:
        """The first open stop after the furthest one cleared. Failing that, one that was left out or lacks a star."""
        stops = [stop for chapter in self.chapters if self.is_open(chapter) for stop in chapter.stops]
        furthest = max((index for index, stop in enumerate(stops) if self.stars(stop)), default=-1)
        left_out = [stop for stop in stops if not self.stars(stop)]
        unfinished = [stop for stop in stops if len(self.stars(stop)) < STARS]
        return next(iter(stops[furthest + 1 :] or left_out or unfinished), None)


def shipped_journey(toasts: Toasts | None = None) -> list[Chapter]:
    """It is read only once. Its damaged lines are reported in `toasts`."""
    chapters, problems = _read(None)
    if problems and toasts:
        for problem in _read(language.current())[1]:
            toasts.show(problem)
    return chapters


@cache
def _read(_language: str | None) -> tuple[list[Chapter], list[str]]:
    """`_language` only keys the cache, since problems are translated."""
    problems: list[str] = []
    return load_journey(problems), problems
