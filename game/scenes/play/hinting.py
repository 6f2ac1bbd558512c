"""Hints at the table: one press shows where to look, and a second shows the move and why."""

from typing import Any

from game.analysis.hints import Hint
from game.bots.worker import Job, Worker
from game.core.language import _
from game.learn.standard import expected_level
from game.storage.people import People
from game.table.bubbles import GLAD, MUTED, Speech
from game.table.coaching import Coaching, cues
from game.table.marks import MoveMark, Tone
from game.table.scene import TableScene


class Hinting:
    def __init__(self, table: TableScene, people: People, worker: Worker) -> None:
        self._worker = worker
        self._people = people
        self._table = table
        self._job: Job[Hint] | None = None
        self._presses = 0

    @property
    def asked(self) -> bool:
        return self._job is not None

    def press(self) -> None:
        table, match = self._table, self._table.match
        if table.open_to_moves and (self._job or table.controller.settled):
            table.ui.audio.play("hint")
            table.controller.mark_assisted()
            # The preview of a half-built move would hide the hint's mark.
            table.board.reset_input()
            progress = self._people.progress(match.players[match.side_in(match.round.position.seat)].person)
            self._job = self._job or self._worker.hint(table.match, expected_level(progress, match.rules.id))
            self._presses += 1

    def suggests(self, move: Any) -> bool:
        hint = self._ready()
        return hint is not None and bool(hint.move == move)

    def forget(self) -> None:
        if self._job:
            self._job.cancel()
            self._table.board.marks = []
        self._job, self._presses = None, 0

    def update(self) -> None:
        table, hint = self._table, self._ready()
        if not hint or table.demonstration:
            return
        mark = self._mark(hint)
        if mark.whole:
            table.coaching = Coaching.of(hint.explanation, table.match)
        table.board.marks = [mark, *(cues(hint.explanation).get(0, ()) if mark.whole else ())]

    def prompt(self) -> Speech | None:
        if not self._job or self._table.demonstration:
            return None
        hint = self._ready()
        if not hint:
            return Speech(_("Looking for a good move…"), GLAD)
        mark = self._mark(hint)
        advice = self._table.board.advice(mark)
        note = hint.outcome or hint.caveat
        words = f"{advice}\n{note.words()}" if mark.whole and note else advice
        return Speech(words, MUTED if hint.losing else GLAD)

    def _ready(self) -> Hint | None:
        """The hint, once it is found and the match is saved as helped."""
        return self._job.result() if self._job and self._job.done() and self._table.controller.settled else None

    def _mark(self, hint: Hint) -> MoveMark[Any]:
        return MoveMark(hint.move, whole=self._presses > 1, tone=Tone.NEUTRAL if hint.losing else Tone.GOOD)
