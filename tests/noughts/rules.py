"""The rules. A move is a cell, 1 to 9."""

from dataclasses import dataclass

from game.core.round import Round
from game.core.rules import Illegal, Outcome, Result, Rules, Seat, Step, Unreadable

LINES = [set(line) for line in ("123", "456", "789", "147", "258", "369", "159", "357")]


@dataclass(frozen=True)
class Position:
    cells: str = ""

    @property
    def seat(self):
        return Seat(len(self.cells) % 2)


class Noughts(Rules):
    id = "noughts"
    name = "Noughts"

    def start(self, setup):
        return Position()

    def legal_moves(self, position):
        return [cell for cell in "123456789" if cell not in position.cells]

    def play(self, position, move):
        if move not in self.legal_moves(position):
            raise Illegal("That cell is taken")
        return Step(Position(position.cells + move))

    def outcome(self, position):
        mover = position.seat.other
        if any(line <= set(position.cells[mover::2]) for line in LINES):
            return Outcome(Result.won_by(mover), "Three in a row.")
        return Outcome(Result.DRAW, "The grid is full.") if len(position.cells) == 9 else None

    def read(self, text):
        if text not in tuple("123456789"):
            raise Unreadable("Write a cell from 1 to 9")
        return text


RULES = Noughts()


def after(cells):
    played = Round.begin(RULES)
    for cell in cells:
        played = played.play(cell)
    return played
