"""Everything that stands on the stage, and how it acts out each event."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.core.controller import TICK
from game.core.match import SIDES, Side
from game.core.rules import Seat
from game.table.animator import Animator
from game.titles.singer.rules import LEGS, MICROPHONES, Dropped, Entered, PillarPlaced, Position, Ran, Returned
from game.titles.singer.stage import Cell
from game.titles.singer.view.crowd import Crowd
from game.titles.singer.view.holdings import IN_CASE, ON_APRON
from game.titles.singer.view.layout import CASES, CELL, FLOOR, heading, in_case, on_apron, on_stage
from game.titles.singer.view.lights import chase_bulbs, float_note
from game.titles.singer.view.routes import cells_of
from game.titles.singer.view.sprites import Die, draw_microphone, draw_pillar, draw_singer, light_cell
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Script, Sprite, Tween, ease_in, ease_in_out, glide, leap, overshoot, snapped, wait
from game.ui.gfx.physics import GRAVITY, Simulation, aim
from game.ui.gfx.theme import CREAM, SIDE_COLOURS, Colour, box

TRAIL = 200
"""The length of the streak behind a dashing singer."""
FLIGHT = 0.48
"""Seconds for a knocked microphone to reach its case."""
ARC, REBOUND = 0.75, 0.15
"""Seconds of simulated time, played back faster to fit `FLIGHT`. A real throw that short would look flat."""
CEILING = 36
"""The highest that the middle of a thrown microphone may go."""
ROLL = 0.28
"""Seconds for a die to roll to its next face."""
UNDERFOOT = Vector2(23, 21)
"""Where a microphone peeps out from under a singer."""


@dataclass(eq=False)
class _Trail:
    leg: Ran
    length: float = 0.0
    """How far it has come from the leg's start. It runs on into the obstacle after the singer has stopped."""


