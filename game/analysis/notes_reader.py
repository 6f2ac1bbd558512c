"""Reads the lines that `notes` writes, also as a person or a chat may have changed them."""

import json
import re
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.analysis.notes import written_move
from game.analysis.study import Study
from game.analysis.tree import Node, TreeBuilder
from game.core.language import _
from game.core.match import Match
from game.core.move_list import split_moves
from game.core.round import quoted
from game.core.rules import RecordError, Unreadable
from game.core.tag_lines import bare_words
from game.core.tidying import tidy_move, tidy_record, without_prefix

_HEADING = re.compile(r"study of round ([0-9]{1,3}) ?[:.]?")
_HEAD = re.compile(
    r"(?:line (?P<label>[a-z]+(?:[0-9]+(?:\.[0-9]+)*)?) ?,? ?)?"
    r"(?:at the start|(?:(?P<relation>instead of|after) )?move (?P<ply>[0-9]{1,6})(?: ?\((?P<move>[^()]+)\))?)"
)
_LAST_STEP = re.compile(r"(?:\.?[0-9]+|^[A-Z]+)$")


class NoteLimits(NamedTuple):
    nesting: float = 100
    """Variations within variations."""
    moves: float = 20_000
    """In all the variations of a study."""
    comment: float = 5_000
    """Characters."""


NO_LIMITS = NoteLimits(float("inf"), float("inf"), float("inf"))


class TooLarge(Unreadable):
    """The study is full, so no later note can be read either."""


def round_named(line: str) -> int | None:
    """The number of the round, if the line heads its notes."""
    found = _HEADING.fullmatch(bare_words(line))
    return int(found[1]) if found else None


def is_variation(line: str) -> bool:
    """Whether the line is unmistakably one of a study's, even with no heading above it."""
    found = _HEAD.fullmatch(bare_words(_halves(line)[0]))
    return bool(found and found["label"] and found["relation"])


