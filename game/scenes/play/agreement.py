"""A draw by agreement. Two people may agree one at any time, and a bot only once the game has proved it."""

from typing import TYPE_CHECKING

from game.analysis.engine import AnyEngine
from game.bots.worker import Job
from game.core.language import _
from game.core.match import SIDES
from game.core.round import AnyRound
from game.core.rules import Result
from game.search.limits import Limits
from game.table.naming import player_name
from game.ui.widgets.dialog import Dialog, Option

if TYPE_CHECKING:
    from game.scenes.play.match_scene import Play

PROOF_NODES = 200_000
"""Few enough that a bot whose move waits behind the proof keeps nearly all of its time."""


class Agreement:
    def __init__(self, play: "Play") -> None:
        self._play = play
        self._asked_of: AnyRound | None = None
        self._proof: Job[bool] | None = None
        self._offered = False

    def update(self) -> None:
        """A proved draw is offered once. Two bots need no asking."""
        play = self._play
        if play.match.round is not self._asked_of:
            self._start_proof()
        if self._offered or not (play.at_rest and play.app.scene is play and self._proved):
            return
        self._offered = True
        if play.match.people:
            text = _("With best play, neither player can win from here. End the match as a draw?")
            self._confirm(_("The draw is proved"), text)
        else:
            play.controller.agree_draw()

    def propose(self) -> None:
        """A person asks for a draw."""
        match = self._play.match
        if match.people == SIDES:
            self._confirm(_("Do you both agree?"), _("The match ends as a draw. This cannot be undone."))
        elif self._proved:
            self._play.controller.agree_draw()
        else:
            name = player_name(match.players, 1 - match.people[0])
            refusal = _("{name} plays on. A bot agrees only to a proved draw, late in the game")
            self._play.refuse(refusal.format(name=name))

    def close(self) -> None:
        if self._proof:
            self._proof.cancel()
        self._proof = None

    @property
    def _proved(self) -> bool:
        match, proof = self._play.match, self._proof
        return bool(match.round is self._asked_of and not match.outcome and proof and proof.done() and proof.result())

    def _start_proof(self) -> None:
        self.close()
        match = self._play.match
        self._asked_of = played = match.round
        if not match.rules.offers_draw(played.position):
            self._offered = False
        elif not match.outcome:
            worker = self._play.app.worker
            self._proof = worker.submit(match.rules, 0, lambda engine, limits: _is_drawn(engine, played, limits))

    def _confirm(self, title: str, text: str) -> None:
        options = [Option(_("Play on")), Option(_("Agree a draw"), self._play.controller.agree_draw)]
        self._play.app.push(Dialog(self._play.app, title, text, options))


def _is_drawn(engine: AnyEngine, played: AnyRound, limits: Limits) -> bool:
    """The solver ignores the moves so far. That is sound here, as they can only bring an endless-play draw nearer."""
    verdict = engine.solve(played.position, Limits(nodes=PROOF_NODES, stop_flag=limits.stop_flag))
    return verdict is not None and verdict.proved is Result.DRAW
