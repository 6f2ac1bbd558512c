"""A side's panel: its walker, its last walk, and a small map of what its shot could reach."""

from itertools import pairwise
from typing import TYPE_CHECKING

from pygame import Vector2

from game.core.language import N_, _
from game.core.match import Side
from game.table.assist import Assist
from game.table.board_view import BODIES
from game.titles.konigsberg.rules import Walk
from game.titles.konigsberg.view.layout import MIDDLE, PLACES
from game.titles.konigsberg.view.preview import spelt
from game.titles.konigsberg.view.sprites import Walker, draw_walker
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, DIM, NIGHT, RAISED, SIDE_COLOURS, box
from game.ui.widgets.basic import draw_badge

if TYPE_CHECKING:
    from game.titles.konigsberg.view.board import KonigsbergBoard

RANGE = Assist("konigsberg-range", N_("Show the islands that each walker could shoot"))

MAP_SCALE = 0.25


def draw_panel(canvas: Canvas, board: "KonigsbergBoard", side: Side) -> None:
    body, seat, played = BODIES[side], board.match.seat_of(side), board.reported
    top, walker = Vector2(body.midtop), board.walkers[seat]
    island = played.position.walkers[seat]

    home = top + Vector2(-44, 58)
    canvas.art("konigsberg/island-3", home, 100)
    draw_walker(canvas, Walker(home - Vector2(0, 22), mood=walker.mood, afloat=walker.afloat), side)
    canvas.text(_("Island"), top + Vector2(54, 22), 16, DIM, width=84)
    canvas.text(island, top + Vector2(54, 64), 60, SIDE_COLOURS[side], bold=True)

    walks = [each.last_move for each in played.history() if each.previous and each.previous.to_move is seat]
    last = (walks[-1] if walks else None) or ""
    canvas.text(_("Last walk"), top + Vector2(0, 126), 16, DIM, width=body.width)
    canvas.text(spelt(last, room=5) or _("None yet"), top + Vector2(0, 150), 22, bold=True, width=body.width)

    # The choice is that of a person at the table: a bot's turn must not bring back what its opponent switched off.
    people = board.match.people
    viewer = people[0] if len(people) == 1 else board.side(played.position.seat)
    if RANGE.id in board.settings.assists_off[viewer] or "shot" in board.untaught:
        _draw_map(canvas, side, _("Last route"), island, (last,))
    else:
        position = (board.accepting and board.planner.after(board.planner.shown)) or played.position
        lines = tuple(position.lines_of_fire(seat).values())
        _draw_map(canvas, side, _("In range of a shot"), position.walkers[seat], lines)


@recalled
def _draw_map(canvas: Canvas, side: Side, caption: str, own: str, routes: tuple[Walk, ...]) -> None:
    body, colour = BODIES[side], SIDE_COLOURS[side]
    frame = box((body.centerx, body.bottom - 58), body.width, 120)
    canvas.text(caption, (frame.centerx, frame.top - 14), 16, DIM, width=body.width)
    canvas.rect(frame, NIGHT, radius=18)
    places = {island: frame.center + (place - MIDDLE) * MAP_SCALE for island, place in PLACES.items()}
    for tail, head in sorted({step for route in routes for step in pairwise(route)}):
        canvas.line([places[tail], places[head]], colour, 4)
    for island, place in places.items():
        lit = any(island in route for route in routes)
        if island == own:
            draw_badge(canvas, side, place, 34)
        else:
            canvas.circle(place, 14 if lit else 12, CREAM if lit else RAISED)
            canvas.text(island, place, 16, NIGHT if lit else CREAM, bold=True)
