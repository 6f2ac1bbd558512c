"""What a board acts out moves with: scripts, effects, physics, sound and the score on show."""

from game.core.controller import TICK
from game.core.rules import Seat
from game.table.host import Host
from game.ui.gfx.effects import Effects
from game.ui.gfx.motion import Script, Timeline, approach
from game.ui.gfx.physics import Simulation
from game.ui.gfx.theme import BOARD, Point

HURRIED_PACE = 5.0
"""How many times faster the running animation goes once the player has pressed something."""
REDUCED_MOTION_PACE = 3.0


class Animator:
    """A board hands this to the parts that animate for it, so that they need not know the board."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self.timeline = Timeline()
        self.effects = Effects()
        self.physics = Simulation(self.clink)
        self.score = [0, 0]
        """By seat, as shown. It lags behind the round's score until the animation shows the point being won."""
        self.score_bounce = [0.0, 0.0]
        """By seat: 1 when the score has just changed, fading to 0."""
        self.captures: list[Seat] = []
        """The owners of pieces that have just been knocked off. The figures take them from here."""
        self.was_hurried = False
        """Whether the player hurried the latest animation."""
        self._hurried = False
        self._skipping = False

    # For scripts

    @property
    def full_motion(self) -> bool:
        """False with reduced motion and while skipping. Then use no physics: put things where they would land."""
        return not self._host.settings().reduced_motion and not self._skipping

    def sound(self, name: str, *, pitch: float | None = None, volume: float = 1, at: Point = BOARD.center) -> None:
        if not self._skipping:
            self._host.sound(name, pitch=pitch, volume=volume, at=at)

    def sing(self, voice: str, note: int) -> None:
        if self._host.audio and not self._skipping:
            self._host.audio.sing(voice, note)

    def clink(self, strength: float) -> None:
        """The usual sound of a collision."""
        self.sound("clink", volume=strength)

    def impact(self, strength: float) -> None:
        """Shake the board and the pads, with a strength from 0 to 1."""
        if not self._skipping:
            self.effects.shake(8 * strength)
        self.rumble(strength)

    def rumble(self, strength: float) -> None:
        """Shake the pads alone."""
        if not self._skipping:
            self._host.rumble(strength)

    def show_score(self, seat: Seat, score: int) -> None:
        """With a bounce."""
        self.score[seat] = score
        self.score_bounce[seat] = float(self.full_motion)

    def show_capture(self, owner: Seat) -> None:
        """Call it as a piece is knocked off, so that its owner's figure starts."""
        if not self._skipping:
            self.captures.append(owner)

    # For the board

    def play(self, script: Script) -> None:
        """Start a script and apply its first pose, so that no frame is drawn without it."""
        self.was_hurried = False
        self.timeline.start(script)
        self.timeline.advance(0)

    def hurry(self) -> None:
        if self.timeline.busy:
            self._hurried = self.was_hurried = True

    def skip(self) -> None:
        """Bring the animation to its end, silently."""
        if self.timeline.busy:
            self._skipping = True
            self.timeline.finish()
            self.effects.clear()
            self._skipping = False
            self._hurried = False

    def update(self) -> None:
        """One tick."""
        settings = self._host.settings()
        self.effects.reduced_motion = settings.reduced_motion
        self.timeline.advance(TICK * settings.speed * self._pace)
        if not self.timeline.busy:
            self._hurried = False
        self.effects.update()
        self.physics.step()
        self.score_bounce = [approach(bounce, 0, 0.15) for bounce in self.score_bounce]

    @property
    def _pace(self) -> float:
        if self._hurried:
            return HURRIED_PACE
        return REDUCED_MOTION_PACE if self._host.settings().reduced_motion else 1
