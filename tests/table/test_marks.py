"""Marks, on every game's board."""

import pygame
import pytest

from game.analysis.ideas import playbook_of
from game.table.coaching import lights
from game.table.host import Host
from game.table.marks import Arrow, Label, Line, MoveMark, Ring, Tone
from game.table.view import board_for
from game.ui.gfx.theme import BOARD, SHEET
from tests.driver import picture
from tests.matches import match_of

PLACES = {
    "clock 1,2,0,0,5,12,7,8,6,10,11,4;0": ("12", "slot 3", "pass"),
    "konigsberg DHE GCFI": ("A", "EF", "J"),
    "rhombus bT0,0 oL0,0": ("bT0,0", "2,2", "rR0,0"),
    "singer d4": ("a1", "c5", "h8"),
    "singer d4 f6 c1 e8 a3 h5 a1 h8": ("a1", "c5", "h8"),
}
every_board = pytest.mark.parametrize("record", PLACES)


@every_board
def test_each_mark_in_each_tone_looks_different(record):
    board = board_for(match_of(record), Host())
    first, second, third = PLACES[record]
    move = board.round.legal_moves[0]
    marks = [Ring(first), Arrow(first, second), Line((first, second, third)), Label(first, "+2"), MoveMark(move)]
    pictures = {picture(board)}
    for mark in marks:
        for tone in Tone:
            board.marks = [mark._replace(tone=tone)]
            pictures.add(picture(board))
    assert len(pictures) == 1 + len(marks) * len(Tone)


@every_board
def test_every_legal_move_can_be_labelled(driver, record):
    board = driver.play(record).board
    places = {board.place_of(move) for move in board.round.legal_moves}
    board.marks = [Label(place, "=") for place in places]
    assert driver.texts().count("=") == len(places)
    assert all(SHEET.collidepoint(board.locate(place)) for place in places)


def test_a_line_goes_under_a_label(driver):
    board = driver.play("konigsberg").board
    board.marks = [Label("B", " ", Tone.BAD), Line(("A", "C"))]
    canvas = driver.draw()
    assert canvas.surface.get_at(canvas.to_pixel(board.locate("B"))) == pygame.Color(Tone.BAD.colour)
    assert canvas.surface.get_at(canvas.to_pixel(board.locate("AB"))) == pygame.Color(Tone.GOOD.colour)


def test_the_cursor_is_led_only_to_a_whole_move_that_is_not_bad():
    board = board_for(match_of("konigsberg"), Host())
    board.marks = [MoveMark("DA", tone=Tone.BAD), MoveMark("DH", whole=False), MoveMark("DE")]
    assert board.input.advised == "DE"


@every_board
def test_a_bad_move_and_a_better_one_both_show(record):
    board = board_for(match_of(record), Host())
    played, better = MoveMark(board.round.legal_moves[0], tone=Tone.BAD), MoveMark(board.round.legal_moves[-1])
    pictures = set()
    for marks in ([played], [better], [played, better], [better, played]):
        board.marks = marks
        pictures.add(picture(board))
    assert len(pictures) == 3


@pytest.mark.parametrize("at_table", [True, False])
@pytest.mark.parametrize(
    ("record", "places"),
    [
        ("clock 1,2,0,0,5,12,7,8,6,10,11,4;0", ("3", "hand first", "hand second")),
        ("konigsberg DHE GCFI", ("walker first", "walker second", "deep", "shallow")),
        ("rhombus bT0,0 oL0,0", ("cube first 0,0", "cube second 1,1", "hand first b", "hand second r")),
        ("singer d4 f6 c1 e8 a3 h5 a1 h8", ("singer first", "singer second", "hand first", "hand second")),
    ],
)
def test_what_is_held_or_moves_about_can_be_ringed(record, places, at_table):
    board = board_for(match_of(record), Host(at_table=at_table))
    pictures = set()
    for place in places:
        assert (SHEET if at_table else BOARD).collidepoint(board.locate(place))
        board.marks = [Ring(place)]
        pictures.add(picture(board))
    assert len(pictures) == len(places)


def test_the_islands_in_range_are_ringed_as_bad_beside_the_safe_one():
    played = match_of("konigsberg DEIJFGCB GJIFEDA BADHEFI AEBCFJG").round
    move = next(move for move in played.legal_moves if move[-1] == "H" and not played.play(move).outcome)
    findings = playbook_of(played.rules).findings(played, move)
    remark = next(finding.remark for idea, finding in findings.items() if idea.id == "range")
    tones = {ring.place: ring.tone for ring in lights(remark, Tone.GOOD)}
    assert tones == {"H": Tone.GOOD} | dict.fromkeys("BEFJ", Tone.BAD)
