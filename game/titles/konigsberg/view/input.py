"""Building a walk island by island."""

from typing import TYPE_CHECKING

from pygame import Vector2

from game.core.language import N_, _
from game.core.rules import Illegal
from game.table.assist import Assist
from game.titles.konigsberg.rules import NEIGHBOURS, Island, Position, Shot, Walk, crossings
from game.titles.konigsberg.view.layout import BACK_BUTTON, GO_BUTTON, PLACES, SHORE, heading
from game.ui.input.actions import DIRECTIONS, STEPS, Action, Click, Hover, Input, Press, Release, nearest, towards

if TYPE_CHECKING:
    from game.titles.konigsberg.view.board import KonigsbergBoard

WARNING = Assist("konigsberg-shot", N_("Warn of a walk that gives the opponent a shot"))

SCALE = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16)
"""Each step of a walk sounds a note higher."""


class Planner:
    """Choosing an island walks to it, and choosing the last one again finishes. The pointer and the keys agree."""

    def __init__(self, board: "KonigsbergBoard") -> None:
        self._board = board
        self.walk: Walk = ""
        self.cursor: Island | None = None
        self.pointer = Vector2()
        self._across = Action.RIGHT
        """The way that the cursor last went sideways."""
        self._dragging = False
        self._finish_on_release = False

    def reset(self) -> None:
        position = self._board.position
        self.walk, self.cursor = position.walkers[position.seat], None
        self._dragging = self._finish_on_release = False

    @property
    def tip(self) -> Island:
        return self.walk[-1]

    @property
    def begun(self) -> bool:
        return len(self.walk) > 1

    @property
    def onward(self) -> set[Island]:
        """The next islands by which the walk can still come to a legal end."""
        walk = self.walk
        return {move[len(walk)] for move in self._board.round.legal_moves if move.startswith(walk) and move != walk}

    @property
    def shown(self) -> Walk:
        """The walk, with the step that is being pointed at."""
        return self.walk + self.cursor if self.cursor and not self.obstacle(self.cursor) else self.walk

    @property
    def prompt(self) -> str:
        if not self.begun:
            return _("Start a walk: choose a ringed island next to yours")
        if refusal := self._board.round.refusal(self.walk):
            return (_("{reason}. Walk on") if self.onward else _("{reason}. Step back")).format(reason=refusal)
        if self.danger(self.walk):
            return _("Careful: on {island} you would be shot").format(island=self.tip)
        if self.onward:
            return _("Walk on, or choose {island} again to finish").format(island=self.tip)
        return _("Choose {island} again to finish").format(island=self.tip)

    def obstacle(self, island: Island) -> str | None:
        """Why the walk cannot step there next, if it cannot."""
        try:
            crossings(self._board.position, self.walk + island)
        except Illegal as error:
            return str(error)
        return None

    def after(self, walk: Walk) -> Position | None:
        """Where the walk would leave things, if it may end there."""
        played = self._board.round
        return None if played.refusal(walk) else played.play(walk).position

    def danger(self, walk: Walk) -> Walk | None:
        """The shot that the walk would give away, for a player who wants to be told."""
        played = self._board.round
        if played.refusal(walk) or not self._board.assists(WARNING) or "shot" in self._board.untaught:
            return None
        return next((event.route for event in played.play(walk).step.events if isinstance(event, Shot)), None)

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
                    self.finish()
                self._dragging = self._finish_on_release = False
            case Press(action):
                self.pointer = Vector2()
                self._press(action)

    def finish(self) -> None:
        if refusal := self._board.round.refusal(self.walk):
            self._board.host.refuse(refusal)
        else:
            self._board.host.play(self.walk)

    def step_back(self) -> None:
        if self._board.accepting and self.begun:
            self._choose(self.walk[-2])
            self.cursor = self.tip

    def _click(self, at: Vector2) -> None:
        if self.begun and GO_BUTTON.collidepoint(at):
            self.finish()
        elif BACK_BUTTON.collidepoint(at):
            self.step_back()
        elif self.cursor:
            # A press on the last island may be the start of a drag, so it finishes only when it is let go.
            self._dragging, self._finish_on_release = True, self.begun and self.cursor == self.tip
            if self.cursor != self.tip:
                self._choose(self.cursor)

    def _drag(self, to: Vector2) -> None:
        """A quick hand can cross a whole island between two reports, so all of its way is followed."""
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
            self._circle(STEPS[action])
        elif action is Action.CONFIRM:
            if self.cursor and self.cursor != self.tip:
                self._choose(self.cursor)
            elif self.cursor or self.begun:
                self.finish()
            else:
                self._point_at(self.tip)

    def _steer(self, action: Action) -> None:
        """Up and down each have two islands. The likelier is taken, and the other is then one press to the side."""
        here, onward = self.cursor or self.tip, self.onward
        if action in (Action.LEFT, Action.RIGHT):
            self._across = action
        drift = DIRECTIONS[self._across][0]
        likeliest = sorted(
            NEIGHBOURS[here], key=lambda island: (island != self.tip, island not in onward, -drift * PLACES[island].x)
        )
        self._point_at(towards(PLACES[here], action, {island: PLACES[island] for island in likeliest}) or here)

    def _circle(self, step: int) -> None:
        """Clockwise through the next islands, and then back to the last."""
        ring = [self.tip, *sorted(self.onward, key=lambda island: (heading(self.tip, island) + 90) % 360)]
        index = ring.index(self.cursor) if self.cursor in ring else 0
        self._point_at(ring[(index + step) % len(ring)])

    def _choose(self, island: Island) -> None:
        board = self._board
        if island in self.walk:
            self.walk = self.walk[: self.walk.index(island) + 1]
            board.sound("back", volume=0.6)
        elif obstacle := self.obstacle(island):
            board.host.refuse(obstacle)
        else:
            board.sound("konigsberg/step", pitch=SCALE[len(self.walk) - 1], at=PLACES[island])
            self.walk += island

    def _point_at(self, island: Island | None) -> None:
        if island and island != self.cursor and not self._dragging:
            self._board.sound("move", volume=0.5)
        self.cursor = island
