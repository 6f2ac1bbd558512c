"""The screens that lead to the lessons and to the puzzles. Each has a column for every game."""

import datetime
from functools import partial
from itertools import chain

from pygame import FRect

from game.core.language import _, ngettext
from game.core.registry import TITLES
from game.learn.lessons import Lesson
from game.learn.puzzles import GRADES, Puzzle, daily_puzzle
from game.scenes.learn.lesson import LessonStep
from game.scenes.learn.puzzle import PuzzleTable
from game.scenes.learn.rulebook import RuleBook
from game.scenes.learn.shelf import Shelf
from game.scenes.play.setup import Deal, Setup
from game.storage.progress import Kind, Progress
from game.table.tabletop import draw_poster
from game.table.view import view_of
from game.ui.app import App
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, DIM
from game.ui.scene import Scene, draw_heading
from game.ui.widgets.basic import Button, Item, Widget, draw_card, row_of


class Hub(Scene):
    def __init__(self, app: App, area: FRect, poster_height: float) -> None:
        super().__init__(app)
        self.shelves = {game: Shelf(app, game) for game in TITLES}
        self._cards = dict(zip(TITLES, row_of(len(TITLES), area, 16), strict=True))
        self._poster_height = poster_height

    def room(self, game: str) -> FRect:
        """Below the game's poster and name."""
        card, used = self._cards[game], self._poster_height + 58
        return FRect(card.left + 12, card.top + used, card.width - 24, card.height - used - 12)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for game, card in self._cards.items():
            draw_card(canvas, card, fill=view_of(game).tint)
            draw_poster(canvas, game, FRect(card.left, card.top + 8, card.width, self._poster_height))
            name = _(TITLES[game].rules.name)
            canvas.text(name, (card.centerx, self.room(game).top - 26), 26, bold=True, width=card.width - 24)


class LearnHub(Hub):
    def __init__(self, app: App) -> None:
        super().__init__(app, FRect(32, 84, 1216, 570), 130)
        self._lessons = {game: shelf.lessons() for game, shelf in self.shelves.items()}

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for game, lessons in self._lessons.items():
            room = self.room(game)
            pitch = min(40, (room.height - 50) / max(1, len(lessons)))
            for index, lesson in enumerate(lessons):
                rect = FRect(room.left, room.top + index * pitch, room.width, pitch - 3)
                begin, done = partial(self._begin, lessons, index), self.shelves[game].is_done(lesson)
                widgets.append(Item(rect, str(lesson.title), begin, ticked=done))
            rect = FRect(room.left, room.bottom - 44, room.width, 44)
            widgets.append(Button(rect, _("Rule book"), partial(self._read, game)))
        return widgets

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Learn"))

    def _begin(self, lessons: list[Lesson], index: int) -> None:
        self.app.push(LessonStep(self.app, lessons, index))

    def _read(self, game: str) -> None:
        self.app.push(RuleBook(self.app, game))


class PuzzleHub(Hub):
    TODAY = FRect(32, 84, 1216, 100)

    def __init__(self, app: App) -> None:
        super().__init__(app, FRect(32, 200, 1216, 454), 178)
        self._sets = {}
        for game, shelf in self.shelves.items():
            puzzles = shelf.puzzles()
            self._sets[game] = {grade: [each for each in puzzles if each.grade == grade] for grade in GRADES}

    def widgets(self) -> list[Widget]:
        app, top = self.app, self.TODAY.centery - 28
        has_puzzles = any(any(sets.values()) for sets in self._sets.values())
        daily = FRect(self.TODAY.left + 24, top, 292, 56)
        widgets: list[Widget] = [Button(daily, _("Today's puzzle"), self._begin_daily, enabled=has_puzzles)]
        if dealt := next((game for game, title in TITLES.items() if title.rules.dealt), None):
            deal = FRect(self.TODAY.right - 316, top, 292, 56)
            label = _("Today's {game} deal").format(game=_(TITLES[dealt].rules.name))
            widgets.append(Button(deal, label, lambda: app.push(Setup(app, dealt, deal=Deal.DAILY))))
        for game, sets in self._sets.items():
            room = self.room(game)
            for row, (grade, puzzles) in enumerate(sets.items()):
                solved = sum(map(self.shelves[game].is_done, puzzles))
                widgets.append(
                    Item(
                        FRect(room.left, room.top + 62 * row, room.width, 56),
                        _(GRADES[grade]),
                        partial(self._begin, game, puzzles),
                        enabled=bool(puzzles),
                        ticked=0 < solved == len(puzzles),
                        note=f"{solved} / {len(puzzles)}",
                    )
                )
        return widgets

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Puzzles"))
        progress, (x, y) = self.app.store.progress, self.TODAY.center
        draw_card(canvas, self.TODAY)
        today = datetime.date.today()
        canvas.text(streak_label(progress.streak(today)), (x, y - 16), 28, AMBER, bold=True, width=580)
        canvas.text(_daily_note(progress, today), (x, y + 20), 18, DIM, width=580)
        for game, sets in self._sets.items():
            room, note = self.room(game), self.shelves[game].help_note(chain.from_iterable(sets.values()))
            canvas.text(note, (room.right - 14, room.bottom - 6), 17, align="right", width=room.width - 28)

    def _begin_daily(self) -> None:
        today = datetime.date.today()
        if daily := daily_puzzle(today, list(TITLES.values()), lambda title: self.shelves[title.id].puzzles()):
            self.app.push(PuzzleTable(self.app, [daily], 0, today))

    def _begin(self, game: str, puzzles: list[Puzzle]) -> None:
        unsolved = (index for index, puzzle in enumerate(puzzles) if not self.shelves[game].is_done(puzzle))
        self.app.push(PuzzleTable(self.app, puzzles, next(unsolved, 0)))


def _daily_note(progress: Progress, day: datetime.date) -> str:
    if not progress.has(Kind.DAILY, day.isoformat()):
        return _("A new puzzle every day, the same for all.")
    if progress.has(Kind.DAILY_HELPED, day.isoformat()):
        return _("Solved today, with help. A new one comes tomorrow.")
    return _("Solved today. A new one comes tomorrow.")


def streak_label(days: int) -> str:
    if not days:
        return _("Start a daily streak")
    return ngettext("Streak: {count} day", "Streak: {count} days", days).format(count=days)
