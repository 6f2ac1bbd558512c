import datetime
import subprocess
import sys
import threading
from dataclasses import replace
from pathlib import Path
from random import Random
from unittest.mock import patch

import pytest

from game.core.match import Cause, Cup, Forfeit, Origin, Player, Timer
from game.core.record import write_record
from game.core.registry import TITLES
from game.storage import schema
from game.storage.log import write_error_log
from game.storage.store import Store
from tests.matches import DEAL, ODD_NAMES, match_of, plain, records_in, whole_match
from tools.measure.random_matches import random_match

PLAYER = """
import sys
from random import Random
from game.core.record import write_record
from game.storage import database
from game.storage.store import Store
from tools.measure.random_matches import random_match
# These save without a pause, so on a busy machine one may wait for the file far longer than a player ever would.
database.BUSY_TIMEOUT = 120
store, random = Store.open(), Random(sys.argv[1])
while True:
    match = random_match("clock", random, 3)
    store.save(match).result()
    print(write_record(match.round), *store.take_notices(), flush=True)
"""


def ids(matches):
    return [match.id for match in matches]


def after(match, move):
    return match.advanced(match.round.play_written(move))


@pytest.mark.parametrize("game", TITLES)
def test_a_match_comes_back_whole(start, game):
    match = replace(
        whole_match(game).undone(),
        players=(Player("Ann"), Player(level=4)),
        starter=1,
        forfeit=Forfeit(Cause.TIME, 1),
        assisted=True,
        timer=Timer(3, (12.5, 0.0)),
        cup=Cup(tuple(TITLES), ((2, 0),)),
        date=datetime.date(2020, 2, 29),
        origin=Origin.DEALT,
        agreed=True,
    )
    start().save(match)
    assert plain(start().load(match.id)) == plain(match)


def test_redo_still_works_across_rounds(start):
    match = whole = whole_match("singer")
    while len(match.rounds) == 2 or match.round.outcome:
        match = match.undone()
    start().save(match)
    loaded = start().latest_side_game()
    assert plain(loaded) == plain(match)
    while later := loaded.redone():
        loaded = later
    assert plain(loaded) == plain(whole)


def test_names_stay_text_under_a_chinese_path(start, home, monkeypatch):
    folder = "我的 棋局 #1%20" if sys.platform == "win32" else "我的 棋局 #1?%20"
    monkeypatch.setenv("ODDBOARD_HOME", str(home / folder))
    store = start()
    for name in ODD_NAMES:
        store.save(match_of("singer d4", players=(Player(name), Player())))
    assert [match.players[0].name for match in start().page(None, 0, 99)] == ODD_NAMES[::-1]
    assert [path.name for path in store.folder.iterdir()] == ["oddboard.db"]


def test_pages_run_from_the_last_saved_and_see_earlier_writes(start):
    store = start()
    matches = [match_of(record) for record in ["singer d4", "rhombus bT0,0", "singer e4", f"clock {DEAL} pass pass"]]
    for match in matches:
        store.save(match)
    assert ids(store.page(None, 1, 2)) == ids(matches[2:0:-1])
    assert ids(store.page("singer", 0, 9)) == ids(matches[2::-2])
    assert (store.count(), store.count("singer"), store.count("konigsberg")) == (4, 2, 0)
    assert store.latest_side_game().id == matches[2].id
    store.save(after(matches[0], "f5"))
    store.save(matches[1])
    assert (store.latest_side_game().id, store.count()) == (matches[0].id, 4)


def test_only_the_latest_match_with_no_moves_is_kept(start):
    store = start()
    undone, imported, *unplayed = match_of("singer d4").undone(), *(match_of("singer") for _each in range(4))
    store.save(undone)
    store.save(replace(imported, origin=Origin.IMPORTED))
    for match in unplayed:
        store.save(match).result()
    assert ids(store.page(None, 0, 9)) == ids([unplayed[-1], imported, undone])


def test_a_deleted_match_can_be_restored_to_its_place(start):
    store = start()
    old, new = match_of("singer d4"), match_of("singer e4")
    store.save(old)
    store.save(new)
    store.delete(old.id)
    assert (start().load(old.id), store.count()) == (None, 1)
    store.restore(old.id)
    assert ids(start().page(None, 0, 9)) == ids([new, old])


def test_matches_that_cannot_be_played_are_kept_but_skipped(start, monkeypatch):
    store = start()
    matches = [match_of(record) for record in ["konigsberg DE", "konigsberg DA", "singer d4", "rhombus bT0,0"]]
    for match in matches:
        store.save(match)
    store.flush()
    with monkeypatch.context() as changed, patch.dict(TITLES):
        del TITLES["rhombus"]
        changed.setattr(type(TITLES["singer"].rules), "read", TITLES["konigsberg"].rules.read)
        store = start()
        assert ids(store.page(None, 0, 2)) == ids(matches[1::-1])
        assert (store.count(), store.load(matches[3].id), len(store.take_notices())) == (2, None, 1)
    assert len(start().page(None, 0, 9)) == 4


