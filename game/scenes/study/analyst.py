"""Follows a study's cursor with the engine: the values of the moves there, and the story of the round."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from game.analysis.grades import note_on
from game.analysis.study import Study
from game.analysis.tree import Node
from game.analysis.verdict import Verdict
from game.bots.worker import Worker
from game.core.match import Side
from game.scenes.study.judge import Judge, game_line
from game.scenes.study.labels import values_of
from game.scenes.study.story import Prospect, Story, final_prospect, prospect_after, story_of
from game.table.values import Value


class Analyst:
    def __init__(
        self, worker: Worker, study: Study, withheld: Callable[[Node], bool], levels: Mapping[Side, int]
    ) -> None:
        """`levels` holds the level that each person is held to."""
        self._levels = levels
        self.withheld = False
        """Whether the cursor's position may not be searched."""
        self.subject: Node | None = None
        """The node after the move under discussion: the cursor, or one of its children."""
        self.verdicts: Sequence[Verdict[Any]] = ()
        self.values: dict[Any, Value] = {}
        """Both are on the moves from the cursor, best first."""
        self.prospect = Prospect()
        """At the cursor. Until that is known, it is the last that was."""
        self._worker = worker
        self._is_withheld = withheld
        self._study = study
        self._judges: dict[int, Judge] = {}
        self._line: Sequence[Node] = ()
        self._story: tuple[int, Story] | None = None
        """With the version of the judge's notes that it was told from."""

    @property
    def judge(self) -> Judge:
        """Of the cursor's round, which is reviewed when it is first looked at."""
        study = self._study
        if study.round_index not in self._judges:
            match = study.match_at_cursor
            levels = {match.seat_of(side): level for side, level in self._levels.items()}
            self._judges[study.round_index] = Judge(self._worker, match, study.tree, self._is_withheld, levels)
        return self._judges[study.round_index]

    @property
    def story(self) -> Story:
        study, judge = self._study, self.judge
        if self._story is None or self._story[0] != judge.version:
            self._story = judge.version, story_of(study.match, study.round_index, self._line, judge.notes)
        return self._story[1]

    @property
    def ply_in_story(self) -> int:
        """The cursor's, or in a variation that of the position where it left the game."""
        node = self._study.cursor
        while node.previous and not (node.ply < len(self._line) and self._line[node.ply] is node):
            node = node.previous
        return node.ply

    def follow(self, study: Study, looking_back: bool) -> None:
        """If `looking_back`, the subject is the move that led to the cursor, and otherwise the one that comes next."""
        if study.round_index != self._study.round_index:
            self.judge.watch()
        self._study, cursor = study, study.cursor
        self.withheld = self._is_withheld(cursor)
        line = game_line(study.tree)
        if line[-1:] != self._line[-1:]:
            self._line, self._story = line, None
        coming = () if cursor is study.tree.played and cursor.ply else study.tree.children(cursor)
        subject = cursor if looking_back and cursor.previous else next(iter(coming), None)
        self.subject = subject if subject and self.judge.grades(subject) else None
        # The end of a round has no moves to search, so its worth is that of the move that led to it.
        before = cursor.previous if self.subject is cursor or cursor.outcome else None
        self.judge.watch(*([before] if before else []), cursor)
        self.verdicts, self.values = (), {}
        self.update()

    def update(self) -> None:
        judge, cursor, match = self.judge, self._study.cursor, self._study.match_at_cursor
        judge.update(self._study.tree)
        verdicts = judge.verdicts(cursor)
        if verdicts and verdicts is not self.verdicts:
            self.verdicts, self.values = verdicts, values_of(verdicts, match)
            self.prospect = prospect_after(match, note_on(verdicts[0], verdicts, cursor.position.seat, judge.stake))
        elif match.outcome:
            self.prospect = final_prospect(match, match.outcome.result)
        elif not verdicts and cursor in judge.notes:
            self.prospect = prospect_after(match, judge.notes[cursor])

    def worth(self, node: Node, move: Any) -> tuple[Value | None, Prospect]:
        """Of a move from the cursor or the position before it: its value, and the prospect after it."""
        match, verdicts = self._study.at(node).match_at_cursor, self.judge.verdicts(node)
        verdict = next((each for each in verdicts if each.move == move), None)
        if verdict is None:
            return None, self.prospect
        note = note_on(verdict, verdicts, node.position.seat, self.judge.stake)
        return values_of([verdicts[0], verdict], match)[move], prospect_after(match, note)

    def close(self) -> None:
        for judge in self._judges.values():
            judge.close()
