"""What lies on the bench before a player: their piles of tiles, and a card with the picture as they see it."""

from pygame import FRect, Vector2

from game.core.language import _
from game.core.match import Side
from game.core.rules import Seat
from game.titles.rhombus.lattice import Colour, Tile, hidden
from game.titles.rhombus.rules import Position
from game.titles.rhombus.view.layout import CARDS, IN_PILE, SLOTS, TRAY_SLOTS, TRAYS, Lens, extent, top_of_pile
from game.titles.rhombus.view.solids import draw_hidden_tag, draw_small_picture
from game.titles.rhombus.view.sprites import MAT, draw_face, draw_numbered_badge, draw_outline, draw_ply, faces
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.theme import CREAM, NIGHT, SIDE_COLOURS

PAPER = "#f3e6c8"
INK = "#33261b"
SHADOW = "#140904"
RAISED_BY = 5
"""How far the top tile of a pile lifts when it is the one in hand."""
LONGEST_CARD_EDGE = 34
CAPTION_HEIGHT = 48


@recalled
def draw_pile(canvas: Canvas, side: Side, tile: Tile, count: int, *, picked: bool, pointed: bool) -> None:
    slot, base = SLOTS[side][tile.colour], top_of_pile(side, tile.colour, 0)
    if picked:
        canvas.glow(slot.center, 52, CREAM, alpha=0.45)
    if count:
        canvas.glow(base + Vector2(2, 9), 36, SHADOW, stretch=(1, 0.7), alpha=0.9)
    else:
        canvas.polygon(_outline(tile, base), stroke=CREAM, dash=4, alpha=0.4)
    for height in range(1, count + 1):
        at = top_of_pile(side, tile.colour, height)
        is_held = height == count and (picked or pointed)
        if is_held:
            at.y -= RAISED_BY
        draw_ply(canvas, tile, at, IN_PILE)
        draw_face(canvas, tile, at, IN_PILE)
        if is_held:
            draw_outline(canvas, _outline(tile, at), CREAM, 3 if picked else 1.5)
    canvas.text(str(count), (slot.right - 17, slot.centery), 24, CREAM, bold=True, outline=SHADOW)


@recalled
def draw_tray(canvas: Canvas, side: Side, position: Position, seat: Seat, score: int, picked: Colour | None) -> None:
    """The score and the piles in one line, for a diagram."""
    tray, colour = TRAYS[side], SIDE_COLOURS[side]
    canvas.rect(tray, NIGHT, radius=tray.height / 2, stroke=colour)
    draw_numbered_badge(canvas, side, (tray.left + 24, tray.centery), 24)
    canvas.text(str(score), (tray.left + 60, tray.centery), 30, colour, bold=True)
    for tile in faces(position):
        slot, left = TRAY_SLOTS[side][tile.colour], position.left(seat, tile.colour)
        if tile.colour is picked:
            canvas.rect(slot.inflate(0, -4), radius=12, stroke=CREAM)
        draw_face(canvas, tile, (slot.left + 22, slot.centery), 18, alpha=1 if left else 0.35)
        canvas.text(str(left), (slot.right - 18, slot.centery), 24, bold=True)


def _outline(tile: Tile, centre: Vector2) -> list[Vector2]:
    lens = Lens((0, 0), IN_PILE)
    return [corner - lens.centre(tile) + centre for corner in lens.corners(tile)]


@recalled
def draw_card(
    canvas: Canvas, position: Position, previewed: Position | None, seat: Seat, side: Side, name: str
) -> None:
    """The seat's view, after the `previewed` move if there is one."""
    card = CARDS[side]
    canvas.halo(card.move(2, 4), SHADOW, radius=6, spread=8, alpha=0.6)
    canvas.rect(card, PAPER, radius=6)
    picture = FRect(card.left + 5, card.top + 5, card.width - 10, card.height - 5 - CAPTION_HEIGHT)
    canvas.rect(picture, MAT, radius=4)
    lens = _lens_for(position, seat, picture)
    with canvas.clipped(picture):
        draw_small_picture(canvas, lens, previewed or position, seat)
        if previewed:
            canvas.polygon(lens.corners(previewed.tiles[-1]), stroke=CREAM, width=2)
    if unseen := hidden((previewed or position).cubes(seat)):
        draw_hidden_tag(canvas, Vector2(picture.centerx, picture.bottom - 12), len(unseen), side)
    canvas.art("rhombus/turn", (picture.left + 14, picture.bottom + CAPTION_HEIGHT / 2), 24)
    for row, line in enumerate((name, _("see this") if name == _("You") else _("sees this"))):
        at = picture.left + 32, picture.bottom + 13 + 20 * row
        canvas.text(line, at, 17, INK, bold=True, align="left", width=picture.width - 32, elide=True)


def _lens_for(position: Position, seat: Seat, picture: FRect) -> Lens:
    """It leaves most of a tile's room round the laid ones, so that a preview does not move them."""
    focus, corners = extent(position.tiles)
    width, height = (2 * max(axis) + 1.2 for axis in zip(*corners, strict=True))
    edge = max(2, int(min(LONGEST_CARD_EDGE, picture.width / width, picture.height / height)))
    x, y = picture.center - focus.rotate(180 * seat) * edge
    return Lens((x, y), edge, 180 * seat)
