"""What a search finds out about a move."""

from dataclasses import dataclass
from typing import Generic

from game.core.rules import M, Result


@dataclass(frozen=True)
class Verdict(Generic[M]):
    move: M
    standing: float
    """From -1 (lost) to 1 (won), for the seat that makes the move, in what is at stake.

    If another round is to come, this is the mover's prospect in the match, judged from the margin.
    """
    proved: Result | None = None
    """The round's result with best play after the move, if that is proved."""
    moves_to_win: int | None = None
    """In a proved win of the round for either seat, at most how many more moves the winner makes, this one included."""
    match: Result | None = None
    """In the last of several rounds, the match's proved result. Its winner is named by its seat in this round."""
    margin: float | None = None
    """In a game played for points, the mover's points less the opponent's at the round's end."""
    margin_proved: bool = False
    """Whether the margin is exact, and not an estimate."""
    optimal: bool = False
    """Whether it is proved that no other move does better, even if some of them have no proved value."""
    line: tuple[M, ...] = ()
    """The expected play, starting with the move. It may be empty unless `Engine.analyse` gave the verdict."""
    line_proved: bool = False
    """Whether the line runs to the round's end, and ends in all that the verdict proves."""

    @property
    def proves_something(self) -> bool:
        return bool(self.proved or self.match)
