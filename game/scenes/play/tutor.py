"""The tutor looks at the position while a person thinks, so that it can question a slip without delaying any move."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.analysis.debrief import decision_on
from game.analysis.engine import AnyEngine
from game.analysis.live import URGENT_SECONDS
from game.analysis.sight import Choice, Sight
from game.analysis.verdict import Verdict
from game.bots.worker import Job, Worker
from game.core.controller import TICK
from game.core.language import _
from game.core.match import Match, Side
from game.core.round import AnyRound
from game.learn.standard import expected_level
from game.scenes.coach.assessment import Assessment, Moment, match_at
from game.scenes.coach.words import advised, price, tip
from game.scenes.play.stars import solid_star_at_stake
from game.storage.store import Store
from game.table.assist import TUTOR
from game.table.coaching import CARDS, MARGIN, WORDS_SIZE, Coaching, draw_coaching
from game.table.marks import MoveMark, Tone
from game.table.scene import TableScene
from game.ui.dialog import Option, Overlay
from game.ui.gfx.canvas import Canvas
from game.ui.input.actions import Action, Shortcut
from game.ui.input.tap_guard import TapGuard
from game.ui.widgets.basic import Widget, row_of
from game.ui.widgets.key_buttons import KeyButton

LOOKS_AFTER = 0.5
"""Seconds into a person's turn."""
MOST_QUESTIONS = 3
"""For each person in one sitting."""
QUIET_MOVES = 4
"""How many moves of the round must follow a question before the next."""
LEAST_CONCESSION = 0.25
"""In points or in standing. A point handed over that costs less in the end is a fair sacrifice."""
BUTTON_ROOM = 56
QUESTION_SIZE = (WORDS_SIZE[0], WORDS_SIZE[1] - 8)
"""Its buttons are that much taller than Show me."""


class Tutor:
    def __init__(self, table: TableScene, store: Store, worker: Worker) -> None:
        self._table = table
        self._store = store
        self._worker = worker
        self._waited = 0.0
        self._looking: Job[Sight] | None = None
        self._asked: dict[Side, list[Match]] = {side: [] for side in table.match.people}
        self._reporting: Job[Assessment] | None = None

    def update(self) -> None:
        self.note_habits()
        table, side = self._table, self._table.match.side_to_move
        if side is None or not table.board.accepting or self._looking:
            return
        self._waited += TICK
        match, player = table.match, table.match.players[side]
        if self._waited >= LOOKS_AFTER and (player.person or self._may_ask(side)):
            level = expected_level(self._store.people.progress(player.person), match.rules.id)
            self._looking = self._worker.consult(match.round, match.lead, partial(_look, match, level), URGENT_SECONDS)

    def follow(self, before: Match, after: Match) -> None:
        """The match has changed."""
        self.stop_looking()
        if after.outcome and not before.outcome:
            self._reporting = self._worker.submit(after.rules, 0, lambda engine, _limits: self._report(engine, after))

    def stop_looking(self) -> None:
        if self._looking:
            self._looking.cancel()
        self._looking, self._waited = None, 0.0

    def note_habits(self) -> None:
        if self._reporting and self._reporting.done():
            self._reporting.result().note_habits(self._store.people)
            self._reporting = None

    def questions(self, move: Any, play: Callable[[], object]) -> bool:
        """Whether it has asked the player to think again. It calls `play` if they stand by the move."""
        table, side = self._table, self._table.match.side_to_move
        if side is None or not (self._looking and self._looking.done() and self._may_ask(side)):
            return False
        sight = self._looking.result()
        if sight.choice.played is not table.match.round or move not in table.match.round.legal_moves:
            return False
        if table.board.input.warns_of(move) or not deserves_question(sight, move):
            return False
        self._asked[side].append(table.match)
        costs_star = solid_star_at_stake(self._store.people, table.match)
        table.ui.stack.push(ThinkAgain(table, move, question(sight.choice, move, costs_star), play))
        return True

    def _may_ask(self, side: Side) -> bool:
        match, asked = self._table.match, self._asked[side]
        if match.party or not match.allows_help(side) or self._store.unfinished_rated.passes_through(match.round):
            return False
        if len(asked) >= MOST_QUESTIONS or any(_is_near(match, earlier) for earlier in asked):
            return False
        return TUTOR.is_on(self._store.settings, side, match.players[side])

    def _report(self, engine: AnyEngine, match: Match) -> Assessment:
        """From what was found while the people thought. It searches nothing."""
        moments = []
        for index, played in enumerate(match.rounds):
            lead = match_at(match, index, played).lead
            for after in played.history()[match.given_moves(index) + 1 :]:
                before: AnyRound = after.previous or after
                verdicts = () if engine.hides_solution(before) else self._worker.known_verdicts(before, lead)
                if verdicts and (decision := decision_on(Choice(before, verdicts, lead), after.last_move)):
                    moments.append(Moment(match_at(match, index, before), decision))
        return Assessment(match, moments)


