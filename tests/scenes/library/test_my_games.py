import datetime
from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game.analysis.study import Study
from game.cli import main
from game.core.match import Cause, Forfeit, Match, Player
from game.core.match_file import write_match
from game.core.record import read_record
from game.scenes.coach.summary import SummaryScene
from game.scenes.exporting import share
from game.scenes.library.my_games import MyGamesScene
from game.scenes.play.match_scene import MatchScene
from game.storage.listing import Category
from game.ui.dialog import WaitingDialog
from game.ui.input import clipboard
from tests.matches import records_in
from tests.studies import ANNOTATED, shape, study_of

DEAL = "clock 8,6,1,11,9,10,12,7,4,2,3,5"
RESIGNED = Match(
    (read_record(f"{DEAL} 5 3"),),
    (Player("尹 ../%s"), Player("{0}")),
    forfeit=Forfeit(Cause.RESIGN, 1),
    date=datetime.date(2026, 1, 2),
)


def wait(driver):
    driver.until(lambda: not isinstance(driver.scene, WaitingDialog))
    driver.tick(2)


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    wait(driver)


def test_the_list_pages_filters_and_continues(driver):
    for _copy in range(11):
        driver.app.store.save(Match((read_record(f"{DEAL} 5"),)))
    driver.app.store.save(Match((read_record("konigsberg DEFB"),)))
    driver.choose("My games")
    assert driver.shows("Page 1 of 2")
    driver.pad("rightshoulder")
    driver.tick()
    assert len(driver.scene.cards) == 3
    driver.pad("dpad_right", "dpad_right", "dpad_up", "dpad_left")
    driver.tick()
    assert [card.match.rules.id for card in driver.scene.cards] == ["konigsberg"]
    driver.pad("dpad_down", "a", "a")
    assert driver.record == "konigsberg DEFB"


def test_a_deletion_can_be_undone(driver):
    driver.app.store.save(RESIGNED)
    driver.choose("My games")
    assert driver.shows("尹 ../%s wins!")
    assert driver.shows("2026-01-02")
    driver.key("delete")
    assert driver.app.store.count() == 0
    assert driver.app.toasts.waiting[0].startswith("Deleted Chaos Clock of 2026-01-02")
    driver.choose("Undo delete")
    assert not driver.app.toasts.waiting
    assert write_match(driver.scene.cards[0].match) == write_match(RESIGNED)


def test_the_mouse_deletes_a_match_only_from_its_own_dialog(driver):
    driver.app.store.save(RESIGNED)
    driver.choose("My games")
    assert "Delete" not in driver.texts()
    for label in ("Chaos Clock", "Delete"):
        driver.choose(label)
    assert driver.app.store.count() == 0


def test_an_export_dropped_on_the_window_is_the_same_match(driver, home):
    driver.app.store.save(RESIGNED)
    driver.choose("My games")
    for _time in range(2):
        for label in ("Chaos Clock", "Share", "Save the game as text", "Done"):
            driver.choose(label)
    files = sorted((home / "exports").iterdir())
    assert [file.name for file in files] == ["2026-01-02-clock-尹s-0-2.txt", "2026-01-02-clock-尹s-0.txt"]
    drop(driver, files[0])
    assert replace(driver.table.whole_match, id=RESIGNED.id, rounds=RESIGNED.rounds) == RESIGNED
    assert driver.record == f"{DEAL} 5 3"


def test_a_gif_is_exported(driver, home):
    driver.play(f"{DEAL} 5")
    driver.table.share()
    driver.choose("Save a GIF")
    wait(driver)
    with Image.open(next((home / "exports").glob("*.gif"))) as gif:
        assert gif.n_frames > 10


def test_an_export_that_fails_says_why(driver, home):
    driver.play(DEAL)
    (home / "exports").write_text("in the way")
    driver.table.share()
    driver.choose("Save the game as text")
    assert driver.shows("Cannot write")


def test_copy_and_paste(driver, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: not copied.append(text))
    monkeypatch.setattr(clipboard, "paste", copied.pop)
    driver.play(f"{DEAL} 5 3")
    driver.key("c", mod=pygame.KMOD_CTRL)
    driver.app.go_home()
    driver.key("v", mod=pygame.KMOD_CTRL)
    wait(driver)
    assert isinstance(driver.scene, MatchScene)
    assert driver.record == f"{DEAL} 5 3"


