"""What the engine has found out about one round of a study, collected from the worker as it comes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from game.analysis.engine import AnyEngine
from game.analysis.explanations import Explainer, Explanation
from game.analysis.grades import Grade, Note, note_on
from game.analysis.live import LiveAnalysis
from game.analysis.sight import BEGINNER, Choice, is_excused
from game.analysis.stakes import Stake
from game.analysis.tree import Node, Tree
from game.analysis.verdict import Verdict
from game.bots.worker import Job, Worker
from game.core.match import Match
from game.core.rules import Seat


class Judge:
    """It reviews the round's game once, and analyses the positions that it is told to watch."""

    def __init__(
        self, worker: Worker, match: Match, tree: Tree, withheld: Callable[[Node], bool], levels: Mapping[Seat, int]
    ) -> None:
        """`match` ends with that round. A position that is `withheld` is not searched."""
        self.stake = Stake.of(match.rules, match.lead)
        self.notes: dict[Node, Note] = {}
        """On the move that led to each node."""
        self.version = 0
        """It rises whenever a note changes."""
        self._worker = worker
        self._lead = match.lead
        self._given = match.given_moves(len(match.rounds) - 1)
        self._withheld = withheld
        line = game_line(tree)
        self._reviewed = line[:1] if withheld(line[-1]) else line
        self._review = worker.review(self._reviewed[-1], match.lead)
        self._unread = len(self._review.notes)
        self._watched: dict[Node, LiveAnalysis] = {}
        self._graded: dict[Node, tuple[Sequence[Verdict[Any]], tuple[Node, ...]]] = {}
        """For each watched node, the verdicts and the children that were last graded."""
        self._levels = levels
        self._excuses: dict[Node, Job[bool]] = {}
        self._excused: dict[Node, bool] = {}
        """For the slips that beginners made in the game: those still being looked at, and the rest."""
        self._explaining: dict[tuple[Node, Any], tuple[Sequence[Verdict[Any]], Job[Explanation]]] = {}
        """With the verdicts that each is made from."""
        self._explanations: dict[tuple[Node, Any], Explanation] = {}

    @property
    def reviewing(self) -> bool:
        return not self._review.done()

    def grades(self, node: Node) -> bool:
        """Whether the move that led to a node was somebody's decision."""
        return node.ply > self._given or self._reviewed[node.ply : node.ply + 1] != (node,)

    def verdicts(self, node: Node) -> Sequence[Verdict[Any]]:
        """On the moves from a watched node, best first. Empty until the first are found."""
        return self._watched[node].verdicts if node in self._watched else ()

    def line(self, node: Node, move: Any) -> tuple[Any, ...]:
        """The expected play from a watched node, starting with that move."""
        return next((each.line for each in self.verdicts(node) if each.move == move), ()) or (move,)

    def explanation(self, node: Node, move: Any) -> Explanation | None:
        """Of a move from a watched node. It is None at first, and follows the verdicts as they improve."""
        key, verdicts = (node, move), self.verdicts(node)
        # A job would interrupt the search for the first values, which matter more.
        valued = all(analysis.verdicts or each.outcome for each, analysis in self._watched.items())
        if verdicts and valued and (key not in self._explaining or self._explaining[key][0] is not verdicts):
            explainer = Explainer(node, verdicts, self._lead)
            job = self._worker.submit(node.rules, 0, lambda _engine, _limits: explainer.explain(move))
            self._explaining[key] = verdicts, job
        if key in self._explaining and self._explaining[key][1].done():
            self._explanations[key] = self._explaining[key][1].result()
        return self._explanations.get(key)

    def watch(self, *nodes: Node) -> None:
        """Analyse these and no others. The last comes first."""
        for node in [node for node in self._watched if node not in nodes]:
            self._watched.pop(node).cancel()
        for node in nodes:
            if node not in self._watched and not self._withheld(node):
                self._watched[node] = self._worker.analyse(node, self._lead)
        self._graded.clear()
        for _verdicts, job in self._explaining.values():
            job.cancel()
        self._explaining.clear()
        self._explanations.clear()

    def update(self, tree: Tree) -> None:
        while self._unread and (note := self._review.notes[self._unread - 1]):
            self._take(self._reviewed[self._unread], note)
            self._unread -= 1
        for node, analysis in self._watched.items():
            verdicts, children = analysis.verdicts, tree.children(node) if node in tree else ()
            if verdicts and self._graded.get(node) != (verdicts, children):
                self._graded[node] = verdicts, children
                self._grade(node, verdicts, children)
        for node in [node for node, job in self._excuses.items() if job.done()]:
            self._excused[node] = self._excuses.pop(node).result()
            self._take(node, self.notes[node])

    def close(self) -> None:
        self.watch()
        for job in self._excuses.values():
            job.cancel()
        self._review.cancel()

    def _grade(self, node: Node, verdicts: Sequence[Verdict[Any]], children: Sequence[Node]) -> None:
        by_move = {verdict.move: verdict for verdict in verdicts}
        for child in children:
            self._take(child, note_on(by_move[child.last_move], verdicts, node.position.seat, self.stake))

    def _take(self, node: Node, note: Note) -> None:
        """An estimate never takes the place of a proof."""
        known, note = self.notes.get(node), replace(note, excused=self._excused.get(node, False))
        if self.grades(node) and note != known and (note.proved or not (known and known.proved)):
            self.notes[node] = note
            self.version += 1
            if note.grade is not Grade.BEST and node not in self._excused and node not in self._excuses:
                self._seek_excuse(node)

    def _seek_excuse(self, node: Node) -> None:
        before = node.previous or node
        level = self._levels.get(before.position.seat)
        verdicts = self._worker.known_verdicts(before, self._lead)
        if level is None or level > BEGINNER or not verdicts or self._reviewed[node.ply : node.ply + 1] != (node,):
            return

        def excuse(engine: AnyEngine, _limits: object) -> bool:
            return is_excused(engine, Choice(before, verdicts, self._lead), node.last_move, level)

        self._excuses[node] = self._worker.submit(node.rules, 0, excuse)


def game_line(tree: Tree) -> tuple[Node, ...]:
    """The round as played, by ply. In the study of a bare position, the main line."""
    return tree.as_played if tree.played.ply else tuple(tree.line_end(tree.root).history())
