"""A study: a match as it was played, with the variations and comments that were added to each round."""

import datetime
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any
from uuid import uuid4

from game.analysis.tree import Node, Tree
from game.core.match import Match

COMMENT_LENGTH = 500
"""The most characters that can be typed as one comment."""


@dataclass(frozen=True, eq=False)
class Study:
    """Immutable, so it is its own snapshot: the thread that saves it needs no copy."""

    match: Match
    """As played. A study of a position has a match with no moves."""
    trees: tuple[Tree, ...]
    """By round. Each has its round of `match` as `played`."""
    round_index: int
    cursor: Node
    """The position on the board: a node of that round's tree."""
    date: datetime.date = field(default_factory=datetime.date.today)
    id: str = field(default_factory=lambda: uuid4().hex)

    @staticmethod
    def of(match: Match, round_index: int | None = None) -> "Study":
        """It stands at the end of the round of that index: by default the last in which a move was made."""
        if round_index is None:
            moved = (index for index, played in enumerate(match.rounds) if played.ply)
            round_index = max(moved, default=len(match.rounds) - 1)
        return Study(match, tuple(map(Tree.of, match.rounds)), round_index, match.rounds[round_index])

    @property
    def tree(self) -> Tree:
        return self.trees[self.round_index]

    @property
    def annotated(self) -> bool:
        """Whether it holds more than the match."""
        return any(tree.annotated for tree in self.trees)

    @property
    def added_moves(self) -> int:
        """How many moves its variations hold."""
        return sum(tree.move_count - tree.played.ply for tree in self.trees)

    @cached_property
    def match_at_cursor(self) -> Match:
        """The match as it would stand at the cursor, free to go on: it has no timer, forfeit or cup."""
        rounds = (*self.match.rounds[: self.round_index], self.cursor)
        return replace(self.match, rounds=rounds, furthest=(), forfeit=None, agreed=False, timer=None, cup=None)

    def at(self, cursor: Node, round_index: int | None = None) -> "Study":
        return replace(self, cursor=cursor, round_index=self.round_index if round_index is None else round_index)

    def with_tree(self, tree: Tree) -> "Study":
        """With the current round's tree replaced. A cursor whose node is gone goes back to one that is left."""
        cursor = self.cursor
        while cursor not in tree and cursor.previous:
            cursor = cursor.previous
        trees = (*self.trees[: self.round_index], tree, *self.trees[self.round_index + 1 :])
        return replace(self, trees=trees, cursor=cursor)

    def after(self, move: Any) -> "Study":
        """With the cursor after that move, which is added if it is new. Raises `Illegal`."""
        tree, node = self.tree.with_move(self.cursor, move)
        return self.with_tree(tree).at(node)
