"""The one controller of every game and mode. It needs no window: call `tick` at a fixed rate."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from typing import Any, Protocol

from game.core.language import _
from game.core.match import SIDES, Cause, Forfeit, Match, Side
from game.core.rules import Illegal, with_seat

TICK = 1 / 60
INCREMENT = 5.0
"""Seconds that a timed player gains with each move."""
TIME_SAVED_EVERY = 2.0
"""Seconds of a person's thinking between two saves, so a crash refunds at most this much time."""


class Request(Protocol):
    """A move that a bot is still choosing."""

    def done(self) -> bool: ...

    def result(self) -> Any: ...

    def cancel(self) -> object: ...


class Audience(Protocol):
    """Whoever shows the match."""

    @property
    def busy(self) -> bool:
        """True while the last change is still being shown."""

    def show(self, before: Match, after: Match) -> None: ...


Ask = Callable[[Match], Request]
"""Starts a bot or a script on the move of the seat that is due."""

Save = Callable[[Match], Future[None] | None]
"""Returns None if there is nothing to wait for."""


class Controller:
    """Commits each change at once, has it saved, and only then has it shown, so a move that was seen is never lost."""

    def __init__(
        self, match: Match, ask: Ask | None, audience: Audience | None = None, save: Save | None = None
    ) -> None:
        """Without `ask`, a bot never moves by itself: its moves come through `commit`, as in a lesson."""
        self.match = match
        self.shown = match
        """The match as the audience knows it. It trails `match` for as long as a save takes."""
        self._paused = False
        self._ask = ask
        self._audience = audience
        self._save = save
        self._request: Request | None = None
        self._unsaved_seconds = 0.0
        """How long the timer has run since the match was last saved."""
        self._unshown: deque[tuple[Match, Future[None] | None]] = deque()
        self._saving_help: Future[None] | None = None

    @property
    def settled(self) -> bool:
        """Whether every change has been saved and shown."""
        return not self._unshown and (self._saving_help is None or self._saving_help.done())

    @property
    def thinking(self) -> bool:
        return self._request is not None

    def tick(self) -> None:
        self._show_saved()
        side = self.match.side_to_move
        if self._paused or side is None:
            return
        if self._ask and self._request is None and not self.match.person_to_move:
            self._request = self._ask(self.match)
        if not self.settled or (self._audience and self._audience.busy):
            return
        if self._request and self._request.done():
            self._move(side, self._request.result())
        else:
            self._spend_time(side)

    def play(self, move: Any) -> None:
        """Make a person's move. Raises `Illegal`, and then changes nothing."""
        self._move(self._person(), move)

    def next_round(self, keep: bool, setup: str = "") -> None:
        if self.match.between_rounds:
            self.commit(self.match.next_round(keep, setup))

    def resign(self, side: Side) -> None:
        if not self.match.outcome:
            self.commit(replace(self.match, forfeit=Forfeit(Cause.RESIGN, side)))

    def agree_draw(self) -> None:
        if self.match.rules.agreeable and not self.match.outcome:
            self.commit(replace(self.match, agreed=True))

    @property
    def can_undo(self) -> bool:
        return self._undone() is not None

    @property
    def undo_is_barred(self) -> bool:
        """Whether there is a decision to take back, but whoever made it may not."""
        return not self.can_undo and self._decision(Match.undone) is not None

    @property
    def can_redo(self) -> bool:
        return self.match.redone() is not None

    def undo(self) -> None:
        """Go back to the last decision that a person made."""
        if earlier := self._undone():
            self.commit(replace(earlier, assisted=True))

    def redo(self) -> None:
        if later := self._decision(Match.redone):
            self.commit(later)
        elif self.can_redo:
            self.commit(replace(self.match, rounds=self.match.furthest, furthest=()))

    def mark_assisted(self) -> None:
        """Record that help was taken. Show the help only once `settled`, so that a crash cannot lose this record."""
        if not self.match.assisted:
            self.match = replace(self.match, assisted=True)
            self._saving_help = self._store()

    def pause(self) -> None:
        """Stop the bots and the timer, and save the time that is left. Call it on leaving, too."""
        self._paused = True
        side = self.match.side_to_move
        if self._request and side is not None:
            # Refund the bot's time. It will start its search again, so pausing could otherwise make it lose on time.
            self.match = _with_time(self.match, side, self._unsaved_seconds)
        self._drop_request()
        if self.match.timer:
            self._store()

    def resume(self) -> None:
        self._paused = False

    def commit(self, match: Match) -> None:
        """Replace the match. A bot's pending move for the old position is dropped."""
        self._drop_request()
        self.match = match
        self._unshown.append((match, self._store()))
        self._show_saved()

    def _store(self) -> Future[None] | None:
        self._unsaved_seconds = 0.0
        return self._save(self.match) if self._save else None

    def _person(self) -> Side:
        side = self.match.side_to_move
        if side is None:
            raise Illegal(_("The round is already over"))
        if not self.match.person_to_move:
            raise Illegal(_("Wait for the bot to move"))
        return side

    def _move(self, side: Side, move: Any) -> None:
        after = self.match.advanced(self.match.round.play(move))
        self.commit(_with_time(after, side, INCREMENT))

    def _spend_time(self, side: Side) -> None:
        self.match = _with_time(self.match, side, -TICK)
        if not self.match.timer:
            return
        self._unsaved_seconds += TICK
        if self.match.timer.left[side] == 0:
            self.commit(replace(self.match, forfeit=Forfeit(Cause.TIME, side)))
        elif self.match.person_to_move and self._unsaved_seconds >= TIME_SAVED_EVERY:
            self._store()

    def _undone(self) -> Match | None:
        earlier = self._decision(Match.undone)
        if earlier is None:
            return None
        deciders = SIDES if earlier.side_to_move is None else (earlier.side_to_move,)
        return earlier if any(map(earlier.allows_help, deciders)) else None

    def _decision(self, step: Callable[[Match], Match | None]) -> Match | None:
        """Repeat the step (undo or redo) until a person has to decide. With two bots, take one step."""
        match = _step_with_time(self.match, step)
        while match and match.people and not (match.person_to_move or match.between_rounds):
            match = _step_with_time(match, step)
        return match

    def _drop_request(self) -> None:
        if self._request:
            self._request.cancel()
            self._request = None

    def _show_saved(self) -> None:
        while self._unshown:
            match, saving = self._unshown[0]
            if saving and not saving.done():
                return
            self._unshown.popleft()
            before, self.shown = self.shown, match
            if self._audience:
                self._audience.show(before, match)


def _step_with_time(match: Match, step: Callable[[Match], Match | None]) -> Match | None:
    """Undo or redo a move together with its increment. Undo never takes a player's last second."""
    after = step(match)
    if not (after and after.timer) or len(after.rounds) != len(match.rounds):
        return after
    if after.round.ply > match.round.ply:
        return _with_time(after, match.side_in(match.round.position.seat), INCREMENT)
    side = after.side_in(after.round.position.seat)
    return _with_time(after, side, -min(INCREMENT, max(0.0, after.timer.left[side] - 1)))


def _with_time(match: Match, side: Side, seconds: float) -> Match:
    if not match.timer:
        return match
    left = with_seat(match.timer.left, side, max(0.0, match.timer.left[side] + seconds))
    return replace(match, timer=replace(match.timer, left=left))
