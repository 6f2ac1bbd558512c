"""The Owl's summary of a match. It fills in while the match is reviewed."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.bots.worker import Worker
from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.learn.standard import expected_levels
from game.scenes.coach.assessment import Accuracy, Assessment, Moment, match_at
from game.scenes.coach.retry import RetryScene
from game.scenes.coach.words import caption, opening_words, tip, title, whose
from game.scenes.routes import Routes
from game.scenes.study_loading import open_study
from game.storage.store import Store
from game.table.board_view import AnyBoardView
from game.table.coaching import OWL, draw_chip
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.table.host import Host
from game.table.marks import MoveMark, Tone
from game.table.naming import player_name
from game.table.poster import poster_of
from game.table.tabletop import draw_diagram
from game.table.view import board_for
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, DIM, GOOD, NIGHT, SHEET, SIDE_COLOURS, box
from game.ui.scene import Scene, Ui
from game.ui.widgets.basic import Button, Widget, art_picture
from game.ui.widgets.cards import draw_badge, draw_card
from game.ui.widgets.cursor import Cursor

SPEECH = FRect(170, 26, 570, 124)
FIGURES = FRect(764, 26, 488, 124)
CARD = FRect(28, 168, 294, 420)
SPANS = ((), (4,), (2, 2), (2, 1, 1), (1, 1, 1, 1))
"""By the number of cards, how many of the four places each takes."""
GAP = 16
STUDY = box((SHEET.centerx, 628), 260, 50)


class Exhibit(NamedTuple):
    moment: Moment
    board: AnyBoardView


class CardParts(NamedTuple):
    board: FRect
    words: FRect
    """The idea's name, and under it the caption."""
    button: FRect

    @staticmethod
    def of(card: FRect) -> "CardParts":
        inner = FRect(card.left + 16, card.top + 46, card.width - 32, card.height - 60)
        button = inner.move_to(size=(CARD.width - 32, 54), bottomleft=inner.bottomleft)
        above = inner.move_to(height=inner.height - button.height - 2)
        if card.width == CARD.width:
            board = above.move_to(height=180)
            return CardParts(board, above.move_to(height=above.height - 184, bottom=above.bottom), button)
        words = above.move_to(width=max(button.width, inner.width * 0.4))
        return CardParts(inner.move_to(width=inner.width - words.width - 8, right=inner.right), words, button)


def card_rects(count: int) -> list[FRect]:
    """Fewer cards are wider, with the words beside a larger board. The first always begins at the same place."""
    cards, left = [], CARD.left
    for span in SPANS[count]:
        cards.append(CARD.move_to(left=left, width=span * (CARD.width + GAP) - GAP))
        left = cards[-1].right + GAP
    return cards


