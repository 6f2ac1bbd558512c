"""A match between two bots, played out of sight in a few seconds so that the room need not wait."""

from random import Random
from typing import Any

from game.analysis.engine import AnyEngine
from game.bots.levels import choose_move
from game.bots.worker import Job, Worker
from game.core.match import Match
from game.scenes.play import starting
from game.search.limits import Limits

MOVE_SECONDS = 0.04


class QuickMatch:
    """Call `update` every tick, until `match` has an outcome."""

    def __init__(self, worker: Worker, match: Match) -> None:
        self.match = match
        self._worker = worker
        self._job: Job[Any] | None = None

    def update(self) -> None:
        match = self.match
        if self._job and self._job.done():
            self.match, self._job = match.advanced(match.round.play(self._job.result())), None
        elif match.between_rounds:
            self.match = match.next_round(keep=True, setup=starting.deal(match.rules.id, fair=True))
        if self._job is None and (side := self.match.side_to_move) is not None:
            self._job = self._ask(self.match, self.match.players[side].level or 1)

    def cancel(self) -> None:
        """A later `update` asks for the move again."""
        if self._job:
            self._job.cancel()
            self._job = None

    def _ask(self, match: Match, level: int) -> Job[Any]:
        def choose(engine: AnyEngine, limits: Limits) -> Any:
            return choose_move(engine, match.round, level, Random(), limits, match.lead)

        return self._worker.submit(match.rules, MOVE_SECONDS, choose)
