"""What each dash would do, as the rules tell it, and how that is drawn."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Vector2

from game.core.language import N_, _
from game.core.match import Side
from game.core.round import Round
from game.titles.singer.rules import LEGS, Dash, Dropped, Move, Position, Ran, Returned, Route
from game.titles.singer.stage import Cell, Direction
from game.titles.singer.view.layout import STAGE, heading, on_stage
from game.titles.singer.view.sprites import draw_microphone
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import BAD, CREAM, GOOD, NIGHT, SIDE_COLOURS, Colour, Point, box
from game.ui.widgets.basic import draw_badge

RING = 29
PLATE = (48, 24)
LANE = 11
"""How far aside a leg is drawn when it goes back along the one before."""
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


def draw_possible_leg(canvas: Canvas, legs: Sequence[Ran], colour: Colour, alpha: float) -> None:
    start, end = track(legs)
    if len(legs) == LEGS:
        canvas.line([start, end.move_towards(start, RING - 3)], colour, 3, alpha=alpha)
        canvas.circle(on_stage(legs[-1].end), RING - 3, stroke=colour, width=3, alpha=alpha)
    else:
        canvas.line([start, end], colour, 3, dash=5, alpha=alpha)
        canvas.circle(end, 6, colour, alpha=alpha)


def draw_legs(canvas: Canvas, legs: Sequence[Ran], colour: Colour) -> None:
    """The leg that scores is solid, and the others are dashed."""
    for number in range(1, len(legs) + 1):
        ends = track(legs[:number])
        canvas.line(ends, NIGHT, 13, alpha=0.55)
        canvas.line(ends, colour, 8 if number == LEGS else 6, dash=0 if number == LEGS else 6)


def draw_stops(canvas: Canvas, legs: Sequence[Ran], colour: Colour) -> None:
    stops = [leg.end for leg in legs]
    for index, cell in enumerate(stops):
        at = on_stage(cell)
        canvas.circle(at, RING, stroke=colour, width=3)
        label = at + Vector2(-23, 23 if cell in stops[:index] else -23)
        canvas.circle(label, 12, colour, stroke=NIGHT)
        canvas.text(str(index + 1), label, 17, NIGHT, bold=True)


def draw_outcome(canvas: Canvas, plan: Plan, side: Side, colour: Colour, *, points: bool) -> None:
    """The stops, the microphone that would be dropped, and those that would leave the stage."""
    if plan.dropped:
        canvas.circle(on_stage(plan.dropped), RING - 1, colour, alpha=0.85)
        draw_microphone(canvas, Sprite(on_stage(plan.dropped), scale=0.8), side)
    draw_stops(canvas, plan.legs, colour)
    for event in plan.returned:
        at = on_stage(event.cell)
        if event.scorer is not None and points:
            gain = event.scorer is plan.legs[0].seat
            _draw_points(canvas, at + Vector2(22, -26), side if gain else side.other, 1, gain=gain)
        else:
            at += (20, 20)
            canvas.circle(at, 10, CREAM, stroke=NIGHT)
            for slant in (-4, 4):
                canvas.line([at + Vector2(slant, -4), at - Vector2(slant, -4)], NIGHT, 2.5)


def draw_tag(canvas: Canvas, plan: Plan, at: Vector2, side: Side, *, points: bool) -> None:
    """The button at a route's end. It shows who would score, or else the direction of the last leg."""
    colour = SIDE_COLOURS[side]
    scores = [(scorer, count) for scorer, count in ((side, plan.won), (side.other, plan.given)) if count]
    if points and scores:
        outwards = 1 if at.y > on_stage(plan.stops[-1]).y else -1
        for row, (scorer, count) in enumerate(scores):
            place = at + Vector2(0, PLATE[1] * row * outwards)
            _draw_points(canvas, place, scorer, count, gain=scorer == side)
    else:
        canvas.circle(at, 10, NIGHT, stroke=colour)
        draw_chevron(canvas, at, plan.move.route[-1], 5.5, colour)


def spell(dash: Dash) -> str:
    first, second, third = (_(COMPASS[way]) for way in dash.route)
    route = _("{first}, {second}, {third}").format(first=first, second=second, third=third)
    return _("{route} (microphone: stop {stop})").format(route=route, stop=dash.stop) if dash.stop else route


def summary(plan: Plan) -> str:
    scores = ((_("You score {points}"), plan.won), (_("Your opponent scores {points}"), plan.given))
    return " · ".join(words.format(points=points) for words, points in scores if points)


def _draw_points(canvas: Canvas, at: Point, scorer: Side, count: int, *, gain: bool) -> None:
    """Light and round for the mover, dark and square for the opponent, so that they differ without colour."""
    plate = box(at, *PLATE).clamp(STAGE)
    canvas.rect(plate, GOOD if gain else NIGHT, radius=12 if gain else 4, stroke=NIGHT if gain else BAD)
    draw_badge(canvas, scorer, (plate.left + 13, plate.centery), 18)
    canvas.text(f"+{count}", (plate.right - 14, plate.centery), 17, NIGHT if gain else BAD, bold=True)
