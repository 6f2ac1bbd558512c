import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import pytest

from game.club.person import FIRST, SECOND, Person
from game.club.results import Rung
from game.core.handicap import Edge, Handicap
from game.core.match import Cause, Forfeit, Origin, Player
from game.core.rules import RecordError
from game.storage import schema
from game.storage.entries import encode_entry
from game.storage.match_entry import to_entry
from game.storage.progress import Kind
from tests.matches import DEAL, match_of

FORMAT_1 = Path(__file__).with_name("format-1") / "home"
FOUNDERS = [Person(FIRST, "Zoë O'Neil", "buns", frozenset({"danger"})), Person(SECOND, "小明", "spikes")]
SHARED_WIN = "clock 1,2,3,4,5,6,7,8,9,10,11,12"


def won(winner, loser, **fields):
    fields = {"origin": Origin.DEALT} | fields
    return match_of(f"clock {DEAL} 5", players=(winner, loser), forfeit=Forfeit(Cause.RESIGN, 1), **fields)


def names(store):
    return [person.name for person in store.people.everyone]


def sql(home, statement, *values):
    with closing(sqlite3.connect(home / "oddboard.db")) as connection, connection:
        return connection.execute(statement, values).fetchall()


def test_someone_alone_is_there_from_the_start(start):
    store = start()
    assert store.people.everyone == [Person(FIRST)]
    assert store.settings.players == (Player(person=FIRST), Player(level=2))
    store.people.remove(FIRST)
    assert start().people.everyone == [Person(FIRST)]


def test_each_person_keeps_their_own(start):
    store = start()
    bo = store.people.add(" Bo \n b ", "cap")
    store.people.change(bo.id, assists_off=frozenset({"danger"}))
    store.people.progress(bo.id).mark(Kind.PUZZLE, "a:b c")
    store.people.progress(bo.id).keep("hats", {"worn": ("crown",)})
    store.people.progress("").mark(Kind.PUZZLE, "a guest's")
    store.progress.mark(Kind.LESSON, "x:y")
    store.save(won(bo.player, Player(level=3)))
    store.save(won(Player(), Player(level=4)))
    people = start().people
    assert people.everyone == [Person(FIRST), Person(bo.id, "Bo b", "cap", frozenset({"danger"}))]
    kept = [
        (each.keys(Kind.PUZZLE), each.keys(Kind.LESSON), each.value("hats"), each.ladder("clock"))
        for each in map(people.progress, (FIRST, bo.id))
    ]
    assert kept == [(set(), {"x:y"}, None, {}), ({"a:b c"}, set(), {"worn": ["crown"]}, {3: Rung(wins=1)})]


@pytest.mark.parametrize("name", ["", " \u3000", "\u200b", "zoë", "ZOE\u0308 ", "Ｚｏë", "player 1"])
def test_a_name_that_is_empty_or_taken_is_refused(start, name):
    people = start().people
    people.add("Zoë")
    with pytest.raises(RecordError, match=r"at least one letter|already here"):
        people.add(name)


def test_matches_follow_a_new_name_and_outlast_a_removal(start):
    store = start()
    bo = store.people.add("Bo")
    older, newer = won(bo.player, Player("Bo")), won(Player(), Player())
    store.save(older)
    store.save(newer)
    store.save_settings(replace(store.settings, person=bo.id, seats=(bo.id, "")))
    store.people.rename(bo.id, "Bob")
    store.people.remove(bo.id)
    store = start()
    assert (names(store), store.settings.players[0]) == ([""], Player(person=FIRST))
    assert store.load(older.id).players == (Player("Bob", person=bo.id), Player("Bo"))
    store.save(store.load(older.id))
    assert [match.id for match in store.page(None, 0, 9)] == [newer.id, older.id]
    store.people.restore(bo.id)
    store = start()
    assert (store.settings.current_person.name, len(store.progress.results())) == ("Bob", 1)