def test_saving_does_not_wait_for_the_disk(start, monkeypatch):
    store, disk_ready, put = start(), threading.Event(), schema.put
    monkeypatch.setattr(schema, "put", lambda *arguments: (disk_ready.wait(10), put(*arguments)))
    saving = store.save(match_of("singer d4"))
    assert not saving.done()
    disk_ready.set()
    assert (saving.result(), store.count()) == (None, 1)


def test_a_fault_in_one_save_is_logged_and_spares_the_others(start):
    store = start()
    savings = [store.save(match_of("singer d4", date=date)) for date in (None, datetime.date.today())]
    assert [saving.result() for saving in savings] == [None, None]
    (log,) = store.folder.glob("*.log")
    (notice,) = store.take_notices()
    assert (str(log) in notice, "AttributeError" in log.read_text(), start().count()) == (True, True, 1)


def test_the_log_goes_elsewhere_if_the_data_folder_cannot_hold_it(home, tmp_path, monkeypatch):
    home.touch()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    log = write_error_log(ValueError("棋\ud800"))
    assert (log.parent, "ValueError: 棋" in log.read_text(encoding="utf-8")) == (tmp_path, True)
    monkeypatch.setattr("tempfile.tempdir", str(home))
    assert write_error_log(ValueError()) is None


def test_two_copies_that_continue_one_match_keep_both_games(start):
    start().save(match_of(f"clock {DEAL} 5"))
    one, other = start(), start()
    ours, theirs = one.latest_side_game(), other.latest_side_game()
    for our_move, their_move in [("3", "4"), ("4", "3"), ("7", "pass")]:
        one.save(ours := after(ours, our_move)).result()
        one.page(None, 0, 9)
        other.save(theirs := after(theirs, their_move)).result()
    assert records_in(start()) == [write_record(theirs.round), write_record(ours.round)]


def test_a_match_carried_on_by_another_copy_stays_one_match(start):
    one, other = start(), start()
    one.save(match := match_of(f"clock {DEAL} 5")).result()
    other.save(after(other.load(match.id).undone(), "3")).result()
    one.save(after(one.load(match.id), "4"))
    assert records_in(start()) == [f"clock {DEAL} 3 4"]


def test_programs_that_start_together_and_are_killed_lose_nothing_that_was_saved():
    commands = ([sys.executable, "-c", PLAYER, seed] for seed in "abc")
    top = Path(__file__).parents[2]
    players = [subprocess.Popen(command, cwd=top, stdout=subprocess.PIPE, text=True) for command in commands]
    shown = []
    for player in players:
        with player:
            shown += [player.stdout.readline() for _each in range(10)]
            player.kill()
            shown += player.stdout.readlines()
    store = Store.open()
    assert {line.strip() for line in shown if line.endswith("\n")} <= set(records_in(store))
    assert (store.count() >= 30, store.take_notices()) == (True, [])


def test_many_imports_are_all_saved(start):
    store, random = start(), Random(0)
    for _each in range(200):
        store.save(replace(random_match("clock", random, 0), origin=Origin.IMPORTED))
    assert start().count("clock") == 200


def test_an_import_that_repeats_a_saved_match_gives_that_match(start):
    start().save(played := match_of("singer d4", date=datetime.date(2020, 1, 1)))
    store = start()
    records = ("singer d4", "singer e4", "singer e4")
    repeat, first, second = (each.result() for each in [store.add_imported(match_of(record)) for record in records])
    assert (repeat.new, first.new, second.new, store.count()) == (False, True, False, 2)
    assert (repeat.match.id, second.match.id, first.match.origin) == (played.id, first.match.id, Origin.IMPORTED)


@pytest.mark.parametrize(
    "difference", [{"players": (Player("Ann"), Player())}, {"forfeit": Forfeit(Cause.RESIGN, 0)}, {"agreed": True}]
)
def test_the_same_moves_with_other_players_or_another_ending_are_another_match(start, difference):
    store = start()
    store.save(match_of("singer d4"))
    assert store.add_imported(match_of("singer d4", **difference)).result().new


def test_a_match_that_was_deleted_or_played_on_can_be_imported_again(start):
    store = start()
    store.delete(store.add_imported(match_of("singer d4")).result().match.id)
    again = store.add_imported(match_of("singer d4")).result()
    store.save(after(again.match, "f5"))
    assert (again.new, store.add_imported(match_of("singer d4")).result().new, store.count()) == (True, True, 2)


@pytest.mark.parametrize("origin", Origin)
def test_the_origin_is_saved(start, origin):
    match = match_of("singer d4", origin=origin)
    start().save(match).result()
    assert start().load(match.id).origin is origin


def test_opening_the_store_imports_no_analysis_search_or_party():
    script = "import sys; from game.storage.store import Store; Store.open().close(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert not {"game.analysis", "game.search", "game.club.party", "game.club.handicaps"}.intersection(loaded)
