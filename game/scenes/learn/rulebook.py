"""The rule book: topics down the side, and a page with a diagram that the game's own board acts out."""

from functools import partial

from pygame import FRect

from game.core.language import _
from game.core.registry import TITLES
from game.learn.rulebook import Topic, idea_topics
from game.scenes.backdrop import FairScene
from game.scenes.learn.looping_board import LoopingBoard
from game.scenes.learn.shelf import Shelf
from game.scenes.preferences import Preferences
from game.storage.progress import Progress
from game.table.coaching import lights
from game.table.marks import Tone
from game.table.poster import draw_poster, poster_of
from game.table.tabletop import draw_diagram
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import LINE_HEIGHT, wrap
from game.ui.gfx.theme import CREAM, NIGHT, SMALLEST_TEXT, mix
from game.ui.input.actions import Action, Input, Scroll, Shortcut
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Item, Widget, row_of
from game.ui.widgets.cards import draw_card

TABS = FRect(312, 28, 936, 48)
COVER = FRect(20, 84, 1240, 574)
PARTS = FRect(32, 96, 268, 44)
LIST = FRect(32, 148, 268, 502)
PAGE = FRect(312, 94, 936, 550)
PAGE_EDGE = "#cdbf9f"
RULING = "#8a4b0f"
DIAGRAM = FRect(328, 156, 590, 478)
BESIDE_RULINGS = FRect(DIAGRAM.topleft, (480, 478))
SIZES = range(22, SMALLEST_TEXT, -1)
GAP, INDENT, LABEL = 8, 16, 30


class RuleBookScene(FairScene):
    def __init__(self, ui: Ui, preferences: Preferences, progress: Progress, game: str | None, ideas: bool) -> None:
        """With `ideas` it opens at the game's ideas, and not at its rules."""
        super().__init__(ui)
        self._preferences = preferences
        self._progress = progress
        self.music = ui.stack.screen.music
        self._open_book(game or next(iter(TITLES)), ideas)

    def widgets(self) -> list[Widget]:
        pitch = min(42, LIST.height / max(1, len(self._topics)))
        topics: list[Widget] = [
            Item(
                FRect(LIST.left, LIST.top + index * pitch, LIST.width, pitch - 3),
                str(topic.title),
                partial(self._turn_to, topic),
                chosen=topic is self.topic,
            )
            for index, topic in enumerate(self._topics)
        ]
        tabs = [
            Button(rect, _(title.rules.name), partial(self._open_book, game, self._at_ideas), chosen=game == self._game)
            for rect, (game, title) in zip(row_of(len(TITLES), TABS, 12), TITLES.items(), strict=True)
        ]
        rules, ideas = row_of(2, PARTS, 8)
        show = partial(self._open_book, self._game)
        parts = [
            Button(rules, _("Rules"), partial(show, False), not self._at_ideas),
            Button(ideas, _("Ideas"), partial(show, True), self._at_ideas, enabled=self._has_ideas),
        ]
        return [*topics, *parts, *tabs]

    def shortcuts(self) -> list[Shortcut]:
        return [
            Shortcut(Action.NEXT, _("Next game"), partial(self._step_book, 1)),
            Shortcut(Action.PREVIOUS, "", partial(self._step_book, -1)),
            Shortcut(Action.RULES, "", self.back),
            *self.ways_back(_("Back")),
        ]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Scroll) and self.topic:
            index = (self._topics.index(self.topic) + event.step) % len(self._topics)
            self.cursor.key = self.widgets()[index].key
        used = super().handle(event)
        if isinstance(focused := self.cursor.current(self.widgets()), Item):
            focused.run()
        return used

    def update(self) -> None:
        super().update()
        if self._loop:
            self._loop.update()

    def draw(self, canvas: Canvas) -> None:
        tint = poster_of(self._game).tint
        super().draw(canvas)
        draw_heading(canvas, _("Rule book"))
        draw_card(canvas, COVER, fill=tint)
        canvas.rect(PAGE.move(0, 4), PAGE_EDGE, radius=14)
        canvas.rect(PAGE, CREAM, radius=14)
        if self.topic is None:
            return
        canvas.text(
            str(self.topic.title), (PAGE.left + 20, PAGE.top + 34), 32, NIGHT, bold=True, align="left", width=880
        )
        frame = DIAGRAM if self._loop and not self.topic.rulings else BESIDE_RULINGS
        canvas.rect(frame, mix(tint, NIGHT, 0.5), radius=16)
        if self._loop:
            draw_diagram(canvas, self._loop.board, frame.inflate(-8, -8))
        else:
            draw_poster(canvas, self._game, frame.inflate(-80, -80))
        left = frame.right + 22
        self._draw_words(canvas, self.topic, FRect(left, DIAGRAM.top, PAGE.right - 22 - left, DIAGRAM.height))

    def _draw_words(self, canvas: Canvas, topic: Topic, column: FRect) -> None:
        size = next((size for size in SIZES if _height(topic, size, column.width) <= column.height), SMALLEST_TEXT)
        top = column.top + canvas.paragraph(str(topic.text), column, size, NIGHT) + 2 * GAP
        if topic.rulings:
            left, y = column.left + INDENT, top + LABEL
            canvas.text(_("Ruling: this program's reading"), (left, top + 12), 18, RULING, bold=True, align="left")
            for ruling in topic.rulings:
                room = FRect(left, y, column.right - left, column.bottom - y)
                y += canvas.paragraph(str(ruling), room, size, NIGHT) + GAP
            canvas.rect(FRect(column.left, top, 4, y - GAP - top), RULING, radius=2)

    def _open_book(self, game: str, ideas: bool) -> None:
        shelf = Shelf(game, self._progress, self.ui.toasts)
        self._game = game
        self._has_ideas = bool(shelf.ideas())
        self._at_ideas = ideas and self._has_ideas
        self._topics = idea_topics(TITLES[game], shelf.strategy()) if self._at_ideas else shelf.topics()
        self.topic: Topic | None = None
        self._loop: LoopingBoard | None = None
        if self._topics:
            self._turn_to(self._topics[0])

    def _step_book(self, step: int) -> None:
        games = list(TITLES)
        self.ui.audio.play("move")
        self._open_book(games[(games.index(self._game) + step) % len(games)], self._at_ideas)
        self.cursor.key = None

    def _turn_to(self, topic: Topic) -> None:
        if topic is not self.topic:
            self.topic = topic
            marks = lights(topic.remark, Tone.GOOD) if topic.remark else []
            self._loop = LoopingBoard(self._preferences.current, topic.diagram, marks) if topic.diagram else None


def _height(topic: Topic, size: int, width: float) -> float:
    lines = len(wrap(str(topic.text), size, False, width))
    lines += sum(len(wrap(str(ruling), size, False, width - INDENT)) for ruling in topic.rulings)
    return lines * size * LINE_HEIGHT + (LABEL + GAP * (len(topic.rulings) + 1) if topic.rulings else 0)
