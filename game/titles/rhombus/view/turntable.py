"""Turns the table to face the right player: by itself as the moves go, or when a player asks."""

from game.core.controller import TICK
from game.core.match import Match
from game.core.rules import Seat
from game.table.animator import Animator
from game.table.host import Host
from game.titles.rhombus.view.camera import Camera
from game.ui.gfx.motion import Script, Timeline

TURN_SECONDS = 0.62


class Turntable:
    def __init__(self, host: Host, animator: Animator, camera: Camera) -> None:
        self.by_hand = Timeline()
        """For turns that a player asks for. They run apart, so that they hold up neither the game nor its timer."""
        self._host = host
        self._animator = animator
        self._camera = camera
        self._due: Seat | None = None
        """The seat that the table last had to face."""
        self._has_accepted = False
        """False on a board that is only looked at, as in a review. Such a board does not turn with each move."""

    def seat_to_face(self, match: Match) -> Seat | None:
        """None if it is the same as when last asked, so that the table stays as a player has turned it."""
        people = [match.seat_of(side) for side in match.people]
        if len(people) == 1 and (self._host.at_table or self._host.settings().turn_table):
            due = people[0]
        elif not (people and self._host.at_table and self._host.settings().turn_table):
            due = Seat.FIRST
        elif self._due is None or (self._has_accepted and not match.round.outcome):
            due = match.round.position.seat
        else:
            due = self._due
        changed = due is not self._due
        self._due = due
        return due if changed else None

    def turn(self, seat: Seat) -> Script:
        if seat is not self._camera.facing:
            self._animator.sound("rhombus/turn")
            yield self._camera.turn(seat, TURN_SECONDS if self._animator.full_motion else 0)

    def turn_by_hand(self) -> None:
        self.by_hand.start(self.turn(self._camera.facing.other))
        self.by_hand.advance(0)

    def update(self, match: Match, accepting: bool) -> bool:
        """One tick. Returns whether a turn by hand was under way in it."""
        self._has_accepted |= accepting
        if accepting and (seat := self.seat_to_face(match)) is not None:
            self.by_hand.start(self.turn(seat))
        turning = self.by_hand.busy
        self.by_hand.advance(TICK * self._host.settings().speed)
        return turning
