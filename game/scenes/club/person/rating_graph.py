"""A rating from match to match, in a band that shows how unsure it is, among the ratings of the animals."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.bots.ratings import Scale
from game.core.match import BOT_LEVELS
from game.storage.progress import RatedStep
from game.table.figures.cast import animal
from game.table.figures.figure import draw_portrait
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, DIM, NIGHT, RAISED

MOST_POINTS = 100
MOST_DOTS = 30
HEADROOM = 50
"""Rating points that are shown above and below the band."""
FACE = 30
AXIS_WIDTH = 92
DATES_HEIGHT = 26


def draw_rating_graph(canvas: Canvas, area: FRect, history: Sequence[RatedStep], scale: Scale) -> None:
    """The history is not empty."""
    plot = FRect(area.left + AXIS_WIDTH, area.top, area.width - AXIS_WIDTH - 10, area.height - DATES_HEIGHT)
    ratings = [step.rating for step in _thinned(history)]
    nearest = scale.rating_of(round(scale.strength_at(ratings[-1].value)))
    margin = ratings[-1].deviation + HEADROOM
    low = min(nearest, *(rating.value - margin for rating in ratings))
    high = max(nearest, *(rating.value + margin for rating in ratings))

    def height(value: float) -> float:
        return plot.bottom - plot.height * min(1, max(0, (value - low) / (high - low)))

    _draw_animals(canvas, plot, scale, {level: height(scale.rating_of(level)) for level in _between(scale, low, high)})
    if len(ratings) == 1:
        ratings *= 2
    across = [plot.left + plot.width * index / (len(ratings) - 1) for index in range(len(ratings))]

    def curve(deviations: int) -> list[Vector2]:
        pairs = zip(across, ratings, strict=True)
        return [Vector2(x, height(rating.value + deviations * rating.deviation)) for x, rating in pairs]

    points = curve(0)
    canvas.polygon([*curve(1), *reversed(curve(-1))], AMBER, alpha=0.14)
    canvas.line(points, AMBER, 3.5)
    for point in points[:-1] if 1 < len(history) <= MOST_DOTS else ():
        canvas.circle(point, 4.5, AMBER)
    canvas.circle(points[-1], 8, AMBER, stroke=NIGHT, width=3)
    first, last = history[0].result.date or "", history[-1].result.date or ""
    canvas.text(first if first != last else "", (plot.left, area.bottom - 8), 16, DIM, align="left")
    canvas.text(last, (plot.right + 8, area.bottom - 8), 16, DIM, align="right")


def _thinned(history: Sequence[RatedStep]) -> list[RatedStep]:
    """Evenly spread, with the first and the last."""
    count = min(len(history), MOST_POINTS)
    return [history[index * (len(history) - 1) // max(1, count - 1)] for index in range(count)]


def _between(scale: Scale, low: float, high: float) -> list[int]:
    return [level for level in BOT_LEVELS if low <= scale.rating_of(level) <= high]


def _draw_animals(canvas: Canvas, plot: FRect, scale: Scale, heights: dict[int, float]) -> None:
    """A line for each level, from the weakest up. One that would crowd the last is left out."""
    last = plot.bottom + FACE
    for level, y in heights.items():
        if last - y >= FACE - 2:
            last = y
            canvas.rect(FRect(plot.left, y - 1, plot.width, 2), RAISED)
            draw_portrait(canvas, animal(level), (plot.left - AXIS_WIDTH + FACE / 2, y), FACE)
            canvas.text(str(scale.rating_of(level)), (plot.left - 12, y), 16, DIM, align="right")
