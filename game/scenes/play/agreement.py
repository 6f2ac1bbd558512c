"""A draw by agreement. Two people may agree one at any time, and a bot only once the game has proved it."""

from game.analysis.engine import AnyEngine
from game.bots.worker import Job, Worker
from game.core.language import _
from game.core.match import SIDES
from game.core.round import AnyRound
from game.core.rules import Result
from game.search.limits import Limits
from game.table.naming import player_name
from game.table.scene import TableScene
from game.ui.dialog import Dialog, Option

PROOF_NODES = 200_000
"""Few enough that a bot whose move waits behind the proof keeps nearly all of its time."""


class Agreement:
    def __init__(self, table: TableScene, worker: Worker) -> None:
        self._table = table
        self._worker = worker
        self._proof_round: AnyRound | None = None
        self._proof: Job[bool] | None = None
        self._offered = False

    def update(self) -> None:
        """A proved draw is offered once. Two bots agree to it without a dialog."""
        table = self._table
        if table.match.round is not self._proof_round:
            self._start_proof()
        if self._offered or not (table.at_rest and table.ui.stack.scene is table and self._proved):
            return
        self._offered = True
        if table.match.people:
            text = _("With best play, neither player can win from here. End the match as a draw?")
            self._confirm(_("The draw is proved"), text)
        else:
            table.controller.agree_draw()

    def propose(self) -> None:
        """A person asks for a draw."""
        match = self._table.match
        if match.people == SIDES:
            self._confirm(_("Do you both agree?"), _("The match ends as a draw. This cannot be undone."))
        elif self._proved:
            self._table.controller.agree_draw()
        else:
            name = player_name(match.players, match.people[0].other)
            refusal = _("{name} plays on. A bot agrees only to a proved draw, late in the game")
            self._table.refuse(refusal.format(name=name))

    def close(self) -> None:
        if self._proof:
            self._proof.cancel()
        self._proof = None

    @property
    def _proved(self) -> bool:
        match, proof = self._table.match, self._proof
        return bool(
            match.round is self._proof_round and not match.outcome and proof and proof.done() and proof.result()
        )

    def _start_proof(self) -> None:
        self.close()
        match = self._table.match
        self._proof_round = played = match.round
        if not match.rules.offers_draw(played.position):
            self._offered = False
        elif not match.outcome:
            self._proof = self._worker.submit(match.rules, 0, lambda engine, limits: _is_drawn(engine, played, limits))

    def _confirm(self, title: str, text: str) -> None:
        options = [Option(_("Play on")), Option(_("Agree a draw"), self._table.controller.agree_draw)]
        self._table.ui.stack.push(Dialog(self._table.ui, title, text, options))


def _is_drawn(engine: AnyEngine, played: AnyRound, limits: Limits) -> bool:
    """The solver ignores the moves so far. That is sound here, as they can only bring an endless-play draw nearer."""
    verdict = engine.solve(played.position, Limits(nodes=PROOF_NODES, stop_flag=limits.stop_flag))
    return verdict is not None and verdict.proved is Result.DRAW
