"""The best few moves, each with its value and the play that is expected after it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from pygame import FRect

from game.analysis.tree import Node
from game.analysis.verdict import Verdict
from game.core.language import _
from game.scenes.study.layout import BEST_MOVES, TO_MOVE
from game.table.board_view import AnyBoardView
from game.table.values import Value, draw_value
from game.ui.gfx.canvas import Canvas, recalled
from game.ui.gfx.text import measure
from game.ui.gfx.theme import CREAM, DIM, RAISED, mix
from game.ui.widgets.basic import Custom, Widget

COUNT = 3
ROW_HEIGHT = 27
VALUE_WIDTH = 124
REPLIES = 2


class BestMove(NamedTuple):
    move: Any
    value: Value
    name: str
    replies: tuple[str, ...]


def best_moves(
    board: AnyBoardView, node: Node, verdicts: Sequence[Verdict[Any]], values: Mapping[Any, Value]
) -> list[BestMove]:
    return [_named(board, node, verdict, values[verdict.move]) for verdict in verdicts[:COUNT]]


def best_move_rows(moves: Sequence[BestMove], play: Callable[[Any], object]) -> list[Widget]:
    """A click on a row plays its move."""
    return [
        Custom(row_rect(index), best.name, partial(play, best.move), partial(_draw_row, best))
        for index, best in enumerate(moves)
    ]


def row_rect(index: int) -> FRect:
    return FRect(BEST_MOVES.left + 8, TO_MOVE.bottom + 1 + index * ROW_HEIGHT, BEST_MOVES.width - 16, ROW_HEIGHT)


def _named(board: AnyBoardView, node: Node, verdict: Verdict[Any], value: Value) -> BestMove:
    name, replies = board.name(verdict.move, node), []
    for move, reply in pairwise(verdict.line[: 1 + REPLIES]):
        node = node.play(move)
        replies.append(board.name(reply, node))
    return BestMove(verdict.move, value, name, tuple(replies))


def _draw_row(best: BestMove, canvas: Canvas, rect: FRect, focus: float) -> None:
    canvas.rect(rect, RAISED, radius=8, alpha=focus)
    canvas.when_ready((best_move_rows, rect.top), lambda: _draw_words(canvas, best, rect.midleft, rect.right))


@recalled
def _draw_words(canvas: Canvas, best: BestMove, midleft: tuple[float, float], right: float) -> None:
    left, y = midleft
    draw_value(canvas, best.value, (left + VALUE_WIDTH / 2, y))
    left += VALUE_WIDTH + 6
    canvas.text(best.name, (left, y), 19, bold=True, align="left")
    left += max(84, measure(best.name, 19, True) + 12)
    canvas.text(_then(best.replies, right - left - 4), (left, y), 17, mix(DIM, CREAM, 0.4), align="left")


def _then(replies: Sequence[str], width: float) -> str:
    """As many of the replies as fit."""
    lists = accumulate(replies, lambda others, reply: _("{others}, {next}").format(others=others, next=reply))
    texts = (_("then {moves}").format(moves=moves) for moves in reversed(list(lists)))
    return next((text for text in texts if measure(text, 17) <= width), "")