class Cast:
    def __init__(self, animator: Animator, crowd: Crowd, *, at_table: bool) -> None:
        self._animator = animator
        self._crowd = crowd
        self._at_table = at_table
        self._sides: Sequence[Side] = SIDES
        """By seat."""
        self._singer_cells: Sequence[Cell] = ()
        """By seat, before the move that is acted out."""
        self.pillars: dict[Cell, Sprite] = {}
        self.singers: dict[Seat, Die] = {}
        self.microphones: dict[Cell, tuple[Seat, Sprite]] = {}
        self.pending_points: list[tuple[Seat, int]] = []
        """Points still to be sung, each with its note. They queue, because one leg can win several at once."""
        self.flying: dict[Sprite, Seat] = {}
        self._trails: list[_Trail] = []
        self._lit: dict[Sprite, tuple[Cell, Seat]] = {}

    def arrange(self, position: Position, sides: Sequence[Side]) -> None:
        self._sides = sides
        self._singer_cells = position.singers
        self.pillars = {cell: Sprite(on_stage(cell)) for cell in position.pillars}
        self.singers = {seat: self.singers.get(seat) or Die() for seat in list(Seat)[: len(position.singers)]}
        for seat, die in self.singers.items():
            die.at = on_stage(position.singers[seat])
            if not self.pending_points:
                die.face = position.score[seat]
        self.microphones = {
            cell: (seat, Sprite(on_stage(cell))) for seat in Seat for cell in position.microphones[seat]
        }

    def spare(self, seat: Seat) -> int:
        """How many of its microphones are seen in the case."""
        out = [*(owner for owner, _sprite in self.microphones.values()), *self.flying.values()]
        return MICROPHONES - out.count(seat)

    def spare_at(self, seat: Seat, index: int) -> Vector2:
        return (in_case if self._at_table else on_apron)(self._sides[seat], index)

    def _colour(self, seat: Seat) -> Colour:
        return SIDE_COLOURS[self._sides[seat]]

    # Motion

    def act(self, events: Sequence[object]) -> Script:
        legs = [event for event in events if isinstance(event, Ran)]
        for index, event in enumerate(events):
            match event:
                case PillarPlaced(cell):
                    self.pillars[cell] = Sprite(on_stage(cell))
                    yield from self._fall(self.pillars[cell], "singer/pillar", 0.5)
                case Entered(seat, cell):
                    self.singers[seat] = Die(on_stage(cell))
                    chase_bulbs(self._animator.effects, self._sides[seat], 0.7)
                    yield from self._fall(self.singers[seat], "singer/enter", 0.3)
                case Ran():
                    yield from self._run(event, events[index + 1 :], last=event is legs[LEGS - 1])
                case Returned(owner) if owner is legs[0].seat:
                    yield wait(0.08)
                    self._knock(event)
                case Dropped(owner, cell):
                    yield from self._drop(owner, cell)

    def sing(self, seat: Seat, note: int) -> None:
        animator, side = self._animator, self._sides[seat]
        animator.sing(f"singer/voice-{side}", note)
        float_note(animator.effects, self.singers[seat].at, side, 22 if note % 2 else -22)

    def _fall(self, sprite: Sprite, sound: str, weight: float) -> Script:
        animator, place = self._animator, sprite.at
        sprite.at = place - (0, 90)
        sprite.alpha = 0
        sprite.stretch = Vector2(0.85, 1.2)
        yield glide(sprite, 0.08, at=place - (0, 100), alpha=1)
        yield glide(sprite, 0.15, ease_in, at=place)
        animator.sound(sound, at=place)
        animator.impact(weight)
        animator.effects.ring(place, 58)
        yield from _squash(sprite)

    def _run(self, leg: Ran, later: Sequence[object], *, last: bool) -> Script:
        animator = self._animator
        die, way = self.singers[leg.seat], heading(leg.direction)
        cells, trail = cells_of(leg), _Trail(leg)
        knocked = _knocked(leg, later)
        start, length = on_stage(leg.start), CELL * (len(cells) - 1)
        along = Vector2(abs(way.x), abs(way.y))
        long = along - along.yx  # Longer along the leg, and thinner across it.

        def run(t: float) -> None:
            trail.length = length * t
            die.at, die.stretch = start + way * trail.length, Vector2(1) + long * 0.3 * t
            while cells and (on_stage(cells[0]) - die.at).dot(way) < CELL / 2:
                cell = cells.pop(0)
                animator.timeline.start(self._light(cell, leg.seat))
                if cell in knocked:
                    self._knock(knocked[cell])

        if die.stretch == Vector2(1):
            yield glide(die, 0.05, at=start - way * 8, stretch=Vector2(1) - long * 0.15)
        animator.sound("singer/dash", at=start)
        self._trails.append(trail)
        yield Tween(0.045 + 0.013 * length / CELL + 0.05 * len(knocked), run, lambda t: t * (0.3 + 0.7 * t))
        animator.timeline.start(self._fade(trail))
        self._bump(leg, (0.25 + 0.05 * length / CELL) if last else 0.08)
        die.at, die.stretch = die.at + way * 12, Vector2(1) - long * 0.3
        yield wait(0.03)
        if last:
            animator.timeline.start([glide(die, 0.16, overshoot, at=on_stage(leg.end), stretch=Vector2(1))])
            yield wait(0.02 if later and isinstance(later[-1], Dropped) else 0.16)

    def _bump(self, leg: Ran, strength: float) -> None:
        animator = self._animator
        way = heading(leg.direction)
        struck = leg.end.towards(leg.direction)
        contact = on_stage(leg.end) + way * CELL / 2
        animator.sound("singer/bump", at=contact, volume=0.6 + strength)
        animator.effects.sparks(contact, CREAM, 5, 34)
        animator.impact(strength)
        rival = self.singers[leg.seat.other] if self._singer_cells[leg.seat.other] == struck else None
        if obstacle := self.pillars.get(struck) or rival:
            obstacle.at = on_stage(struck) + way * 7
            animator.timeline.start([glide(obstacle, 0.18, overshoot, at=on_stage(struck))])

    def _light(self, cell: Cell, seat: Seat) -> Script:
        glow = Sprite(alpha=0.6)
        self._lit[glow] = cell, seat
        yield glide(glow, 0.25, ease_in, alpha=0)
        del self._lit[glow]

    def _fade(self, trail: _Trail) -> Script:
        yield Tween(0.16, glide(trail, 1, length=trail.length + TRAIL).apply)
        self._trails.remove(trail)

    def _knock(self, event: Returned) -> None:
        animator = self._animator
        owner, sprite = self.microphones.pop(event.cell)
        animator.sound("singer/knock", at=sprite.at)
        animator.effects.sparks(sprite.at, self._colour(owner), 8, 56)
        slot = self.spare_at(owner, self.spare(owner) - 1 + list(self.flying.values()).count(owner))
        self.flying[sprite] = owner
        animator.timeline.start(self._fly_home(sprite, owner, slot))
        if (scorer := event.scorer) is not None:
            animator.show_capture(owner)
            animator.show_score(scorer, animator.score[scorer] + 1)
            above = sprite.at.x, max(sprite.at.y - 44, FLOOR.top + CELL / 2)
            animator.effects.float_text("+1", above, self._colour(scorer))
            if not self.pending_points:
                animator.timeline.start(self._roll())
            self.pending_points.append((scorer, sum(animator.score) - 1))

    def _fly_home(self, sprite: Sprite, owner: Seat, slot: Vector2) -> Script:
        animator = self._animator
        if animator.full_motion and self._at_table:
            yield self._tumble(sprite, self._sides[owner], slot)
        else:
            yield leap(sprite, FLIGHT, slot, 60)
        animator.sound("singer/return", at=slot)
        sprite.scale = IN_CASE if self._at_table else ON_APRON
        yield glide(sprite, 0.1, at=self.spare_at(owner, self.spare(owner)), angle=snapped(sprite.angle, 360))
        del self.flying[sprite]

    def _tumble(self, sprite: Sprite, side: Side, slot: Vector2) -> Tween:
        """The tween steps a simulation of its own, so that the flight speeds up when the animation is hurried."""
        simulation = Simulation(self._animator.clink)
        # From the top ranks the throw is flatter, so that it stays in the window.
        headroom = max(min(sprite.at.y, slot.y) - CEILING, 10)
        arc = min(ARC, math.sqrt(8 * headroom / GRAVITY))
        ticks = round((arc + REBOUND) / TICK)
        done = 0
        outward, case = 1 if side else -1, CASES[side]
        back = case.right if side else case.left
        simulation.wall([(back, case.top), (back, case.bottom), (back - outward * case.width, case.bottom)])
        simulation.throw(sprite, aim(sprite.at, slot, arc), 600 * outward, radius=20)

        def apply(t: float) -> None:
            nonlocal done
            while done < t * ticks:
                simulation.step()
                done += 1

        return Tween(FLIGHT, apply)

    def _roll(self) -> Script:
        while self.pending_points:
            seat, note = self.pending_points[0]
            die = self.singers[seat]
            self.sing(seat, note)
            self._crowd.cheer(self._sides[seat], jumping=self._animator.full_motion)
            self._animator.sound("singer/roll", at=die.at, volume=0.7)
            chase_bulbs(self._animator.effects, self._sides[seat], 2 * ROLL)
            yield glide(die, ROLL, ease_in_out, face=round(die.face) + 1)
            del self.pending_points[0]

    def _drop(self, owner: Seat, cell: Cell) -> Script:
        animator = self._animator
        sprite = Sprite(self.singers[owner].at.copy(), angle=-360, scale=0.6)
        self.flying[sprite] = owner
        animator.timeline.start([glide(sprite, 0.16, angle=0, scale=1)])
        yield leap(sprite, 0.16, on_stage(cell), 44)
        del self.flying[sprite]
        self.microphones[cell] = owner, sprite
        animator.sound("singer/drop", at=sprite.at)
        animator.effects.ring(sprite.at, 44, self._colour(owner), 0.3)
        yield from _squash(sprite, 0.06)

    # Drawing

    def draw_floor(self, canvas: Canvas) -> None:
        for glow, (cell, seat) in self._lit.items():
            light_cell(canvas, cell, self._colour(seat), glow.alpha)
        for trail in self._trails:
            leg, way = trail.leg, heading(trail.leg.direction)
            lane = FRect.union(*(box(on_stage(cell), CELL - 16, CELL - 16) for cell in (leg.start, leg.end)))
            with canvas.clipped(lane):
                at = on_stage(leg.start) + way * (trail.length - TRAIL / 2)
                canvas.art("singer/trail", at, TRAIL, side=self._sides[leg.seat], angle=way.as_polar()[1])

    def draw(self, canvas: Canvas, finishes: Sequence[str]) -> None:
        """`finishes` is by seat."""
        covered = []
        for cell, (seat, sprite) in self.microphones.items():
            if any(die.at.distance_to(on_stage(cell)) < 16 for die in self.singers.values()):
                covered.append((seat, Sprite(sprite.at + UNDERFOOT, scale=0.6)))
            else:
                draw_microphone(canvas, sprite, self._sides[seat], finishes[seat])
        for pillar in self.pillars.values():
            draw_pillar(canvas, pillar)
        for seat, die in sorted(self.singers.items(), key=lambda item: item[1].at.y):
            draw_singer(canvas, die, self._sides[seat])
        for seat, sprite in covered:
            draw_microphone(canvas, sprite, self._sides[seat], finishes[seat])


def _knocked(leg: Ran, later: Sequence[object]) -> dict[Cell, Returned]:
    """The opposing microphones among the events that follow a leg, up to the next."""
    found = {}
    for event in later:
        if not (isinstance(event, Returned) and event.owner is not leg.seat):
            break
        found[event.cell] = event
    return found


def _squash(sprite: Sprite, seconds: float = 0.18) -> Script:
    sprite.stretch = Vector2(1.25, 0.75)
    yield glide(sprite, seconds, overshoot, stretch=Vector2(1))
