"""A study's variations and comments as `#` lines, which a reader of plain records skips.

    # study of round 1
    # move 2 (3): Too slow.
    # line A, instead of move 2 (3): 7 4 1
    #   line A, move 3 (4): The point.
    #   line A1, instead of move 4 (1): 2 pass

Every line says in full where it belongs, so a damaged one misplaces no other, and indents mean nothing.
Every line begins with a fixed word, so no comment can be taken for a tag or a record.
"""

import json
from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase
from typing import NamedTuple

from game.analysis.study import Study
from game.analysis.tree import Node, Tree
from game.core.encodings import could_be_gb

_DEEPEST_INDENT = 4
_EMOJI_JOINER = "\u200d"


class _Line(NamedTuple):
    """The moves that were played, or a variation."""

    label: str
    """Empty for the moves that were played. A1 branches from A, and A1.2 from A1."""
    nodes: list[Node]
    depth: int = 0


def write_notes(study: Study) -> Iterator[str]:
    """A round with no notes is left out, unless none has any: one heading still marks the text as a study."""
    annotated = [index for index, tree in enumerate(study.trees) if tree.annotated]
    for index in annotated or [0]:
        yield f"# study of round {index + 1}"
        yield from _round_notes(study.trees[index])


def nesting_of(tree: Tree) -> int:
    """The depth of its deepest variation, as it is written."""
    deepest, lines = 0, [(list(tree.as_played), 0)]
    while lines:
        nodes, depth = lines.pop()
        deepest = max(deepest, depth)
        lines += [(_line_from(tree, first), depth + 1) for node in nodes for first, _how in _branches(tree, node)]
    return deepest


def written_move(node: Node) -> str:
    return node.rules.write(node.last_move)


def _round_notes(tree: Tree) -> Iterator[str]:
    """Each variation stands whole before the next note of the line that it branches from."""
    open_lines = [_line_notes(tree, _Line("", list(tree.as_played)))]
    while open_lines:
        note = next(open_lines[-1], None)
        if note is None:
            open_lines.pop()
        elif isinstance(note, _Line):
            open_lines.append(_line_notes(tree, note))
        else:
            yield note


def _line_notes(tree: Tree, line: _Line) -> Iterator[str | _Line]:
    """A line's comments and the openings of its variations, each followed by the variation itself."""
    start = "# " + "  " * min(line.depth, _DEEPEST_INDENT)
    labels = (_label(line, number) for number in count(1))
    for node in line.nodes:
        if comment := tree.comment(node):
            owner = f"line {line.label}, " if line.label else ""
            yield _comment_line(f"{start}{owner}{_place(node)}: ", comment)
        for first, relation in _branches(tree, node):
            variation = _Line(next(labels), _line_from(tree, first), line.depth + 1)
            moves = " ".join(map(written_move, variation.nodes))
            yield f"{start}line {variation.label}, {relation}: {moves}"
            yield variation


def _branches(tree: Tree, node: Node) -> Iterator[tuple[Node, str]]:
    """The first move of each line that is written under this node, and how it relates to the node."""
    if node.previous and tree.children(node.previous)[0] is node:
        for sibling in tree.children(node.previous)[1:]:
            yield sibling, f"instead of {_place(node)}"
    if node is tree.played and tree.children(node):
        yield tree.children(node)[0], f"after {_place(node)}" if node.ply else _place(node)


def _line_from(tree: Tree, first: Node) -> list[Node]:
    nodes = [first]
    while children := tree.children(nodes[-1]):
        nodes.append(children[0])
    return nodes


def _place(node: Node) -> str:
    return f"move {node.ply} ({written_move(node)})" if node.ply else "at the start"


def _label(parent: _Line, number: int) -> str:
    if parent.depth:
        return f"{parent.label}{'.' if parent.depth > 1 else ''}{number}"
    letters = ""
    while number:
        number, letter = divmod(number - 1, len(ascii_uppercase))
        letters = ascii_uppercase[letter] + letters
    return letters


def _comment_line(head: str, text: str) -> str:
    """The text stands as it is if it can be read back so. Otherwise it is a JSON string."""
    if could_be_gb(head + text):
        return head + json.dumps(text)
    if all(map(_is_visible, text)) and text == text.strip() and not text.startswith('"'):
        return head + text
    escaped = (each if _is_visible(each) and each not in '"\\' else json.dumps(each)[1:-1] for each in text)
    return f'{head}"{"".join(escaped)}"'


def _is_visible(letter: str) -> bool:
    return letter.isprintable() or letter in (_EMOJI_JOINER, "\u3000")
