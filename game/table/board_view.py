"""What a game shows and how its moves are made. Matches, lessons, puzzles, reviews and pictures all use it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeAlias

from pygame import FRect, Vector2

from game.core.controller import TICK
from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.core.round import Round
from game.core.rules import M, P, Seat
from game.storage.settings import Settings
from game.table.assist import Assist
from game.table.host import Host
from game.table.marks import Mark, MoveMark, Tone
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.effects import Effects
from game.ui.gfx.motion import Script, Timeline, Tween, approach
from game.ui.gfx.physics import Simulation
from game.ui.gfx.theme import BOARD, DIM, PANELS, SIDE_COLOURS, Colour, Point
from game.ui.input.actions import Input, Shortcut

HURRIED = 5.0
CALM = 3.0
"""How much faster animations run after an input, and with reduced motion."""

BODIES = tuple(FRect(panel.left + 14, panel.top + 84, panel.width - 28, 322) for panel in PANELS)
"""The part of each side's panel that is the board's to fill."""


class BoardView(ABC, Generic[P, M]):
    """The match is already decided when the board hears of it, so nothing here can change the game."""

    def __init__(self, host: Host, match: Match) -> None:
        """A subclass sets up its own state first, and calls this last."""
        self.host = host
        self.match = match
        self.accepting = False
        """Whether a person may make a move here now. Only then show a cursor, previews and what can be done."""
        self.marks: Sequence[Mark] = []
        self.barred: M | None = None
        """An illegal move that a lesson is about. A board may draw it, to show what is wrong with it."""
        self.untaught: frozenset[str] = frozenset()
        """The ids of the lessons that are still to come. A board may leave out what only they explain."""
        self.timeline = Timeline()
        self.effects = Effects()
        self.physics = Simulation(self.on_hit)
        self.score = list(match.round.score)
        """By seat, as shown. It lags behind the round's until an animation reaches the point."""
        self.glow = [float(match.side_to_move == side) for side in SIDES]
        self._bumps = [0.0, 0.0]
        self._hurried = self._skipping = False
        self.reset_input()
        self.arrange()

    # What each game provides

    @abstractmethod
    def arrange(self) -> None:
        """Put every sprite where `self.position` has it. Called after every animation, so let what is right be."""

    @abstractmethod
    def animate(self, before: Round[P, M]) -> Script:
        """Act out `self.round.step.events`."""

    def opening(self) -> Script:
        """Before the first move of a round."""
        yield from ()

    def finale(self) -> Script:
        """After the last move of a round."""
        yield from ()

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Inside `BOARD`: the position, the last move, the mark, and the move that is being built."""

    def draw_panel(self, canvas: Canvas, side: Side) -> None:
        """Inside `BODIES[side]`."""

    def draw_above(self, canvas: Canvas) -> None:
        """What may cross from the board to the panels."""

    def role(self, seat: Seat) -> str:
        """What the seat is called in this game."""
        return _("First") if seat is Seat.FIRST else _("Second")

    def describe(self, move: M) -> str:
        """A move in words for someone who has not learnt the notation, to stand in the middle of a sentence."""
        return self.match.rules.write(move)

    def where_to_look(self, tone: Tone) -> str:
        """What a mark means when it is not `whole`."""
        return _("Look at the green mark") if tone is Tone.GOOD else _("Look at the grey mark")

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What the person on move should do now."""

    @abstractmethod
    def handle(self, event: Input) -> None:
        """Build a move step by step, and give it to `host.play`. Called only while `accepting`."""

    def shortcuts(self) -> list[Shortcut]:
        """The game's own keys, as they stand now."""
        return []

    def reset_input(self) -> None:
        """The position has changed: forget the half-built move."""

    def on_hit(self, strength: float) -> None:
        self.sound("clink", volume=strength)

    # What each game can use

    @property
    def round(self) -> Round[P, M]:
        return self.match.round

    @property
    def position(self) -> P:
        return self.round.position

    @property
    def settings(self) -> Settings:
        return self.host.settings()

    @property
    def tumbles(self) -> bool:
        """Whether to use physics. If not, put things straight where they would come to rest."""
        return not self.settings.reduced_motion and not self._skipping

    @property
    def advised(self) -> M | None:
        """The move of a whole mark. A cursor that appears should appear there."""
        return self.mark.move if self.mark and self.mark.whole else None

    @property
    def move_marks(self) -> list[MoveMark[M]]:
        return [mark for mark in self.marks if isinstance(mark, MoveMark)]

    @property
    def mark(self) -> MoveMark[M] | None:
        return next(iter(self.move_marks), None)

    def side(self, seat: Seat) -> Side:
        return self.match.side_in(seat)

    def colour(self, seat: Seat) -> Colour:
        return SIDE_COLOURS[self.side(seat)]

    def assists(self, assist: Assist) -> bool:
        """Whether the player on move wants it."""
        return assist.id not in self.settings.assists_off[self.side(self.position.seat)]

    def sound(self, name: str, *, pitch: float | None = None, volume: float = 1, at: Point = BOARD.center) -> None:
        if self.host.audio and not self._skipping:
            self.host.audio.play(name, pitch=pitch, volume=volume, pan=(at[0] - BOARD.centerx) / BOARD.width)

    def sing(self, voice: str, note: int) -> None:
        if self.host.audio and not self._skipping:
            self.host.audio.sing(voice, note)

    def impact(self, strength: float) -> None:
        """Shake the board and the pads. From 0 to 1."""
        if not self._skipping:
            self.effects.shake(8 * strength)
            self.host.rumble(strength)

    def count(self, seat: Seat, score: int) -> None:
        """Show a new score, with a bounce."""
        self.score[seat] = score
        self._bumps[seat] = float(self.tumbles)

    def draw_score(self, canvas: Canvas, side: Side, caption: str) -> None:
        """It takes the top 110 of the side's body."""
        seat, top = self.match.seat_of(side), Vector2(BODIES[side].midtop)
        size = 68 + 4 * round(6 * self._bumps[seat])
        canvas.text(str(self.score[seat]), top + Vector2(0, 42), size, SIDE_COLOURS[side], bold=True)
        canvas.text(caption, top + Vector2(0, 92), 16, DIM, width=BODIES[side].width)

    # What a scene calls

    @property
    def busy(self) -> bool:
        return self.timeline.busy

    def advice(self, mark: MoveMark[M]) -> str:
        if mark.whole:
            return _("Try {move}").format(move=self.describe(mark.move))
        return _("{clue}. Ask again to see the move").format(clue=self.where_to_look(mark.tone))

    def begin(self) -> None:
        if not self.round.outcome and self.round.ply <= self.match.rules.keepable:
            self.timeline.start(self.opening())
            self.timeline.advance(0)

    def show(self, match: Match) -> None:
        """A move on from what is shown is acted out. Any other change is made at once."""
        if match.round is self.round:
            self.match = match
            return
        self.skip()
        before, self.match = self.match, match
        self.marks = []
        self.reset_input()
        if match.round.previous is before.round:
            self.timeline.start(self._act_out(before.round))
            self.timeline.advance(0)
            return
        self.effects.clear()
        self._settle()
        if len(match.rounds) > len(before.rounds):
            self.begin()

    def hurry(self) -> None:
        self._hurried = self.busy

    def skip(self) -> None:
        """Bring the animation to its end, silently."""
        if self.busy:
            self._skipping = True
            self.timeline.finish()
            self.effects.clear()
            self._skipping = self._hurried = False

    def update(self) -> None:
        """One tick."""
        self.effects.calm = self.settings.reduced_motion
        pace = HURRIED if self._hurried else CALM if self.settings.reduced_motion else 1
        self.timeline.advance(TICK * self.settings.speed * pace)
        self._hurried &= self.busy
        self.effects.update()
        self.physics.step()
        self._bumps = [approach(bump, 0, 0.15) for bump in self._bumps]
        if not self.busy:
            self.glow = [approach(self.glow[side], self.match.side_to_move == side) for side in SIDES]

    def _act_out(self, before: Round[P, M]) -> Script:
        yield from self.animate(before)
        self._settle()
        if self.round.outcome:
            yield from self.finale()
            yield Tween(0.4, self._dim)

    def _dim(self, t: float) -> None:
        """Before the result card rises, since a table that keeps still under it need not be drawn again."""
        self.glow = [min(glow, 1 - t) for glow in self.glow]

    def _settle(self) -> None:
        self.score = list(self.round.score)
        self.arrange()


AnyBoardView: TypeAlias = BoardView[Any, Any]
