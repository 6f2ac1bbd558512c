"""Lessons: a real position, something to do in it, and what to say about each try.

A lesson keeps no state: it can judge any round that was played on from its start. To take a move back, ask it about
the round before.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import chain
from typing import Any, TypeAlias

from game.core.language import _
from game.core.registry import Title
from game.core.round import AnyRound, quoted
from game.core.rules import Illegal, Seat, Unreadable
from game.learn.files import Row, Words, field, list_field, new_id, read_rows, record_field, words_field
from game.learn.judgement import Judgement

Pattern: TypeAlias = str
"""A move in notation, in which `*` stands for any letters and `?` for one."""

IDEA_PREFIX = "idea-"
"""The id of a strategy lesson is this, and then its idea's."""
MOST_POSITIONS = 200
"""How many positions loading will check for one lesson, so that a broad one cannot hold up the menu."""


@dataclass(frozen=True)
class Feedback:
    judgement: Judgement
    words: Words
    """What to do now, why the try was wrong, or the sentence of success."""


@dataclass(frozen=True)
class Mistake:
    moves: tuple[Pattern, ...]
    why: Words


@dataclass(frozen=True)
class Turn:
    """One move of the learner's, and the opponent's replies to it."""

    task: Words
    accept: tuple[Pattern, ...]
    replies: tuple[Pattern, ...]
    mistakes: tuple[Mistake, ...]
    otherwise: Words

    def explanation(self, written: str) -> Words:
        return next((mistake.why for mistake in self.mistakes if _matches(written, mistake.moves)), self.otherwise)


@dataclass(frozen=True)
class Lesson:
    id: str
    title: Words
    start: AnyRound
    turns: tuple[Turn, ...]
    success: Words
    barred: Any | None = None
    """A move that is illegal at the start, for the board to show."""

    @property
    def idea(self) -> str:
        """The id of the idea that it teaches. Empty for a lesson in the rules."""
        return self.id.removeprefix(IDEA_PREFIX) if self.id.startswith(IDEA_PREFIX) else ""

    @property
    def line(self) -> list[AnyRound]:
        """The round at the start, and after each move of one right way through."""
        line = [self.start]
        while (move := self.next_move(line[-1])) is not None:
            line.append(line[-1].play(move))
        return line

    @property
    def seat(self) -> Seat:
        """The learner's seat."""
        seat: Seat = self.start.position.seat
        return seat

    def judge(self, played: AnyRound) -> Feedback:
        """Ask at the start and after every move, the replies too. A wrong move must be taken back before the next."""
        script = self._script()
        done = played.ply - self.start.ply
        if done:
            turn, patterns = script[done - 1]
            written = played.rules.write(played.last_move)
            if not _matches(written, patterns):
                return Feedback(Judgement.WRONG, turn.explanation(written))
        if done == len(script):
            return Feedback(Judgement.SOLVED, self.success)
        return Feedback(Judgement.RIGHT, script[done][0].task)

    def next_move(self, played: AnyRound) -> Any | None:
        """The opponent's scripted reply, or a right move to point the learner at. None if wrong or solved."""
        if self.judge(played).judgement is not Judgement.RIGHT:
            return None
        _turn, patterns = self._script()[played.ply - self.start.ply]
        return _matching_moves(played, patterns)[0]

    def _script(self) -> list[tuple[Turn, tuple[Pattern, ...]]]:
        """What each move of the lesson may be, in order."""
        script = []
        for turn in self.turns:
            script.append((turn, turn.accept))
            script += [(turn, (reply,)) for reply in turn.replies]
        return script


def load_strategy(title: Title, problems: list[str] | None = None) -> list[Lesson]:
    """The second course: a lesson for each idea."""
    return load_lessons(title, problems, "strategy.jsonl")


def load_lessons(title: Title, problems: list[str] | None = None, file_name: str = "lessons.jsonl") -> list[Lesson]:
    ids: set[str] = set()

    def parse(row: Row) -> Lesson:
        lesson = Lesson(
            new_id(row, ids),
            words_field(row, "title"),
            start := record_field(row, title.rules),
            tuple(map(_read_turn, list_field(row, "turns", dict))),
            words_field(row, "success"),
            _read_barred(row, start),
        )
        _check(lesson)
        return lesson

    return read_rows(title.levels / file_name, parse, problems)


def _read_barred(row: Row, start: AnyRound) -> Any | None:
    if "barred" not in row:
        return None
    move = start.rules.read(field(row, "barred", str))
    if move in start.legal_moves:
        raise Illegal(_("“barred” must be an illegal move"))
    return move


def _read_turn(row: Row) -> Turn:
    task = words_field(row, "task")
    mistakes = list_field(row, "mistakes", dict, [])
    return Turn(
        task,
        tuple(list_field(row, "accept", str)),
        tuple(list_field(row, "replies", str, [])),
        tuple(Mistake(tuple(list_field(each, "moves", str)), words_field(each, "why")) for each in mistakes),
        words_field(row, "otherwise") if "otherwise" in row else task,
    )


def _check(lesson: Lesson) -> None:
    """Play every way through the lesson, so that no learner is ever left without a right move or a reply."""
    if not lesson.turns or not all(turn.accept for turn in lesson.turns):
        raise Unreadable(_("A lesson needs a turn, and each turn a move to accept"))
    rounds = [lesson.start]
    budget = MOST_POSITIONS
    for turn in lesson.turns:
        choices = [(played, _required_moves(played, lesson.seat, turn.accept)) for played in rounds]
        for pattern in chain(turn.accept, *(mistake.moves for mistake in turn.mistakes)):
            if not any(_matching_moves(played, [pattern]) for played in rounds):
                raise _no_such_move(rounds[0], pattern)
        if turn is lesson.turns[-1] and not turn.replies:
            return
        budget -= sum(len(moves) for _played, moves in choices) * (1 + len(turn.replies))
        if budget < 0:
            raise Unreadable(_("The lesson has too many ways through it: accept fewer moves, or split it"))
        rounds = [played.play(move) for played, moves in choices for move in moves]
        for reply in turn.replies:
            rounds = [played.play(_required_moves(played, lesson.seat.other, [reply])[0]) for played in rounds]


def _required_moves(played: AnyRound, seat: Seat, patterns: Sequence[Pattern]) -> list[Any]:
    """The seat's moves that match. Raises `Illegal` if it has none."""
    if played.to_move is seat.other:
        raise Illegal(_("Move {number} belongs to the other seat: check the replies").format(number=played.ply + 1))
    if not (moves := _matching_moves(played, patterns)):
        raise _no_such_move(played, " ".join(patterns))
    return moves


def _no_such_move(played: AnyRound, pattern: Pattern) -> Illegal:
    message = _("Move {number}: no legal move is written “{move}”")
    return Illegal(message.format(number=played.ply + 1, move=quoted(pattern)))


def _matches(written: str, patterns: Sequence[Pattern]) -> bool:
    return any(fnmatchcase(written, pattern) for pattern in patterns)


def _matching_moves(played: AnyRound, patterns: Sequence[Pattern]) -> list[Any]:
    """The legal moves that match. The shortest in notation come first, as the easiest to follow."""
    write = played.rules.write
    moves = [move for move in played.legal_moves if _matches(write(move), patterns)]
    return sorted(moves, key=lambda move: len(write(move)))