class NotesReader:
    """Call `begin_round` for each heading and `feed` for each note. Reading can go on after a `RecordError`.

    A note that cannot be used is not lost: its text becomes a comment, as near to its place as can be found.
    """

    def __init__(self, match: Match, limits: NoteLimits) -> None:
        self._match = match
        self._limits = limits
        self._builders = [TreeBuilder(played) for played in match.rounds]
        self._builder: TreeBuilder | None = None
        """None under a heading that was refused."""
        self._lines: dict[str, dict[int, Node]] = {}
        """The current round's lines by label, and their nodes by ply."""
        self._comments: dict[Node, str] = {}
        self._strays: dict[Node, str] = {}
        """The texts of the notes that could not be used. They follow a move's own comment."""
        self._moves = 0
        self.rounds: set[int] = set()
        """The numbers of the rounds that were begun."""

    def begin_round(self, number: int) -> None:
        self._builder = None
        if not 1 <= number <= len(self._builders):
            raise Unreadable(_("The game has no round {number}, so these notes are left out").format(number=number))
        self.rounds.add(number)
        self._builder = self._builders[number - 1]
        self._lines = {"": dict(enumerate(self._match.rounds[number - 1].history()))}

    def feed(self, line: str) -> None:
        if self._builder is None or not bare_words(line):
            return
        head, text = _halves(line)
        found = _HEAD.fullmatch(bare_words(head))
        try:
            self._use(self._builder, found, text)
        except TooLarge:
            raise
        except RecordError as error:
            if self._keep(self._nearest(found), without_prefix(line).lstrip("#＃ ").rstrip()):
                raise Unreadable(_("{cause}. Its text is kept as a comment").format(cause=error)) from None
            raise

    def study(self) -> Study:
        trees = []
        for builder in self._builders:
            for node in filter(builder.holds, self._comments | self._strays):
                builder.comment(node, _joined(self._comments.get(node), self._strays.get(node)))
            trees.append(builder.build())
        return replace(Study.of(self._match), trees=tuple(trees))

    def _use(self, builder: TreeBuilder, head: re.Match[str] | None, text: str) -> None:
        if not head or not text or (head["relation"] and not head["label"]):
            raise Unreadable(_("This note cannot be read: write it like “# move 2: Too slow”"))
        label, ply = _place(head)
        if head["relation"] or (label and not head["ply"]):
            self._check_label(label)
            node = self._node(_LAST_STEP.sub("", label), ply, head["move"])
            parent = node.previous if head["relation"] == "instead of" else node
            self._add_line(builder, label, parent or node, text)
        else:
            self._add_comment(self._node(label, ply, head["move"]), _unquoted(text))

    def _nearest(self, head: re.Match[str] | None) -> Node:
        """The nearest move of the note's line, or else of a line that it branches from."""
        label, ply = _place(head) if head else ("", 0)
        labels = label, label.rsplit(".", 1)[0], label.rstrip(".0123456789"), ""
        nodes = next(filter(None, map(self._lines.get, labels)))
        return nodes[max(next(iter(nodes)), min(ply, next(reversed(nodes))))]

    def _keep(self, node: Node, text: str) -> bool:
        """Returns whether there was room for it."""
        fits = self._has_room(node, text)
        if fits:
            self._strays[node] = _joined(self._strays.get(node), text)
        return fits

    def _has_room(self, node: Node, text: str) -> bool:
        return len(_joined(self._comments.get(node), self._strays.get(node), text)) <= self._limits.comment

    def _check_label(self, label: str) -> None:
        nesting = 1 + len(re.findall("[0-9]+", label))
        if nesting > self._limits.nesting:
            message = _("Variations can be nested {count} deep at most")
            raise Unreadable(message.format(count=self._limits.nesting))
        if label in self._lines:
            raise Unreadable(_("There is already a variation {label}").format(label=quoted(label)))

    def _node(self, label: str, ply: int, named: str | None) -> Node:
        if label not in self._lines:
            raise Unreadable(_("There is no variation {label} above this note").format(label=quoted(label)))
        node = self._lines[label].get(ply)
        if node is None:
            message = _("Variation {label} has no move {number}") if label else _("The round has no move {number}")
            raise Unreadable(message.format(label=quoted(label), number=ply))
        if named and node.ply and not _is_move(node, named):
            message = _("Move {number} is {move}, not {other}")
            raise Unreadable(message.format(number=ply, move=written_move(node), other=quoted(named)))
        return node

    def _add_line(self, builder: TreeBuilder, label: str, node: Node, text: str) -> None:
        """The moves before a bad one are kept."""
        nodes = self._lines[label] = {}
        moves = split_moves(node.rules, tidy_record(text))
        self._moves += len(moves)
        if self._moves > self._limits.moves:
            message = _("A study's variations can hold {count} moves at most, so the notes from here on are left out")
            raise TooLarge(message.format(count=f"{self._limits.moves:,}"))
        for written in moves:
            try:
                node = builder.add(node, node.rules.read(written))
            except RecordError as error:
                message = _("Move {number} ({move}): {cause}")
                raise Unreadable(message.format(number=node.ply + 1, move=quoted(written), cause=error)) from None
            nodes[node.ply] = node

    def _add_comment(self, node: Node, comment: str) -> None:
        """A second comment on a move joins the first."""
        if not self._has_room(node, comment):
            raise Unreadable(_("A comment has at most {count} characters").format(count=f"{self._limits.comment:,}"))
        self._comments[node] = _joined(self._comments.get(node), comment)


def _place(head: re.Match[str]) -> tuple[str, int]:
    """The label and the ply that it names."""
    return (head["label"] or "").upper(), int(head["ply"] or 0)


def _joined(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))


def _halves(line: str) -> tuple[str, str]:
    """What stands before and after the first colon. The second half is not tidied: a comment stays as it was typed."""
    head, *rest = re.split("[:：]", line, maxsplit=1)
    return head, "".join(rest).strip()


def _is_move(node: Node, written: str) -> bool:
    with suppress(RecordError):
        return bool(node.rules.read(tidy_move(written)) == node.last_move)
    return False


def _unquoted(text: str) -> str:
    """A person's own sentence may begin with a quotation mark too, so what is no JSON string is plain text."""
    if text.startswith('"'):
        with suppress(json.JSONDecodeError):
            return str(json.loads(text))
    return text
