"""Setting up a position, as a player would."""

from random import Random

import pygame
import pytest

from game.core.match import Match
from game.core.record import position_record, read_record
from game.core.rules import Illegal
from game.scenes.study.editor import AREA, SHIFT
from game.scenes.study.editor_state import EditorState
from game.table.host import Host
from game.table.view import board_for, view_of
from game.titles.clock.view.layout import on_dial
from game.titles.konigsberg.view.layout import between
from game.titles.rhombus.lattice import Colour
from game.titles.singer.view.layout import on_stage
from game.ui.input import clipboard
from tests.driver import picture
from tests.positions import random_position

GAMES = ("clock", "rhombus", "singer", "konigsberg")
DEAL = "clock 8,6,1,11,9,10,12,7,4,2,3,5"


def open_editor(driver, record):
    """Returns the list that gets the position's record."""
    done = []
    driver.open(driver.app.routes.editor(read_record(record), lambda played: done.append(position_record(played))))
    return done


def click(driver, at, times=1, **how):
    for _click in range(times):
        driver.click(at + SHIFT, **how)


def press(driver, label, times=1):
    for _press in range(times):
        dial = next(widget for widget in driver.scene.widgets() if widget.label == label).dial
        driver.click((dial.right - 16, dial.centery))


def test_the_clock_hands_out_its_pieces_in_order(driver):
    done = open_editor(driver, DEAL)
    driver.choose("Clear board")
    for slot in (5, 2, 9):
        click(driver, on_dial(slot))
    press(driver, "To move")
    press(driver, "Last action", 3)
    driver.choose("Done")
    assert done == ["clock 0,2,0,0,1,0,0,0,3,0,0,0;0;3"]


def test_a_bridge_is_placed_turned_and_removed_and_done_waits_for_a_consistent_position(driver):
    done = open_editor(driver, "konigsberg")
    for gap, times in (("AB", 1), ("EF", 2), ("HI", 3)):
        click(driver, between(*gap), times)
    driver.choose("Shallow")
    click(driver, between(*"CG"))
    assert driver.shows("Shallow bridges come only after")
    driver.choose("Done")
    assert not done
    click(driver, between(*"CG"), button=pygame.BUTTON_RIGHT)
    driver.choose("Done")
    assert done == ["konigsberg DG/AB,FE/-/first"]


def test_a_stage_is_copied_in_any_order(driver):
    record = "singer d4f6c1e8a3h5/h4+b7h4/b2+g3/2-0/second"
    wanted = read_record(record).position
    done = open_editor(driver, "singer")
    driver.key("tab", mod=pygame.KMOD_SHIFT)
    for cells in (*wanted.microphones[::-1], wanted.singers[1:], wanted.singers[:1], wanted.pillars):
        driver.key("tab", mod=pygame.KMOD_SHIFT)
        for cell in cells:
            click(driver, on_stage(cell))
    press(driver, "Amber's points", 2)
    press(driver, "To move")
    driver.choose("Done")
    assert done == [record]


def test_a_pillar_is_not_lost_under_a_singer_and_a_misplaced_one_is_marked():
    played = read_record("singer d4 f6 c1 e8 a3 h5")
    state = EditorState(played.rules, view_of("singer").editor(played.position))
    d4, d5, f6 = map(played.rules.read, ("d4", "d5", "f6"))
    with pytest.raises(Illegal, match="Take the piece on d4 off first"):
        state.draft.put(1, d4)
    state.change(state.draft.without(f6).put(0, d5))
    assert on_stage(d5) in state.draft.blamed(state.problem)


@pytest.mark.parametrize("viewer", [0, 1])
def test_tiles_are_copied_in_any_order_from_either_side(viewer):
    random = Random(viewer)
    for _picture in range(3):
        wanted = random_position("rhombus", random)
        position, draft = wanted.position, view_of("rhombus").editor(read_record("rhombus").position)
        draft = draft.settings()[1].choose(viewer)
        if position.shapes(Colour.ORANGE) == ("R",):
            draft = draft.settings()[0].choose(1)
        for tile in random.sample(position.tiles, len(position.tiles)):
            draft = draft.put(list(Colour).index(tile.colour), tile.turned() if viewer else tile)
        for index, colour in enumerate(Colour, start=2):
            hand = draft.settings()[index]
            draft = hand.choose(hand.values.index(f"{position.left(0, colour)} : {position.left(1, colour)}"))
        assert f"rhombus {draft.setup}" == position_record(wanted)


def test_a_pad_places_removes_and_finishes(driver):
    done = open_editor(driver, "singer")
    driver.pad("a", "dpad_up", "a", "b", "start")
    driver.tick(30)
    driver.pad("a")
    assert done == ["singer d4/-/-/0-0/second"]


def test_paste_copy_and_undo(driver, monkeypatch):
    texts = ["konigsberg DEFB"]
    monkeypatch.setattr(clipboard, "paste", lambda: texts[-1])
    monkeypatch.setattr(clipboard, "copy", texts.append)
    open_editor(driver, "konigsberg")
    driver.key("v", "c", mod=pygame.KMOD_CTRL)
    assert texts[-1] == "konigsberg BG/BF,ED,FE/-/second"
    for text, cause in ((DEAL, "Chaos Clock"), ("konigsberg DD/-/-/first", "Both walkers"), ("", "no record")):
        texts.append(text)
        driver.choose("Paste")
        assert cause in driver.app.toasts.waiting[-1]
    driver.key("z")
    driver.choose("Copy")
    assert texts[-1] == "konigsberg"


@pytest.mark.parametrize("game", GAMES)
def test_any_position_opens_unchanged_and_is_drawn(game):
    random = Random(2)
    for _position in range(2):
        played = random_position(game, random)
        state = EditorState(played.rules, view_of(game).editor(played.position))
        assert position_record(state.round) == position_record(played)
        assert len(set(picture(board_for(Match((played,)), Host(at_table=False))))) > 100


@pytest.mark.parametrize("game", GAMES)
def test_random_edits_give_a_round_or_a_cause(driver, game):
    random = Random(3)
    open_editor(driver, position_record(random_position(game, random)))
    state = driver.scene.state
    for _edit in range(30):
        setting = random.choice(state.draft.settings())
        driver.key(random.choice(["tab", "left", "up", "return", "delete", "z"]))
        driver.click((random.uniform(AREA.left, AREA.right), random.uniform(AREA.top, AREA.bottom)))
        if random.random() < 0.2:
            state.change(setting.choose(random.randrange(len(setting.values))))
        assert bool(state.round) != bool(state.problem)
    assert driver.shows("position")


def test_the_table_shows_a_pass_that_a_set_up_leaves_pending(driver):
    driver.play(f"{DEAL};0;passed")
    driver.settle()
    assert driver.shows("Even passed")
