"""Mines puzzles from games between bots, or checks the ones that a game has.

    python -m tools.levels.mine_puzzles GAME [--each 24] [--seconds 120] [--seed 0]
    python -m tools.levels.mine_puzzles GAME --prove

Mining adds to the game's file until each grade is full or the processor time is up. Go on with another seed.
"""

import argparse
import json
import sys
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from itertools import count
from random import Random
from statistics import fmean, median
from typing import Any

from tqdm import tqdm

from game.analysis.engine import AnyEngine
from game.analysis.factory import engine_for
from game.analysis.verdict import Verdict
from game.core.record import write_record
from game.core.registry import TITLES, Title
from game.core.round import QUIET_MOVES, AnyRound, Round
from game.core.rules import Result, Seat
from game.learn.puzzles import FILE_NAME, GRADES, Puzzle, load_puzzles
from game.search.limits import Limits


@dataclass(frozen=True)
class Recipe:
    """How a game's puzzles are mined."""

    lengths: tuple[range, range, range] = (range(1, 2), range(2, 3), range(3, 4))
    """The player's moves, by grade."""
    level: int = 5
    """The level of both bots. Evenly matched games give wins that are hard to find."""
    nodes: int = 20_000
    """The budget of each search."""


RECIPES = {
    "clock": Recipe((range(2, 4), range(4, 6), range(6, 10))),
    "rhombus": Recipe(level=4, nodes=200_000),
    "konigsberg": Recipe(level=3),
}
CHOICES = range(4, 121)
"""How many moves the player may have to choose from at the start."""
BLUNDERS_TRIED = 6
"""How many losing moves of one position are tried as the start of a puzzle."""
TEST_LEVELS = (1, 2, 3) * 3
"""The levels of the bots that try each puzzle."""
MOST_SOLVERS = {1: 8, 2: 6, 3: 3}
"""By grade, how many of those tries may succeed. Bots seldom miss a win in one, so those are exempt."""
PROOF_NODES = 2_000_000


class Unproved(Exception):
    """A search ran out of nodes."""


class Prover:
    def __init__(self, engine: AnyEngine, nodes: int | None = None) -> None:
        self._engine = engine
        self._nodes = nodes

    def wins(self, played: AnyRound, seat: Seat, moves: int) -> bool:
        if played.outcome:
            return played.outcome.result.winner is seat
        wins = self._engine.wins_within(played.position, seat, moves, Limits(nodes=self._nodes))
        if wins is None:
            raise Unproved
        return wins

    def winning_moves(self, played: AnyRound, moves: int) -> list[Any]:
        """The moves with which the seat to move wins within that many moves."""
        return [move for move in played.legal_moves if self.wins(played.play(move), played.position.seat, moves - 1)]

    def holds(self, puzzle: Puzzle) -> bool:
        """Whether each of the player's turns needs all the moves that are left, and only the last has a choice."""
        for played, move in turns(puzzle):
            left = puzzle.moves - puzzle.moves_made(played)
            if self.wins(played, puzzle.player, left - 1):
                return False
            winning = self.winning_moves(played, left)
            if move not in winning or (left > 1 and len(winning) > 1):
                return False
        return True


def turns(puzzle: Puzzle) -> list[tuple[AnyRound, Any]]:
    """Each round in which the player is to move, with the solution's move."""
    steps = zip(puzzle.line, puzzle.solution, strict=False)
    return [(played, move) for played, move in steps if played.to_move is puzzle.player]


def only_moves(puzzle: Puzzle) -> list[tuple[AnyRound, Any]]:
    """The turns with just one right move. The last is such a turn only in a win in one."""
    return turns(puzzle)[:-1] or turns(puzzle)


def bot_solves(engine: AnyEngine, puzzle: Puzzle, level: int, random: Random) -> bool:
    return all(engine.choose(played, level, random, Limits(), 0) == move for played, move in only_moves(puzzle))