def _look(match: Match, level: int, engine: AnyEngine, verdicts: Sequence[Verdict[Any]]) -> Sight:
    return Sight(engine, Choice(match.round, verdicts, match.lead), level)


def deserves_question(sight: Sight, move: Any) -> bool:
    """Anyone can see a point that is handed over, so such a move need not cost as much as a slip."""
    choice = sight.choice
    if choice.cost(move) >= LEAST_CONCESSION and choice.explainer.concession(move):
        return True
    return choice.is_sure_slip(move) and sight.idea_missed(move) is not None


def question(choice: Choice, move: Any, costs_star: bool) -> Coaching:
    """It names what is at stake and the idea that the summary would, and not the better move."""
    warning = _("Undo counts as help.") if costs_star else ""
    if concession := choice.explainer.concession(move):
        idea, text = concession.idea, f"{concession.words()}\n{warning}".strip()
    else:
        idea = choice.explainer.fault(move).idea
        text = advised(price(choice, move), idea, QUESTION_SIZE, warning)
    return Coaching(_("Think again?"), text, chip=tip(idea))


def _is_near(match: Match, other: Match) -> bool:
    return len(match.rounds) == len(other.rounds) and abs(match.round.ply - other.round.ply) < QUIET_MOVES


class ThinkAgain(Overlay):
    """Taking the move back counts as an undo."""

    dimming = 0

    def __init__(self, table: TableScene, move: Any, question: Coaching, play: Callable[[], object]) -> None:
        super().__init__(table.ui)
        self._table = table
        self._question = question
        self._play = play
        self._guard = TapGuard(lambda: self.age, raised=True)
        table.ui.audio.play("hint")
        table.board.reset_input()
        table.board.accepting = False
        table.tabletop.covered = table.speaker.other
        table.board.marks = [MoveMark(move, tone=Tone.BAD)]

    def widgets(self) -> list[Widget]:
        card = CARDS[self._table.speaker.other]
        row = FRect(card.left + MARGIN, card.bottom - BUTTON_ROOM + 4, card.width - 2 * MARGIN, BUTTON_ROOM - MARGIN)
        options = [Option(_("Undo"), self._take_back), Option(_("Play it"), self._play)]
        return list(map(self.button, row_of(2, row, 6), options))

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.CONFIRM, "", self.confirm), *self.ways_back("")]

    def footer(self) -> list[KeyButton]:
        return []

    def confirm(self) -> None:
        if self._guard.admits_press():
            super().confirm()

    def back(self) -> None:
        super().back()
        self._take_back()

    def draw(self, canvas: Canvas) -> None:
        draw_coaching(canvas, self._table.speaker.other, self._question, BUTTON_ROOM)

    def _take_back(self) -> None:
        self._table.controller.mark_assisted()
        self._table.board.marks = []
