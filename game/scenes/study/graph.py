"""Who stood better, as a hill for each player, with their name on it. And the bar that says who stands better now."""

from itertools import groupby

from pygame import FRect, Vector2

from game.analysis.tree import Node
from game.core.language import N_, _
from game.core.match import SIDES, Player
from game.core.rules import Result
from game.scenes.study.labels import GRADE_NAMES, SIGN_COLOURS, SIGNS
from game.scenes.study.layout import BAR, GRAPH
from game.scenes.study.story import Prospect, Story, TurningPoint
from game.table.naming import player_name
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, BAD, BLUE, CREAM, DIM, GOOD, NIGHT, PANEL, SIDE_COLOURS, Point, box
from game.ui.widgets.cards import draw_badge, draw_tick

NAMES_WIDTH = 160
PLOT = FRect(GRAPH.left + NAMES_WIDTH, GRAPH.top + 4, GRAPH.width - NAMES_WIDTH - 18, GRAPH.height - 8)
SIGN_RADIUS = 12
SHARED_RESULTS = {Result.BOTH_LOSE: (N_("Both lose"), BAD), Result.BOTH_WIN: (N_("Both win"), GOOD)}
BAND = 8
"""How far a shared result's band reaches into each player's half."""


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
    canvas.when_ready(draw_graph, lambda: _draw_hills(canvas, story.prospects, moves))
    _draw_names(canvas, players)
    canvas.rect(box((_x(min(ply, moves), moves), PLOT.centery), 2, GRAPH.height - 8), CREAM)
    canvas.when_ready(_draw_signs, lambda: _draw_signs(canvas, story))


def _draw_signs(canvas: Canvas, story: Story) -> None:
    _name_shared_results(canvas, story)
    for turn, rect in _signs(story):
        canvas.rect(rect, SIGN_COLOURS[turn.note.grade], radius=SIGN_RADIUS, stroke=NIGHT)
        canvas.text(_sign_text(story, turn), rect.center, 16, NIGHT, bold=True)


def _name_shared_results(canvas: Canvas, story: Story) -> None:
    """Each by its band, wherever no sign is in the way."""
    taken = [rect for _turn, rect in _signs(story)]
    for result, (name, colour) in SHARED_RESULTS.items():
        xs = [_x(ply, len(story.line) - 1) for ply, prospect in story.prospects if prospect.shared is result]
        width = measure(_(name), 16, True) + 8
        middle_first = sorted(xs, key=lambda x: abs(x - xs[len(xs) // 2]))
        places = (box((x, y), width, 20) for x in middle_first for y in (PLOT.bottom - 7, PLOT.top + 7))
        inside = (place.clamp(PLOT.inflate(0, 8)) for place in places)
        if place := next((rect for rect in inside if rect.collidelist(taken) < 0), None):
            canvas.rect(place, PANEL, radius=8)
            canvas.text(_(name), place.center, 16, colour, bold=True)
            taken.append(place)


def draw_bar(canvas: Canvas, prospect: Prospect) -> None:
    """Amber fills it from the top and blue from the bottom. If both win, both fill it. If both lose, it is empty."""
    if prospect.shared is Result.BOTH_LOSE:
        canvas.rect(BAR, NIGHT, radius=10, stroke=BAD)
    elif prospect.shared is Result.BOTH_WIN:
        _fill_bar(canvas, 0.5, 1)
    else:
        _fill_bar(canvas, 1, (1 + prospect.standing) / 2)
        canvas.rect(box(BAR.center, BAR.width + 8, 3), CREAM)
    for side, y in zip(SIDES, (BAR.top - 20, BAR.bottom + 20), strict=True):
        draw_badge(canvas, side, (BAR.centerx, y), 22)
        if prospect.shared:
            _draw_fate(canvas, Vector2(BAR.centerx, BAR.bottom - 8 if side else BAR.top + 8), prospect.shared)


def _fill_bar(canvas: Canvas, across: float, down: float) -> None:
    """Amber takes those shares of its width and height, and blue the rest."""
    canvas.rect(BAR, BLUE, radius=10)
    whole = BAR.inflate(2, 2)
    with canvas.clipped(FRect(whole.topleft, (whole.width * across, whole.height * down))):
        canvas.rect(BAR, AMBER, radius=10)


def _draw_fate(canvas: Canvas, at: Vector2, shared: Result) -> None:
    """A tick or a cross."""
    if shared is Result.BOTH_WIN:
        draw_tick(canvas, at, True, NIGHT)
        return
    canvas.circle(at, 10, BAD, stroke=NIGHT)
    for arm in (Vector2(3.5, 3.5), Vector2(3.5, -3.5)):
        canvas.line([at - arm, at + arm], NIGHT, 2.5)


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
def _draw_hills(canvas: Canvas, prospects: tuple[tuple[int, Prospect], ...], moves: int) -> None:
    if prospects:
        curve = [(_x(ply, moves), PLOT.centery - each.standing * PLOT.height / 2) for ply, each in prospects]
        outline = [(_x(prospects[0][0] - 1, moves), PLOT.centery), *curve, (curve[-1][0], PLOT.centery)]
        for side, top in zip(SIDES, (PLOT.top, PLOT.centery), strict=True):
            with canvas.clipped(FRect(PLOT.left, top, PLOT.width, PLOT.height / 2)):
                canvas.polygon(outline, SIDE_COLOURS[side], alpha=0.85)
    canvas.rect(box((GRAPH.centerx, PLOT.centery), GRAPH.width - 24, 1), DIM, alpha=0.6)
    for shared, run in groupby(prospects, key=lambda pair: pair[1].shared):
        plies = [ply for ply, _prospect in run]
        if shared:
            _draw_band(canvas, shared, _x(plies[0] - 0.5, moves), _x(min(plies[-1] + 0.5, moves), moves))


def _draw_band(canvas: Canvas, shared: Result, left: float, right: float) -> None:
    """As in the bar: both colours if both win, and empty if both lose."""
    band = FRect(left, PLOT.centery - BAND, max(4, right - left), 2 * BAND)
    if shared is Result.BOTH_LOSE:
        canvas.rect(band, NIGHT, radius=4, stroke=BAD)
        return
    for side in SIDES:
        canvas.rect(band.move_to(top=band.top + BAND * side, height=BAND), SIDE_COLOURS[side], alpha=0.85)


@recalled
def _draw_names(canvas: Canvas, players: tuple[Player, Player]) -> None:
    for side in SIDES:
        y, width = PLOT.centery + (2 * side - 1) * 14, NAMES_WIDTH - 36
        name = player_name(players, side)
        draw_badge(canvas, side, (GRAPH.left + 19, y), 14)
        canvas.text(name, (GRAPH.left + 31, y), 16, SIDE_COLOURS[side], align="left", width=width, elide=True)
