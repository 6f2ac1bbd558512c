"""Building a walk island by island."""

from pygame import Vector2

from game.core.language import N_, _
from game.core.rules import Illegal
from game.table.assist import Assist
from game.table.host import Host
from game.table.move_input import MoveInput
from game.titles.konigsberg.rules import NEIGHBOURS, Island, Position, Shot, Walk, crossings
from game.titles.konigsberg.view.layout import BACK_BUTTON, GO_BUTTON, PLACES, SHORE, heading
from game.titles.konigsberg.view.sprites import STEP_PITCHES
from game.ui.input.actions import (
    DIRECTIONS,
    STEPS,
    Action,
    Click,
    Hover,
    Input,
    Press,
    Release,
    Shortcut,
    nearest,
    towards,
)

WARNING = Assist("konigsberg-shot", N_("Warn of a walk that gives the opponent a shot"), tells_answers=True)


class WalkInput(MoveInput[Position, Walk]):
    """Choosing an island walks to it, and Go or choosing the last one again finishes.

    Once the walk is begun, keys that have no `cursor` on an island are on Go, or else `on_step_back`.
    """

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self.walk: Walk = ""
        self.cursor: Island | None = None
        self.on_step_back = False
        """Whether the keys are on that button. A warning puts them there."""
        self.pointer = Vector2()
        self._across = Action.RIGHT
        """LEFT or RIGHT, whichever was pressed last."""
        self._warned_of: Walk = ""
        """A walk into a shot that the mouse has tried to finish. A second click makes it."""
        self._dragging = False
        self._finish_on_release = False

    def clear(self) -> None:
        position = self.position
        self.walk, self.cursor = position.walkers[position.seat], None
        self._warned_of = ""
        self.on_step_back = self._dragging = self._finish_on_release = False

    def offer_cursor(self) -> None:
        if not (self.cursor or self.begun):
            self.cursor = self._advised_step or self.tip

    @property
    def tip(self) -> Island:
        """The last island of the walk so far."""
        return self.walk[-1]

    @property
    def begun(self) -> bool:
        return len(self.walk) > 1

    @property
    def would_finish(self) -> bool:
        """Whether Confirm means Go. On the tip of a walk into a shot, it only brings the warning."""
        on_go = self.cursor is None and not self.on_step_back
        on_safe_tip = self.cursor == self.tip and not self.danger(self.walk)
        return self.begun and (on_go or on_safe_tip)

    @property
    def _advised_step(self) -> Island | None:
        """The next island, while the walk follows the advised one."""
        advised = self.advised or ""
        return advised[len(self.walk)] if advised.startswith(self.walk) and advised != self.walk else None

    @property
    def onward(self) -> set[Island]:
        """The next islands by which the walk can still come to a legal end."""
        walk = self.walk
        return {move[len(walk)] for move in self.round.legal_moves if move.startswith(walk) and move != walk}

    @property
    def shown(self) -> Walk:
        """The walk, with the step that is being pointed at."""
        return self.walk + self.cursor if self.cursor and not self.obstacle(self.cursor) else self.walk

    @property
    def prompt(self) -> str:
        if not self.begun:
            return _("Choose a ringed island to step to")
        if refusal := self.round.refusal(self.walk):
            message = _("{reason}. Walk on") if self.onward else _("{reason}. Step back")
            return message.format(reason=refusal)
        if self.danger(self.walk):
            return _("Careful: on {island} you would be shot").format(island=self.tip)
        return _("Walk on, or finish with Go") if self.onward else _("Finish with Go")

    def obstacle(self, island: Island) -> str | None:
        """Why the walk cannot step there next, if it cannot."""
        try:
            crossings(self.position, self.walk + island)
        except Illegal as error:
            return str(error)
        return None

    def after(self, walk: Walk) -> Position | None:
        """The position after the walk, or None if the walk may not end there."""
        played = self.round
        return None if played.refusal(walk) else played.play(walk).position

    def danger(self, walk: Walk) -> Walk | None:
        """The shot that the walk would give away, for a player who wants to be told."""
        played = self.round
        if played.refusal(walk) or not self.wants(WARNING) or "shot" in self.untaught:
            return None
        events = played.play(walk).step.events
        return next((event.route for event in events if isinstance(event, Shot)), None)

    def warns_of(self, move: Walk) -> bool:
        return self.danger(move) is not None

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.BACK, _("Step back"), self.step_back)]

    def handle(self, event: Input) -> None:
        match event:
            case Hover(at, held):
                if held and self._dragging:
                    self._drag(at)
                self.pointer = at
                self._point_at(nearest(at, PLACES, SHORE + 14))
            case Click(at):
                self._click(at)
            case Release():
                if self._finish_on_release and self.cursor == self.tip:
                    self._finish_by_click()
                self._dragging = self._finish_on_release = False
            case Press(action):
                self.pointer = Vector2()
                self._press(action)

    def finish(self) -> None:
        if refusal := self.round.refusal(self.walk):
            self.host.refuse(refusal)
        else:
            self.host.play(self.walk)

    def _finish_by_click(self) -> None:
        if self._warned_of == self.walk:
            self.finish()
        else:
            self._warned_of = self.walk
            self._finish_with_care()

    def _finish_with_care(self) -> None:
        """Choosing an island twice is easily done, so a walk into a shot waits for Go anyway."""
        if self.danger(self.walk):
            self.cursor, self.on_step_back = None, True
            self.host.refuse(self.prompt)
        else:
            self.finish()

    def step_back(self) -> None:
        if self.begun:
            self._choose(self.walk[-2])
            self.cursor, self.on_step_back = self.tip, False

    def _click(self, at: Vector2) -> None:
        if self.begun and GO_BUTTON.collidepoint(at):
            self.finish()
        elif BACK_BUTTON.collidepoint(at):
            self.step_back()
        elif self.cursor:
            # A press on the last island may be the start of a drag, so it finishes only when it is let go.
            self._dragging = True
            self._finish_on_release = self.begun and self.cursor == self.tip
            if self.cursor != self.tip:
                self._choose(self.cursor)

    def _drag(self, to: Vector2) -> None:
        """A fast pointer can cross a whole island between two events, so sample the line between them."""
        samples = 1 + int(self.pointer.distance_to(to) / 20)
        for sample in range(1, samples + 1):
            island = nearest(self.pointer.lerp(to, sample / samples), PLACES, SHORE)
            if island and island != self.tip:
                self._finish_on_release = False
                if island == self.walk[-2:-1] or not self.obstacle(island):
                    self._choose(island)

    def _press(self, action: Action) -> None:
        if action in DIRECTIONS:
            self._steer(action)
        elif action in STEPS:
            self._cycle(STEPS[action])
        elif action is Action.CONFIRM:
            if self.on_step_back:
                self.step_back()
            elif self.cursor and self.cursor != self.tip:
                self._choose(self.cursor)
                self.cursor = self._advised_step or self.cursor
            elif self.cursor and self.begun:
                self._finish_with_care()
            elif self.begun:
                self.finish()
            else:
                self._cycle(1)

    def _steer(self, action: Action) -> None:
        """Two islands lie above and two below. Take the likelier one: the other is then one press to the side.

        Go is below the lowest islands, and to the right of Step back. Any other way leads back to the tip.
        """
        here, onward = self.cursor or self.tip, self.onward
        if action in (Action.LEFT, Action.RIGHT):
            self._across = action
        drift = DIRECTIONS[self._across][0]
        likeliest = sorted(
            NEIGHBOURS[here], key=lambda island: (island != self.tip, island not in onward, -drift * PLACES[island].x)
        )
        found = towards(PLACES[here], action, {island: PLACES[island] for island in likeliest})
        if self.on_step_back and action is Action.RIGHT:
            self.host.sound("move", volume=0.5)
            self._point_at(None)
        elif self.begun and action is Action.DOWN and not (found and self.cursor):
            self._point_at(None)
        elif self.begun and not self.cursor:
            self._point_at(self.tip)
        else:
            self._point_at(found or here)

    def _cycle(self, step: int) -> None:
        """Move the cursor clockwise through the onward islands, and then back to the tip."""
        cycle = [self.tip, *sorted(self.onward, key=lambda island: (heading(self.tip, island) + 90) % 360)]
        index = cycle.index(self.cursor) if self.cursor in cycle else 0
        self._point_at(cycle[(index + step) % len(cycle)])

    def _choose(self, island: Island) -> None:
        if island in self.walk:
            self.walk = self.walk[: self.walk.index(island) + 1]
            self.host.sound("back", volume=0.6)
        elif obstacle := self.obstacle(island):
            self.host.refuse(obstacle)
        else:
            self.host.sound("konigsberg/step", pitch=STEP_PITCHES[len(self.walk) - 1], at=PLACES[island])
            self.walk += island

    def _point_at(self, island: Island | None) -> None:
        if island and island != self.cursor and not self._dragging:
            self.host.sound("move", volume=0.5)
        self.cursor, self.on_step_back = island, False
