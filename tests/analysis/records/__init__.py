"""Saved matches in which the round's result, its margin and the match's result call for different verdicts."""

from pathlib import Path

from game.core.match import Match
from game.core.record import read_record

VERDICTS = Path(__file__).parent


def saved(name):
    lines = (VERDICTS / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return Match(tuple(read_record(line) for line in lines if not line.startswith("#")))
