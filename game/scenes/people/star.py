"""The star that shows how an animal has been beaten."""

from game.club.results import Rung
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import NIGHT, Point


def draw_star(canvas: Canvas, rung: Rung, centre: Point, width: float) -> None:
    """The best that was earned: solid, solid with a dot where a win was there, hollow, or else the empty socket."""
    solid = rung.wins or rung.edge_wins
    canvas.art("star" if solid else "star-hollow" if rung.assisted_wins else "star-socket", centre, width)
    if solid and not rung.wins:
        canvas.circle((centre[0], centre[1] + width * 0.04), width * 0.13, NIGHT)
