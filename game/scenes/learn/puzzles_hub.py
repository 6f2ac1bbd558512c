"""Puzzles: one press gives the next. Under it are today's puzzle, the streak run and the past ones."""

import datetime
from collections.abc import Callable
from random import Random

from pygame import FRect

from game.core.controller import TICK
from game.core.language import _
from game.core.match import Side
from game.core.registry import TITLES
from game.learn.puzzles import Puzzle, daily_puzzle
from game.learn.training import DIFFICULTIES, Training
from game.scenes.backdrop import FairScene
from game.scenes.learn.endings import best_run_label, daily_note, draw_ticks, solved_week
from game.scenes.learn.game_tiles import AREA, GameTiles
from game.scenes.learn.past_puzzles import PastPuzzlesScene
from game.scenes.learn.puzzle_series import Daily, Practice, StreakRun, shelves_for
from game.scenes.learn.shelf import Shelf
from game.scenes.learn.streak import streak_label
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.storage.progress import Progress
from game.table.figures.cast import person_look
from game.table.figures.figure import Figure
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, DIM, NIGHT, TINT
from game.ui.input.actions import Shortcut
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Choice, Widget, art_picture, row_of
from game.ui.widgets.cards import draw_card

STAGE = FRect(AREA.topleft, (AREA.width, 348))
PORTRAIT = FRect(STAGE.left + 14, STAGE.top + 14, 300, STAGE.height - 28)
PLATE = FRect(PORTRAIT.left, PORTRAIT.bottom - 76, PORTRAIT.width, 76)
NEXT = FRect(PORTRAIT.right + 50, STAGE.top + 28, 474, 84)
DIFFICULTY = FRect(NEXT.left, NEXT.bottom + 20, NEXT.width, 52)
IDEA = DIFFICULTY.move(0, 60)
NOTE = FRect(NEXT.left, IDEA.bottom + 8, NEXT.width, 86)
TODAY, RUN, PAST = row_of(3, FRect(AREA.left, STAGE.bottom + 16, AREA.width, 252), 14)


class PuzzlesScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, preferences: Preferences, progress: Progress, random: Random) -> None:
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences
        self._progress = progress
        self._random = random
        self._training = Training(progress)
        self._shelves = {game: Shelf(game, progress, ui.toasts) for game in TITLES}
        self._puzzles = {game: shelf.puzzles() for game, shelf in self._shelves.items()}
        self._tiles = GameTiles([None, *TITLES], None, self._count, self._change_game)
        self._figure = Figure(person_look(preferences.current.current_person), Side.AMBER, PLATE.midtop)
        self._figure.settle()
        self._idea = ""
        self._read()

    def resume(self) -> None:
        if self.age:
            self._tiles.recount()
            self._read()
        self._figure.react(Mood.WAVE)

    def widgets(self) -> list[Widget]:
        def button(card: FRect, label: str, run: Callable[[], object], icon: str, enabled: bool) -> Button:
            rect = FRect(card.left + 14, card.top + 16, card.width - 28, 56)
            return Button(rect, label, run, picture=art_picture(f"icons/{icon}"), enabled=enabled)

        has_any = bool(self._counts[1])
        names = {step: _(name) for step, name in DIFFICULTIES.items()}
        chosen, choose = self._training.difficulty, self._training.choose_difficulty
        difficulty = Choice.among(DIFFICULTY, _("Difficulty"), list(names), chosen, names.__getitem__, choose)
        idea = Choice.among(IDEA, _("Idea"), list(self._ideas), self._idea, self._ideas.__getitem__, self._choose_idea)
        widgets: list[Widget] = [
            Button(NEXT, _("Next puzzle"), self._begin, picture=art_picture("icons/play"), enabled=has_any),
            difficulty,
            *([idea] if len(self._ideas) > 1 else []),
            button(TODAY, _("Today's puzzle"), self._begin_daily, "puzzle", any(self._puzzles.values())),
            button(RUN, _("Streak run"), self._begin_run, "trophy", has_any),
            button(PAST, _("Past puzzles"), self._open_past, "album", self._has_past),
        ]
        if dealt := next((game for game, title in TITLES.items() if title.rules.dealt), None):
            rect = FRect(TODAY.left + 14, TODAY.bottom - 52, TODAY.width - 28, 40)
            label = _("Today's {game} deal").format(game=_(TITLES[dealt].rules.name))
            widgets.append(Button(rect, label, lambda: self.ui.stack.push(self._routes.daily_setup(dealt))))
        return [*widgets, *self._tiles.widgets()]

    def shortcuts(self) -> list[Shortcut]:
        return [*super().shortcuts(), *self._tiles.shortcuts()]

    def update(self) -> None:
        super().update()
        self._figure.tick(TICK)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Puzzles"))
        draw_card(canvas, STAGE, radius=28)
        self._draw_person(canvas)
        note = NOTE if len(self._ideas) > 1 else NOTE.union(IDEA)
        canvas.paragraph(self._note(), note, 20, DIM, align="centre", middle=True)
        for card in (TODAY, RUN, PAST):
            draw_card(canvas, card)
        self._draw_today(canvas)
        best = self._training.best_run
        _draw_count(canvas, RUN, best, _("Your best run") if best else best_run_label(best))
        _draw_count(canvas, PAST, self._counts[0], "\n".join(filter(None, (_("Solved"), self._help_note))))

    def _puzzles_of(self, game: str | None) -> list[Puzzle]:
        return [puzzle for each, puzzles in self._puzzles.items() if game in (None, each) for puzzle in puzzles]

    def _count(self, game: str | None) -> tuple[int, int]:
        puzzles = self._puzzles_of(game)
        return sum(map(self._training.is_solved, puzzles)), len(puzzles)

    def _change_game(self) -> None:
        self._idea, self.cursor.key = "", None
        self._read()

    def _read(self) -> None:
        """Count once what the frames show."""
        game = self._tiles.chosen
        puzzles = self._puzzles_of(game)
        tried = [puzzle for puzzle in puzzles if not self._training.is_new(puzzle)]
        tags = {puzzle.idea for puzzle in puzzles}
        ideas = [idea for idea in self._shelves[game].ideas() if idea.id in tags] if game else []
        self._ideas = {"": _("Any")} | {idea.id: _(idea.name) for idea in ideas}
        self._advice = {idea.id: _(idea.advice) for idea in ideas}
        self._counts = self._count(game)
        self._has_past = bool(tried)
        self._help_note = next(iter(self._shelves.values())).help_note(tried)

    def _choose_idea(self, idea: str) -> None:
        self._idea = idea

    def _note(self) -> str:
        if self._idea:
            return self._advice[self._idea]
        usual = _("Puzzles follow your rating, and the ideas that you miss come up more often.")
        return usual if self._tiles.chosen else "\n".join([usual, _("Pick a game to choose an idea.")])

    def _begin(self) -> None:
        practice = Practice(self.ui, self._routes, self._progress, self._tiles.chosen, self._idea, self._random)
        practice.difficulty = self._training.difficulty
        self.ui.stack.push(practice.next_scene())

    def _begin_daily(self) -> None:
        today = datetime.date.today()
        if daily := daily_puzzle(today, list(TITLES.values()), lambda title: self._puzzles[title.id]):
            self.ui.stack.push(self._routes.exercise(daily, Daily(self._routes, self._progress, today)))

    def _begin_run(self) -> None:
        shelves = shelves_for(self.ui, self._progress, self._tiles.chosen)
        puzzles = [puzzle for shelf in shelves for puzzle in self._puzzles[shelf.game]]
        self.ui.stack.push(StreakRun(self._routes, self._training, puzzles, self._random).next_scene())

    def _open_past(self) -> None:
        puzzles = self._puzzles_of(self._tiles.chosen)
        self.ui.stack.push(PastPuzzlesScene(self.ui, self._routes, self._preferences, self._training, puzzles))

    def _draw_person(self, canvas: Canvas) -> None:
        canvas.rect(PORTRAIT, TINT, radius=18)
        self._figure.still = not canvas.ambient.moving
        self._figure.draw(canvas)
        canvas.rect(PLATE, NIGHT, radius=18, stroke=AMBER, width=4)
        rating = self._training.rating
        canvas.text(_("Puzzle rating"), (PLATE.centerx, PLATE.top + 19), 17, DIM, width=PLATE.width - 24)
        canvas.text(str(rating or _("Unrated")), (PLATE.centerx, PLATE.bottom - 27), 32, bold=True)

    def _draw_today(self, canvas: Canvas) -> None:
        today, (x, top) = datetime.date.today(), TODAY.midtop
        label = streak_label(self._progress.streak(today))
        canvas.text(label, (x, top + 96), 22, AMBER, bold=True, width=TODAY.width - 28)
        draw_ticks(solved_week(self._progress, today), canvas, FRect(x - 105, top + 112, 210, 30))
        note = FRect(TODAY.left + 14, top + 146, TODAY.width - 28, 48)
        canvas.paragraph(daily_note(self._progress, today), note, 17, DIM, align="centre", middle=True)


def _draw_count(canvas: Canvas, card: FRect, number: int, words: str) -> None:
    canvas.text(str(number), (card.centerx, card.top + 128), 64, AMBER, bold=True)
    room = FRect(card.left + 14, card.top + 172, card.width - 28, 64)
    canvas.paragraph(words, room, 19, DIM, align="centre")
