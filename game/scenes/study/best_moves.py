"""The best few moves, each with its value and the play that is expected after it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.analysis.verdict import Verdict
from game.core.language import _
from game.scenes.study.layout import BEST_MOVES
from game.table.values import Value, draw_value
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import DIM, RAISED
from game.ui.widgets.basic import Custom, Widget

COUNT = 3
ROW_HEIGHT = 28
VALUE_WIDTH = 112
REPLIES = 8


def best_move_rows(
    verdicts: Sequence[Verdict[Any]],
    values: Mapping[Any, Value],
    name: Callable[[Any], str],
    play: Callable[[Any], object],
) -> list[Widget]:
    """A click on a row plays its move."""
    rows: list[Widget] = []
    for index, verdict in enumerate(verdicts[:COUNT]):
        rect = FRect(BEST_MOVES.left + 8, BEST_MOVES.top + 6 + index * ROW_HEIGHT, BEST_MOVES.width - 16, ROW_HEIGHT)
        label, replies = name(verdict.move), tuple(map(name, verdict.line[1 : 1 + REPLIES]))
        paint = partial(_draw_row, values[verdict.move], label, replies)
        rows.append(Custom(rect, label, partial(play, verdict.move), paint))
    return rows


def _draw_row(value: Value, name: str, replies: tuple[str, ...], canvas: Canvas, rect: FRect, focus: float) -> None:
    canvas.rect(rect, RAISED, radius=8, alpha=focus)

    def draw() -> None:
        draw_value(canvas, value, (rect.left + VALUE_WIDTH / 2, rect.centery))
        left = rect.left + VALUE_WIDTH + 6
        canvas.text(name, (left, rect.centery), 18, bold=True, align="left")
        left += max(44, measure(name, 18, True) + 14)
        canvas.text(_then(replies, rect.right - left - 4), (left, rect.centery), 16, DIM, align="left")

    canvas.when_ready((best_move_rows, rect.top), draw)


def _then(replies: Sequence[str], width: float) -> str:
    """As many of the replies as fit."""
    texts = (_("then {moves}").format(moves="  ".join(replies[:count])) for count in range(len(replies), 0, -1))
    return next((text for text in texts if measure(text, 16) <= width), "")
