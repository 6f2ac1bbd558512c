"""The figures, bubbles and buttons round the board."""

from itertools import combinations

import pytest

from game.core.language import _
from game.core.match import SIDES, Cause, Forfeit, Match, Player, Side
from game.core.registry import TITLES
from game.core.rules import Seat
from game.table.assist import THREATS, TUTOR
from game.table.bubbles import ROOMS, Speech
from game.table.buttons import CORNER
from game.table.figures.cast import AVATARS, animal
from game.table.figures.lines import LINES
from game.table.figures.poses import Mood
from game.table.figures.reactions import Event
from game.table.move_entry import MoveEntry
from game.ui.gfx.theme import BOARD
from game.ui.input.actions import KEYBOARD
from tests.driver import PAD
from tests.matches import DEAL
from tests.tour.staging import midway

START = f"clock {DEAL}"
ONE_FROM_HOME = "clock 0,2,0,4,5,6,7,8,9,10,11,0"
"""Amber wins by dropping the 12."""
FAR_FROM_HOME = "clock 0,0,0,0,0,6,7,8,9,10,11,0"


def moods(driver):
    return [figure.showing for figure in driver.table.tabletop.figures]


def said(driver):
    return {side: speech.text for side, speech in driver.table.tabletop.said.items()}


def buttons(driver):
    return [(name, shortcut.label) for shortcut, name, _rect in driver.scene.footer()]


def test_a_person_has_their_avatar_and_a_bot_its_animal(driver):
    driver.app.store.people.change("first", avatar="afro")
    table = driver.play(START, second=3)
    assert [figure.look for figure in table.tabletop.figures] == [AVATARS["afro"], animal(3)]


def test_the_one_to_move_is_lit_and_is_told_what_to_do(driver):
    driver.app.change_settings(assists_off=(frozenset({THREATS.id, TUTOR.id}),) * 2)
    table = driver.play(START)
    for side, move in zip(SIDES, ("5", "pass"), strict=True):
        driver.tick(30)
        assert [figure.lit for figure in table.tabletop.figures] == [each is side for each in SIDES]
        assert said(driver)[side] == driver.board.prompt
        driver.type_move(move)
        driver.settle()


def test_the_figures_react_in_the_tick_that_the_score_is_shown(driver):
    driver.play(FAR_FROM_HOME)
    driver.tick(180)
    before = list(driver.board.score)
    driver.type_move("12")
    while driver.board.score == before:
        assert moods(driver) == [Mood.CALM, Mood.CALM]
        driver.tick()
    assert moods(driver) == [Mood.GLOAT, Mood.WINCE]
    driver.key("z")
    driver.tick(2)
    assert moods(driver) == [Mood.CALM, Mood.CALM]


def test_a_figure_starts_when_its_piece_is_knocked_off(driver):
    driver.app.change_settings(assists_off=(frozenset({TUTOR.id}),) * 2)
    driver.play(START)
    driver.tick(180)
    driver.type_move("5")
    driver.until(lambda: Mood.STARTLE in moods(driver))
    assert driver.board.busy
    assert [bool(driver.board.position.hand(seat)) for seat in Seat] == [mood is Mood.STARTLE for mood in moods(driver)]


def test_nobody_gives_the_ending_away_before_the_board_has_shown_it(driver):
    table = driver.play(ONE_FROM_HOME, second=1)
    driver.tick(400)
    driver.type_move("12")
    driver.until(lambda: driver.board.match.outcome)
    while driver.board.busy:
        assert Mood.CHEER not in moods(driver)
        assert table.tabletop.acting.line not in LINES[1][Event.LOST]
        driver.tick()
    assert moods(driver) == [Mood.CHEER, Mood.SULK]
    assert table.tabletop.acting.line in LINES[1][Event.LOST]


def test_the_teacher_is_glad_when_the_learner_wins(driver):
    lessons = driver.shelf("clock").lessons()
    step = driver.open(driver.app.routes.lesson(lessons, len(lessons) - 1))
    while not step.widgets():
        driver.type_move(step.match.rules.write(step.right_move()))
        driver.until(lambda: step.judgement)
    assert step.match.winner is Side.AMBER
    driver.tick(200)
    assert moods(driver) == [Mood.CHEER, Mood.GLOAT]
    assert said(driver) == {Side.BLUE: str(lessons[-1].success)}


