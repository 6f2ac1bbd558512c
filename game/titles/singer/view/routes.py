"""What each dash would do, as the rules tell it, and how that is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from pygame import Vector2

from game.core.language import N_, _, ngettext
from game.core.match import Side
from game.core.round import Round
from game.titles.singer.rules import LEGS, Dash, Dropped, Move, Position, Ran, Returned, Route
from game.titles.singer.stage import Cell, Direction
from game.titles.singer.view.layout import CELL, FLOOR, heading, on_stage
from game.titles.singer.view.sprites import draw_microphone
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import BAD, CREAM, GOOD, NIGHT, Colour, Point, box
from game.ui.widgets.cards import draw_badge

RING = 34
PLATE = (54, 28)
CORNER = 27
"""How far across and up from the middle of a cell its badges are."""
POINTS_AT = Vector2(20, -30)
"""From the middle of a cell."""
BADGE_ROOM = FLOOR.union(FLOOR.move(10, -10))
"""Badges may overhang the top and the right edge, which carry no coordinates."""
LANE = 13
"""How far aside a leg is drawn when it goes back along the one before."""
DOT_PITCH = CELL / 5
COMPASS = {Direction.N: N_("north"), Direction.E: N_("east"), Direction.S: N_("south"), Direction.W: N_("west")}


@dataclass(frozen=True)
class Plan:
    """What one dash would do."""

    move: Dash
    legs: tuple[Ran, ...]
    returned: tuple[Returned, ...]
    dropped: Cell | None
    won: int
    given: int
    """Points for the mover, and for the opponent."""

    @staticmethod
    def of(played: Round[Position, Move], move: Dash) -> "Plan":
        before, step = played.position, played.rules.play(played.position, move)
        won, given = (step.position.score[seat] - before.score[seat] for seat in (before.seat, before.seat.other))
        return Plan(
            move,
            tuple(event for event in step.events if isinstance(event, Ran)),
            tuple(event for event in step.events if isinstance(event, Returned)),
            next((event.cell for event in step.events if isinstance(event, Dropped)), None),
            won,
            given,
        )

    @property
    def stops(self) -> list[Cell]:
        return [leg.end for leg in self.legs]

    @property
    def gain(self) -> int:
        return self.won - self.given


class Dashes:
    """Every legal dash of a position."""

    def __init__(self, played: Round[Position, Move]) -> None:
        self.plans: dict[Route, dict[int | None, Plan]] = {}
        """By whole route, and then by the stop for the microphone."""
        self.legs: dict[Route, tuple[Ran, ...]] = {(): ()}
        """For every route and every beginning of one."""
        for move in played.legal_moves:
            if isinstance(move, Dash):
                plan = Plan.of(played, move)
                self.plans.setdefault(move.route, {})[move.stop] = plan
                for count in range(1, LEGS + 1):
                    self.legs[move.route[:count]] = plan.legs[:count]

    def first_plan(self, route: Route) -> Plan:
        """Every choice of stop on a route scores alike, so any will do for its points."""
        return next(iter(self.plans[route].values()))


@lru_cache(maxsize=2)
def dashes_of(played: Round[Position, Move]) -> Dashes:
    return Dashes(played)


def cells_of(leg: Ran) -> list[Cell]:
    """From its start to its stop."""
    cells = [leg.start]
    while cells[-1] != leg.end:
        cells.append(cells[-1].towards(leg.direction))
    return cells


def track(legs: Sequence[Ran]) -> tuple[Vector2, Vector2]:
    """The two ends of the last leg's line."""
    leg = legs[-1]
    goes_back = len(legs) > 1 and leg.direction is legs[-2].direction.turned(2)
    aside = heading(leg.direction.turned(1)) * LANE * goes_back
    return on_stage(leg.start) + aside, on_stage(leg.end) + aside


