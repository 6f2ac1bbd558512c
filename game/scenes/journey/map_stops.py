"""How a stop looks on the map: a disc with its game, a badge for its kind, and its stars."""

from pygame import FRect, Vector2

from game.learn.journey import STARS, Stop, StopKind
from game.table.poster import poster_of
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, NIGHT, SIDE_SHADES, Point, Shades, box

RADIUS = 31
STAR = 21
"""A width."""
KIND_ICONS = {StopKind.LESSON: "icons/book", StopKind.PUZZLE: "icons/puzzle", StopKind.MATCH: "icons/trophy"}
CLEARED, WAITING = SIDE_SHADES[0], Shades("#ffffff", CREAM, "#b9a38a")


def kind_icon(stop: Stop) -> str:
    return KIND_ICONS.get(stop.kind, "icons/flag")


def target(at: Point) -> FRect:
    """Where a click picks the stop."""
    return box((at[0], at[1] + 8), 84, 100)


def star_place(at: Point, index: int) -> Vector2:
    return Vector2(at[0] + (index - 1) * STAR, at[1] + 45)


@recalled
def draw_stop(canvas: Canvas, at: tuple[float, float], game: str, icon: str, stars: frozenset[int], lit: bool) -> None:
    shades, centre = CLEARED if stars else WAITING, Vector2(at)
    canvas.glow(centre + Vector2(0, 16), 50, NIGHT, stretch=(1, 0.7), alpha=0.55)
    canvas.circle(centre + Vector2(0, 3), RADIUS + 10, stroke="#ffffff", width=4, alpha=lit)
    canvas.circle(centre + Vector2(0, 7), RADIUS, shades.dark, stroke=NIGHT, width=3)
    canvas.circle(centre, RADIUS, shades.main, stroke=NIGHT, width=3)
    canvas.circle(centre, RADIUS - 5, shades.light)
    canvas.art(poster_of(game).emblem, centre, 42)
    canvas.circle(centre + Vector2(29, -19), 15, "#474d9e", stroke=NIGHT, width=2.5)
    canvas.art(icon, centre + Vector2(29, -19), 22)
    canvas.rect(box(star_place(at, 1), STARS * STAR + 12, STAR + 5), NIGHT, radius=13)
    for index in range(STARS):
        if index in stars:
            canvas.art("star", star_place(at, index), STAR)
        else:
            canvas.art("star-hollow", star_place(at, index), STAR - 4, alpha=0.6)


@recalled
def draw_closed_stop(canvas: Canvas, at: tuple[float, float]) -> None:
    canvas.circle((at[0], at[1] + 5), 22, NIGHT)
    canvas.circle(at, 22, "#6a70c4", stroke=NIGHT, width=3)
    canvas.text("?", at, 26, bold=True)
