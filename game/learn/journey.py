"""The Journey as data: chapters of stops. docs/reference/levels.md gives the format."""

from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from game.core.language import N_, _
from game.core.match import BOT_LEVELS
from game.core.registry import TITLES
from game.core.resources import LEVELS
from game.core.round import AnyRound, quoted
from game.core.rules import Illegal, Unreadable
from game.learn.files import Row, Words, field, list_field, new_id, read_rows, record_field, words_field
from game.learn.journey_goals import OF_EXERCISES, OF_ROUNDS, Goal, Try

FOLDER = LEVELS / "journey"
STARS = 3
"""Of one stop."""
PERFECT = 0
"""In place of a level: an opponent that plays the best moves."""


class StopKind(StrEnum):
    LESSON = "lesson"
    PUZZLE = "puzzle"
    MATCH = "match"
    COMEBACK = "comeback"
    SHARED_WIN = "shared-win"
    HOLD = "hold"
    CONVERT = "convert"
    CUBES = "cubes"
    LAST_BRIDGE = "last-bridge"

    @property
    def has_exercises(self) -> bool:
        """Whether it is made of lessons and puzzles. Any other kind is one round against an opponent."""
        return self in (StopKind.LESSON, StopKind.PUZZLE)

    @property
    def label(self) -> str:
        names = {StopKind.LESSON: N_("Lesson"), StopKind.PUZZLE: N_("Puzzles"), StopKind.MATCH: N_("Match")}
        return _(names.get(self, N_("Challenge")))


@dataclass(frozen=True)
class Stop:
    id: str
    chapter: int
    kind: StopKind
    game: str
    title: Words
    story: Words
    goals: tuple[Goal, ...]
    """One for each star. The first clears the stop, and without it the others do not count."""
    lessons: tuple[str, ...] = ()
    puzzles: tuple[str, ...] = ()
    """Ids in the game's own files. The lessons come first."""
    start: AnyRound | None = None
    """The player has the seat that is due."""
    opponent: int = PERFECT
    """A bot's level."""
    witness: tuple[str, ...] = ()
    """Both seats' moves in a round that earns every star."""
    limit: int = 0
    """After so many moves of the player's, and the replies, a try ends. 0 if it goes on to the round's end."""

    def witness_move(self, played: AnyRound) -> Any | None:
        """The witness's next move. None if the round has left its line."""
        write = played.rules.write
        made = tuple(map(write, played.moves[self.start.ply :])) if self.start else ()
        if len(made) >= len(self.witness) or self.witness[: len(made)] != made:
            return None
        return next((move for move in played.legal_moves if write(move) == self.witness[len(made)]), None)

    def is_over(self, go: Try) -> bool:
        if go.played is None:
            return go.done >= len(self.lessons) + len(self.puzzles)
        if go.played.outcome:
            return True
        is_due = go.start is not None and go.played.to_move is go.start.position.seat
        return is_due and 0 < self.limit <= len(go.own_moves)

    def stars(self, go: Try) -> frozenset[int]:
        """The indexes of the goals that a try has met. None until it is over."""
        if not self.is_over(go) or not self.goals[0].is_met(go):
            return frozenset()
        return frozenset(index for index, goal in enumerate(self.goals) if goal.is_met(go))


@dataclass(frozen=True)
class Chapter:
    number: int
    """From 1. It is also the level of its animal."""
    name: Words
    scenery: str
    stars_needed: int
    """From the whole Journey, to open it without beating the animal before it."""
    greeting: Words
    aside: Words
    """What the animal says along the way."""
    defeat: Words
    stops: tuple[Stop, ...] = ()

    @property
    def finale(self) -> Stop:
        """The match against the animal."""
        return self.stops[-1]


def load_journey(problems: list[str] | None = None, folder: Path = FOLDER) -> list[Chapter]:
    """The chapters that have stops, in order. A damaged line adds a message to `problems`, and the rest still load."""
    chapters: dict[int, Chapter] = {}
    ids: set[str] = set()

    def add_chapter(row: Row) -> None:
        chapter = _read_chapter(row)
        if chapters.setdefault(chapter.number, chapter) is not chapter:
            raise Unreadable(_("The id “{name}” is used twice").format(name=chapter.number))

    read_rows(folder / "chapters.jsonl", add_chapter, problems)
    stops = read_rows(folder / "stops.jsonl", lambda row: _read_stop(row, ids), problems)
    filled = (
        replace(chapters[number], stops=tuple(stop for stop in stops if stop.chapter == number))
        for number in sorted(chapters)
    )
    return [chapter for chapter in filled if chapter.stops]


def _read_chapter(row: Row) -> Chapter:
    return Chapter(
        _level(row, "chapter"),
        words_field(row, "name"),
        field(row, "scenery", str),
        field(row, "stars", int, 0),
        words_field(row, "greeting"),
        words_field(row, "aside"),
        words_field(row, "defeat"),
    )


def _read_stop(row: Row, ids: set[str]) -> Stop:
    stop = Stop(
        new_id(row, ids),
        _level(row, "chapter"),
        StopKind(_one_of(row, "kind", list(StopKind))),
        _one_of(row, "game", list(TITLES)),
        words_field(row, "title"),
        words_field(row, "story"),
        tuple(map(Goal.read, list_field(row, "goals", str))),
    )
    aims = OF_EXERCISES if stop.kind.has_exercises else OF_ROUNDS
    if len(stop.goals) != STARS or any(goal.aim not in aims for goal in stop.goals):
        raise Unreadable(_("“goals” must be three goals that suit this kind of stop"))
    return _with_exercises(stop, row) if stop.kind.has_exercises else _with_round(stop, row)


def _with_exercises(stop: Stop, row: Row) -> Stop:
    lessons, puzzles = (tuple(list_field(row, name, str, [])) for name in ("lessons", "puzzles"))
    if not lessons and not puzzles:
        raise Unreadable(_("“{name}” is missing").format(name=f"{stop.kind}s"))
    return replace(stop, lessons=lessons, puzzles=puzzles)


def _with_round(stop: Stop, row: Row) -> Stop:
    start = record_field(row, TITLES[stop.game].rules)
    if start.outcome:
        raise Illegal(_("The round is already over"))
    opponent = PERFECT if row.get("opponent") == "perfect" else _level(row, "opponent")
    witness = tuple(field(row, "witness", str, "").split())
    return replace(stop, start=start, opponent=opponent, witness=witness, limit=field(row, "limit", int, 0))


def _level(row: Row, name: str) -> int:
    level = field(row, name, int)
    if level not in BOT_LEVELS:
        raise Unreadable(_("“{name}” must be from 1 to 8").format(name=name))
    return level


def _one_of(row: Row, name: str, choices: list[str]) -> str:
    value = field(row, name, str)
    if value not in choices:
        message = _("“{name}” cannot be “{value}”: choose from {choices}")
        raise Unreadable(message.format(name=name, value=quoted(value), choices=", ".join(choices)))
    return value
