"""Checks Königsberg's opening book without trusting the kernel or the solver.

Level 8 only proposes one seat's walks. The readable rules play every walk of the other seat, to the end of the round.
So this shows that each win comes within its count of moves, and that neither seat need lose a draw.

python -m tools.levels.check_konigsberg_book
"""

import argparse
import sys
from pathlib import Path
from random import Random

from tqdm import tqdm

from game.analysis.verdict import Verdict
from game.core.match import BOT_LEVELS
from game.core.round import Round
from game.core.rules import Seat, Step
from game.search.limits import Limits
from game.titles.konigsberg.engine import KonigsbergEngine
from game.titles.konigsberg.engine.book import BOOK_FILE, read_book
from game.titles.konigsberg.rules import RULES, Position, Walk


class Checker:
    def __init__(self) -> None:
        self.walks = 0
        """Played so far."""
        self._engine = KonigsbergEngine(RULES)

    def confirms(self, position: Position, verdict: Verdict[Walk]) -> bool:
        after = self._after(position, verdict.move)
        if verdict.proved and verdict.moves_to_win is not None and (winner := verdict.proved.winner) is not None:
            return self._wins(after, winner, verdict.moves_to_win - (winner is position.seat))
        return all(self._holds(after, seat) for seat in Seat)

    def _wins(self, position: Position, seat: Seat, moves: int) -> bool:
        if outcome := RULES.outcome(position):
            return outcome.result.winner is seat and moves >= 0
        left = moves - (position.seat is seat)
        return left >= 0 and all(self._wins(after, seat, left) for after in self._next(position, seat))

    def _holds(self, position: Position, seat: Seat) -> bool:
        """Whether no position that the opponent can steer to is lost. Play that goes round in circles is a draw."""
        waiting, met = [position], {position}
        while waiting:
            position = waiting.pop()
            if not (outcome := RULES.outcome(position)):
                fresh = [after for after in self._next(position, seat) if after not in met]
                met.update(fresh)
                waiting += fresh
            elif outcome.result.winner is not seat:
                return False
        return True

    def _next(self, position: Position, seat: Seat) -> list[Position]:
        if position.seat is not seat:
            return [self._after(position, walk) for walk in position.walks()]
        walk = self._engine.choose(Round(RULES, Step(position)), BOT_LEVELS[-1], Random(0), Limits())
        return [self._after(position, walk)]

    def _after(self, position: Position, walk: Walk) -> Position:
        self.walks += 1
        return RULES.play(position, walk).position


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=BOOK_FILE)
    entries = list(read_book(parser.parse_args().file).entries())
    checker = Checker()
    wrong = [entry for entry in tqdm(entries, disable=None) if not checker.confirms(*entry)]
    for position, verdict in wrong:
        print(f"Not confirmed: {verdict} in {position}")
    print(f"{len(entries) - len(wrong)} of {len(entries)} verdicts confirmed, with {checker.walks} walks played")
    return int(bool(wrong or not entries))


if __name__ == "__main__":
    sys.exit(main())
