"""What the screens do while the disk is slow. In every scene test, the driver fails if a frame waits for the store."""

import threading
from pathlib import Path

import pytest

from game.core.registry import TITLES
from game.scenes.home.menu import MenuScene
from game.scenes.learn.shelf import read_levels
from game.scenes.play.match_scene import MatchScene
from game.storage.listing import saved_records
from game.ui.dialog import Dialog
from tests.driver import Driver
from tests.matches import DEAL, match_of, records_in

CLOCK = f"clock {DEAL}"


def test_the_driver_fails_when_a_frame_waits_for_the_database(driver, monkeypatch):
    monkeypatch.setattr(MenuScene, "update", lambda menu: driver.app.store.count())
    with pytest.raises(AssertionError, match="A frame waited"):
        driver.tick()


@pytest.mark.parametrize(
    "path",
    [
        ["My games"],
        ["My page"],
        ["Learn", "Rule book"],
        ["Puzzles", "Today's puzzle"],
        ["Puzzles", "Today's Chaos Clock deal", "Start"],
        ["Chaos Clock", "Just play", "Start"],
        ["Party", "Cup for two", "Start", "Play", "Just play"],
        ["Settings", "Language"],
    ],
    ids=" > ".join,
)
def test_screens_open_with_the_disk_stalled_and_open_no_level_or_data_file(driver, home, monkeypatch, path):
    read_levels()
    opened, real_open = [], Path.open

    def noting_open(file, *arguments, **options):
        if threading.current_thread() is threading.main_thread():
            opened.append(file)
        return real_open(file, *arguments, **options)

    monkeypatch.setattr(Path, "open", noting_open)
    with driver.stalled_disk():
        for label in path:
            driver.choose(label)
            assert driver.texts()
    folders = (home, TITLES["clock"].levels_root)
    assert [file for file in opened if any(map(file.is_relative_to, folders))] == []


def test_an_export_is_written_outside_the_frame(driver, home):
    driver.play(f"{CLOCK} 5")
    driver.table.share()
    with driver.stalled_disk():
        driver.choose("Save the game as text")
        driver.key("escape")
        assert (driver.shows("Saving…"), (home / "exports").exists()) == (True, False)
    driver.tick()
    assert (driver.shows("Saved as"), len(list((home / "exports").iterdir()))) == (True, 1)


def test_a_move_is_shown_only_once_saved_and_the_board_takes_no_second_one_meanwhile(driver, home):
    table = driver.play(CLOCK)
    with driver.stalled_disk():
        driver.type_move("5")
        for _press in range(4):
            driver.key("return")
            driver.tick(10)
        assert (driver.record, table.controller.shown.round.ply) == (f"{CLOCK} 5", 0)
        assert saved_records(home) == ([CLOCK], None)
    driver.settle()
    assert (table.controller.shown.round.ply, saved_records(home)) == (1, ([f"{CLOCK} 5"], None))


def test_typed_moves_and_undo_keep_their_order_while_saves_are_pending(driver, home):
    table = driver.play(CLOCK)
    with driver.stalled_disk():
        driver.type_move("5")
        driver.type_move("3")
        driver.key("z")
        driver.type_move("4")
        driver.tick(10)
    driver.settle()
    assert table.board.match is table.match
    assert (driver.record, saved_records(home)) == (f"{CLOCK} 5 4", ([f"{CLOCK} 5 4"], None))


def test_continue_pressed_while_a_save_is_pending_opens_the_match_with_its_last_move(driver):
    driver.play(CLOCK)
    driver.app.go_home()
    driver.tick()
    driver.choose("Continue")
    with driver.stalled_disk():
        driver.type_move("5")
        driver.app.go_home()
        driver.choose("Continue")
        assert isinstance(driver.scene, MenuScene)
    driver.tick()
    assert (type(driver.scene), driver.record) == (MatchScene, f"{CLOCK} 5")


def test_enter_pressed_at_the_very_start_waits_to_learn_that_there_is_a_match_to_continue(driver):
    driver.play(CLOCK)
    driver.type_move("5")
    driver.app.quit()
    with driver.stalled_disk():
        driver.app.push(driver.app.first_screen())
        driver.key("return")
        assert isinstance(driver.scene, MenuScene)
    driver.tick(2)
    assert (type(driver.scene), driver.record) == (MatchScene, f"{CLOCK} 5")


def test_quitting_while_a_save_is_pending_keeps_the_move(home):
    driver = Driver()
    driver.play(CLOCK)
    with driver.stalled_disk():
        driver.type_move("5")
        driver.close()
    assert saved_records(home) == ([f"{CLOCK} 5"], None)


def test_delete_and_its_undo_while_the_disk_is_stalled_lose_nothing(driver):
    driver.app.store.save(match_of(f"{CLOCK} 5"))
    driver.choose("My games")
    with driver.stalled_disk():
        driver.key("delete", "z")
    driver.tick()
    driver.key("return")
    assert (type(driver.scene), records_in(driver.app.store)) == (Dialog, [f"{CLOCK} 5"])
