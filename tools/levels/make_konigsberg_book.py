"""Proves Königsberg's opening book. Stopped and started again, it goes on from the lines that are there.

python -m tools.levels.make_konigsberg_book
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from game.analysis.verdict import Verdict
from game.core.round import Round
from game.search.kernel import NO_LIMIT
from game.search.limits import Limits
from game.titles.konigsberg.engine import KonigsbergEngine
from game.titles.konigsberg.engine.analysis import Analysis, proved
from game.titles.konigsberg.engine.book import BOOK_FILE, read_book, write_line
from game.titles.konigsberg.engine.lines import LineFinder
from game.titles.konigsberg.engine.symmetry import FLIP
from game.titles.konigsberg.rules import RULES, Position, Walk

HEADER = "# Königsberg's opening book, made by tools/levels/make_konigsberg_book.py.\n"
ANSWERS = 2
"""Fastest wins kept for a position, so that the top level has a choice."""


class Maker:
    def __init__(self, file: Path) -> None:
        self.file = file
        with file.open("a+b") as out:
            out.seek(0)
            # A run that was cut off may have left half a line.
            if not out.truncate(out.read().rfind(b"\n") + 1):
                out.write(HEADER.encode())
        self.book = read_book(file)
        self.engine = KonigsbergEngine(RULES)

    def cover(self, played: Round[Position, Walk]) -> list[Verdict[Walk]]:
        """Prove every safe walk, but for mirror images."""
        with self.engine.analysing(played, Limits()) as analysis:
            walks = [walk for walk in analysis.replies if played.ply or walk <= walk.translate(FLIP)]
        for walk in tqdm(walks, desc=" ".join(played.moves) or "start", disable=None):
            if walk not in self.book.verdicts(played.position):
                self.save(list(self.prove(played, walk)))
        known = self.book.verdicts(played.position)
        return [known[walk] for walk in walks]

    def prove(self, played: Round[Position, Walk], walk: Walk) -> Iterator[str]:
        """The lines of the walk's answers, if it loses, and last its own, which marks the work as done."""
        mover, after = played.position.seat, played.play(walk)
        with self.engine.analysing(after, Limits()) as analysis:
            best = analysis.solve()
            assert best and best.proved
            winner, moves = best.proved.winner, best.moves_to_win or 0
            if winner is mover.other:
                tightest = iter(sorted(analysis.replies, key=analysis.replies.__getitem__))
                answers = iter(lambda: analysis.first_proved(True, moves, tightest, NO_LIMIT), None)
                for answer in islice(answers, ANSWERS):
                    yield write_line(after.moves, with_line(analysis, proved(answer, winner, winner, moves)))
            line = (walk, *with_line(analysis, best).line)
        verdict = proved(walk, mover, winner, moves + (winner is mover))
        yield write_line(played.moves, replace(verdict, line=line, line_proved=True))

    def save(self, lines: list[str]) -> None:
        with self.file.open("a", encoding="utf-8", newline="\n") as out:
            out.write("".join(f"{line}\n" for line in lines))
        for line in lines:
            self.book.add(line)


def with_line(analysis: Analysis, verdict: Verdict[Walk]) -> Verdict[Walk]:
    found = LineFinder(analysis, NO_LIMIT).with_line(verdict)
    assert found
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, default=BOOK_FILE)
    maker = Maker(parser.parse_args().file)
    start = Round.begin(RULES)
    for verdict in maker.cover(start):
        if verdict.standing >= 0:
            print(write_line([], verdict))
            maker.cover(start.play(verdict.move))


if __name__ == "__main__":
    main()
