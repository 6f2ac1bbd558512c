"""A round's tree of variations. Each node is a `Round`, which knows its parent (`previous`) and its move."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeAlias

from game.core.round import AnyRound

Node: TypeAlias = AnyRound
"""Nodes are told apart by identity, so two ways to one position are two nodes."""


@dataclass(frozen=True, eq=False)
class Tree:
    """Immutable, so an edit is undone by keeping the old tree, and any thread may read one. Nothing here recurses.

    The moves that were played always begin the main line: they cannot be deleted, and nothing is promoted over them.
    """

    played: Node
    """The end of the round as it was played."""
    branches: Mapping[Node, tuple[Node, ...]]
    """The children of every node. The first continues the node's line, and the others are its variations."""
    comments: Mapping[Node, str]
    """On the move that led to a node, or on the start. None is empty."""

    @staticmethod
    def of(played: Node) -> "Tree":
        return TreeBuilder(played).build()

    @cached_property
    def as_played(self) -> tuple[Node, ...]:
        """By ply, from the start."""
        return tuple(self.played.history())

    @property
    def root(self) -> Node:
        return self.as_played[0]

    @property
    def move_count(self) -> int:
        return len(self.branches) - 1

    @property
    def annotated(self) -> bool:
        """Whether it holds more than the moves that were played."""
        return bool(self.comments) or self.move_count > self.played.ply

    def __contains__(self, node: Node) -> bool:
        return node in self.branches

    def children(self, node: Node) -> tuple[Node, ...]:
        return self.branches[node]

    def child(self, node: Node, move: Any) -> Node | None:
        return _child(self.branches[node], move)

    def comment(self, node: Node) -> str:
        return self.comments.get(node, "")

    def was_played(self, node: Node) -> bool:
        return node.ply <= self.played.ply and self.as_played[node.ply] is node

    def line_end(self, node: Node) -> Node:
        """Where the first children lead from a node. From the root, that is the end of the main line."""
        while children := self.branches[node]:
            node = children[0]
        return node

    def walk(self, start: Node | None = None) -> Iterator[Node]:
        """A node (by default the root) and all that follow it, depth first: a parent comes before its children."""
        pending = [start or self.root]
        while pending:
            node = pending.pop()
            yield node
            pending.extend(reversed(self.branches[node]))

    def variation_start(self, node: Node) -> Node | None:
        """The first move of the innermost variation that holds the node. None on the main line."""
        while node.previous and not self.was_played(node):
            if self.branches[node.previous][0] is not node:
                return node
            node = node.previous
        return None

    def with_move(self, node: Node, move: Any) -> "tuple[Tree, Node]":
        """The tree with that move after the node, and the move's node. Raises `Illegal`."""
        if known := self.child(node, move):
            return self, known
        child = node.play(move)
        return replace(self, branches={**self.branches, node: (*self.branches[node], child), child: ()}), child

    def with_comment(self, node: Node, text: str) -> "Tree":
        if text == self.comment(node):
            return self
        comments = {**self.comments, node: text}
        if not text:
            del comments[node]
        return replace(self, comments=comments)

    def can_promote(self, node: Node) -> bool:
        start = self.variation_start(node)
        if start is None or start.previous is None:
            return False
        first, second, *_others = self.branches[start.previous]
        return not (start is second and self.was_played(first))

    def promoted(self, node: Node) -> "Tree":
        """With the node's variation put before the others that begin there. The same tree, if it can go no higher."""
        start = self.variation_start(node)
        if start is None or start.previous is None or not self.can_promote(node):
            return self
        siblings = self.branches[start.previous]
        place = 1 if self.was_played(siblings[0]) else 0
        others = [sibling for sibling in siblings if sibling is not start]
        return replace(self, branches={**self.branches, start.previous: (*others[:place], start, *others[place:])})

    def without(self, node: Node) -> "Tree":
        """With a move and all that follows it deleted. The same tree, if the move was played."""
        if node.previous is None or self.was_played(node):
            return self
        deleted = set(self.walk(node))
        branches = {kept: children for kept, children in self.branches.items() if kept not in deleted}
        branches[node.previous] = tuple(child for child in branches[node.previous] if child is not node)
        comments = {kept: text for kept, text in self.comments.items() if kept not in deleted}
        return Tree(self.played, branches, comments)


class TreeBuilder:
    """Makes a whole tree in linear time, as a reader must. Each edit of a `Tree` copies its index of nodes."""

    def __init__(self, played: Node) -> None:
        history = played.history()
        self.root = history[0]
        self._played = played
        self._branches: dict[Node, tuple[Node, ...]] = {parent: (child,) for parent, child in pairwise(history)}
        self._branches[played] = ()
        self._comments: dict[Node, str] = {}

    def add(self, node: Node, move: Any) -> Node:
        """The node after that move, which becomes the last child unless it is there already. Raises `Illegal`."""
        if known := _child(self._branches[node], move):
            return known
        child = node.play(move)
        self._branches[node] += (child,)
        self._branches[child] = ()
        return child

    def holds(self, node: Node) -> bool:
        return node in self._branches

    def comment(self, node: Node, text: str) -> None:
        self._comments[node] = text

    def build(self) -> Tree:
        comments = {node: text for node, text in self._comments.items() if text}
        return Tree(self._played, dict(self._branches), comments)


def _child(children: tuple[Node, ...], move: Any) -> Node | None:
    return next((child for child in children if child.last_move == move), None)
