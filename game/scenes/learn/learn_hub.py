"""Learn: a game's two courses, each a path of lessons, under the one that is next."""

from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.controller import TICK
from game.core.language import N_, _
from game.core.match import Side
from game.core.registry import TITLES
from game.learn.lessons import Lesson
from game.scenes.backdrop import FairScene
from game.scenes.learn.game_tiles import AREA, GameTiles
from game.scenes.learn.looping_board import LoopingBoard
from game.scenes.learn.shelf import Shelf
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.storage.progress import Progress
from game.table.coaching import OWL
from game.table.figures.cast import animal
from game.table.figures.figure import Figure
from game.table.figures.poses import Mood
from game.table.poster import draw_poster, poster_of
from game.table.tabletop import draw_diagram
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, DIM, GOOD, NIGHT, RAISED, box, mix
from game.ui.input.actions import Input, Shortcut
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Custom, Widget, art_picture
from game.ui.widgets.cards import draw_card, draw_tick

STAGE = FRect(AREA.topleft, (AREA.width, 348))
PICTURE = FRect(STAGE.left + 14, STAGE.top + 14, 334, STAGE.height - 28)
WORDS = FRect(PICTURE.right + 24, STAGE.top + 24, 496, 210)
START = FRect(WORDS.left, STAGE.bottom - 94, 270, 72)
OWL_BASE = (STAGE.right - 124, STAGE.bottom - 2)
PATHS = [FRect(AREA.left, STAGE.bottom + 16 + 134 * row, AREA.width, 118) for row in range(2)]
COURSES = (N_("Rules"), N_("Strategy"))
STONE = 52


class Place(NamedTuple):
    """Where a lesson stands on the paths."""

    course: int
    number: int


class LearnScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, preferences: Preferences, progress: Progress) -> None:
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences
        self._shelves = {game: Shelf(game, progress, ui.toasts) for game in TITLES}
        self._courses = {game: (shelf.lessons(), shelf.strategy()) for game, shelf in self._shelves.items()}
        begun = (game for game in TITLES if 0 < self._count(game)[0] < self._count(game)[1])
        latest = [result.game for result in progress.results()[-1:] if result.game in TITLES]
        self._tiles = GameTiles(list(TITLES), [*latest, *begun, *TITLES][0], self._count, self._show_next)
        self._owl = Figure(animal(OWL), Side.BLUE, OWL_BASE, faces_left=True)
        self._owl.settle()
        self._shown: Place | None = None
        self._loop: LoopingBoard | None = None
        self._show_next()

    @property
    def chosen(self) -> str:
        return self._tiles.chosen or next(iter(TITLES))

    def resume(self) -> None:
        self._tiles.recount()
        self._show_next()
        self._owl.react(Mood.WAVE)

    def widgets(self) -> list[Widget]:
        if self._shown:
            start = Button(START, _("Start"), partial(self._begin, self._shown), picture=art_picture("icons/play"))
        else:
            start = Button(START, _("Puzzles"), self._practise, picture=art_picture("icons/puzzle"))
        stones = [
            Custom(rect, str(self._lesson(place).title), partial(self._begin, place), partial(self._draw_stone, place))
            for place, rect in self._stones().items()
        ]
        rules, ideas = (FRect(path.right - 186, path.centery - 26, 170, 52) for path in PATHS)
        has_ideas = bool(self._shelves[self.chosen].ideas())
        books = [
            Button(rules, _("Rule book"), partial(self._read, False), picture=art_picture("icons/book")),
            Button(ideas, _("Ideas"), partial(self._read, True), picture=art_picture("icons/bulb"), enabled=has_ideas),
        ]
        return [start, *stones, *books, *self._tiles.widgets()]

    def shortcuts(self) -> list[Shortcut]:
        return [*super().shortcuts(), *self._tiles.shortcuts()]

    def handle(self, event: Input) -> bool:
        """Pointing at a lesson shows it."""
        before = self.cursor.key
        used = super().handle(event)
        if self.cursor.key not in (before, None):
            pointed = (place for place, rect in self._stones().items() if rect.topleft == self.cursor.key)
            self._show(next(pointed, self._shown))
        return used

    def update(self) -> None:
        super().update()
        self._owl.tick(TICK)
        if self._loop:
            self._loop.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_heading(canvas, _("Learn"))
        tint = poster_of(self.chosen).tint
        draw_card(canvas, STAGE, radius=28)
        canvas.rect(PICTURE, mix(tint, NIGHT, 0.3), radius=18)
        if self._loop:
            draw_diagram(canvas, self._loop.board, PICTURE.inflate(-8, -8))
        else:
            draw_poster(canvas, self.chosen, PICTURE.inflate(-24, -24), canvas.ambient.time)
        self._owl.still = not canvas.ambient.moving
        self._owl.draw(canvas)
        where, title, text = self._words()
        canvas.text(where, (WORDS.left, WORDS.top + 10), 19, AMBER, bold=True, align="left", width=WORDS.width)
        canvas.text(title, (WORDS.left, WORDS.top + 48), 34, bold=True, align="left", width=WORDS.width)
        canvas.paragraph(text, FRect(WORDS.left, WORDS.top + 80, START.width, WORDS.height - 70), 20, DIM)
        for course in range(len(COURSES)):
            self._draw_path(canvas, course)

    @property
    def _next(self) -> Place | None:
        """The first lesson that is not done. The rules are passed over once strategy has been begun."""
        shelf, courses = self._shelves[self.chosen], self._courses[self.chosen]
        order = (1, 0) if any(map(shelf.is_done, courses[1])) else (0, 1)
        undone = ((course, shelf.first_undone(courses[course])) for course in order)
        return next((Place(course, number) for course, number in undone if number is not None), None)

    def _count(self, game: str | None) -> tuple[int, int]:
        lessons = [lesson for course in self._courses[game or ""] for lesson in course]
        return sum(map(self._shelves[game or ""].is_done, lessons)), len(lessons)

    def _lesson(self, place: Place) -> Lesson:
        return self._courses[self.chosen][place.course][place.number]

    def _stones(self) -> dict[Place, FRect]:
        stones = {}
        for course, (lessons, path) in enumerate(zip(self._courses[self.chosen], PATHS, strict=True)):
            pitch = min(84, 600 / max(1, len(lessons) - 1))
            for number in range(len(lessons)):
                stones[Place(course, number)] = box((path.left + 50 + number * pitch, path.top + 78), STONE, STONE)
        return stones

    def _show_next(self) -> None:
        self.cursor.key = None
        self._shown, self._loop = None, None
        self._show(self._next)

    def _show(self, place: Place | None) -> None:
        if place != self._shown:
            self._shown = place
            settings = self._preferences.current
            self._loop = LoopingBoard.of_exercise(settings, self._lesson(place).start) if place else None

    def _words(self) -> tuple[str, str, str]:
        """Where the lesson stands, its title, and what it is about."""
        if not self._shown:
            return _(TITLES[self.chosen].rules.name), _("No lessons are left"), _("Puzzles keep the ideas sharp.")
        lesson, count = self._lesson(self._shown), len(self._courses[self.chosen][self._shown.course])
        number = _("Lesson {number} of {count}").format(number=self._shown.number + 1, count=count)
        advice = (_(idea.advice) for idea in self._shelves[self.chosen].ideas() if idea.id == lesson.idea)
        about = next(advice, str(lesson.turns[0].task))
        return f"{_(COURSES[self._shown.course])} · {number}", str(lesson.title), about

    def _begin(self, place: Place) -> None:
        self.ui.stack.push(self._routes.lesson(self._courses[self.chosen][place.course], place.number))

    def _practise(self) -> None:
        self.ui.stack.push(self._routes.next_puzzle(self.chosen))

    def _read(self, ideas: bool) -> None:
        self.ui.stack.push(self._routes.rule_book(self.chosen, ideas))

    def _draw_path(self, canvas: Canvas, course: int) -> None:
        path, lessons = PATHS[course], self._courses[self.chosen][course]
        draw_card(canvas, path, fill=mix(poster_of(self.chosen).tint, NIGHT, 0.25))
        complete = bool(lessons) and self._shelves[self.chosen].first_undone(lessons) is None
        if complete:
            canvas.art("icons/medal", (path.left + 40, path.top + 26), 36)
        canvas.text(
            _(COURSES[course]), (path.left + (64 if complete else 24), path.top + 26), 24, bold=True, align="left"
        )
        centres = [rect.center for place, rect in self._stones().items() if place.course == course]
        if len(centres) > 1:
            canvas.line([centres[0], centres[-1]], NIGHT, 10)

    def _draw_stone(self, place: Place, canvas: Canvas, rect: FRect, focus: float) -> None:
        done, lit = self._shelves[self.chosen].is_done(self._lesson(place)), focus > 0.5
        centre, fill = (rect.centerx, rect.centery - 3 * focus), AMBER if lit else GOOD if done else RAISED
        canvas.glow(rect.center, STONE, AMBER, alpha=0.5 * focus)
        canvas.circle((rect.centerx, rect.centery + 4), STONE / 2, mix(fill, NIGHT, 0.6))
        canvas.circle(centre, STONE / 2, fill, stroke=CREAM if place == self._shown else NIGHT, width=3)
        canvas.text(str(place.number + 1), centre, 24, NIGHT if lit or done else CREAM, bold=True)
        if done:
            draw_tick(canvas, (rect.right - 2, rect.top + 4), True, NIGHT)
