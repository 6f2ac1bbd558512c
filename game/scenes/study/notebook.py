"""The study that is open: every change to it is saved, and can be undone."""

from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from typing import Any

from game.analysis.study import Study
from game.analysis.tree import Node, Tree

UNDO_DEPTH = 100


class Notebook:
    def __init__(self, study: Study, save: Callable[[Study], Future[None]]) -> None:
        self.study = study
        self.saving: Future[None] | None = None
        """Of the last change."""
        self._save = save
        self._saved = study if study.annotated else None
        """None while there is nothing to keep: merely looking at a match saves no study."""
        self._earlier: deque[Study] = deque(maxlen=UNDO_DEPTH)
        self._undone: list[Study] = []

    @property
    def saved(self) -> bool:
        return self._saved is not None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def can_delete(self) -> bool:
        return not self.study.tree.was_played(self.study.cursor)

    def go_to(self, node: Node, round_index: int | None = None) -> None:
        self.study = self.study.at(node, round_index)

    def play(self, move: Any) -> None:
        """Raises `Illegal`."""
        self._change(self.study.after(move))

    def add_line(self, moves: Sequence[Any]) -> None:
        """From the round's start. The cursor stays where it is."""
        tree, node = self.study.tree, self.study.tree.root
        for move in moves:
            tree, node = tree.with_move(node, move)
        self._edit(tree)

    def comment(self, text: str) -> None:
        self._edit(self.study.tree.with_comment(self.study.cursor, text))

    def promote(self) -> None:
        self._edit(self.study.tree.promoted(self.study.cursor))

    def delete(self) -> None:
        """The move at the cursor, and all that follows it."""
        self._edit(self.study.tree.without(self.study.cursor))

    def undo(self) -> None:
        if self._earlier:
            self._undone.append(self.study)
            self._keep(self._earlier.pop())

    def redo(self) -> None:
        if self._undone:
            self._earlier.append(self.study)
            self._keep(self._undone.pop())

    def save_cursor(self) -> None:
        """So that a saved study opens where it was left."""
        if self._saved and self._saved is not self.study:
            self._keep(self.study)

    def _edit(self, tree: Tree) -> None:
        self._change(self.study.with_tree(tree))

    def _change(self, study: Study) -> None:
        if study.trees == self.study.trees:
            self.study = study
            return
        self._earlier.append(self.study)
        self._undone.clear()
        self._keep(study)

    def _keep(self, study: Study) -> None:
        self.study = self._saved = study
        self.saving = self._save(study)
