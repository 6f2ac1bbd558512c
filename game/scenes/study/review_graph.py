"""Who stood better after each move: a bar up for amber or down for blue, solid if proved and hollow if estimated."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.analysis.grades import Grade
from game.analysis.review import Review
from game.core.language import _
from game.core.match import SIDES, Side
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BAD, CREAM, DIM, GOOD, NIGHT, PANEL, RAISED, SIDE_COLOURS, Point, box
from game.ui.widgets.basic import draw_badge, draw_card

CARD = FRect(1016, 306, 248, 168)
GRAPH = FRect(1048, 314, 208, 122)
REACH = 56
GRADE_COLOURS = {Grade.BEST: GOOD, Grade.INACCURACY: CREAM, Grade.MISTAKE: "#ffc9a3", Grade.BLUNDER: BAD}
SIGNS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}


def move_at(x: float, count: int) -> int:
    return int((x - GRAPH.left) / GRAPH.width * count)


def draw_graph(canvas: Canvas, review: Review, ply: int, first: Side, movers: Sequence[Side]) -> None:
    notes, turning_points = review.notes, review.turning_points
    draw_card(canvas, CARD, radius=18)
    for side, words in zip(SIDES, (_("proved"), _("estimate")), strict=True):
        x, y = CARD.left + 40 + 100 * side, CARD.bottom - 18
        draw_badge(canvas, side, (CARD.left + 17, _row(side)), 20)
        canvas.rect(box((x, y), 14, 14), None if side else DIM, radius=3, stroke=DIM)
        canvas.text(words, (x + 14, y), 16, DIM, align="left", width=84)
    pitch = GRAPH.width / max(1, len(notes))
    if ply < len(notes):
        canvas.rect(
            FRect(GRAPH.left + ply * pitch, GRAPH.top, max(3, pitch), GRAPH.height), RAISED, stroke=CREAM, radius=4
        )
    canvas.rect(box(GRAPH.center, GRAPH.width, 1), DIM, alpha=0.6)
    signs = []
    for index, note in enumerate(notes):
        if note:
            x = GRAPH.left + (index + 0.5) * pitch
            _draw_bar(canvas, x, pitch, -note.standing if first else note.standing, note.proved)
            if note.grade in SIGNS and (index in turning_points or pitch > 20):
                signs.append((Vector2(x, _row(movers[index])), note.grade, index in turning_points))
    for index, (at, grade, turned) in enumerate(signs):
        if any(at.distance_to(other[0]) < 26 for other in signs[:index] + signs[index + 1 :]):
            # Signs that would cover each other shrink to dots.
            canvas.circle(at, 5, GRADE_COLOURS[grade], stroke=PANEL)
        else:
            _draw_sign(canvas, at, grade, turned)


def _row(side: Side) -> float:
    return GRAPH.centery + 46 * (2 * side - 1)


def _draw_bar(canvas: Canvas, x: float, pitch: float, standing: float, proved: bool) -> None:
    """`standing` is from amber's point of view."""
    height = max(4, abs(standing) * REACH)
    middle = GRAPH.centery - standing * REACH / 2
    colour = DIM if abs(standing) < 0.05 else SIDE_COLOURS[standing < 0]
    bar = box((x, middle), max(1, min(pitch * 0.7, 44)), height)
    canvas.rect(bar, colour if proved else None, radius=2, stroke=colour, width=1.5)


def _draw_sign(canvas: Canvas, at: Point, grade: Grade, turned: bool) -> None:
    """The sign lies in the mover's row. It has its own background, because a bar may be under it."""
    canvas.circle(at, 13 if turned else 11, GRADE_COLOURS[grade] if turned else PANEL)
    canvas.text(SIGNS[grade], at, 16, NIGHT if turned else GRADE_COLOURS[grade], bold=True)
