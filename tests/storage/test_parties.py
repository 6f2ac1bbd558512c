import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from threading import Event

from game.club.party import Format, Member, Party
from game.club.schedule import next_fixture
from game.club.standings import standings
from game.core.match import Cause, Forfeit, Player
from game.scenes.club.party.matches import adopt_cup
from game.storage.database_file import FILE_NAME
from game.storage.store import Store
from tests.matches import ODD_NAMES, match_of


def party_of(*names):
    return Party(tuple(Member(Player(name), "buns") for name in names), ("konigsberg",), 4, Format.WINNER_STAYS)


def play(store, id):
    match = match_of("konigsberg DEFB", party=id, forfeit=Forfeit(Cause.RESIGN, 1))
    fixture = next_fixture(store.parties[id])._replace(match=match.id)
    store.parties.change(id, lambda party: party.begun(fixture))
    store.save(match)
    return match


def reopened(folder, id):
    with closing(Store(folder)) as store:
        return store.parties[id]


def test_a_party_comes_back_whole_and_a_result_counts_once(tmp_path):
    party = party_of(*ODD_NAMES)
    party = party.lesson_offered(party.members[0].id, "clock")
    with closing(Store(tmp_path)) as store:
        store.parties.add(party)
        match = play(store, party.id)
        store.save(match)
        store.save(replace(match, forfeit=Forfeit(Cause.RESIGN, 0)))
        store.parties.change(party.id, lambda saved: saved.left(party.members[3].id))
        party = store.parties[party.id]
    assert [result.points for result in party.results] == [(2, 0)]
    assert reopened(tmp_path, party.id) == party


def test_a_result_is_saved_though_a_later_save_of_its_match_overtakes_it(tmp_path):
    party, disk_is_free = party_of("Ada", "Bo"), Event()
    with closing(Store(tmp_path)) as store:
        store.parties.add(party)
        store.ask(disk_is_free.wait)
        store.save(replace(play(store, party.id), forfeit=None))
        disk_is_free.set()
    assert len(reopened(tmp_path, party.id).results) == 1


def test_two_instances_keep_each_others_results_and_newcomers(tmp_path):
    party = party_of("Ada", "Bo", "Cy")
    with closing(Store(tmp_path)) as one:
        one.parties.add(party)
        one.flush()
        with closing(Store(tmp_path)) as other:
            for store, newcomer in ((one, Member(Player("Di"))), (other, Member(Player("Eve")))):
                store.parties.change(party.id, lambda saved, newcomer=newcomer: saved.joined(newcomer))
                play(store, party.id)
                store.flush()
    party = reopened(tmp_path, party.id)
    assert (len(party.members), len(party.results)) == (5, 2)


def test_a_repair_finds_the_latest_standings(tmp_path):
    party = party_of("Ada", "Bo", "Cy")
    with closing(Store(tmp_path)) as store:
        store.parties.add(party)
        for _match in range(3):
            play(store, party.id)
            store.flush()
        party = store.parties[party.id]
    with (tmp_path / FILE_NAME).open("r+b") as file:
        file.write(bytes(100))
    assert reopened(tmp_path, party.id) == party


def test_members_follow_a_new_name(tmp_path):
    with closing(Store(tmp_path)) as store:
        ada = store.people.add("Ada")
        party = Party((Member(ada.player, id=ada.id), Member(Player(level=1))), ("konigsberg",), 2)
        store.parties.add(party)
        store.people.rename(ada.id, "Adelaide")
        assert store.parties.unfinished().members[0].player.name == "Adelaide"


def test_the_cup_that_the_first_release_saved_goes_on_with_its_points(tmp_path):
    shutil.copytree(Path(__file__).parent / "format-1" / "home", tmp_path / "old")
    with closing(Store(tmp_path / "old")) as store:
        (match,) = store.unfinished_cups()
        for _again_as_after_a_kill in range(2):
            adopt_cup(store, match)
    with closing(Store(tmp_path / "old")) as store:
        (party,) = store.parties.latest()
        points = {place.member: place.points for place in standings(party)}
        assert tuple(points[member] for member in party.members) == match.cup.after(match.points).totals
        assert party.is_cup
        assert next_fixture(party).match == match.id
        assert store.unfinished_cups() == []