def test_the_figures_wave_after_a_fair_opening_too(driver):
    driver.play("clock 2,1,4,3,6,5,8,7,10,9,12,11 5 3", opening=2)
    driver.tick(30)
    assert moods(driver) == [Mood.WAVE, Mood.WAVE]


def test_a_finished_match_opens_with_its_moods(driver):
    driver.play(START, forfeit=Forfeit(Cause.RESIGN, Side.AMBER))
    assert moods(driver) == [Mood.SULK, Mood.CHEER]


@pytest.mark.parametrize("talk", [True, False])
def test_an_animal_greets_for_a_moment_unless_it_is_switched_off(driver, talk):
    driver.app.change_settings(talk=talk)
    driver.play(START, second=5)
    driver.until(lambda: Mood.WAVE in moods(driver))
    assert (said(driver).get(Side.BLUE) in LINES[5][Event.GREETING]) == talk
    driver.tick(300)
    assert Side.BLUE not in said(driver)


def test_a_lone_person_hears_a_refusal_in_their_own_bubble_until_the_next_press(driver):
    driver.play(START, players=(Player(level=1), Player()), starter=Side.BLUE)
    driver.key("z")
    assert said(driver)[Side.BLUE] == "There is nothing to undo"
    driver.key("left")
    assert said(driver)[Side.BLUE] == driver.board.prompt


def test_a_notice_is_said_beside_the_board_with_the_prompt_still_in_view(driver):
    driver.play(START)
    driver.app.toasts.show("The disk is full")
    driver.tick(20)
    (notice,) = (each for each in driver.draw().written if each.text == "The disk is full")
    assert ROOMS[Side.BLUE].contains(notice.rect)
    assert said(driver)[Side.AMBER] == driver.board.prompt


def test_the_owls_card_takes_the_place_of_a_figure(driver):
    table = driver.play(START)
    driver.key("h", "h")
    driver.until(lambda: table.coaching)
    driver.tick()
    assert table.tabletop.covered is table.speaker.other


def test_an_endless_message_stays_off_the_board(driver, monkeypatch):
    table = driver.play(START)
    monkeypatch.setattr(table, "prompt", lambda: Speech("W" * 900))
    lines = [each.rect for each in driver.draw().written if each.text.startswith("WW")]
    assert lines
    assert all(line.top > CORNER.bottom and not line.colliderect(BOARD) for line in lines)


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize("spoken", ["en", "zh-Hant"])
def test_there_are_three_buttons_and_at_most_one_more_and_all_fit_their_corner(driver, game, spoken):
    driver.app.change_settings(language=spoken)
    driver.open(driver.app.routes.match(midway(game)))
    driver.app.devices.current = KEYBOARD
    assert buttons(driver)[:3] == [("H", _("Hint")), ("Z", _("Undo")), ("Esc", _("Menu"))]
    rects = [rect for *_names, rect in driver.scene.footer()]
    assert len(rects) <= 4
    assert all(CORNER.inflate(1, 1).contains(rect) for rect in rects)
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    driver.app.devices.current = PAD
    assert buttons(driver)[:2] == [("Y", _("Hint")), ("Start", _("Menu"))]


def test_the_pause_menu_types_a_move_and_lists_the_keys(driver):
    driver.open(driver.app.routes.match(Match(midway("rhombus").rounds)))
    driver.choose("Menu")
    driver.choose("Controls")
    assert all(map(driver.shows, ("Shift+Z Redo", "/ Type a move", "R Rules", "T Turn")))
    driver.choose("Done")
    driver.choose("Type a move")
    assert isinstance(driver.scene, MoveEntry)


@pytest.mark.parametrize("reason", ["reduced motion", "no input"])
def test_the_figures_keep_still_with_reduced_motion_and_at_rest(driver, reason):
    def moves():
        driver.draw()
        changes = []
        for _frame in range(12):
            driver.tick(20)
            changes.append(driver.draw().changed)
        return any(changes[1:])

    driver.play(START)
    assert moves()
    driver.app.change_settings(reduced_motion=reason == "reduced motion")
    driver.tick(60 if reason == "reduced motion" else 32 * 60)
    assert not moves()


def test_a_pad_cancels_a_typed_move_with_one_press_however_long_it_is(driver):
    driver.play("rhombus")
    driver.key("/")
    driver.write("bT0,0" * 12)
    driver.pad("b")
    assert (driver.scene, driver.record) == (driver.table, "rhombus")
