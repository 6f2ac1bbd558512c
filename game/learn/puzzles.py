"""Puzzles: positions where the seat to move can win in so many moves, and in only one way."""

import datetime
import math
import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from game.core.language import _, ngettext
from game.core.record import read_record
from game.core.registry import TITLES, Title
from game.core.round import AnyRound
from game.core.rules import Illegal, Seat, Unreadable
from game.learn import files

FILE_NAME = "puzzles.jsonl"
GRADES = (1, 2, 3)
EASIEST, HARDEST = 400, 2200
"""The range of a puzzle's rating."""
RATING_PER_GRADE = 300
WEEK = 7


@dataclass(frozen=True)
class Puzzle:
    """Loading one is cheap: its record is replayed only when a position or a move is first needed."""

    title: Title = field(repr=False)
    record: str
    written_solution: tuple[str, ...]
    grade: int
    idea: str = ""
    """The id of the idea that its solution turns on, if one does."""
    measured_rating: int = 0
    typical: bool = False
    """Whether that idea is the very point of its first move."""

    @property
    def rating(self) -> int:
        """How hard it is, on one scale for all games. A puzzle that no bot has tried gets a guess from its grade."""
        return self.measured_rating or EASIEST + RATING_PER_GRADE * self.grade

    @cached_property
    def id(self) -> str:
        """Made from the record alone, so that saved progress survives other changes to the file."""
        return f"{self.title.id}-{_digest(self.record.lower())}"

    @property
    def checksum(self) -> str:
        return _digest(" ".join((self.record, ":", *self.written_solution)))

    @cached_property
    def line(self) -> list[AnyRound]:
        """The round at the start, and after each move of the solution."""
        line = [read_record(self.record)]
        for move in self.written_solution:
            line.append(line[-1].play_written(move))
        return line

    @property
    def start(self) -> AnyRound:
        return self.line[0]

    @property
    def solution(self) -> list[Any]:
        """Both seats' moves, to the end of the round."""
        return [played.last_move for played in self.line[1:]]

    @property
    def player(self) -> Seat:
        seat: Seat = self.start.position.seat
        return seat

    @property
    def starts_mid_turn(self) -> bool:
        """Whether the player also made the move before the start."""
        before = self.start.previous
        return before is not None and before.to_move is self.player

    @property
    def moves(self) -> int:
        """How many moves the player has for the win. An extra action is a move."""
        return self.moves_made(self.line[-1])

    @property
    def turns(self) -> list[tuple[AnyRound, Any]]:
        """Each round in which the player is to move, with the solution's move."""
        steps = zip(self.line, self.solution, strict=False)
        return [(played, move) for played, move in steps if played.to_move is self.player]

    @property
    def only_moves(self) -> list[tuple[AnyRound, Any]]:
        """The turns with just one right move. The last is such a turn only in a win in one."""
        return self.turns[:-1] or self.turns

    @property
    def goal(self) -> str:
        return self.goal_from(self.start)

    def goal_from(self, played: AnyRound) -> str:
        left = self.moves_left(played)
        return ngettext("Win in {count} move", "Win in {count} moves", left).format(count=left)

    def moves_left(self, played: AnyRound) -> int:
        return self.moves - self.moves_made(played)

    def moves_made(self, played: AnyRound) -> int:
        """How many moves the player has made since the puzzle's start."""
        return sum(each.to_move is self.player for each in played.history()[self.start.ply : -1])

    def rest_of_solution(self, played: AnyRound) -> list[Any] | None:
        """The moves that are still to come. None if the round has left the solution."""
        made = played.moves[self.start.ply :]
        return self.solution[len(made) :] if self.solution[: len(made)] == made else None

    def as_row(self) -> files.Row:
        row = {"record": self.record, "solution": list(self.written_solution), "grade": self.grade}
        labels = {"idea": self.idea, "typical": self.typical, "rating": self.measured_rating}
        return {**row, **{key: label for key, label in labels.items() if label}, "checksum": self.checksum}


def load_puzzles(title: Title, problems: list[str] | None = None) -> list[Puzzle]:
    """In the file's order. A damaged line adds a message to `problems`, and the rest still load."""
    ids: set[str] = set()

    def parse(row: files.Row) -> Puzzle:
        record = " ".join(files.field(row, "record", str).split())
        solution, grade = tuple(files.list_field(row, "solution", str)), files.field(row, "grade", int)
        idea, typical = files.field(row, "idea", str, ""), row.get("typical") is True
        puzzle = Puzzle(title, record, solution, grade, idea, _rating(row), typical)
        if puzzle.grade not in GRADES:
            raise Unreadable(_("“grade” must be 1, 2 or 3"))
        # Replaying a whole file can take a second, so a line whose checksum is right is trusted.
        if row.get("checksum") != puzzle.checksum or record.partition(" ")[0] != title.id:
            files.record_field(row, title.rules)
            _check_solution(puzzle)
        if puzzle.id in ids:
            raise Unreadable(_("An earlier puzzle has the same record"))
        ids.add(puzzle.id)
        return puzzle

    return files.read_rows(title.levels / FILE_NAME, parse, problems)


def daily_puzzle(
    date: datetime.date,
    titles: Sequence[Title] = tuple(TITLES.values()),
    load: Callable[[Title], list[Puzzle]] = load_puzzles,
) -> Puzzle | None:
    """The day's puzzle, the same for everyone. The games take turns, and each weekday is harder than the last."""
    for day in range(date.toordinal(), date.toordinal() + len(titles)):
        if puzzles := sorted(load(titles[day % len(titles)]), key=lambda puzzle: (puzzle.rating, puzzle.id)):
            start, end = (len(puzzles) * weekday // WEEK for weekday in (date.weekday(), date.weekday() + 1))
            # An id is a hash, so sorting by it mixes the weekday's share.
            share = sorted(puzzles[start : max(end, start + 1)], key=lambda puzzle: puzzle.id)
            return share[day // math.lcm(WEEK, len(titles)) % len(share)]
    return None


def _rating(row: files.Row) -> int:
    rating = files.field(row, "rating", int, 0)
    if "rating" in row and not EASIEST <= rating <= HARDEST:
        raise Unreadable(_("“rating” must be from {least} to {most}").format(least=EASIEST, most=HARDEST))
    return rating


def _check_solution(puzzle: Puzzle) -> None:
    outcome = puzzle.line[-1].outcome
    if not puzzle.written_solution or not outcome or outcome.result.winner is not puzzle.player:
        raise Illegal(_("The solution must go on until the seat that is due has won the round"))


def _digest(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"