class Miner:
    """Quick rankings find likely puzzles, and only those get the prover's time."""

    def __init__(self, title: Title, each: int) -> None:
        self.puzzles = load_puzzles(title)
        self._title = title
        self._each = each
        self._recipe = RECIPES.get(title.id, Recipe())
        self._engine = engine_for(title.rules)
        self._prover = Prover(self._engine, PROOF_NODES)
        self._used = {key for puzzle in self.puzzles for key in self._keys(puzzle)}

    @property
    def wanted(self) -> dict[int, int]:
        """From a length to its grade, for the grades that are not yet full."""
        counts = Counter(puzzle.grade for puzzle in self.puzzles)
        lengths = zip(GRADES, self._recipe.lengths, strict=True)
        return {moves: grade for grade, each in lengths if counts[grade] < self._each for moves in each}

    def mine(self, random: Random) -> None:
        """Play one round, and keep at most one puzzle from it: two would share their idea."""
        for played in self._play(random).history()[-2 * max(self.wanted) - 4 : -1]:
            for start, moves in self._blunders(played, random):
                puzzle = self._puzzle(start, moves)
                if puzzle and self._is_worth_keeping(puzzle, random):
                    self.puzzles.append(puzzle)
                    self._used |= self._keys(puzzle)
                    return

    def save(self) -> None:
        self.puzzles.sort(key=lambda puzzle: (puzzle.grade, puzzle.moves, len(puzzle.start.legal_moves)))
        self._title.levels.mkdir(parents=True, exist_ok=True)
        text = "".join(json.dumps(puzzle.as_row()) + "\n" for puzzle in self.puzzles)
        (self._title.levels / FILE_NAME).write_text(text, encoding="utf-8", newline="\n")

    def _play(self, random: Random) -> AnyRound:
        rules = self._title.rules
        played = Round.begin(rules, rules.deal(random))
        while not played.outcome:
            limits = Limits(nodes=self._recipe.nodes)
            played = played.play(self._engine.choose(played, self._recipe.level, random, limits, 0))
        return played

    def _rank(self, played: AnyRound) -> list[Verdict[Any]]:
        return self._engine.rank(played, Limits(nodes=self._recipe.nodes), 0)

    def _blunders(self, played: AnyRound, random: Random) -> Iterator[tuple[AnyRound, int]]:
        """The round after moves that lose when there was no need to, each with the length of the other seat's win."""
        if len(played.legal_moves) > 2 * CHOICES.stop or _near_endless_play(played):
            return
        winner, verdicts, wanted = played.position.seat.other, self._rank(played), self.wanted
        lost = Result.won_by(winner)
        if verdicts[0].proved is lost:
            return
        blunders = [each for each in verdicts if each.proved is lost and each.moves_to_win in wanted]
        for blunder in random.sample(blunders, min(len(blunders), BLUNDERS_TRIED)):
            after = played.play(blunder.move)
            if blunder.moves_to_win and after.to_move is winner and len(after.legal_moves) in CHOICES:
                yield after, blunder.moves_to_win

    def _puzzle(self, start: AnyRound, moves: int) -> Puzzle | None:
        end = self._only_line(start, start.position.seat, moves, first=True)
        if end is None:
            return None
        solution = tuple(map(start.rules.write, end.moves[start.ply :]))
        return Puzzle(self._title, write_record(start), solution, self.wanted[moves])

    def _only_line(self, played: AnyRound, seat: Seat, moves: int, first: bool = False) -> AnyRound | None:
        """The end of a line that wins for `seat` in that many moves, where no other move is seen to win at all."""
        if played.outcome:
            return played if played.outcome.result.winner is seat and not moves else None
        wins = [each for each in self._rank(played) if each.proved is Result.won_by(seat)]
        to_move = played.to_move is seat
        if to_move and len(wins) > 1 and (first or moves > 1):
            return None
        following = (played.play(each.move) for each in wins if each.moves_to_win == moves)
        return next(filter(None, (self._only_line(after, seat, moves - to_move) for after in following)), None)

    def _is_worth_keeping(self, puzzle: Puzzle, random: Random) -> bool:
        if not self._used.isdisjoint(self._keys(puzzle)) or any(map(_near_endless_play, puzzle.line)):
            return False
        tries = (bot_solves(self._engine, puzzle, level, random) for level in TEST_LEVELS)
        if puzzle.moves > 1 and sum(tries) > MOST_SOLVERS[puzzle.grade]:
            return False
        try:
            return self._prover.holds(puzzle)
        except Unproved:
            return False

    def _keys(self, puzzle: Puzzle) -> set[Hashable]:
        """The positions that tell puzzles apart. The last turn is left out, since many lines lead to the same one."""
        return {self._engine.canonical(played.position) for played, _move in only_moves(puzzle)}


def _near_endless_play(played: AnyRound) -> bool:
    """Whether repetition or the move limit could matter. The proofs take no account of earlier positions."""
    earlier = list(played.repeatable())
    return len(set(earlier)) < len(earlier) or played.quiet > QUIET_MOVES // 2


def mine(title: Title, each: int, seconds: float, seed: int) -> None:
    miner = Miner(title, each)
    with tqdm(total=each * len(GRADES), initial=len(miner.puzzles), unit="puzzle") as bar:
        for number in count():
            if not miner.wanted or time.process_time() > seconds:
                break
            before = len(miner.puzzles)
            miner.mine(Random(f"{seed} {number}"))
            if len(miner.puzzles) > before:
                bar.update()
                miner.save()
    print(f"{number} rounds; puzzles by grade: {dict(Counter(puzzle.grade for puzzle in miner.puzzles))}")


def prove(title: Title) -> list[str]:
    """The records of the puzzles that fail."""
    prover = Prover(engine_for(title.rules))
    return [puzzle.record for puzzle in tqdm(load_puzzles(title), unit="puzzle") if not prover.holds(puzzle)]


def print_difficulty(title: Title) -> None:
    """How often bots solve each grade. They try afresh, so the luck that let a puzzle in does not count again."""
    engine, puzzles = engine_for(title.rules), load_puzzles(title)
    for grade in sorted({puzzle.grade for puzzle in puzzles}):
        graded = [puzzle for puzzle in puzzles if puzzle.grade == grade]
        choices = median(len(puzzle.start.legal_moves) for puzzle in graded)
        shares = [
            fmean(bot_solves(engine, puzzle, level, Random(puzzle.id)) for puzzle in graded) for level in range(1, 6)
        ]
        solved = " ".join(f"{share:.0%}" for share in shares)
        print(f"grade {grade}: {len(graded)} puzzles, median {choices:g} first moves, levels 1 to 5 solve {solved}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("game", choices=TITLES)
    parser.add_argument("--prove", action="store_true", help="prove the file's puzzles and measure their difficulty")
    parser.add_argument("--each", type=int, default=24, help="puzzles of each grade")
    parser.add_argument("--seconds", type=float, default=120, help="of processor time")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    title = TITLES[options.game]
    problems: list[str] = []
    load_puzzles(title, problems)
    if problems:
        # Saving would drop the damaged lines.
        sys.exit("\n".join(problems))
    if not options.prove:
        mine(title, options.each, options.seconds, options.seed)
    elif failed := prove(title):
        sys.exit("\n".join(f"Not proved: {record}" for record in failed))
    else:
        print_difficulty(title)


if __name__ == "__main__":
    main()
