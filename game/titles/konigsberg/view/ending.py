"""How a round ends: with a shot, with a walker stranded, or drawn."""

from collections.abc import Sequence
from itertools import pairwise

from pygame import Vector2

from game.core.controller import TICK
from game.core.language import _
from game.core.match import Side
from game.core.rules import Seat
from game.table.animator import Animator
from game.titles.konigsberg.rules import NEIGHBOURS, Island, Position, Walk
from game.titles.konigsberg.view.layout import PLACES, between, heading, stand, water_by
from game.titles.konigsberg.view.sprites import Walker, draw_shot, draw_sights, splash
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Sprite, Tween, ease_in, glide, leap, overshoot, there_and_back, wait
from game.ui.gfx.physics import aim
from game.ui.gfx.theme import AMBER, BAD, CREAM

FLIGHT = 0.7
"""Seconds for which the loser is in the air."""


class Ending:
    """It starts with the walkers as they are after the ending. `act_out` rewinds them and plays it."""

    def __init__(
        self,
        animator: Animator,
        position: Position,
        walkers: Sequence[Walker],
        winner: Seat,
        side: Side,
        *,
        diagram: bool,
    ) -> None:
        """`side` is the winner's. In a `diagram` the loser stays on the island, so that the position can be read."""
        self._animator = animator
        self._side = side
        self._winner, self._loser = walkers[winner], walkers[winner.other]
        self._island = position.walkers[winner.other]
        """The loser's."""
        self._route = position.shot()
        self._flown = len(self._route or "")
        """How many steps of the shot's route are shown."""
        self._barred: list[Island] = []
        self._cannon, self._ball = Sprite(alpha=0), Sprite(alpha=0)
        self._winner.mood, self._loser.mood = "glad", "glum"
        if not self._route:
            self._barred = list(NEIGHBOURS[self._island])
            self._loser.flag = 1
        elif not diagram:
            self._loser.afloat = True
            self._loser.at = self._water(self._route) - Vector2(0, 12)

    def act_out(self) -> Script:
        self._winner.mood = "calm"
        yield from self._shoot(self._route) if self._route else self._strand()
        self._winner.mood = "glad"
        for _jump in range(2):
            yield leap(self._winner, 0.24, self._winner.at.copy(), 24)

    def draw_under(self, canvas: Canvas) -> None:
        if self._route:
            draw_shot(canvas, self._route, self._flown)
        for island in self._barred:
            canvas.art("konigsberg/barred", between(self._island, island), 36)

    def draw_over(self, canvas: Canvas) -> None:
        cannon, ball = self._cannon, self._ball
        if self._route and self._loser.at == stand(self._island):
            draw_sights(canvas, self._island)
        if cannon.alpha:
            canvas.art("konigsberg/cannon", cannon.at, 72, side=self._side, angle=cannon.angle, alpha=cannon.alpha)
        canvas.art("konigsberg/ball", ball.at, 30, alpha=ball.alpha)

    def _water(self, route: Walk, veer: float = 10) -> Vector2:
        return water_by(self._island, heading(route[-2], route[-1]) + veer)

    def _shoot(self, route: Walk) -> Script:
        animator = self._animator
        loser, cannon, ball = self._loser, self._cannon, self._ball
        afloat, rest = loser.afloat, loser.at
        loser.afloat = False
        loser.at = stand(self._island)
        self._flown = 0

        cannon.at, cannon.angle = PLACES[route[0]].copy(), heading(route[0], route[1])
        forward = Vector2(1, 0).rotate(cannon.angle)
        yield glide(cannon, 0.25, overshoot, at=cannon.at + 36 * forward, alpha=1)
        yield wait(0.25)
        ball.at, ball.alpha = cannon.at + 34 * forward, 1
        animator.sound("konigsberg/shot", at=cannon.at)
        animator.effects.sparks(ball.at, AMBER)
        animator.impact(0.4)
        animator.timeline.start(self._recoil(forward))
        for _tail, head in pairwise(route):
            yield leap(ball, 0.2, stand(head) if head == self._island else PLACES[head], 16)
            self._flown += 1
            if head != self._island:
                animator.sound("konigsberg/step", pitch=2 * self._flown, at=ball.at)
                animator.effects.ring(ball.at, 48, BAD, 0.3)

        animator.effects.sparks(ball.at, CREAM, 14, 90)
        animator.impact(1)
        yield glide(loser, 0.08, stretch=Vector2(1.25, 0.75))
        loser.stretch = Vector2(1, 1)
        animator.timeline.start(self._sink_ball(self._water(route, 170)))
        yield from self._toss(loser, rest, FLIGHT, 514 if rest.x > loser.at.x else -514)
        if afloat:
            animator.sound("konigsberg/splash", at=rest)
            splash(animator.effects, rest + Vector2(0, 20), 84, 0.7)
            animator.impact(0.5)
            loser.afloat = True
            loser.alpha = 0
            loser.at = rest + Vector2(0, 22)
            yield wait(0.2)
            yield glide(loser, 0.35, overshoot, at=rest, alpha=1)

    def _recoil(self, forward: Vector2) -> Script:
        yield glide(self._cannon, 0.08, at=self._cannon.at - 18 * forward)
        yield wait(0.4)
        yield glide(self._cannon, 0.2, ease_in, alpha=0)

    def _sink_ball(self, water: Vector2) -> Script:
        yield from self._toss(self._ball, water, 0.5, 0)
        self._ball.alpha = 0
        splash(self._animator.effects, water, 36)

    def _toss(self, sprite: Sprite, to: Vector2, seconds: float, spin: float) -> Script:
        """Physics is not hurried with the animation, so this waits for the sprite to land, not for a set time."""
        animator = self._animator
        if animator.full_motion:
            animator.physics.throw(sprite, aim(sprite.at, to, seconds), spin)
        while animator.full_motion and sprite in animator.physics:
            height = sprite.at.y
            yield wait(TICK)
            if sprite.at.y > max(height, to.y - 10):
                break
        animator.physics.release(sprite)
        sprite.at, sprite.angle = to.copy(), 0

    def _strand(self) -> Script:
        """The loser tries every way out, and then gives up."""
        animator, loser, home = self._animator, self._loser, stand(self._island)
        self._barred = []
        loser.flag = 0
        loser.mood = "calm"
        yield wait(0.2)
        for island in sorted(NEIGHBOURS[self._island], key=lambda island: heading(self._island, island)):
            yield glide(loser, 0.1, ease_in, at=home.move_towards(stand(island), 42))
            self._barred.append(island)
            animator.sound("konigsberg/hop", pitch=-2 * len(self._barred), at=loser.at)
            animator.effects.ring(between(self._island, island), 44, BAD, 0.3)
            animator.impact(0.15)
            yield leap(loser, 0.16, home, 12)
        loser.mood = "glum"
        animator.sound("refuse")
        animator.effects.call_out(_("Stranded!"), BAD)
        yield glide(loser, 0.3, stretch=Vector2(1.1, 0.85))
        yield glide(loser, 0.4, overshoot, flag=1, stretch=Vector2(1, 1))


def bow(first: Walker, second: Walker) -> Tween:
    """After a draw, the walkers bow to each other."""
    lean = 24 if first.at.x < second.at.x else -24

    def apply(t: float) -> None:
        first.angle, second.angle = lean * t, -lean * t

    return Tween(0.8, apply, there_and_back)
