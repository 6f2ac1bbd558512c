"""The line after a move: to the round's end if its result is proved, and otherwise as far as the estimate looks."""

from collections.abc import Iterator

from game.core.rules import Result, Seat
from game.titles.clock.engine.analysis import Analysis, ClockRound, CutShort
from game.titles.clock.engine.kernel import Dial
from game.titles.clock.rules import PASS, Move, Position

LONGEST_LINE = 300
"""It only bounds the recursion. A line seldom has more than 50 moves."""


def estimated_line(analysis: Analysis, move: Move, depth: int) -> tuple[Move, ...]:
    """The principal variation of `Analysis.estimates` at that depth."""
    dial = Dial([analysis.after[move].position])
    line = [move]
    for ahead in reversed(range(depth - 1)):
        if dial.status().result:
            break
        line.append(_best_looking_first(analysis, dial, ahead)[0])
        dial.push(line[-1])
    return tuple(line)


def proved_line(analysis: Analysis, move: Move, value: Result) -> tuple[Move, ...] | None:
    """A line in which no move changes the value. It follows the proof in the table, so it is cheap but not the fastest.

    Raises `CutShort`.
    """
    after = analysis.after[move]
    rest = _Walk(analysis, after, value).finish(after)
    return None if rest is None else (move, *rest)


def _best_looking_first(analysis: Analysis, dial: Dial, ahead: int) -> list[Move]:
    """The moves of the dial's position, by the race after that many more. A pass comes last among equals."""
    sign = -1 if dial.status().seat is Seat.SECOND else 1
    leads = {}
    for move in dial.legal_moves():
        dial.push(move)
        leads[move] = sign * analysis.race_lead(dial.status().key, ahead)
        dial.pop()
    return sorted(leads, key=lambda move: (-leads[move], move == PASS))


class _Walk:
    """A depth-first search for the round's end, among the moves that keep a value. It enters no position twice."""

    def __init__(self, analysis: Analysis, start: ClockRound, value: Result) -> None:
        self._analysis = analysis
        self._value = value
        self._dial = Dial([start.position])
        """Follows the walk, since it orders the moves much faster than the readable rules could."""
        self._entered: set[Position] = {start.position}

    def finish(self, played: ClockRound) -> list[Move] | None:
        """The moves from here to the end, or None at a dead end."""
        if played.outcome:
            return [] if played.outcome.result is self._value else None
        if self._analysis.budget.exhausted() or self._dial.ply > LONGEST_LINE:
            raise CutShort
        for move, after in self._keeping_moves(played):
            self._entered.add(after.position)
            self._dial.push(move)
            rest = self.finish(after)
            self._dial.pop()
            if rest is not None:
                return [move, *rest]
        return None

    def _keeping_moves(self, played: ClockRound) -> Iterator[tuple[Move, ClockRound]]:
        """First those that the table already knows to keep the value, and then those that need a search."""
        unknown: list[tuple[Move, ClockRound]] = []
        for move in self._ordered_moves():
            after = played.play(move)
            if self._is_repetition(after):
                continue
            keeps = None
            with self._analysis.trying(0):
                keeps = self._keeps_value(played, after)
            if keeps is None:
                unknown.append((move, after))
            elif keeps:
                yield move, after
        for move, after in unknown:
            if not self._is_repetition(after) and self._keeps_value(played, after):
                yield move, after

    def _ordered_moves(self) -> list[Move]:
        """Where both lose, passes end the round soonest. Anywhere else, a pass only gives up or wastes time."""
        moves = _best_looking_first(self._analysis, self._dial, 0)
        moves.remove(PASS)
        return [PASS, *moves] if self._value is Result.BOTH_LOSE else [*moves, PASS]

    def _is_repetition(self, after: ClockRound) -> bool:
        """Where both lose, repeating moves may be the only way to the end."""
        return self._value is not Result.BOTH_LOSE and after.position in self._entered

    def _keeps_value(self, played: ClockRound, after: ClockRound) -> bool:
        lost = Result.won_by(played.position.seat.other)
        if self._value is Result.BOTH_LOSE:
            return not self._analysis.reaches(after, lost)
        return self._value is lost or self._analysis.reaches(after, self._value)
