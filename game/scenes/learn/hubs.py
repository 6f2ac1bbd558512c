"""The screens that lead to the lessons and to the puzzles. Each has a column for every game."""

import datetime
from functools import partial
from itertools import chain

from pygame import FRect

from game.core.language import _
from game.core.registry import TITLES
from game.learn.lessons import Lesson
from game.learn.puzzles import GRADES, Puzzle, daily_puzzle
from game.scenes.backdrop import FairScene
from game.scenes.learn.endings import daily_note, draw_ticks, solved_week, streak_label
from game.scenes.learn.shelf import Shelf
from game.scenes.routes import Routes
from game.storage.progress import Progress
from game.table.tabletop import draw_poster
from game.table.view import view_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, DIM
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Item, Widget, art_picture, draw_card, row_of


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


class LearnScene(FairScene):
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
            widgets.append(Button(rect, _("Rule book"), partial(self._read, game), picture=art_picture("icons/book")))
        return widgets

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._columns.draw(canvas)
        draw_heading(canvas, _("Learn"))
        for game, lessons in self._lessons.items():
            if lessons and all(map(self._shelves[game].is_done, lessons)):
                room = self._columns.room(game)
                canvas.art("icons/medal", (room.right - 24, room.top - 140), 72)

    def _begin(self, lessons: list[Lesson], index: int) -> None:
        self.ui.stack.push(self._routes.lesson(lessons, index))

    def _read(self, game: str) -> None:
        self.ui.stack.push(self._routes.rule_book(game))


class PuzzlesScene(FairScene):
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
        daily = FRect(self.TODAY.left + 24, top, 240, 56)
        widgets: list[Widget] = [
            Button(
                daily, _("Today's puzzle"), self._begin_daily, picture=art_picture("icons/puzzle"), enabled=has_puzzles
            )
        ]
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
                        share_done=solved / max(1, len(puzzles)),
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
        streak = progress.streak(today)
        canvas.art("icons/flame", (x - 290, y), 68, alpha=1 if streak else 0.45)
        canvas.text(streak_label(streak), (x - 250, y - 16), 28, AMBER, bold=True, align="left", width=290)
        draw_ticks(solved_week(progress, today), canvas, FRect(x + 64, y - 31, 190, 30))
        canvas.text(daily_note(progress, today), (x - 250, y + 20), 18, DIM, align="left", width=510)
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
