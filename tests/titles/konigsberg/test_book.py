"""Königsberg's opening book, and the tools that make and check it."""

from collections import Counter
from dataclasses import replace

import pytest

from game.analysis.verdict import Verdict
from game.core.record import read_record
from game.core.rules import Result
from game.search.limits import Limits
from game.titles.konigsberg.engine import KonigsbergEngine
from game.titles.konigsberg.engine.book import BOOK_FILE, read_book, shipped_book
from game.titles.konigsberg.rules import RULES
from tools.levels.check_konigsberg_book import Checker
from tools.levels.make_konigsberg_book import Maker

START = RULES.start("")
LATE = read_record("konigsberg DAEBCGFJIH GCBEIJ HIFEBAD JIHEF")


def test_the_shipped_book_is_whole_and_has_every_first_walk(caplog):
    verdicts = read_book(BOOK_FILE).verdicts(START)
    assert not caplog.records
    assert sorted(verdicts) == sorted(START.walks())
    assert Counter(verdict.proved for verdict in verdicts.values()) == {"first": 2, "draw": 2, "second": 798}


def test_the_start_is_solved_without_search():
    best = KonigsbergEngine(RULES).solve(START, Limits(nodes=0))
    assert replace(best, line=(), line_proved=False) == Verdict("DEBCGJ", 1, Result.FIRST, 5)


def test_each_verdict_of_the_shipped_book_has_a_line_that_takes_its_count_of_moves():
    for position, verdict in shipped_book().entries():
        winner = verdict.proved.winner
        assert verdict.line_proved
        if winner is not None:
            assert len(verdict.line[winner is not position.seat :: 2]) == verdict.moves_to_win


def test_the_checker_confirms_a_true_verdict_and_no_other():
    checker, verdict = Checker(), shipped_book().verdicts(START)["DABCF"]
    assert checker.confirms(START, verdict)
    assert not checker.confirms(START, replace(verdict, moves_to_win=2))
    assert not checker.confirms(START, replace(verdict, proved=Result.FIRST, moves_to_win=2))
    assert not checker.confirms(START, Verdict("DABCF", 0, Result.DRAW))


@pytest.mark.parametrize(
    ("line", "cause"),
    [("DE = second", "Write the walks"), ("DB = draw", "B is not next to D"), ("\udcff", "Write the walks")],
)
def test_a_damaged_line_is_reported_and_the_rest_is_read(tmp_path, caplog, line, cause):
    file = tmp_path / "book.txt"
    file.write_bytes(f"# A comment\r\n{line}\r\nDA = second 6\r\n".encode(errors="surrogateescape"))
    assert set(read_book(file).verdicts(START)) == {"DA", "DH"}
    assert f"book.txt:2: {cause}" in caplog.text


def test_a_missing_book_is_reported_and_empty(tmp_path, caplog):
    assert not list(read_book(tmp_path / "book.txt").entries())
    assert "book.txt" in caplog.text


def test_the_maker_goes_on_from_half_a_line(tmp_path):
    whole, cut = tmp_path / "whole.txt", tmp_path / "cut.txt"
    verdicts = Maker(whole).cover(LATE)
    assert len(verdicts) > 2
    text = whole.read_bytes()
    cut.write_bytes(text[: text.index(b" = ", len(text) // 2) + 5])
    assert Maker(cut).cover(LATE) == verdicts
    assert set(cut.read_bytes().splitlines()) == set(text.splitlines())
    Maker(whole).cover(LATE)
    assert whole.read_bytes() == text
