"""The table for lessons and puzzles. Nothing here is saved as a match."""

from collections import deque
from typing import Any, NamedTuple, Protocol

from game.analysis.explanations import Explanation
from game.analysis.ideas import Idea, follows, playbook_of
from game.analysis.study import Study
from game.bots.worker import Job, Worker
from game.core.controller import TICK
from game.core.language import _
from game.core.match import Match, Player, Side
from game.core.round import AnyRound
from game.learn.judgement import Judgement
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.scenes.series import Effort, Series
from game.table.bubbles import GLAD, ROOMS, SORRY, Speech
from game.table.coaching import OWL, Coaching, lights, opponent_name, tone_of
from game.table.figures.poses import Mood
from game.table.marks import MoveMark, Tone
from game.table.scene import TableScene
from game.table.tabletop import Speeches
from game.ui.dialog import Dialog, Option
from game.ui.gfx.theme import CREAM, GOOD, box
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import Button, Widget, row_of

NEXT_BUTTON = box((ROOMS[Side.AMBER].centerx, ROOMS[Side.AMBER].bottom - 34), 220, 56)
"""Where the learner's bubble would be."""
STUDY_BUTTON = box((NEXT_BUTTON.centerx, NEXT_BUTTON.top - 30), 220, 44)
ANSWER_BUTTON, STUDY_SLIP_BUTTON = row_of(2, STUDY_BUTTON, 6)
MOODS = {Judgement.WRONG: (Mood.THINK, Mood.CALM), Judgement.SOLVED: (Mood.CHEER, Mood.GLOAT)}
"""The learner's and the Owl's. The Owl is on the learner's side, whoever wins the round."""
REACTIONS = {Judgement.RIGHT: Mood.GLOAT, Judgement.WRONG: Mood.WINCE, Judgement.SOLVED: Mood.CHEER}
"""The learner's first reaction."""
BEFORE_REPLY = 0.4
"""Seconds."""


class Comment(NamedTuple):
    """What the Owl's card says of a try."""

    title: str
    explanation: Explanation
    """From the position before the try."""
    postscript: str = ""


class Response(NamedTuple):
    judgement: Judgement
    replies: tuple[Any, ...]
    words: str
    comment: Comment | None = None


class Exercise(Protocol):
    """A position with something to do in it, and the judge of each try: a lesson or a puzzle."""

    start: AnyRound
    task: str
    preface: str
    """What the player must know of the start, and the board does not show. It is said before the task."""
    barred: Any | None
    """An illegal move that the board shows at the start."""
    offers_study: bool
    """Whether Study can be opened on it once it is solved, and Study or the answer after a wrong try."""
    instructs: bool
    """Whether the task says what to do, so that the board need not until a move is begun."""
    unaided: bool
    """Whether the assists that would tell the answer are left out."""
    clue: Idea[Any] | None
    """What the first hint names."""

    def caption(self) -> str:
        """The last line in the screen's corner."""

    def respond(self, tried: AnyRound) -> Response | None:
        """Judge the last move. It is called every tick until it returns a response."""

    def right_move(self, played: AnyRound) -> Any | None: ...

    def reason(self, played: AnyRound) -> Explanation | None:
        """Why the right move is right, for someone who is yet to make it. It is called on the worker's thread."""

    def note_hint(self) -> None:
        """A hint has been shown."""

    def note_solved(self) -> None: ...

    def close(self) -> None: ...


