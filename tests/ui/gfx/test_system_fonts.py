"""Letters that our fonts lack."""

import threading

import pygame
import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from game.core.match import Cause, Forfeit, Match, Player
from game.core.record import read_record
from game.table.naming import headline
from game.ui.gfx import fonts, system_fonts, text
from game.ui.gfx.system_fonts import SystemFont, SystemFonts
from game.ui.window import FONTS_FOUND

MISSING = "Ş김민수羣😀ˊˋ"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """The system has a damaged font, and one that draws every missing letter three ems wide."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((1500, 700))
    pen.lineTo((3000, 0))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "wide"])
    builder.setupCharacterMap(dict.fromkeys(map(ord, MISSING + "A棋"), "wide"))
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "wide": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (500, 0), "wide": (3000, 0)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Wide", "styleName": "Regular"})
    builder.setupPost()
    builder.save(tmp_path / "wide.ttf")
    (tmp_path / "damaged.ttf").write_text("no font")
    found = [SystemFont(tmp_path / name) for name in ("gone.ttf", "damaged.ttf", "wide.ttf")]
    monkeypatch.setattr(system_fonts, "installed", lambda: found)
    monkeypatch.setattr(fonts, "system", SystemFonts())
    text.forget_fonts()
    yield found
    text.forget_fonts()


def test_only_what_our_fonts_lack_comes_from_the_system(installed):
    assert [letter for letter in "A棋Ş김민수羣😀ˊˋก" if text.measure(letter, 10) == 30] == list("Ş김민수羣😀ˊˋ")


def test_no_frame_waits_for_the_search_and_the_text_is_drawn_again(installed, driver, monkeypatch):
    finish = threading.Event()
    monkeypatch.setattr(system_fonts, "installed", lambda: finish.wait(20) and installed)
    driver.app.window.find_fonts_in_background()
    driver.play("konigsberg", players=(Player("김"), Player()))

    def width():
        return next(written.rect.width for written in driver.draw().written if written.text == "김")

    box = width()
    finish.set()
    while (event := pygame.event.wait(20_000)) and event.type != FONTS_FOUND:
        pass
    driver.app.handle([event])
    assert width() == pytest.approx(3 * box, abs=2)


def test_with_no_fontconfig_there_are_no_more_fonts(monkeypatch):
    monkeypatch.setattr(system_fonts.sys, "platform", "linux")
    monkeypatch.setenv("PATH", "")
    assert system_fonts.installed() == []


def test_an_accent_typed_apart_joins_its_letter_and_a_variation_selector_is_unseen():
    assert text.measure("E\u0301ric♥\ufe0f", 20) == text.measure("Éric♥", 20)


@pytest.mark.parametrize("between", ["\n", "\r\n", "\u2028"])
def test_a_line_break_in_a_name_does_not_break_the_sentence(between):
    players = (Player(f"Ann{between}Lee"), Player("Bo"))
    match = Match((read_record("konigsberg DEFB"),), players, forfeit=Forfeit(Cause.RESIGN, 1))
    assert headline(match) == "Ann Lee wins!"
