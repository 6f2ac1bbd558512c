"""A person's puzzle rating, and the ideas that they are weak and strong in."""

from functools import partial
from typing import Any

from pygame import FRect

from game.analysis.ideas import Idea
from game.core.language import N_, _
from game.core.registry import TITLES
from game.learn.mastery import Mastery
from game.learn.training import Training
from game.scenes.club.person.tabs import AREA, GAP
from game.scenes.learn.endings import best_run_label
from game.scenes.learn.shelf import Shelf
from game.scenes.routes import Routes
from game.table.poster import poster_of
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, BAD, CREAM, DIM, GOOD, NIGHT
from game.ui.scene import Ui
from game.ui.widgets.basic import Button, Custom, Widget, art_picture, row_of
from game.ui.widgets.cards import draw_card

RATING = FRect(AREA.topleft, (AREA.width, 84))
GAMES = FRect(AREA.left, RATING.bottom + GAP, AREA.width, AREA.height - RATING.height - GAP)
PITCH = 50
MOST_ROWS = 8


class IdeasTab:
    label = N_("Ideas")
    icon = "bulb"

    def __init__(self, ui: Ui, routes: Routes, training: Training, shelves: dict[str, Shelf]) -> None:
        self._ui = ui
        self._routes = routes
        self._training = training
        self._shelves = shelves
        self._cards = dict(zip(shelves, row_of(len(shelves), GAMES, GAP), strict=True))
        self.read()

    def read(self) -> None:
        """Call it again after puzzles have been tried."""
        self._judged = {game: _judged(shelf)[:MOST_ROWS] for game, shelf in self._shelves.items()}

    def widgets(self) -> list[Widget]:
        rect = FRect(RATING.right - 236, RATING.top + 14, 220, 56)
        widgets: list[Widget] = [Button(rect, _("Next puzzle"), self._practise, picture=art_picture("icons/puzzle"))]
        for game, card in self._cards.items():
            for row, (idea, mastery) in enumerate(self._judged[game]):
                rect = FRect(card.left + 8, card.top + 46 + PITCH * row, card.width - 16, PITCH - 4)
                offer = partial(self._offer, game, idea)
                widgets.append(Custom(rect, _(idea.name), offer, partial(_draw_idea, idea, mastery)))
        return widgets

    def draw(self, canvas: Canvas, focused: Widget | None) -> None:
        draw_card(canvas, RATING, radius=18)
        left, rating = RATING.left + 22, self._training.rating
        canvas.text(_("Puzzle rating"), (left, RATING.top + 22), 18, DIM, align="left")
        canvas.text(str(rating or _("Unrated")), (left, RATING.bottom - 30), 32, bold=True, align="left")
        if best := self._training.best_run:
            canvas.text(_("Streak run"), (left + 220, RATING.top + 22), 18, DIM, align="left")
            canvas.text(best_run_label(best), (left + 220, RATING.bottom - 29), 22, bold=True, align="left")
        if not any(self._judged.values()):
            draw_card(canvas, GAMES, radius=18)
            words = _("No idea stands out yet. Read your matches' summaries, and solve puzzles.")
            canvas.paragraph(words, GAMES.inflate(-120, -100), 22, align="centre", middle=True)
            return
        for game, card in self._cards.items():
            draw_card(canvas, card, fill=poster_of(game).tint, radius=18)
            canvas.text(_(TITLES[game].rules.name), (card.centerx, card.top + 24), 20, bold=True, width=card.w - 20)
            if not self._judged[game]:
                canvas.text(_("None yet"), card.center, 18, width=card.w - 20)

    def _practise(self, game: str | None = None, idea: str = "") -> None:
        self._ui.stack.push(self._routes.next_puzzle(game, idea))

    def _offer(self, game: str, idea: Idea[Any]) -> None:
        def learn() -> None:
            self._ui.stack.push(self._routes.idea_lesson(game, idea.id))

        has_lesson = self._shelves[game].lesson_on(idea.id) is not None
        options = [
            Option(_("Puzzles"), partial(self._practise, game, idea.id), picture=art_picture("icons/puzzle")),
            Option(_("Lesson"), learn, has_lesson, picture=art_picture("icons/book")),
        ]
        self._ui.stack.push(Dialog(self._ui, _(idea.name), _(idea.advice), options))


def _judged(shelf: Shelf) -> list[tuple[Idea[Any], Mastery]]:
    """The weakest first."""
    known = shelf.mastery()
    pairs = [(idea, known[idea.id]) for idea in shelf.ideas() if idea.id in known]
    return sorted((pair for pair in pairs if pair[1].weak or pair[1].strong), key=lambda pair: -pair[1].need)


def _draw_idea(idea: Idea[Any], mastery: Mastery, canvas: Canvas, rect: FRect, focus: float) -> None:
    canvas.rect(rect, NIGHT, radius=12)
    canvas.rect(rect, radius=12, stroke=AMBER, width=3, alpha=focus)
    words, ink = (_("Weak: {found} of {count}"), BAD) if mastery.weak else (_("Strong: {found} of {count}"), GOOD)
    left, width = rect.left + 10, rect.width - 20
    canvas.text(_(idea.name), (left, rect.top + 14), 17, CREAM, bold=True, align="left", width=width, elide=True)
    verdict = words.format(found=mastery.found, count=mastery.chances)
    canvas.text(verdict, (left, rect.bottom - 13), 16, ink, align="left", width=width)
