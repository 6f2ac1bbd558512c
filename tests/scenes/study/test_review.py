from dataclasses import replace

import pygame
import pytest

from game.analysis import review
from game.club.results import Rung
from game.core.match import Match, Origin, Player
from game.core.record import read_record
from game.scenes.study.review import REMARK
from game.scenes.study.review_graph import GRAPH
from game.table.host import Host
from game.table.marks import MoveMark, Tone
from game.table.view import board_for
from game.ui.gfx.theme import BOARD
from game.ui.input import clipboard
from game.ui.input.actions import KEYBOARD
from tests.analysis.records import saved
from tests.driver import PAD
from tests.matches import records_in

GIVEN_AWAY = "clock 0,2,0,4,5,6,7,8,9,10,11,0 pass pass"


@pytest.fixture
def reviewing(driver):
    driver.play(GIVEN_AWAY)
    driver.choose("Review")
    return driver


def test_a_blunder_is_proved_and_the_better_move_is_drawn(reviewing):
    assert reviewing.shows("Blunder (proved) Amber player chose a pass")
    assert reviewing.shows("This gave away a forced win Better, in green: the 12")
    assert reviewing.board.marks == [MoveMark(12, whole=True)]


def test_keys_pad_and_graph_step_through_the_round(reviewing):
    reviewing.key("right", "right", "right")
    assert reviewing.scene.ply == 2
    assert reviewing.shows("You both lose")
    reviewing.pad("dpad_down")
    assert reviewing.scene.ply == 0
    reviewing.click((GRAPH.right - 5, GRAPH.centery))
    assert reviewing.scene.ply == 1


def test_playing_on_leaves_the_original_whole(reviewing):
    reviewing.key("return")
    reviewing.type_move("12")
    reviewing.settle()
    assert records_in(reviewing.app.store) == [GIVEN_AWAY.replace("pass pass", "12"), GIVEN_AWAY]


def test_a_practice_match_is_not_on_the_ladder(driver):
    driver.play(GIVEN_AWAY, second=1, origin=Origin.DEALT)
    for label in ("Review", "Play on from here", "Menu", "Resign", "Resign"):
        driver.choose(label)
    assert driver.table.match.forfeit
    assert driver.app.store.progress.ladder("clock") == {1: Rung(losses=1)}


def test_each_sign_in_the_graph_is_in_the_row_of_whoever_made_the_move(reviewing):
    notes = reviewing.scene.review.notes
    notes[:] = [replace(notes[0], standing=standing) for standing in (1, -1)]
    signs = [written.rect for written in reviewing.draw().written if written.text == "??"]
    assert [sign.centery < GRAPH.centery for sign in signs] == [True, False]


def test_the_remark_stands_clear_of_the_board():
    assert not REMARK.colliderect(BOARD)


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ("clock 0,2,0,4,5,6,7,8,9,10,11,0 12", "the 12"),
        ("rhombus bT0,0 oL0,0", "an orange tile"),
        ("singer d4", "cell d4"),
        ("singer d4 f6 c1 e8 a3 h5 a1 h8 NEN2", "north, east, north (microphone: stop 2)"),
        ("konigsberg DEFB", "D › E › F › B"),
    ],
)
def test_a_move_is_described_without_notation(record, words):
    played = read_record(record)
    assert board_for(Match((played.previous,), (Player(), Player())), Host()).describe(played.last_move) == words


def test_any_device_steps_through_a_match_that_was_played_on_claimed_ones(reviewing):
    reviewing.app.devices.claims.update({0: PAD, 1: KEYBOARD})
    reviewing.key("right")
    reviewing.pad("dpad_right")
    assert reviewing.scene.ply == 2


def test_copying_gives_the_match_as_played(reviewing, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    reviewing.key("c", mod=pygame.KMOD_LCTRL)
    assert GIVEN_AWAY in copied[0]
    assert "assisted" not in copied[0]


def test_a_notice_is_written_under_the_verdict(reviewing):
    reviewing.app.toasts.show("A notice")
    (notice,) = (each for each in reviewing.draw().written if each.text == "A notice")
    assert REMARK.contains(notice.rect)
    assert reviewing.shows("Blunder (proved)")


def test_a_move_in_a_lost_match_is_not_praised(driver, monkeypatch):
    monkeypatch.setattr(review, "MOST_SECONDS", 0.001)
    match = saved("round2-rhombus-hint")
    worst = min(map(match.round.play, match.round.legal_moves), key=lambda end: end.score[1] - end.score[0])
    driver.open(driver.app.routes.review(match.advanced(worst)))
    driver.scene.go_to(35)
    driver.settle()
    assert driver.shows("Already lost (proved)")
    assert driver.shows("The match was already lost against best play Best try:")
    assert driver.board.marks[0].move != worst.last_move
    assert driver.board.marks[0].tone is Tone.NEUTRAL
