"""A second try at a slip, with the answer hidden. Each try is acted out, and only the right one stays."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.analysis.debrief import Decision
from game.analysis.explanations import Explanation
from game.analysis.ideas import Remark, playbook_of
from game.analysis.reasons import Reason
from game.analysis.study import Study
from game.bots.worker import Job, Worker
from game.core.language import N_, _, in_sequence
from game.core.match import Match
from game.core.round import AnyRound
from game.core.rules import Result
from game.scenes.coach.assessment import Moment, sequel
from game.scenes.coach.words import price, tip, title, what_followed, what_was_missed, when
from game.scenes.routes import Routes
from game.storage.store import Store
from game.table.bubbles import GLAD, ROOMS, Speech
from game.table.coaching import Coaching, cues, sentence
from game.table.figures.poses import Mood
from game.table.marks import MoveMark, Tone
from game.table.scene import TableScene
from game.ui.dialog import Dialog, Option
from game.ui.gfx.theme import box
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import Button, Widget

BUTTON_PITCH = 44
_SHORT_OF_A_WIN = {Result.BOTH_WIN: N_("It shares the win"), Result.DRAW: N_("It holds the draw")}
_MISSES = Remark(Reason(N_("{move} misses a better chance.")))


class Answer(NamedTuple):
    move: Any
    accepted: bool
    explanation: Explanation


def answer_to(decision: Decision, move: Any) -> Answer:
    """A move as good as the best is accepted. So is one that mends the slip, if its own flaw is beyond the player."""
    choice, sight = decision.choice, decision.sight
    good_enough = choice.mends(move, decision.move) and not (sight and sight.idea_missed(move))
    is_best = choice.is_best(move) and choice.cost(move) < choice.cost(decision.move)
    if is_best or good_enough:
        return Answer(move, True, choice.explainer.virtue(move, decision.explanation.idea))
    return Answer(move, False, choice.explainer.fault(move))


def _tells_another_reply(flaw: Explanation, played: AnyRound, line: tuple[Any, ...]) -> bool:
    finding = playbook_of(played.rules).findings(played, line[0]).get(flaw.idea) if flaw.idea else None
    return finding is not None and finding.replies[:1] not in ((), line[1:2])


class RetryScene(TableScene):
    def __init__(
        self,
        ui: Ui,
        routes: Routes,
        store: Store,
        worker: Worker,
        match: Match,
        moments: Sequence[Moment],
        on_found: Callable[[Moment], object],
    ) -> None:
        """It shows the first of the moments, and leads on to the rest. One that is no slip is only explained."""
        self.moment, *self._rest = moments
        super().__init__(ui, self.moment.start, lambda: store.settings, worker, routes.rule_book, bots_move=False)
        self._following = partial(RetryScene, ui, routes, store, worker, match, on_found=on_found)
        self._routes = routes
        self._whole_match = match
        self._on_found = on_found
        self._judging: Job[Answer] | None = None
        self._clue_shown = False
        decision = self.moment.decision
        self.solved = not decision.slipped
        self._looked_back = self.solved
        self._idea = decision.explanation.idea
        """The one to practise: the last that the Owl has named."""
        self.board.input.unaided = True
        if self.solved:
            self.explain(decision.explanation, title=title(self.moment))
        else:
            self._show_fault(decision.move, decision.explanation, _("Your move in the game"))

    @property
    def whole_match(self) -> Match:
        return self._whole_match

    @property
    def open_to_moves(self) -> bool:
        return not self.solved and self._judging is None

    def commit(self, move: Any) -> None:
        self.match.round.play(move)  # Raises `Illegal`.
        decision = self.moment.decision
        self._judging = self._worker.submit(self.match.rules, 0, lambda _engine, _limits: answer_to(decision, move))
        self.board.accepting = False

    def heading(self) -> tuple[str, ...]:
        return (when(self.moment),)

    def prompt(self) -> Speech | None:
        if not self.open_to_moves or self.demonstration:
            return None
        if self._clue_shown:
            return Speech(self.board.advice(self._clue), GLAD)
        return Speech(_("Find a better move") + "\n" + self.board.prompt)

    def widgets(self) -> list[Widget]:
        if not self.solved or self.demonstration or self.ui.stack.scene is not self:
            return []
        room = ROOMS[self.speaker]
        return [
            Button(box((room.centerx, room.top + 20 + BUTTON_PITCH * row), 236, 42), option.label, option.run)
            for row, option in enumerate(self._ways_on())
        ]

    def shortcuts(self) -> list[Shortcut]:
        if self.solved:
            first = [Shortcut(Action.CONFIRM, "", self.confirm), *self.viewing_shortcuts()]
        else:
            first = [*super().shortcuts(), Shortcut(Action.HINT, _("Hint"), self._hint)]
        return [*first, self.rules_shortcut(), Shortcut(Action.MENU, _("Menu"), self._open_menu)]

    def show_me(self) -> None:
        """Hint shares its key, so while the move is still to be found, a line is offered only until it is seen."""
        super().show_me()
        if self.coaching and not self.solved:
            self.coaching = self.coaching._replace(explanation=None)

    def update(self) -> None:
        if self._judging and self._judging.done():
            answer, self._judging = self._judging.result(), None
            self._announce(answer)
        if self.board.input.begun and not self._clue_shown and not self.demonstration:
            # The old move's marks would be mistaken for the new one's.
            self.board.marks = []
        super().update()

    def close(self) -> None:
        """The summary below still needs the engine."""

    @property
    def _clue(self) -> MoveMark[Any]:
        return MoveMark(self.moment.decision.explanation.better, whole=False)

    def _announce(self, answer: Answer) -> None:
        self.board.reset_input()
        self._clue_shown = False
        self.ui.audio.play("correct" if answer.accepted else "wrong")
        self.tabletop.figures[self.speaker].react(Mood.CHEER if answer.accepted else Mood.WINCE)
        if answer.accepted:
            self.solved = True
            self._on_found(self.moment)
            self.explain(answer.explanation, title=self._with_result(self._praise(answer), answer.move))
            self.board.show(self.moment.start.advanced(self.moment.start.round.play(answer.move)))
        else:
            self._show_fault(answer.move, answer.explanation, _("Not that one"))
            self.show_me()

    def _praise(self, answer: Answer) -> str:
        decision, idea = self.moment.decision, answer.explanation.idea
        if idea and decision.explanation.idea not in (None, idea):
            return _("Good, by another idea!")
        return _("You found it!") if decision.choice.is_best(answer.move) else _("Much better!")

    def _with_result(self, heading: str, move: Any) -> str:
        """A better move would be taken for a winning one, unless the card says that it is not."""
        result = self.moment.decision.choice.result(move)
        return f"{heading}\n{_(_SHORT_OF_A_WIN[result])}" if result and result in _SHORT_OF_A_WIN else heading

    def _show_fault(self, move: Any, fault: Explanation, heading: str) -> None:
        """A sentence about the better move would give it away, so the idea's advice takes its place."""
        if not fault.follows:
            self.explain(fault, title=heading)
            self.coaching = self.coaching and self.coaching._replace(chip=tip(fault.idea))
            return
        advice = _(fault.idea.advice) if fault.idea else _("The reason lies several moves ahead.")
        text = price(self.moment.decision.choice, move) + "\n" + advice
        self.coaching = Coaching(heading, text, Tone.BAD, tip(fault.idea))
        self.board.marks = [MoveMark(move, tone=Tone.BAD)]

    def _hint(self) -> None:
        """As in a match: first where to look, and then the move and why."""
        if not self.open_to_moves:
            return
        self.ui.audio.play("hint")
        self.board.reset_input()
        if not self._clue_shown:
            self._clue_shown = True
            self.coaching = None
            self.board.marks = [self._clue]
        elif answer := self.moment.decision.answer:
            self.solved = True
            self.explain(answer, title=self._with_result(_("The better move"), answer.line[0]))

    def _look_back(self) -> None:
        """Say why the move in the game was worse, and what followed it.

        Show me replays the game from there, unless the sentence tells of a reply that the game did not have.
        Where the better move is told of, it is marked too, and Show me acts out that one.
        """
        moment, decision = self.moment, self.moment.decision
        choice, fault = decision.choice, decision.explanation
        line = tuple(played.last_move for played in sequel(self._whole_match, moment))
        is_own_fault = not fault.follows and not fault.point
        flaw = fault if is_own_fault else choice.explainer.flaw(decision.move, fault.better)
        if flaw and _tells_another_reply(flaw, choice.played, line):
            line = flaw.line
        told = replace(flaw or Explanation(_MISSES, (), fault.idea, fault.better, follows=False), line=line)
        is_priced = not flaw and choice.price(decision.move)
        why = price(choice, decision.move) if is_priced else sentence(told, moment.start)
        missed = "" if flaw else what_was_missed(moment)
        self._looked_back, self._idea = True, told.idea
        self.board.show(moment.start)
        self.explain(told, title=_("Your move in the game"))
        text = in_sequence(why, missed or what_followed(self._whole_match, moment))
        better = decision.answer if missed else None
        self.coaching = self.coaching and self.coaching._replace(
            text=text, chip=tip(told.idea), explanation=better or told
        )
        if better:
            self.board.marks = [MoveMark(decision.move, tone=Tone.BAD), MoveMark(better.line[0]), *cues(better)[0]]

    def _ways_on(self) -> list[Option]:
        if not self._looked_back:
            return [Option(_("And my own move?"), self._look_back)]
        onward = Option(_("Next moment"), self._next) if self._rest else Option(_("Summary"), self._leave)
        return [onward, *self._practice(), Option(_("Study"), self._study)]

    def _practice(self) -> list[Option]:
        idea, start = self._idea, self.moment.start
        if idea is None:
            return []
        puzzle = partial(self._routes.next_puzzle, start.rules.id, idea.id, start.players[self.speaker])
        return [Option(_("Practise this idea"), lambda: self.ui.stack.push(puzzle()))]

    def _next(self) -> None:
        self.ui.stack.replace(self, self._following(self._rest))

    def _leave(self) -> None:
        self.ui.stack.leave(self)

    def _study(self) -> None:
        start = self.moment.start
        self.ui.stack.push(self._routes.study(Study.of(self._whole_match).at(start.round, len(start.rounds) - 1)))

    def _open_menu(self) -> None:
        options = [
            Option(_("Resume")),
            Option(_("Rule book"), self.open_rules),
            *self.menu_options(),
            Option(_("Leave"), self._leave),
        ]
        self.ui.stack.push(Dialog(self.ui, _("Paused"), options=options))