def test_the_good_lines_of_a_file_load_and_the_bad_are_named(driver, tmp_path):
    file = tmp_path / "棋譜.txt"
    file.write_bytes(f"我的棋譜\r\n混亂時鐘 {DEAL[6:]} 5\r\n{DEAL} 5 5\r\n{DEAL[6:]}\r\n".encode("big5"))
    drop(driver, file)
    assert all(map(driver.shows, ("Loaded 2 matches", "Line 1", "Line 3", "Move 2 (5)")))
    driver.key("return")
    assert isinstance(driver.scene, MyGamesScene)


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_dropping_what_cannot_be_read_leaves_the_match_on_the_table(driver, tmp_path, name):
    table = driver.play(DEAL)
    drop(driver, tmp_path / name)
    assert driver.shows("Nothing was loaded")
    driver.key("return")
    assert driver.scene is table


def test_files_that_are_dropped_together_all_load(driver, tmp_path):
    records = [f"{DEAL} 5", "konigsberg DEFB", "rhombus bT0,0"]
    for number, record in enumerate([*records, "chess e4"]):
        (tmp_path / f"{number}.txt").write_text(record)
        driver.post(pygame.DROPFILE, file=str(tmp_path / f"{number}.txt"))
    wait(driver)
    assert records_in(driver.app.store) == records[::-1]
    assert driver.shows("Loaded 3 matches")
    assert driver.shows("“chess” is not a game")


def opened_studies(driver, monkeypatch):
    opened, route = [], driver.app.routes.study
    monkeypatch.setattr(driver.app.routes, "study", lambda study: opened.append(study) or route(study))
    return opened


def test_a_study_is_listed_filtered_deleted_and_restored(driver):
    driver.app.store.studies.save(study_of())
    driver.app.store.save(RESIGNED)
    driver.choose("My games")
    assert [card.title for card in driver.scene.cards] == ["Chaos Clock", "Chaos Clock study"]
    driver.choose("Studies")
    assert [card.summary for card in driver.scene.cards] == ["7 moves tried · 3 comments"]
    for label in ("Chaos Clock study", "Delete"):
        driver.choose(label)
    assert driver.shows("No studies here yet")
    driver.choose("Undo delete")
    assert (len(driver.scene.cards), driver.app.store.count()) == (1, 1)


@pytest.mark.parametrize("card", ["Chaos Clock", "Chaos Clock study"])
def test_a_match_opens_in_the_study_that_it_has(driver, monkeypatch, card):
    opened, study = opened_studies(driver, monkeypatch), Study.of(RESIGNED).after(4)
    driver.app.store.save(RESIGNED)
    driver.app.store.studies.save(study)
    for label in ("My games", card, "Study"):
        driver.choose(label)
    driver.until(lambda: opened)
    assert (opened[0].id, opened[0].cursor.moves) == (study.id, [5, 3, 4])


def test_a_finished_match_opens_its_summary_and_comes_back(driver):
    driver.app.store.save(RESIGNED)
    for label in ("My games", "Chaos Clock", "Summary"):
        driver.choose(label)
    assert isinstance(driver.scene, SummaryScene)
    assert driver.scene.assessment.match.id == RESIGNED.id
    driver.key("escape")
    assert isinstance(driver.scene, MyGamesScene)


def test_a_shared_study_dropped_on_the_window_opens_as_that_study(driver, monkeypatch, home):
    opened, study = opened_studies(driver, monkeypatch), study_of()
    share(driver.app.ui, driver.app.store, study)
    driver.choose("Save the game as text")
    file = home / "exports" / "2026-12-25-clock-study.txt"
    assert (driver.shows("Saved as"), file.read_text(encoding="utf-8")) == (True, ANNOTATED)
    for _time in range(2):
        driver.app.go_home()
        drop(driver, file)
    assert (shape(opened[0]), opened[0].id) == (shape(study), opened[1].id)
    assert (driver.app.store.count(), driver.app.store.count(None, Category.STUDIES)) == (0, 1)


def test_the_position_and_the_diagram_are_those_at_the_cursor(driver, monkeypatch, home):
    copied, study = [], study_of()
    monkeypatch.setattr(clipboard, "copy", lambda text: not copied.append(text))
    study = study.at(study.tree.as_played[1]).after(7)
    share(driver.app.ui, driver.app.store, study)
    for label in ("Copy the position", "Save this diagram"):
        driver.choose(label)
    assert read_record(*copied).position == study.cursor.position
    assert main(["render", f"{DEAL} 5 7", str(home / "rendered.png"), "--diagram"]) == 0
    assert next((home / "exports").iterdir()).read_bytes() == (home / "rendered.png").read_bytes()
