"""A whole evening, by pad alone."""

import datetime
import shutil
from contextlib import closing
from random import Random

from game.club.standings import standings, winners
from game.scenes.club.party.lobby import LobbyScene
from game.scenes.club.party.podium import PodiumScene
from game.scenes.club.party.words import verdict
from game.scenes.learn.endings import CourseEnding
from game.scenes.play.result import ResultCard
from game.storage.progress import Kind
from tests.driver import Driver
from tests.pad_host import press, type_name

NAMES = ["Ada", "Bo", "Cy", "Di", "Eve"]


def sit_down(driver):
    press(driver, "Play")
    while driver.shows("New to"):
        press(driver, "Just play")


def play_by_pad(driver, random, until):
    """Presses at random on the board, as a small child would."""
    while not until():
        driver.pad(random.choice(["dpad_up", "dpad_down", "dpad_left", "dpad_right", "rightshoulder", "a", "a"]))
        driver.tick(2)
        if driver.scene is not driver.table and not isinstance(driver.scene, ResultCard):
            driver.pad("b")


def resign(driver, side):
    name = driver.table.match.players[side].name
    driver.pad("start")
    press(driver, "Resign")
    press(driver, f"{name} resigns")
    driver.until(lambda: isinstance(driver.scene, ResultCard))
    driver.pad("a")
    driver.tick()


def test_an_evening_for_five_is_hosted_by_pad_killed_finished_and_found_again(monkeypatch, tmp_path):
    random = Random(1)
    with closing(Driver(reduced_motion=True, speed=3.0)) as driver:
        press(driver, "Party")
        press(driver, "Player 1")
        press(driver, "Not tonight")
        for name in NAMES:
            press(driver, "Add")
            press(driver, "New")
            type_name(driver, name)
            driver.pad("a")
        for game in ("Tri-Rhombus", "Singer's Dash"):
            press(driver, game)
        assert driver.shows("10 matches · about 40 minutes")
        press(driver, "Start")
        for number in range(1, 4):
            assert driver.shows(f"Match {number} of 10")
            sit_down(driver)
            resign(driver, number % 2)
        sit_down(driver)
        play_by_pad(driver, random, until=lambda: driver.table.match.round.ply > driver.table.match.opening)
        driver.settle()
        record, table = driver.record, standings(driver.app.store.parties.unfinished())
        # All that a kill would leave: the folder as it is now, with nothing closed or flushed.
        shutil.copytree(driver.app.store.folder, tmp_path / "after the kill")

    monkeypatch.setenv("ODDBOARD_HOME", str(tmp_path / "after the kill"))
    with closing(Driver(reduced_motion=False)) as driver:
        driver.pad("a")
        driver.tick()
        assert standings(driver.scene.party) == table
        press(driver, "Continue")
        assert driver.record == record
        resign(driver, 0)
        while isinstance(driver.scene, LobbyScene):
            sit_down(driver)
            resign(driver, random.randrange(2))
        assert driver.shows("And the winner is…")
        driver.until(driver.scene.widgets)
        party = driver.scene.party
        assert driver.shows(verdict(party))
        assert [place.played for place in standings(party)] == [4] * 5
        assert sum(place.points for place in standings(party)) == 20
        assert len({result.members for result in party.results}) == 10

    with closing(Driver(reduced_motion=True)) as driver:
        assert driver.app.store.parties.unfinished() is None
        for label in ("Party", "Past nights", verdict(party)):
            press(driver, label)
        assert isinstance(driver.scene, PodiumScene)
        assert driver.scene.party == party
        assert all(map(driver.shows, [*NAMES, str(datetime.date.today())]))
        assert driver.app.store.parties.won_by(winners(party)[0].player.person) == [party]
        press(driver, "Matches")
        for result in party.results:
            (loser,) = set(result.members) - {result.winner}
            assert driver.shows(f"{party.member(result.winner).player.name} beat {party.member(loser).player.name}")
        driver.app.go_home(driver.app.routes.party_setup())
        assert driver.scene.party.games == party.games


def test_a_newcomer_is_taught_as_themselves_and_comes_back(driver):
    store = driver.app.store
    ada = store.people.add("Ada")
    store.progress.mark(Kind.LESSON_OFFERED, "clock")
    for label in ("Party", "Start", "Play"):
        press(driver, label)
    assert [widget.label for widget in driver.scene.widgets()] == ["Teach us", "Just play"]
    press(driver, "Teach us")
    assert driver.table.match.players[0] == ada.player
    while not isinstance(driver.scene, CourseEnding):
        if driver.table.open_to_moves:
            driver.table.play(driver.table.right_move())
        else:
            driver.pad("a")
        driver.until(lambda: driver.scene.widgets() or driver.table.board.accepting)
    assert store.people.progress(ada.id).keys(Kind.LESSON)
    assert not store.progress.keys(Kind.LESSON)
    press(driver, "Back to the party")
    press(driver, "Play")
    assert driver.table.match.party == store.parties.unfinished().id
