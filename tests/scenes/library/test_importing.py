from pathlib import Path

import pygame
import pytest

from game.core import language
from game.core.match import Origin
from game.core.record import read_record, tidy_move, write_record
from game.table.move_entry import LONGEST
from game.ui.input import clipboard
from tests.matches import DEAL, records_in

PASTED = Path(__file__).parents[2] / "core" / "pasted"


def paste(driver, monkeypatch, text):
    monkeypatch.setattr(clipboard, "paste", lambda: text)
    driver.key("v", mod=pygame.KMOD_CTRL)
    driver.until(lambda: not driver.app.importer.under_way)
    driver.tick(20)


def test_pasting_twice_saves_once_and_says_so(driver, monkeypatch):
    text = (PASTED / "twice.txt").read_text(encoding="utf-8")
    paste(driver, monkeypatch, text)
    assert driver.shows("Loaded 2 matches")
    paste(driver, monkeypatch, text)
    driver.until(lambda: driver.shows("2 matches were already saved"))
    assert sorted(records_in(driver.app.store)) == ["konigsberg DE GF", "konigsberg DH GC"]


def test_a_match_pasted_again_opens_the_saved_one(driver, monkeypatch):
    paste(driver, monkeypatch, "konigsberg DEFB")
    first = driver.table.match
    driver.app.go_home()
    paste(driver, monkeypatch, "> konigsberg 1. DEFB")
    assert (driver.table.match.id, first.origin) == (first.id, Origin.IMPORTED)
    assert driver.shows("1 match was already saved")


@pytest.mark.parametrize("record", [f"clock {DEAL}", "singer", "singer f3 c6 d8 h4 a5 e1 b8 h2", "konigsberg"])
def test_a_move_reads_back_as_the_screen_shows_it(driver, record):
    driver.play(record)
    played = read_record(record)
    for spoken in language.LANGUAGES:
        language.switch(spoken)
        for move in played.legal_moves:
            shown = driver.board.describe(move)
            assert len(shown) <= LONGEST
            assert played.play_written(tidy_move(shown)).last_move == move
            assert write_record(read_record(f"{record} {shown}")) == write_record(played.play(move))