def test_two_copies_change_the_roster_and_lose_nothing(start):
    bo = start().people.add("Bo")
    one, other = start(), start()
    one.people.rename(bo.id, "Bob")
    other.people.change(bo.id, avatar="cap")
    for store, name in ((one, "Cy"), (other, "Di")):
        store.people.add(name)
        store.save(won(bo.player, Player(level=1, rating=400), rated=True))
    later = start()
    assert (sorted(names(later)), later.people.by_id[bo.id].avatar) == (["", "Bob", "Cy", "Di"], "cap")
    assert len(later.people.progress(bo.id).history("clock")) == 2


def test_two_copies_cannot_empty_the_roster(start):
    bo = start().people.add("Bo")
    one, other = start(), start()
    one.people.remove(FIRST)
    other.people.remove(bo.id)
    assert names(start()) == [""]


def test_a_rated_match_moves_the_rating_once_and_a_casual_one_never(start):
    store = start()
    me, progress = store.settings.current_person.player, store.progress
    store.save(won(me, Player(level=6)))
    assert (progress.rating("clock"), progress.even_opponent("clock")) == (None, Player(level=1, rating=400))
    win = won(me, progress.even_opponent("clock"), rated=True)
    store.save(win)
    store.save(win)
    assert progress.even_opponent("clock").rating > 400
    loss = won(progress.even_opponent("clock"), me, rated=True)
    store.save(loss)
    before, after = (step.rating for step in progress.history("clock"))
    assert after.value < before.value
    assert start().progress.history("clock") == progress.history("clock")


def test_two_people_rate_each_other_and_keep_a_record(start):
    store = start()
    ann, bo = (store.people.add(name).player for name in ("Ann", "Bo"))
    middle = store.progress.estimate("clock").value
    store.save(won(ann, bo))
    store.save(won(bo, ann, assisted=True))
    store.save(won(bo, ann, origin=Origin.GIVEN))
    store.save(won(bo, Player()))
    hers, his = (start().people.progress(player.person) for player in (ann, bo))
    assert hers.rivals() == {bo.person: Rung(wins=1, losses=1)}
    assert his.rivals() == {ann.person: Rung(assisted_wins=1, losses=1)}
    assert hers.rating("clock").value - middle == pytest.approx(middle - his.rating("clock").value)
    assert hers.rating("clock").value > middle + 50
    assert hers.even_opponent("clock").rating == 400


def test_a_win_from_a_favourable_start_counts_for_less(start):
    store = start()
    ann, bo, cy, di = (store.people.add(name).player for name in ("Ann", "Bo", "Cy", "Di"))
    store.save(won(ann, bo))
    store.save(won(cy, di, handicap=Handicap(edge=(Edge.EASY, Edge.NONE))))
    ratings = [store.people.progress(player.person).rating("clock").value for player in (ann, cy, di, bo)]
    assert all(higher > lower for higher, lower in pairwise(ratings))


def test_an_ending_that_is_undone_and_changed_no_longer_rates(start):
    store = start()
    ann, bo = (store.people.add(name).player for name in ("Ann", "Bo"))
    match = won(ann, bo)
    store.save(match)
    store.save(replace(match, forfeit=Forfeit(Cause.RESIGN, 0), assisted=True))
    for people in (store.people, start().people):
        hers = people.progress(ann.person)
        assert (hers.rating("clock"), hers.rivals()) == (None, {bo.person: Rung(losses=1)})


def test_a_shared_win_rates_as_a_half(start):
    store = start()
    store.save(match_of(SHARED_WIN, players=(Player(person=FIRST), Player(level=2)), origin=Origin.DEALT, rated=True))
    (result,) = start().progress.results()
    assert (result.verdict, result.score) == ("shared_wins", 0.5)


# What formats 1 and 2 stored


