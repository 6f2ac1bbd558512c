"""The screens that lead to the lessons and to the puzzles. Each has a column for every game."""

import datetime
from functools import partial
from itertools import chain

from pygame import FRect

from game.core.language import _, ngettext
from game.core.registry import TITLES
from game.learn.lessons import Lesson
from game.learn.puzzles import GRADES, Puzzle, daily_puzzle
from game.scenes.learn.shelf import Shelf
from game.scenes.routes import Routes
from game.storage.progress import Kind, Progress
from game.table.tabletop import draw_poster
from game.table.view import view_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, DIM
from game.ui.scene import Scene, Ui, draw_heading
from game.ui.widgets.basic import Button, Item, Widget, draw_card, row_of


class GameColumns:
    """A card for each game, side by side, with its poster and name at the top."""

    def __init__(self, area: FRect, poster_height: float) -> None:
        self._cards = dict(zip(TITLES, row_of(len(TITLES), area, 16), strict=True))
        self._poster_height = poster_height

    def room(self, game: str) -> FRect:
        """The free part of the game's card, below its poster and name."""
        card, used = self._cards[game], self._poster_height + 58
        return FRect(card.left + 12, card.top + used, card.width - 24, card.height - used - 12)

    def draw(self, canvas: Canvas) -> None:
        for game, card in self._cards.items():
            draw_card(canvas, card, fill=view_of(game).tint)
            draw_poster(canvas, game, FRect(card.left, card.top + 8, card.width, self._poster_height))
            name = _(TITLES[game].rules.name)
            canvas.text(name, (card.centerx, self.room(game).top - 26), 26, bold=True, width=card.width - 24)


class LearnScene(Scene):
    def __init__(self, ui: Ui, routes: Routes, progress: Progress) -> None:
        super().__init__(ui)
        self._routes = routes
        self._columns = GameColumns(FRect(32, 84, 1216, 570), 130)
        self._shelves = {game: Shelf(game, progress, ui.toasts) for game in TITLES}
        self._lessons = {game: shelf.lessons() for game, shelf in self._shelves.items()}

    def widgets(self) -> list[Widget]:
        widgets: list[Widget] = []
        for game, lessons in self._lessons.items():
            room = self._columns.room(game)
            pitch = min(40, (room.height - 50) / max(1, len(lessons)))
            for index, lesson in enumerate(lessons):
                rect = FRect(room.left, room.top + index * pitch, room.width, pitch - 3)
                begin = partial(self._begin, lessons, index)
                done = self._shelves[game].is_done(lesson)
                widgets.append(Item(rect, str(lesson.title), begin, ticked=done))
            rect = FRect(room.left, room.bottom - 44, room.width, 44)
            widgets.append(Button(rect, _("Rule book"), partial(self._read, game)))
        return widgets

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._columns.draw(canvas)
        draw_heading(canvas, _("Learn"))

    def _begin(self, lessons: list[Lesson], index: int) -> None:
        self.ui.stack.push(self._routes.lesson(lessons, index))

    def _read(self, game: str) -> None:
        self.ui.stack.push(self._routes.rule_book(game))


class PuzzlesScene(Scene):
    TODAY = FRect(32, 84, 1216, 100)

    def __init__(self, ui: Ui, routes: Routes, progress: Progress) -> None:
        super().__init__(ui)
        self._routes = routes
        self._columns = GameColumns(FRect(32, 200, 1216, 454), 178)
        self._shelves = {game: Shelf(game, progress, ui.toasts) for game in TITLES}
        self._progress = progress
        self._sets = {}
        for game, shelf in self._shelves.items():
            puzzles = shelf.puzzles()
            self._sets[game] = {grade: [each for each in puzzles if each.grade == grade] for grade in GRADES}

    def widgets(self) -> list[Widget]:
        top = self.TODAY.centery - 28
        has_puzzles = any(any(sets.values()) for sets in self._sets.values())
        daily = FRect(self.TODAY.left + 24, top, 292, 56)
        widgets: list[Widget] = [Button(daily, _("Today's puzzle"), self._begin_daily, enabled=has_puzzles)]
        if dealt := next((game for game, title in TITLES.items() if title.rules.dealt), None):
            deal = FRect(self.TODAY.right - 316, top, 292, 56)
            label = _("Today's {game} deal").format(game=_(TITLES[dealt].rules.name))
            widgets.append(Button(deal, label, lambda: self.ui.stack.push(self._routes.daily_setup(dealt))))
        for game, sets in self._sets.items():
            room = self._columns.room(game)
            for row, (grade, puzzles) in enumerate(sets.items()):
                solved = sum(map(self._shelves[game].is_done, puzzles))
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
        self._columns.draw(canvas)
        draw_heading(canvas, _("Puzzles"))
        progress, (x, y) = self._progress, self.TODAY.center
        draw_card(canvas, self.TODAY)
        today = datetime.date.today()
        canvas.text(streak_label(progress.streak(today)), (x, y - 16), 28, AMBER, bold=True, width=580)
        canvas.text(_daily_note(progress, today), (x, y + 20), 18, DIM, width=580)
        for game, sets in self._sets.items():
            room = self._columns.room(game)
            note = self._shelves[game].help_note(chain.from_iterable(sets.values()))
            canvas.text(note, (room.right - 14, room.bottom - 6), 17, align="right", width=room.width - 28)

    def _begin_daily(self) -> None:
        today = datetime.date.today()
        if daily := daily_puzzle(today, list(TITLES.values()), lambda title: self._shelves[title.id].puzzles()):
            self.ui.stack.push(self._routes.puzzle([daily], 0, today))

    def _begin(self, game: str, puzzles: list[Puzzle]) -> None:
        unsolved = (index for index, puzzle in enumerate(puzzles) if not self._shelves[game].is_done(puzzle))
        self.ui.stack.push(self._routes.puzzle(puzzles, next(unsolved, 0)))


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
