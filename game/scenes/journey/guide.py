"""The Owl at a stop: it points out the next move of the stop's witness, and says what is good in it."""

from typing import Any

from game.analysis.explanations import Explainer, Explanation
from game.bots.worker import Job, Worker
from game.core.language import _
from game.learn.journey import Stop
from game.table.bubbles import GLAD, Speech
from game.table.marks import MoveMark
from game.table.scene import TableScene


class Guide:
    def __init__(self, table: TableScene, stop: Stop, worker: Worker) -> None:
        self._table = table
        self._stop = stop
        self._worker = worker
        self._mark: MoveMark[Any] | None = None
        self._reason: Job[Explanation] | None = None

    @property
    def is_pointing(self) -> bool:
        return self._mark is not None

    def point(self, whole: bool) -> bool:
        """The `whole` move comes with its reason. False if the round has left the witness's line."""
        table, played = self._table, self._table.match.round
        move = self._stop.witness_move(played)
        if move is None:
            return False
        table.ui.audio.play("hint")
        table.controller.mark_assisted()
        self._mark = MoveMark(move, whole=whole)
        table.board.marks = [self._mark]
        if whole and not self._reason:
            # The witness serves the stop's goals, so it need not be the engine's best move.
            self._reason = self._worker.consult(
                played, 0, lambda _engine, verdicts: Explainer(played, verdicts, 0).virtue(move)
            )
        return True

    def forget(self) -> None:
        if self._reason:
            self._reason.cancel()
        self._mark = self._reason = None

    def update(self) -> None:
        table = self._table
        if self._reason and self._reason.done() and table.at_rest and not table.coaching:
            table.explain(self._reason.result(), title=_("This way"))

    def prompt(self) -> Speech | None:
        if not self._mark or self._table.demonstration:
            return None
        return Speech(self._table.board.advice(self._mark), GLAD)
