"""The editor's panel: where its parts are, and how the verdict and the tools look."""

from pygame import FRect, Vector2

from game.core.language import _
from game.scenes.study.editor_state import EditorState
from game.table.draft import Tool
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, BAD, CREAM, DIM, GOOD, NIGHT, RAISED, Point
from game.ui.widgets.basic import row_of
from game.ui.widgets.cards import draw_badge, draw_card

COLUMN = FRect(790, 16, 474, 688)
VERDICT = FRect(COLUMN.left, 16, COLUMN.width, 112)
PALETTE = FRect(COLUMN.left, 142, COLUMN.width, 180)
SETTINGS_TOP, SETTING_PITCH = 336, 45
BUTTONS = [rect for top in (566, 616) for rect in row_of(3, FRect(COLUMN.left, top, COLUMN.width, 44), 8)]
TOOLS_IN_A_ROW = 7


def tool_rects(count: int) -> list[FRect]:
    area = FRect(PALETTE.left + 10, PALETTE.top + 62, PALETTE.width - 20, 108)
    if count <= TOOLS_IN_A_ROW:
        return row_of(count, area, 6)
    rows = (FRect(area.left, top, area.width, 52) for top in (area.top, area.top + 56))
    return [rect for row in rows for rect in row_of(TOOLS_IN_A_ROW, row, 6)][:count]


def setting_rect(index: int) -> FRect:
    return FRect(COLUMN.left, SETTINGS_TOP + SETTING_PITCH * index, COLUMN.width, SETTING_PITCH - 5)


def eraser() -> Tool:
    return Tool(_("Remove"), _draw_cross)


def draw_panel(canvas: Canvas, state: EditorState) -> None:
    _draw_verdict(canvas, state)
    draw_card(canvas, PALETTE)
    words = _("Choose a piece on the board to take it off.") if state.tool is None else state.draft.help
    canvas.paragraph(words, FRect(PALETTE.left + 18, PALETTE.top + 6, PALETTE.width - 36, 52), 18, middle=True)


def draw_tool(tool: Tool, held: bool, canvas: Canvas, rect: FRect, focus: float) -> None:
    canvas.rect(rect, RAISED if held else NIGHT, radius=14)
    canvas.rect(rect, radius=14, stroke=CREAM, width=4, alpha=held)
    canvas.rect(rect.inflate(4, 4), radius=16, stroke=AMBER, width=3, alpha=focus)
    if rect.height < 80:
        tool.picture(canvas, rect.center, rect.height - 10)
        return
    tool.picture(canvas, (rect.centerx, rect.top + 42), 54)
    ink = CREAM if held else DIM
    canvas.text(tool.name, (rect.centerx, rect.bottom - 18), 16, ink, bold=True, width=rect.width - 4)


def _draw_verdict(canvas: Canvas, state: EditorState) -> None:
    draw_card(canvas, VERDICT, fill=CREAM)
    sign = Vector2(VERDICT.left + 44, VERDICT.centery)
    seat = state.round.to_move if state.round else None
    if seat is not None:
        canvas.circle(sign, 28, NIGHT)
        draw_badge(canvas, seat, sign, 38)
        words = _("{name} to move").format(name=state.draft.role(seat))
    else:
        canvas.circle(sign, 26, GOOD if state.round else BAD, stroke=NIGHT, width=3)
        canvas.text("=" if state.round else "!", sign, 34, NIGHT, bold=True)
        words = state.problem or _("The round is over in this position")
    left, width = VERDICT.left + 86, VERDICT.width - 100
    heading = _("Set up a position") if state.round else _("Not a position yet")
    canvas.text(heading, (left, VERDICT.top + 26), 24, NIGHT, bold=True, align="left", width=width)
    canvas.paragraph(words, FRect(left, VERDICT.top + 46, width, 62), 19, NIGHT)


def _draw_cross(canvas: Canvas, centre: Point, width: float) -> None:
    for arm in (Vector2(1, 1) * width / 4, Vector2(1, -1) * width / 4):
        canvas.line([centre - arm, centre + arm], BAD, 7)
