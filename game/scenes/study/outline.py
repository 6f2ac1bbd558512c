"""A tree in rows. The main line has a column for each seat, and a variation lies under the move that it replaces."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from game.analysis.tree import Node, Tree
from game.scenes.study.layout import ROWS
from game.ui.gfx.text import wrap

COLUMNS = 2
TEXT_SIZE = 16
COMMENT_WIDTH = ROWS.width - 80


@dataclass(slots=True)
class Row:
    depth: int
    """0 in the main line, and one more for each variation that it lies in."""
    nodes: list[Node] = field(default_factory=list)
    first_column: int = 0
    opens: bool = False
    """Whether a variation begins with it."""
    comment: str = ""
    """One line of the comment on its one node. Such a row shows no move."""


class Outline:
    """It is empty until `lay_out` is called."""

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.rows = list(_comment_rows(tree, tree.root, 0))
        self.row_of: dict[Node, int] = {tree.root: 0}
        self._pending = self._lines_from(tree.root, 0)
        """Each entry is where a line goes on, with its depth, and whether it begins there."""

    def lay_out(self, moves: float = math.inf) -> bool:
        """Add rows for about that many more moves. Returns whether the outline is whole."""
        enough = len(self.row_of) + moves
        while self._pending and len(self.row_of) < enough:
            self._pending += self._add_line(*self._pending.pop())
        return not self._pending

    def neighbour(self, node: Node, step: int) -> Node:
        """The move in the row above or below. Above the first row is the start."""
        index = self.row_of[node]
        if node is self.tree.root:
            index, column = -1, 0
        else:
            column = self.rows[index].first_column + self.rows[index].nodes.index(node)
        for other in range(index + step, len(self.rows) if step > 0 else -1, step):
            if not (row := self.rows[other]).comment:
                same_line = row.depth == self.rows[index].depth and not row.opens
                return row.nodes[max(0, min(column - row.first_column, len(row.nodes) - 1)) if same_line else 0]
        return node if step > 0 else self.tree.root

    def _add_line(self, node: Node, depth: int, opens: bool) -> list[tuple[Node, int, bool]]:
        """Add moves until the line ends or is broken off. Returns what is to follow, the last first."""
        branches, comments, rows = self.tree.branches, self.tree.comments, self.rows
        row = None
        while True:
            parent = node.previous or node
            column = parent.position.seat if depth == 0 else len(row.nodes) % COLUMNS if row else 0
            if row is None or column != row.first_column + len(row.nodes):
                row = Row(depth, [], column, opens)
                rows.append(row)
            row.nodes.append(node)
            self.row_of[node] = len(rows) - 1
            others = () if opens else branches[parent][1:]
            opens = False
            if node in comments:
                rows += _comment_rows(self.tree, node, depth)
                row = None
            if others or not branches[node] or node is self.tree.played:
                return [*self._lines_from(node, depth), *((other, depth + 1, True) for other in reversed(others))]
            node = branches[node][0]

    def _lines_from(self, node: Node, depth: int) -> list[tuple[Node, int, bool]]:
        """What was added after the end of a game is shown as variations, since it was not played."""
        children = self.tree.children(node)
        if node is self.tree.played and node.ply:
            return [(child, depth + 1, True) for child in reversed(children)]
        return [(child, depth, False) for child in children[:1]]


def _comment_rows(tree: Tree, node: Node, depth: int) -> Iterator[Row]:
    for line in _wrapped(tree.comment(node)):
        yield Row(depth, [node], comment=line)


@lru_cache(maxsize=4096)
def _wrapped(comment: str) -> tuple[str, ...]:
    """With room for every comment of a long study, which is laid out again at each edit."""
    return tuple(filter(None, wrap(comment, TEXT_SIZE, False, COMMENT_WIDTH)))
