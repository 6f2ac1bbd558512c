"""The next match of a party: its game, and the two who play it."""

from pygame import FRect

from game.club.party import Fixture, Party
from game.core.language import _
from game.core.match import SIDES, Side
from game.core.registry import TITLES
from game.scenes.club.party.figures import Crowd
from game.scenes.club.party.words import member_name
from game.table.poster import POSTER_AREA, draw_poster, poster_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import overshoot
from game.ui.gfx.theme import DIM, NIGHT, SIDE_COLOURS, box
from game.ui.widgets.cards import draw_badge, draw_card

STAGE = FRect(40, 112, 744, 332)
GAME = box((STAGE.centerx, STAGE.top + 128), 256, 256)
PLATES = (FRect(STAGE.left, STAGE.bottom - 66, 300, 66), FRect(STAGE.right - 300, STAGE.bottom - 66, 300, 66))
FIGURES_X = (STAGE.left + 118, STAGE.right - 118)


def draw_stage(canvas: Canvas, crowd: Crowd, party: Party, fixture: Fixture, starter: Side, entered: float) -> None:
    """The players slide in from the sides as `entered` goes from 0 to 1."""
    draw_card(canvas, GAME, fill=poster_of(fixture.game).tint, radius=26)
    width = GAME.width - 16
    picture = FRect(GAME.left + 8, GAME.top + 8, width, width * POSTER_AREA.height / POSTER_AREA.width)
    draw_poster(canvas, fixture.game, picture, canvas.ambient.time)
    canvas.text(_(TITLES[fixture.game].rules.name), (GAME.centerx, GAME.bottom - 32), 28, bold=True, width=width)
    canvas.text(_("vs"), (STAGE.centerx, PLATES[0].centery), 44, bold=True, outline=NIGHT)
    for side, way in zip(SIDES, (-1, 1), strict=True):
        member, plate = party.member(fixture.members[side]), PLATES[side]
        with canvas.placed((way * 60 * (1 - overshoot(entered)), 0), alpha=min(1, 2 * entered)):
            crowd.draw(canvas, member, side, (FIGURES_X[side], plate.top + 1), 1)
            canvas.rect(plate, NIGHT, radius=18, stroke=SIDE_COLOURS[side], width=3)
            draw_badge(canvas, side, (plate.left + 30, plate.centery), 32)
            left, starts = plate.left + 56, side == starter
            at = left, plate.centery - 10 * starts
            canvas.text(member_name(member), at, 26, bold=True, align="left", width=plate.width - 70, elide=True)
            canvas.text(_("Moves first") if starts else "", (left, plate.centery + 17), 16, DIM, align="left")
