"""Who stood better, as a hill for each player, with their name on it. And the bar that says who stands better now."""

from pygame import FRect

from game.analysis.tree import Node
from game.core.language import _
from game.core.match import SIDES, Player
from game.scenes.study.labels import GRADE_NAMES, SIGN_COLOURS, SIGNS
from game.scenes.study.layout import BAR, GRAPH
from game.scenes.study.story import Story, TurningPoint
from game.table.naming import player_name
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, BAD, BLUE, CREAM, DIM, NIGHT, PANEL, SIDE_COLOURS, Point, box
from game.ui.widgets.cards import draw_badge

NAMES_WIDTH = 160
PLOT = FRect(GRAPH.left + NAMES_WIDTH, GRAPH.top + 4, GRAPH.width - NAMES_WIDTH - 18, GRAPH.height - 8)
SIGN_RADIUS = 12


def node_at(story: Story, at: Point) -> Node:
    """The position at that point. On a sign, it is the one before that move."""
    for turn, rect in _signs(story):
        if rect.collidepoint(at):
            return story.line[turn.node.ply - 1]
    last = len(story.line) - 1
    return story.line[max(0, min(round((at[0] - PLOT.left) / PLOT.width * last), last))]


def draw_graph(canvas: Canvas, story: Story, players: tuple[Player, Player], ply: int) -> None:
    moves = max(1, len(story.line) - 1)
    canvas.rect(GRAPH, PANEL, radius=16)
    canvas.when_ready(draw_graph, lambda: _draw_hills(canvas, story.standings, moves))
    _draw_names(canvas, players)
    canvas.rect(box((_x(min(ply, moves), moves), PLOT.centery), 2, GRAPH.height - 8), CREAM)
    canvas.when_ready(_draw_signs, lambda: _draw_signs(canvas, story))


def _draw_signs(canvas: Canvas, story: Story) -> None:
    _draw_shared_loss(canvas, story)
    for turn, rect in _signs(story):
        canvas.rect(rect, SIGN_COLOURS[turn.note.grade], radius=SIGN_RADIUS, stroke=NIGHT)
        canvas.text(_sign_text(story, turn), rect.center, 16, NIGHT, bold=True)


def _draw_shared_loss(canvas: Canvas, story: Story) -> None:
    """Beads on the level line, and their meaning wherever no sign is in the way."""
    beads = [_x(ply, len(story.line) - 1) for ply in story.both_lose]
    if not beads:
        return
    for x in beads:
        canvas.rect(box((x, PLOT.centery), 7, 7), BAD, radius=3)
    words, signs = _("Both lose"), [rect for _turn, rect in _signs(story)]
    width = measure(words, 16, True) + 8
    middle_first = sorted(beads, key=lambda x: abs(x - beads[len(beads) // 2]))
    places = (box((x, PLOT.centery + dy), width, 20).clamp(PLOT) for x in middle_first for dy in (15, -15))
    if place := next((rect for rect in places if rect.collidelist(signs) < 0), None):
        canvas.rect(place, PANEL, radius=8)
        canvas.text(words, place.center, 16, BAD, bold=True)


def draw_bar(canvas: Canvas, standing: float) -> None:
    """`standing` is amber's. Amber fills it from the top, as in the graph."""
    canvas.rect(BAR, BLUE, radius=10)
    with canvas.clipped(FRect(BAR.left - 1, BAR.top - 1, BAR.width + 2, (BAR.height + 2) * (1 + standing) / 2)):
        canvas.rect(BAR, AMBER, radius=10)
    canvas.rect(box(BAR.center, BAR.width + 8, 3), CREAM)
    for side, y in zip(SIDES, (BAR.top - 20, BAR.bottom + 20), strict=True):
        draw_badge(canvas, side, (BAR.centerx, y), 22)


def _x(ply: float, moves: int) -> float:
    return PLOT.left + PLOT.width * ply / moves


def _signs(story: Story) -> list[tuple[TurningPoint, FRect]]:
    """None covers another, and the key turn has first choice."""
    signs: list[tuple[TurningPoint, FRect]] = []
    for turn in sorted(story.turns, key=lambda turn: turn is not story.key):
        rect = _sign_rect(story, turn)
        if not any(rect.colliderect(other) for _turn, other in signs):
            signs.append((turn, rect))
    return signs


def _sign_text(story: Story, turn: TurningPoint) -> str:
    if turn is not story.key:
        return SIGNS[turn.note.grade]
    return _("Lost here") if story.lost else _(GRADE_NAMES[turn.note.grade])


def _sign_rect(story: Story, turn: TurningPoint) -> FRect:
    """In the half of whoever made the move."""
    centre = _x(turn.node.ply - 1, len(story.line) - 1), PLOT.centery + (2 * turn.side - 1) * 15
    width = max(2 * SIGN_RADIUS, measure(_sign_text(story, turn), 16, True) + 12)
    return box(centre, width, 2 * SIGN_RADIUS).clamp(PLOT.inflate(24, 8))


@recalled
def _draw_hills(canvas: Canvas, standings: tuple[tuple[int, float], ...], moves: int) -> None:
    if standings:
        curve = [(_x(ply, moves), PLOT.centery - standing * PLOT.height / 2) for ply, standing in standings]
        outline = [(_x(standings[0][0] - 1, moves), PLOT.centery), *curve, (curve[-1][0], PLOT.centery)]
        for side, top in zip(SIDES, (PLOT.top, PLOT.centery), strict=True):
            with canvas.clipped(FRect(PLOT.left, top, PLOT.width, PLOT.height / 2)):
                canvas.polygon(outline, SIDE_COLOURS[side], alpha=0.85)
    canvas.rect(box((GRAPH.centerx, PLOT.centery), GRAPH.width - 24, 1), DIM, alpha=0.6)


@recalled
def _draw_names(canvas: Canvas, players: tuple[Player, Player]) -> None:
    for side in SIDES:
        y, width = PLOT.centery + (2 * side - 1) * 14, NAMES_WIDTH - 36
        name = player_name(players, side)
        draw_badge(canvas, side, (GRAPH.left + 19, y), 14)
        canvas.text(name, (GRAPH.left + 31, y), 16, SIDE_COLOURS[side], align="left", width=width, elide=True)