class SummaryScene(Scene):
    def __init__(self, ui: Ui, routes: Routes, store: Store, worker: Worker, match: Match) -> None:
        super().__init__(ui)
        self.game = match.rules.id
        self.music = f"{self.game}/music"
        self.assessment = Assessment(match, finished=False)
        self._routes = routes
        self._store = store
        self._worker = worker
        self._exhibits: list[Exhibit] = []
        """The slips to retry or else how the bot won, and then the best move."""
        self._mended: list[Moment] = []
        self._noted = False
        levels = expected_levels(store.people, match)
        self._debriefs = [
            worker.debrief(
                played,
                match_at(match, index, played).lead,
                {match.seat_of(side, index): level for side, level in levels.items()},
                match.given_moves(index),
            )
            for index, played in enumerate(match.rounds)
        ]
        self._collect()

    @property
    def finished(self) -> bool:
        return all(debrief.done() for debrief in self._debriefs)

    def widgets(self) -> list[Widget]:
        buttons: list[Widget] = []
        for (moment, _board), card in zip(self._exhibits, self._cards(), strict=False):
            rect = CardParts.of(card).button
            label, icon = (_("Retry"), "icons/again") if moment.decision.slipped else (_("Show me"), "icons/play")
            buttons.append(Button(rect, label, partial(self._open, moment), picture=art_picture(icon)))
        return [*buttons, Button(STUDY, _("Study"), self._study)]

    def update(self) -> None:
        self._collect()
        super().update()

    def close(self) -> None:
        self._collect()
        for debrief in self._debriefs:
            debrief.cancel()
        self._worker.release()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(poster_of(self.assessment.match.rules.id).tint)
        self._draw_owl(canvas)
        draw_card(canvas, FIGURES)
        heading = _("Good moves, where a mistake was possible")
        canvas.text(heading, (FIGURES.centerx, FIGURES.top + 22), 17, DIM, width=FIGURES.width - 32)
        for side in SIDES:
            _draw_accuracy(
                canvas, side, player_name(self.assessment.match.players, side), self.assessment.accuracy(side)
            )
        for card in self._cards()[len(self._exhibits) :]:
            canvas.rect(card, NIGHT, radius=22, alpha=0.35)
            canvas.text("…", card.center, 48, DIM)
        for exhibit, card in zip(self._exhibits, self._cards(), strict=False):
            mended = exhibit.moment in self._mended
            draw = partial(_draw_exhibit, canvas, exhibit, card, mended)
            canvas.when_ready((self, card.topleft), partial(canvas.recall, (exhibit.board, *card, mended), draw))

    def _collect(self) -> None:
        finished, match = self.finished, self.assessment.match
        found = [(index, each) for index, debrief in enumerate(self._debriefs) for each in debrief.decisions]
        if len(found) != len(self.assessment.moments) or finished != self._noted:
            moments = [Moment(match_at(match, index, each.choice.played), each) for index, each in found]
            self.assessment = Assessment(match, moments, finished)
            # A card that is being read stays, so all but the first wait for the end of the review.
            offered = [each.moment for each in self._exhibits]
            if finished:
                praised = filter(None, [self.assessment.undoing(), self.assessment.best()])
                self._exhibit([*self.assessment.retries_after(offered), *praised])
            else:
                self._exhibit(offered or self.assessment.early())
        if finished and not self._noted:
            self._noted = True
            self.assessment.note_habits(self._store.people)

    def _exhibit(self, moments: list[Moment]) -> None:
        kept = {id(each.moment.decision): each for each in self._exhibits}
        shown = [kept.get(id(moment.decision)) or Exhibit(moment, self._board(moment)) for moment in moments]
        if len(shown) != len(self._exhibits) and self.cursor.key != STUDY.topleft:
            self.cursor = Cursor(self.ui.audio.play)
        self._exhibits = shown

    def _board(self, moment: Moment) -> AnyBoardView:
        settings = replace(self._store.settings, turn_table=True)  # It faces a lone person, as at the table.
        board = board_for(moment.start, Host(lambda: settings, at_table=False))
        board.marks = [MoveMark(moment.decision.move, tone=Tone.BAD if moment.decision.slipped else Tone.GOOD)]
        return board

    def _cards(self) -> list[FRect]:
        """Until the review ends, every place is kept for a card."""
        return card_rects(len(self._exhibits) if self.assessment.finished else len(SPANS) - 1)

    def _open(self, moment: Moment) -> None:
        """The slips that are still to mend follow it."""
        slips = (each.moment for each in self._exhibits if each.moment.decision.slipped)
        others = [slip for slip in slips if slip is not moment and slip not in self._mended]
        moments = [moment, *others] if moment.decision.slipped else [moment]
        match = self.assessment.match
        self.ui.stack.push(
            RetryScene(self.ui, self._routes, self._store, self._worker, match, moments, self._mended.append)
        )

    def _study(self) -> None:
        open_study(self.ui, self._routes, self._store, self.assessment.match)

    def _draw_owl(self, canvas: Canvas) -> None:
        draw_portrait(canvas, animal(OWL), (88, SPEECH.centery), 124)
        x, y = SPEECH.midleft
        canvas.polygon([(x + 2, y - 14), (x - 16, y), (x + 2, y + 14)], CREAM)
        canvas.rect(SPEECH, CREAM, radius=20)
        words = opening_words(self.assessment)
        canvas.paragraph(words, SPEECH.inflate(-44, -36), 24, NIGHT, bold=True, middle=True)
        if not self.finished:
            done = sum(debrief.share_done for debrief in self._debriefs) / len(self._debriefs)
            _draw_bar(canvas, FRect(SPEECH.left + 22, SPEECH.bottom - 18, SPEECH.width - 44, 8), done, GOOD)


def _draw_accuracy(canvas: Canvas, side: Side, name: str, accuracy: Accuracy) -> None:
    y = FIGURES.top + 56 + 36 * side
    draw_badge(canvas, side, (FIGURES.left + 28, y), 22)
    canvas.text(name, (FIGURES.left + 48, y), 20, bold=True, align="left", width=160, elide=True)
    share = accuracy.sound / max(accuracy.chances, 1)
    _draw_bar(canvas, FRect(FIGURES.left + 216, y - 7, 150, 14), share, SIDE_COLOURS[side])
    figure = _("{count} of {total}").format(count=accuracy.sound, total=accuracy.chances) if accuracy.chances else "–"
    canvas.text(figure, (FIGURES.right - 18, y), 20, bold=True, align="right", width=96)


def _draw_bar(canvas: Canvas, bar: FRect, share: float, colour: str) -> None:
    canvas.rect(bar, NIGHT, radius=bar.height / 2)
    if share:
        canvas.rect(bar.move_to(width=max(bar.height, round(bar.width * share))), colour, radius=bar.height / 2)


def _draw_exhibit(canvas: Canvas, exhibit: Exhibit, card: FRect, mended: bool) -> None:
    moment, width = exhibit.moment, card.width - 32
    board, words, _button = CardParts.of(card)
    draw_card(canvas, card)
    heading = " · ".join(filter(None, (whose(moment), title(moment))))
    ink = CREAM if moment.decision.slipped else GOOD
    canvas.text(heading, (card.centerx, card.top + 26), 22, ink, bold=True, width=width, elide=True)
    draw_diagram(canvas, exhibit.board, board)
    if mended:
        canvas.text(_("Found!"), (words.left, words.top + 14), 20, GOOD, bold=True, align="left", width=words.width)
    elif idea := moment.decision.explanation.idea:
        label = tip(idea) if moment.decision.slipped else _(idea.name)
        draw_chip(canvas, label, (words.left, words.top + 14), words.width)
    room = words.move_to(height=words.height - 32, bottom=words.bottom)
    canvas.paragraph(caption(moment, room.size), room, 16 if card.width == CARD.width else 22, CREAM, elide=True)