def draw_chevron(canvas: Canvas, at: Vector2, direction: Direction, size: float, colour: Colour) -> None:
    ahead = heading(direction) * size
    canvas.line([at + ahead.rotate(-115), at + ahead * 0.55, at + ahead.rotate(115)], colour, size / 2)


def bearing(index: int, count: int) -> float:
    """The angle of one route's share of a ring. The first is at the top right, under the points."""
    return -45 + 360 * index / count


@recalled
def draw_end(canvas: Canvas, cell: Cell, *colours: Colour) -> None:
    """A ring where dashes end, with an arc of the given colour for each route that ends there."""
    at, count = on_stage(cell), len(colours)
    if count == 1:
        canvas.circle(at, RING, stroke=NIGHT, width=8, alpha=0.6)
        canvas.circle(at, RING, stroke=colours[0], width=4)
        return
    half = 180 / count - 11
    for index, colour in enumerate(colours):
        arc = [at + Vector2(RING, 0).rotate(bearing(index, count) + half * step / 8) for step in range(-8, 9)]
        canvas.line(arc, NIGHT, 8, alpha=0.6)
        canvas.line(arc, colour, 4)


@recalled
def draw_wake(canvas: Canvas, legs: tuple[Ran, ...], colour: Colour) -> None:
    """The last dash, as a broad faint band that cannot be taken for a route on offer."""
    canvas.rect(box(on_stage(legs[0].start), 42, 42), radius=11, stroke=colour, width=3, alpha=0.9)
    for leg in legs:
        band = box(on_stage(leg.start), 30, 30).union(box(on_stage(leg.end), 30, 30))
        canvas.rect(band, colour, radius=15, alpha=0.3)
        for cell in cells_of(leg)[1::2]:
            draw_chevron(canvas, on_stage(cell) - heading(leg.direction) * CELL / 2, leg.direction, 9, colour)


@recalled
def draw_legs(canvas: Canvas, legs: tuple[Ran, ...], colour: Colour) -> None:
    """The leg that scores is solid, and the others are dotted."""
    for number, leg in enumerate(legs, 1):
        start, end = track(legs[:number])
        way = heading(leg.direction)
        if number < LEGS:
            canvas.line([start, end], NIGHT, 14, alpha=0.5)
            for step in range(round(start.distance_to(end) / DOT_PITCH) + 1):
                canvas.circle(start + way * DOT_PITCH * step, 4.5, colour)
        else:
            base = end - way * (RING + 8)
            canvas.line([start, base], NIGHT, 16, alpha=0.5)
            canvas.line([start, base], colour, 10)


def draw_arrowhead(canvas: Canvas, legs: Sequence[Ran], colour: Colour) -> None:
    """It goes over the rings, which would hide it on a leg of one cell."""
    way = heading(legs[-1].direction)
    tip = track(legs)[1] - way * (RING - 9)
    base, wing = tip - way * 21, way.rotate(90) * 15
    canvas.polygon([tip, base + wing, base - wing], colour, stroke=NIGHT)


@recalled
def draw_stops(canvas: Canvas, legs: tuple[Ran, ...], colour: Colour, *, last_ring: bool = True) -> None:
    stops = [leg.end for leg in legs]
    for cell in stops:
        if last_ring or cell != stops[-1]:
            draw_end(canvas, cell, colour)
    for index, cell in enumerate(stops):
        label = on_stage(cell) + Vector2(-CORNER, CORNER if cell in stops[:index] else -CORNER)
        canvas.circle(label, 13, colour, stroke=NIGHT)
        canvas.text(str(index + 1), label, 19, NIGHT, bold=True)


def draw_drop(canvas: Canvas, cell: Cell, side: Side, colour: Colour) -> None:
    """Small and faint, so that it is not taken for a microphone that is there already."""
    canvas.circle(on_stage(cell), RING - 1, NIGHT, alpha=0.75)
    draw_microphone(canvas, Sprite(on_stage(cell), scale=0.62, alpha=0.7), side)
    canvas.circle(on_stage(cell), RING - 9, stroke=colour, width=2, dash=5)


