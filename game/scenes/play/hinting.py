"""Hints at the table: one press shows where to look, and a second shows the move and why."""

from typing import Any

from game.analysis.hints import Hint
from game.bots.worker import Job, Worker
from game.core.language import _
from game.table.bubbles import GLAD, MUTED, Speech
from game.table.marks import MoveMark, Tone
from game.table.scene import TableScene


class Hinting:
    def __init__(self, table: TableScene, worker: Worker) -> None:
        self._worker = worker
        self._table = table
        self._job: Job[Hint] | None = None
        self._presses = 0

    def press(self) -> None:
        table = self._table
        if table.open_to_moves and (self._job or table.controller.settled):
            table.ui.audio.play("hint")
            table.controller.mark_assisted()
            self._job = self._job or self._worker.hint(table.match)
            self._presses += 1

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
            self._table.board.marks = []
        self._job, self._presses = None, 0

    def update(self) -> None:
        if hint := self._ready():
            self._table.board.marks = [self._mark(hint)]

    def prompt(self) -> Speech | None:
        if not self._job:
            return None
        hint = self._ready()
        if not hint:
            return Speech(_("Looking for a good move…"), GLAD)
        mark = self._mark(hint)
        advice = self._table.board.advice(mark)
        words = f"{advice}\n{hint.reason.words()}" if mark.whole else advice
        return Speech(words, MUTED if hint.losing else GLAD)

    def _ready(self) -> Hint | None:
        """The hint, once it is found and the match is saved as helped."""
        return self._job.result() if self._job and self._job.done() and self._table.controller.settled else None

    def _mark(self, hint: Hint) -> MoveMark[Any]:
        return MoveMark(hint.move, whole=self._presses > 1, tone=Tone.NEUTRAL if hint.losing else Tone.GOOD)
