"""The goals of a stop on the Journey, and how a try is judged against them."""

from dataclasses import dataclass
from enum import StrEnum

from game.core.language import _, ngettext
from game.core.round import AnyRound, quoted
from game.core.rules import Result, Seat, Unreadable

LAST_BRIDGE = "all-bridges"
"""The special rule that comes up when the last bridge is placed."""


class Aim(StrEnum):
    FINISH = "finish"
    """Get through every lesson and puzzle of the stop."""
    SLIPS = "slips"
    """Make at most so many wrong moves in them."""
    NO_HELP = "no-help"
    WIN = "win"
    WIN_ALONE = "win-alone"
    """`WIN`, in words for a game whose win can be shared."""
    SHARE = "share"
    """Share the win, or win alone."""
    DRAW = "draw"
    """Draw, or win."""
    HOLD = "hold"
    """Do not lose within so many moves."""
    CUBES = "cubes"
    """End the round with at least that score."""
    MOVES = "moves"
    """Make at most so many moves."""
    MARGIN = "margin"
    """End the round at least so far ahead."""
    LAST_BRIDGE = "last-bridge"


COUNTED = {Aim.SLIPS, Aim.HOLD, Aim.CUBES, Aim.MOVES, Aim.MARGIN}
"""The aims that take a number."""
OF_EXERCISES = {Aim.FINISH, Aim.SLIPS, Aim.NO_HELP}
OF_ROUNDS = set(Aim) - {Aim.FINISH, Aim.SLIPS}
LESSER_RESULTS = {Aim.WIN: None, Aim.WIN_ALONE: None, Aim.SHARE: Result.BOTH_WIN, Aim.DRAW: Result.DRAW}
"""For each aim that asks for a result, what will do in place of a win."""
MOST = 99


@dataclass(frozen=True)
class Try:
    """One go at a stop, finished or not."""

    helped: bool = False
    """Whether a hint was taken, or a move taken back."""
    slips: int = 0
    """Wrong moves in lessons and puzzles."""
    done: int = 0
    """How many of the lessons and puzzles are done."""
    start: AnyRound | None = None
    played: AnyRound | None = None
    """In a stop with a record, the round so far. The player has the seat that is due at its `start`."""

    @property
    def own_moves(self) -> list[AnyRound]:
        """The round after each of the player's moves."""
        if not (self.start and self.played):
            return []
        later = self.played.history()[self.start.ply + 1 :]
        return [each for each in later if each.previous and each.previous.position.seat is self.start.position.seat]


@dataclass(frozen=True)
class Goal:
    aim: Aim
    count: int = 0

    @staticmethod
    def read(text: str) -> "Goal":
        name, _space, number = text.partition(" ")
        aim = next((aim for aim in Aim if aim == name), None)
        if aim in COUNTED and number in map(str, range(MOST + 1)):
            return Goal(Aim(name), int(number))
        if aim and aim not in COUNTED and not number:
            return Goal(aim)
        raise Unreadable(_("“{goal}” is not a goal, like “win” or “moves 5”").format(goal=quoted(text)))

    def write(self) -> str:
        return f"{self.aim} {self.count}" if self.aim in COUNTED else str(self.aim)

    def __str__(self) -> str:
        """A few words, in the current language."""
        count = self.count
        words = {
            Aim.FINISH: _("Finish"),
            Aim.SLIPS: ngettext("At most {count} slip", "At most {count} slips", count) if count else _("With no slip"),
            Aim.NO_HELP: _("With no help"),
            Aim.WIN: _("Win"),
            Aim.WIN_ALONE: _("Win alone"),
            Aim.SHARE: _("Share the win"),
            Aim.DRAW: _("Hold the draw"),
            Aim.HOLD: ngettext("Last {count} move", "Last {count} moves", count),
            Aim.CUBES: ngettext("Reach {count} cube", "Reach {count} cubes", count),
            Aim.MOVES: ngettext("In {count} move", "In {count} moves", count),
            Aim.MARGIN: ngettext("By {count} point", "By {count} points", count),
            Aim.LAST_BRIDGE: _("Lay the last bridge"),
        }
        return words[self.aim].format(count=count)

    def is_missed(self, go: Try) -> bool:
        """Whether it is out of reach already, however the try goes on."""
        if self.aim is Aim.NO_HELP:
            return go.helped
        if self.aim is Aim.SLIPS:
            return go.slips > self.count
        if self.aim is Aim.LAST_BRIDGE and go.played and go.start:
            made = go.played.history()[go.start.ply + 1 :]
            return any(LAST_BRIDGE in each.step.special and each not in go.own_moves for each in made)
        return self.aim is Aim.MOVES and len(go.own_moves) > self.count

    def is_reached(self, go: Try) -> bool:
        """Whether the board shows it done, though the try may go on."""
        return self.aim in (Aim.CUBES, Aim.LAST_BRIDGE) and self.is_met(go)

    def is_met(self, go: Try) -> bool:
        """By a try that is over."""
        if self.aim in (Aim.FINISH, Aim.NO_HELP, Aim.SLIPS, Aim.MOVES):
            return not self.is_missed(go)
        return bool(go.start and go.played and self._is_met_on_the_board(go, go.played, go.start.position.seat))

    def allows(self, result: Result, seat: Seat) -> bool:
        """Whether the player in that seat can meet it in a round with that result."""
        if self.aim not in LESSER_RESULTS:
            return True
        return result is Result.won_by(seat) or result is LESSER_RESULTS[self.aim]

    def _is_met_on_the_board(self, go: Try, played: AnyRound, seat: Seat) -> bool:
        result = played.outcome.result if played.outcome else None
        match self.aim:
            case Aim.HOLD:
                return result is not Result.won_by(seat.other) or len(go.own_moves) > self.count
            case Aim.CUBES:
                return played.score[seat] >= self.count
            case Aim.MARGIN:
                return played.score[seat] - played.score[seat.other] >= self.count
            case Aim.LAST_BRIDGE:
                return any(LAST_BRIDGE in each.step.special for each in go.own_moves)
        return result is not None and self.allows(result, seat)


NO_HELP = Goal(Aim.NO_HELP)