def draw_losses(canvas: Canvas, plan: Plan, side: Side, *, points: bool) -> None:
    """A badge on each microphone that would leave the stage: who scores by it, or else a cross."""
    for event in plan.returned:
        at = on_stage(event.cell)
        if event.scorer is not None and points:
            gain = event.scorer is plan.legs[0].seat
            _draw_points(canvas, at + POINTS_AT, side if gain else side.other, 1, gain=gain)
        else:
            at += (CORNER - 4, CORNER - 4)
            canvas.circle(at, 11, CREAM, stroke=NIGHT)
            for slant in (-4, 4):
                canvas.line([at + Vector2(slant, -4), at - Vector2(slant, -4)], NIGHT, 2.5)


def draw_outcome(canvas: Canvas, plan: Plan, side: Side, colour: Colour, *, valued: bool) -> None:
    """The stops and the microphone that would be dropped. Numbers and points give way if the move is `valued`."""
    if plan.dropped:
        draw_drop(canvas, plan.dropped, side, colour)
    if valued:
        for cell in plan.stops:
            draw_end(canvas, cell, colour)
        draw_arrowhead(canvas, plan.legs, colour)
        return
    draw_stops(canvas, plan.legs, colour)
    draw_arrowhead(canvas, plan.legs, colour)
    draw_losses(canvas, plan, side, points=True)


def draw_beside(canvas: Canvas, plan: Plan, colour: Colour) -> None:
    """The end of a second dash, and a ring round the stop for its microphone."""
    canvas.circle(on_stage(plan.stops[-1]), RING + 5, stroke=NIGHT, width=8)
    canvas.circle(on_stage(plan.stops[-1]), RING + 5, stroke=colour, width=4, dash=9)
    if plan.move.stop:
        canvas.circle(on_stage(plan.stops[plan.move.stop - 1]), RING + 4, stroke=colour, width=4, dash=0.1)
    with canvas.placed((LANE, LANE)):
        draw_arrowhead(canvas, plan.legs, colour)


def draw_totals(canvas: Canvas, plan: Plan, side: Side) -> None:
    """At a route's end: what it wins, over what it gives away."""
    at = on_stage(plan.stops[-1]) + POINTS_AT
    for scorer, count in ((side, plan.won), (side.other, plan.given)):
        if count:
            _draw_points(canvas, at, scorer, count, gain=scorer == side)
            at += (0, -2 * POINTS_AT.y)


def spell(dash: Dash) -> str:
    first, second, third = (_(COMPASS[way]) for way in dash.route)
    route = _("{first}, {second}, {third}").format(first=first, second=second, third=third)
    return _("{route} (microphone: stop {stop})").format(route=route, stop=dash.stop) if dash.stop else route


def summary(plan: Plan) -> str:
    """Who scores, and why."""
    won = ngettext(
        "Leg 3 hits their microphone: you score {points}", "Leg 3 hits their microphones: you score {points}", plan.won
    )
    given = ngettext(
        "You pick up your own microphone: your opponent scores {points}",
        "You pick up your own microphones: your opponent scores {points}",
        plan.given,
    )
    return "\n".join(words.format(points=points) for words, points in ((won, plan.won), (given, plan.given)) if points)


def _draw_points(canvas: Canvas, at: Point, scorer: Side, count: int, *, gain: bool) -> None:
    """Light and round for the mover, dark and square for the opponent, so that they differ without colour."""
    plate = box(at, *PLATE).clamp(BADGE_ROOM)
    canvas.rect(plate, GOOD if gain else NIGHT, radius=14 if gain else 4, stroke=NIGHT if gain else BAD)
    draw_badge(canvas, scorer, (plate.left + 15, plate.centery), 19)
    canvas.text(f"+{count}", (plate.right - 16, plate.centery), 19, NIGHT if gain else BAD, bold=True)