class ExerciseScene(TableScene):
    """The player tries a move, the exercise judges it, and the replies are shown.

    A wrong try is then taken back, but only when asked: a press that came too late would make a move.
    """

    def __init__(
        self,
        ui: Ui,
        routes: Routes,
        preferences: Preferences,
        worker: Worker,
        exercise: Exercise,
        series: Series,
    ) -> None:
        players = (series.player or preferences.current.current_person.player, Player(level=OWL))
        match = Match((exercise.start,), players, starter=Side(exercise.start.position.seat))
        super().__init__(ui, match, lambda: preferences.current, worker, routes.rule_book, bots_move=False)
        self.exercise = exercise
        self.series = series
        self.effort = Effort()
        self._routes = routes
        self.judgement: Judgement | None = None
        """Of the last try, once its replies have been shown."""
        self._task = exercise.task
        self._words = f"{exercise.preface}\n{exercise.task}".strip()
        self._before_try: Match | None = None
        self._response: Response | None = None
        self._replies: deque[Any] = deque()
        self._waited = 0.0
        self._clue = exercise.clue
        """Until it has been given."""
        self._leading = False
        """Whether the answer was asked for. Every move that is left is then shown."""
        self._reason: Job[Explanation | None] | None = None
        self.corner = series.corner
        self.board.untaught = series.untaught
        self.board.barred = exercise.barred
        self.board.input.unaided = exercise.unaided

    def right_move(self) -> Any | None:
        return self.exercise.right_move(self.match.round)

    def study(self, at: AnyRound | None = None) -> None:
        """Open Study on the moves that were made here, standing at that position or else before the first."""
        start = self.exercise.start
        match = Match(self.match.rounds, self.match.players, self.match.starter, opening=start.ply)
        self.ui.stack.push(self._routes.study(Study.of(match).at(at or start)))

    def show(self, before: Match, after: Match) -> None:
        super().show(before, after)
        self.board.barred = self.exercise.barred if after.round is self.exercise.start else None

    def close(self) -> None:
        self.exercise.close()
        super().close()

    @property
    def open_to_moves(self) -> bool:
        return self._before_try is None and super().open_to_moves

    def commit(self, move: Any) -> None:
        before = self.match
        super().commit(move)
        self._before_try, self.judgement, self._reason = before, None, None

    def prompt(self) -> Speech | None:
        if not self.open_to_moves:
            return None
        if hints := self._hint_marks:
            return Speech(self.board.advice(hints[0]), GLAD)
        return None if self.exercise.instructs and not self.board.input.begun else super().prompt()

    def aside(self) -> Speech:
        fills = {Judgement.WRONG: SORRY, Judgement.SOLVED: GLAD}
        return Speech(self._words, fills.get(self.judgement or Judgement.RIGHT, CREAM))

    def speeches(self) -> Speeches:
        """The button that follows a try takes the place of the learner's bubble."""
        return {**super().speeches(), Side.AMBER: None} if self.widgets() else super().speeches()

    def heading(self) -> tuple[str, ...]:
        caption = [self.exercise.caption()] if self.series.shows_caption else []
        return self.series.heading(), *caption

    def widgets(self) -> list[Widget]:
        if self.ui.stack.scene is not self:
            return []
        if self.judgement is Judgement.SOLVED:
            study = [Button(STUDY_BUTTON, _("Study"), self.study)] if self.exercise.offers_study else []
            return [Button(NEXT_BUTTON, _("Next"), self._go_on), *study]
        if self.judgement is Judgement.WRONG:
            again = Button(NEXT_BUTTON, _(self.series.after_slip_label), self._take_back)
            if not (self.exercise.offers_study and self.series.gives_hints):
                return [again]
            answer = Button(ANSWER_BUTTON, _("Answer"), self._show_answer)
            return [again, answer, Button(STUDY_SLIP_BUTTON, _("Study"), self._study_slip)]
        return []

    def shortcuts(self) -> list[Shortcut]:
        if widgets := self.widgets():
            first = [Shortcut(Action.CONFIRM, widgets[0].label, self.confirm), *self.viewing_shortcuts()]
        else:
            hint = [Shortcut(Action.HINT, _("Hint"), self._hint)] if self.series.gives_hints else []
            first = [*super().shortcuts(), *hint]
        undo = [Shortcut(Action.UNDO, "", self._take_back)] if self.judgement is Judgement.WRONG else []
        return [*first, *undo, self.rules_shortcut(), Shortcut(Action.MENU, _("Menu"), self._open_menu)]

    def update(self) -> None:
        self.tabletop.acting.directed = MOODS.get(self.judgement or Judgement.RIGHT, (Mood.CALM, Mood.CALM))
        super().update()
        if self._reason and self._reason.done():
            reason, self._reason = self._reason.result(), None
            if reason:
                self.coaching = Coaching.of(reason, self.match, self._task)._replace(explanation=None)
        if self._before_try is None:
            return
        self._waited = self._waited + TICK if self.at_rest else 0
        if self._response is None and (response := self.exercise.respond(self.match.round)):
            self._response = response
            self._replies.extend(response.replies)
        if self._replies and self._waited * self._settings().speed > BEFORE_REPLY:
            replied = self.match.round.play(self._replies.popleft())
            self.controller.commit(self.match.advanced(replied))
            self._waited = 0
        elif self._response and not self._replies and self.judgement is None and self.at_rest:
            self._announce(self._response)

    @property
    def _hint_marks(self) -> list[MoveMark[Any]]:
        return [mark for mark in self.board.move_marks if mark.tone is Tone.GOOD]

    def _announce(self, response: Response) -> None:
        self.judgement, self._words = response.judgement, response.words
        self.cursor.key = None
        self.ui.audio.play("wrong" if response.judgement is Judgement.WRONG else "correct")
        self.tabletop.figures[Side.AMBER].react(REACTIONS[response.judgement])
        if response.comment and self._before_try:
            # Hint and Show me share a key. Show me has it while no move can be made.
            replayable = response.judgement is not Judgement.RIGHT
            self._comment(response.comment, self._before_try, replayable)
        if response.judgement is Judgement.WRONG:
            self.effort = self.effort._replace(slips=self.effort.slips + 1)
            self.series.note_slip()
        elif response.judgement is Judgement.RIGHT:
            self._task = response.words
            self._before_try = self._response = None
            self._lead()
        else:
            self.board.effects.sparks(NEXT_BUTTON.center, GOOD, 16, 150)
            self.exercise.note_solved()
            self.series.note_solved(self, self.effort)

    def _comment(self, comment: Comment, before: Match, replayable: bool) -> None:
        """A wrong try and its fault are lit once it is taken back. Until then the board shows the reply."""
        explanation, tone = comment.explanation, tone_of(comment.explanation)
        text = f"{explanation.words(opponent_name(before))}\n\n{comment.postscript}".strip()
        self.coaching = Coaching(comment.title, text, tone, "", explanation if replayable else None, before)
        if explanation.follows:
            self.board.marks = lights(explanation.remark, tone)
        elif before.round is self.board.round:
            self.board.marks = [MoveMark(explanation.line[0], tone=tone), *lights(explanation.remark, tone)]

    def _take_back(self) -> None:
        before, response = self._before_try, self._response
        if before and response:
            self.ui.audio.play("undo")
            self._before_try = self._response = self.judgement = None
            self._words = self._task
            self.controller.commit(before)
            if response.comment:
                title = "\n".join([_("Try again"), self._task])
                self._comment(response.comment._replace(title=title), before, replayable=False)
            self._lead()
            self.series.after_slip(self, self.effort)

    def _hint(self) -> None:
        """First the clue, if it fits this move; then where to look, and then the move."""
        if not self.open_to_moves or (move := self.right_move()) is None:
            return
        self.ui.audio.play("hint")
        self.board.reset_input()
        played = self.match.round
        if self._leading:
            self._lead()
        elif self._clue and follows(playbook_of(played.rules).findings(played, move), self._clue):
            self.coaching = Coaching(self._task, _(self._clue.advice), chip=_(self._clue.name))
            self._clue = None
            self.board.marks = []
        else:
            self.coaching = None
            self.board.marks = [MoveMark(move, whole=bool(self._hint_marks))]
        self._note_help()

    def _show_answer(self) -> None:
        self._leading = True
        self._note_help()  # First, so that the series does not go on to offer help.
        self._take_back()

    def _lead(self) -> None:
        """Once the answer has been asked for, mark the right move and say why."""
        played = self.match.round
        if self._leading and (move := self.right_move()) is not None:
            self.coaching = None
            self.board.marks = [MoveMark(move)]
            self._reason = self._worker.submit(played.rules, 0, lambda _engine, _limits: self.exercise.reason(played))

    def _study_slip(self) -> None:
        if self._before_try:
            self._note_help()
            self.study(self._before_try.round)

    def _note_help(self) -> None:
        self.effort = self.effort._replace(hints=self.effort.hints + 1)
        self.exercise.note_hint()
        self.series.note_hint()

    def _go_on(self) -> None:
        self.series.go_on(self)

    def _open_menu(self) -> None:
        options = [
            Option(_("Resume")),
            *([Option(_(self.series.skip_label), self._go_on)] if self.series.skip_label else []),
            Option(_("Rule book"), self.open_rules),
            *self.menu_options(),
            Option(_("Leave"), lambda: self.ui.stack.leave(self)),
        ]
        self.ui.stack.push(Dialog(self.ui, _("Paused"), options=options))