def test_the_two_names_join_the_roster_once_and_own_their_matches(home, start):
    shutil.copytree(FORMAT_1, home)
    one, other = start(), start()
    assert one.people.everyone == other.people.everyone == FOUNDERS
    one.people.rename(FIRST, "Zoe")
    one.people.remove(SECOND)
    later = start()
    played = [match for match in later.page(None, 0, 9) if match.origin is not Origin.IMPORTED]
    people = {match.players[side] for match in played for side in match.people}
    assert people == {Player("Zoe", person=FIRST), Player("小明", person=SECOND)}
    assert (names(later), later.people.progress(SECOND).results()) == (["Zoe"], [])
    assert later.progress.ladder("clock") == {2: Rung(wins=1)}


@pytest.mark.parametrize(
    ("settings", "roster"),
    [
        ({"names": ["Ann", "ann"]}, [("Ann", "buns")]),
        ({"names": ["", "Bo"], "levels": [None, None], "avatars": ["cap", "afro"]}, [("", "cap"), ("Bo", "afro")]),
        ({"names": ["", "Bo"], "levels": [3, None]}, [("Bo", "spikes")]),
    ],
)
def test_who_the_first_person_is(home, start, settings, roster):
    home.mkdir(parents=True)
    (home / "settings.json").write_text(json.dumps(settings))
    store = start()
    assert [(person.name, person.avatar) for person in store.people.everyone] == roster
    assert FIRST in [player.person for player in store.settings.players]


@pytest.mark.parametrize("unwritten", [(FIRST, SECOND), (FIRST,)])
def test_a_roster_that_was_never_written_or_is_partly_lost_is_made_again(home, start, unwritten):
    shutil.copytree(FORMAT_1, home)
    start().flush()
    for id in unwritten:
        sql(home, "DELETE FROM people WHERE id = ?", id)
    assert start().people.everyone == start().people.everyone == FOUNDERS


@pytest.mark.parametrize("migrated", [False, True])
def test_a_repair_keeps_the_people_and_what_they_did(home, start, migrated):
    shutil.copytree(FORMAT_1, home)
    if migrated:
        store = start()
        store.people.progress(SECOND).keep("hat", "crown")
        store.save(won(FOUNDERS[1].player, Player(level=1, rating=400), rated=True))
        store.flush()
    file = home / "oddboard.db"
    file.write_bytes(bytes(100) + file.read_bytes()[100:])
    store = start()
    second = store.people.progress(SECOND)
    assert (store.people.everyone, store.progress.ladder("clock")) == (FOUNDERS, {2: Rung(wins=1)})
    assert (second.value("hat"), len(second.history("clock"))) == (("crown", 1) if migrated else (None, 0))


def test_progress_that_has_lost_its_person_gets_one(home, start):
    store = start()
    bo = store.people.add("Bo")
    store.people.progress(bo.id).mark(Kind.PUZZLE, "a")
    store.flush()
    sql(home, "DELETE FROM people WHERE id = ?", bo.id)
    people = start().people
    assert (people.progress(bo.id).keys(Kind.PUZZLE), people.by_id[bo.id].name) == ({"a"}, "Player 2")


def test_old_draws_are_told_from_shared_wins_where_the_match_is_there(home, start):
    start().flush()
    with closing(sqlite3.connect(home / "oddboard.db")) as connection, connection:
        for id, match in (("a", match_of(SHARED_WIN)), ("b", match_of(f"clock {DEAL} 5", agreed=True)), ("c", None)):
            old = {"table": "results", "id": id, "game": "clock", "level": 2, "verdict": "draws"}
            columns = "id, game, level, verdict, entry"
            connection.execute(
                f"INSERT INTO results ({columns}) VALUES (?, 'clock', 2, 'draws', ?)", (id, encode_entry(old))
            )
            if match:
                schema.put(connection, to_entry(match) | {"id": id, "serial": 1, "writer": ""})
    results = start().results
    assert [len(results.sort_old_draws()) for _call in range(2)] == [2, 0]
    assert start().progress.ladder("clock") == {2: Rung(shared_wins=1, draws=2)}
