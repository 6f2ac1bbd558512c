"""What must hold, whatever the monkey has done."""

import time
from contextlib import closing

from game.club.standings import standings
from game.core.controller import TICK
from game.core.language import _
from game.core.record import read_record
from game.scenes.ending import Ending
from game.storage.listing import Category, saved_records
from game.storage.store import Store
from game.table.scene import TableScene
from game.ui.input.actions import Action
from game.ui.input.tap_guard import GUARD_SECONDS
from game.ui.scene import Scene

PATIENCE = 30
"""Seconds. It is there to end a run that hangs, not to time a bot."""
WAYS_OUT = ("Main menu", "Leave", "Map")


def wait_for(driver, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, f"Stuck in {driver.app.scenes}, at {driver.table and driver.record}"
        driver.tick(4)
        time.sleep(0.0005)


def check_that_play_goes_on(driver):
    """At a table, someone moves, or the board or a button waits for a person."""
    table = driver.scene
    if not isinstance(table, TableScene):
        return
    played = table.match.round

    def goes_on():
        if driver.scene is not table or table.match.round is not played or table.board.accepting:
            return True
        if table.match.side_to_move is None or (getattr(table, "visit", None) and table.visit.won is not None):
            return any(shortcut.action in (Action.CONFIRM, Action.MENU) for shortcut in table.shortcuts())
        return any(widget.enabled for widget in table.widgets())

    wait_for(driver, goes_on)


def check_the_way_out(driver, device):
    """To the home screen, by the device's menu button and the choices that leave."""
    app, path = driver.app, []
    for _step in range(30 + 10 * len(app.scenes)):
        if len(app.scenes) <= 1:
            return
        path.append(type(driver.scene).__name__)
        exits = [widget for widget in driver.scene.widgets() if widget.label in map(_, WAYS_OUT)]
        if exits and device == "mouse":
            driver.click(exits[0].rect.center)
        elif exits:
            if isinstance(driver.scene, Ending):
                # An ending ignores Confirm until the tapping has stopped.
                driver.tick(round(GUARD_SECONDS / TICK) + 1)
            driver.scene.cursor.key = exits[0].key
            driver.pad("a") if device == "pad" else driver.key("return")
        else:
            driver.pad(_button_out(driver.scene)) if device == "pad" else driver.key("escape")
        app.update()
    raise AssertionError(f"No way out of {app.scenes} by {device}, at {driver.table and driver.record}, after {path}")


def _button_out(scene):
    """B where Start would go ahead."""
    return "b" if scene.overlay or type(scene).press_start is not Scene.press_start else "start"


def check_the_store(store, reached):
    """All that was saved is listed and replays, and nothing was logged."""
    count = store.count(None, Category.ALL)
    assert len(store.page(None, 0, count + 1, Category.ALL)) == count
    for summary in store.page(None, 0, count, Category.STUDIES):
        assert store.studies.load(summary.id).annotated == bool(summary.moves or summary.comments)
        reached["saved studies"] += 1
    assert store.flush()
    for record in saved_records(store.folder)[0]:
        read_record(record)
    with closing(Store(store.folder)) as reopened:
        assert reopened.people.by_id == store.people.by_id
        for party in store.parties.latest():
            assert standings(reopened.parties[party.id]) == standings(party)
            assert len({result.match for result in party.results}) == len(party.results)
            reached["finished parties"] += party.finished
    assert [log.read_text() for log in store.folder.glob("*.log")] == []
    reached["saved matches"] += store.count()
