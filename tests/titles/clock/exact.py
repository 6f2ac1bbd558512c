"""Endgames solved the slow way, from the readable rules alone, to hold the solver and the bots against."""

from functools import cache
from itertools import count
from random import Random

from game.core.round import Round
from game.core.rules import Result, Seat, Step
from game.titles.clock.rules import EMPTY, PIECES, RULES, Position

AWAY = 7
"""Pieces that are not yet home."""
SEEDS = (0, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11, 12)


class Endgame:
    """Every position that can follow one, with its value by backward induction."""

    def __init__(self, start):
        self.start = start
        self.children = {}
        self.values = {}
        waiting = [start]
        while waiting:
            position = waiting.pop()
            if position in self.children or position in self.values:
                continue
            if outcome := RULES.outcome(position):
                self.values[position] = outcome.result
            else:
                moves = RULES.legal_moves(position)
                self.children[position] = {move: RULES.play(position, move).position for move in moves}
                waiting += self.children[position].values()
        self.moves_to_win = {}
        for seat in Seat:
            self._find_wins(seat)
        while shared := self._open(lambda _, children: Result.BOTH_WIN in map(self.values.get, children)):
            self.values |= dict.fromkeys(shared, Result.BOTH_WIN)
        self.values = dict.fromkeys(self.children, Result.BOTH_LOSE) | self.values

    def _open(self, fits):
        return [p for p, children in self.children.items() if p not in self.values and fits(p, children.values())]

    def _find_wins(self, seat):
        won = Result.won_by(seat)

        def wins(position):
            return self.values.get(position) is won

        found = []
        for moves in count():
            while found := found or self._open(lambda p, children: p.seat is not seat and all(map(wins, children))):
                self.values |= dict.fromkeys(found, won)
                self.moves_to_win |= dict.fromkeys(found, moves)
                found = []
            found = self._open(lambda p, children: p.seat is seat and any(map(wins, children)))
            if not found:
                return

    def value_after(self, position, move):
        return self.values[self.children[position][move]]


@cache
def endgame(seed):
    random = Random(seed)
    away = random.sample(PIECES, AWAY)
    standing = dict(zip(away, random.sample([*away, EMPTY], AWAY), strict=True))
    return Endgame(Position(tuple(standing.get(slot, slot) for slot in PIECES), random.choice(list(Seat))))


@cache
def samples():
    """Endgames, each with a round at one of its positions: of each value, those with the most moves."""
    found = []
    for game in map(endgame, SEEDS):
        for value in Result:
            positions = [position for position in game.children if game.values[position] is value]
            picked = sorted(positions, key=lambda position: -len(game.children[position]))[:5]
            found += [(game, Round(RULES, Step(position))) for position in picked]
    return found


def every_position():
    for game in map(endgame, SEEDS):
        for position in game.children:
            yield game, Round(RULES, Step(position))
