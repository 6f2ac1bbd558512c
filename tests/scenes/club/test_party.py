from contextlib import closing
from dataclasses import replace

import pytest

from game.club.party import Member, Party
from game.club.person import Boost
from game.club.standings import standings
from game.core.match import Cause, Cup, Forfeit, Player
from game.core.registry import TITLES
from game.scenes.club.party.lobby import LobbyScene
from game.scenes.club.party.podium import PodiumScene
from game.scenes.play.result import ResultCard
from game.storage.progress import Kind
from game.storage.store import Store
from game.table.assist import THREATS
from game.table.figures.cast import AVATARS
from tests.driver import PAD
from tests.matches import DEAL, match_of

GAMES = tuple(TITLES)


def host(driver, *players, games=("singer",), length=2, **fields):
    """A player is a guest's name or a bot's level. Nobody needs a lesson."""
    members = [Member(Player(each) if isinstance(each, str) else Player(level=each)) for each in players]
    party = Party(tuple(replace(each, offered=frozenset(GAMES)) for each in members), games, length, **fields)
    driver.app.store.parties.add(party)
    return driver.open(driver.app.routes.party(party.id))


def lose(driver, side):
    driver.table.controller.resign(side)
    driver.until(lambda: isinstance(driver.scene, ResultCard))


def move(driver):
    driver.settle()
    driver.table.play(driver.table.match.round.legal_moves[0])
    driver.settle()


def points(party):
    return {place.member.player.name: place.points for place in standings(party)}


def test_the_nameless_first_person_is_seated_until_a_party_has_done_without_them(driver):
    def seated():
        return [member.player.name for member in driver.app.routes.party_setup().party.members]

    for name in ("Ada", "Bo"):
        driver.app.store.people.add(name)
    assert seated() == ["", "Ada", "Bo"]
    for label in ("Party", "Player 1", "Not tonight", "Start"):
        driver.choose(label)
    assert seated() == ["Ada", "Bo"]


def test_a_pads_start_goes_ahead_wherever_the_cursor_is_and_escape_goes_back(driver):
    driver.choose("Party")
    setup = driver.scene
    driver.pad("start")
    assert driver.scene is setup
    for label in ("Add", "New"):
        driver.choose(label)
    driver.write("Ada")
    driver.pad("start", "start", "start")
    driver.tick()
    assert [member.player.name for member in driver.scene.party.members] == ["", "Ada"]
    assert isinstance(driver.scene, LobbyScene)
    driver.pad("dpad_left", "start")
    assert driver.shows("New to")
    driver.key("escape", "escape")
    assert driver.app.scenes == [driver.scene]


def test_going_back_asks_first_only_if_guests_would_be_lost(driver):
    driver.choose("Party")
    driver.pad("b")
    for label in ("Party", "Add", "Guest"):
        driver.choose(label)
    setup = driver.scene
    driver.pad("b", "b")
    assert (driver.scene, len(setup.party.members)) == (setup, 2)
    driver.pad("b")
    driver.choose("Leave")
    assert driver.app.scenes == [driver.scene]


def test_the_cup_is_a_preset_for_two(driver):
    for label in ("Party", "Cup for two", "Start"):
        driver.choose(label)
    for number, game in enumerate(GAMES):
        driver.choose("Play")
        if driver.shows("New to"):
            driver.choose("Just play")
        match = driver.table.match
        assert (match.rules.id, match.starter, bool(match.handicap)) == (game, number % 2, False)
        assert match.opening == 0
        assert driver.shows(f"Match {number + 1} of 4")
        lose(driver, int(number == 0))
        driver.key("return")
        driver.tick()
    driver.key("space")
    driver.tick()
    assert driver.shows("Guest 1 wins the Cup!")


@pytest.mark.parametrize("forfeit", [None, Forfeit(Cause.RESIGN, 0)])
def test_an_old_cup_goes_on_as_a_party_even_from_under_a_side_game(driver, forfeit):
    cup = Cup(("singer", "konigsberg", "clock"), ((2, 0),))
    driver.app.store.save(match_of("konigsberg DEFB", cup=cup, forfeit=forfeit, players=(Player("Ada"), Player("Bo"))))
    driver.play(f"clock {DEAL} 5")
    driver.app.go_home()
    driver.tick()
    driver.choose("Continue")
    driver.choose("Cup")
    assert points(driver.scene.party) == {"Ada": 2, "Bo": 2 if forfeit else 0}
    driver.tick()
    assert (driver.scene.match.rules.id, driver.scene.match.starter) == (("clock", 1) if forfeit else ("konigsberg", 0))
    assert driver.app.store.unfinished_cups() == []


def test_continue_offers_both_the_party_and_a_side_game(driver):
    host(driver, "Ada", "Bo", "Cy")
    driver.choose("Play")
    move(driver)
    record = driver.record
    driver.app.go_home()
    driver.play(f"clock {DEAL} 5")
    for label, wanted in (("Party night", record), ("Chaos Clock", f"clock {DEAL} 5")):
        driver.app.go_home()
        driver.choose("Continue")
        driver.choose(label)
        if isinstance(driver.scene, LobbyScene):
            driver.choose("Continue")
        assert driver.record == wanted


def test_a_match_that_was_deleted_begins_again(driver):
    lobby = host(driver, "Ada", "Bo", "Cy")
    driver.choose("Play")
    driver.app.store.delete(driver.table.match.id)
    driver.app.go_home(driver.app.routes.party(lobby.party.id))
    driver.tick(2)
    driver.choose("Play")
    assert [player.name for player in driver.table.match.players] == [player.name for player in lobby.match.players]


def test_a_result_is_final(driver):
    host(driver, "Ada", "Bo", games=("konigsberg",))
    driver.choose("Play")
    while not driver.table.match.outcome:
        move(driver)
    driver.until(lambda: isinstance(driver.scene, ResultCard))
    driver.key("z", "escape", "z")
    assert driver.table.match.outcome


def test_a_claimed_pad_can_be_passed_round(driver):
    driver.app.devices.claims[1] = PAD
    host(driver, "Ada", "Bo")
    driver.choose("Play")
    assert driver.app.devices.claims == {}


def test_people_leave_in_mid_match_come_back_and_join_late(driver):
    host(driver, "Ada", "Bo", "Cy")
    driver.choose("Play")
    leaver = driver.table.match.players[0].name
    lose(driver, 1)
    driver.choose("Who is next?")
    driver.choose("Play")
    move(driver)
    driver.key("escape")
    driver.choose("Standings")
    for label in ("Join or leave", f"{leaver} leaves", "Leave the party"):
        driver.choose(label)
    assert driver.shows("Has left")
    assert leaver not in [player.name for player in driver.scene.match.players]
    for label in ("Join or leave", "Someone joins", "Guest", leaver, "Come back"):
        driver.choose(label)
    assert len(driver.scene.party.present) == 4
    assert points(driver.scene.party)[leaver] == 2
    assert points(driver.scene.party)["Guest 1"] == 0


def test_two_bots_play_by_themselves_and_are_not_waited_for(driver):
    lobby = host(driver, 1, 2, games=("clock", "singer"))
    driver.until(lambda: isinstance(driver.scene, PodiumScene))
    assert lobby.age < 8
    saved = [driver.app.store.load(result.match).points for result in driver.scene.party.results]
    assert saved == [result.points for result in driver.scene.party.results]
    assert len(saved) == 2


def test_a_handicap_is_suggested_and_can_be_taken_off(driver):
    lobby = host(driver, "Ada", 6, games=("singer",))
    assert lobby.match.handicap.head_start[0] > 0
    assert driver.shows("Ada starts")
    assert not driver.shows("No hints")
    for label in ("Handicap", "No handicap", "Done", "Play"):
        driver.choose(label)
    assert not driver.table.match.handicap
    assert not host(driver, "Ada", 6, games=("singer",), handicaps=False).match.handicap


BOOST = "Extra help against people"


def test_extra_help_is_one_choice_for_every_game_and_needs_no_rating(driver):
    host(driver, "Ada", "Bo", games=GAMES, length=4, handicaps=False)
    for label in ("Bo", BOOST, BOOST, "Done"):
        driver.choose(label)
    for _game in GAMES:
        driver.choose("Play")
        handicap = driver.table.match.handicap
        assert handicap.edge[1] or handicap.head_start[1]
        assert handicap.may_take_help == (True, True)
        lose(driver, 0)
        driver.key("return")
        driver.tick()


def test_a_guest_switches_assists_off_and_is_kept_as_a_person_with_their_points(driver):
    lobby, store = host(driver, "Guest 1", "Bo"), driver.app.store
    for label in ("Guest 1", "Assists", BOOST, "Done", "Play"):
        driver.choose(label)
    assert not THREATS.is_on(store.settings, 0, driver.table.match.players[0])
    lose(driver, 1)
    for label in ("Who is next?", "Guest 1", "Name"):
        driver.choose(label)
    driver.write("Ada")
    driver.key("return", "return")
    for label in ("Done", "Join or leave", "Someone joins", "Ada"):
        driver.choose(label)
    store.flush()
    with closing(Store(store.folder)) as again:
        ada = again.people.everyone[-1]
        assert (ada.name, ada.boost, THREATS.id in ada.assists_off) == ("Ada", Boost.SOME, True)
        assert points(again.parties[lobby.party.id]) == {"Ada": 2, "Bo": 0}
        assert len(again.parties[lobby.party.id].members) == 2
    assert driver.scene.match.players[0] == ada.player


def test_a_name_is_entered_by_arrows_and_return(driver):
    for label in ("Party", "Add", "New"):
        driver.choose(label)
    assert [widget.label for widget in driver.scene.widgets()] == ["On-screen keys", "Done"]
    driver.key("left", "return", "return", "left", "return", "up", "up", "return")
    assert driver.shows("Choose your look")
    driver.key("return")
    assert len(driver.app.store.people.everyone[-1].name) == 2


def test_only_a_newcomer_is_offered_the_lesson_and_a_guest_takes_it_with_their_own_face(driver):
    store = driver.app.store
    store.progress.mark(Kind.LESSON_OFFERED, "singer")
    party = Party((Member(Player(person="first")), Member(Player("Bo"), "cap")), ("singer",), 2)
    store.parties.add(party)
    driver.open(driver.app.routes.party(party.id))
    driver.choose("Play")
    assert [widget.label for widget in driver.scene.widgets()] == ["Teach us", "Just play"]
    driver.choose("Teach us")
    assert driver.table.tabletop.figures[0].look == AVATARS["cap"]


def test_a_game_is_offered_to_the_room_once_and_its_goal_is_always_stated(driver):
    members = tuple(Member(Player(name)) for name in ("Ada", "Bo", "Cy", "Di"))
    driver.app.store.parties.add(party := Party(members, ("konigsberg",), 2))
    driver.open(driver.app.routes.party(party.id))
    for labels in (("Play", "Just play"), ("Play",)):
        assert driver.shows("or leave them with no walk.")
        assert not driver.shows("Ten islands")
        for label in labels:
            driver.choose(label)
        lose(driver, 0)
        driver.choose("Who is next?")


@pytest.mark.parametrize(
    ("game", "words"), [("rhombus", "Bo starts 18 points ahead. To win, Ada must score 19"), ("clock", "sure to win")]
)
def test_extra_help_and_assists_are_explained(driver, game, words):
    host(driver, "Ada", "Bo", games=(game,))
    for label in ("Bo", BOOST, BOOST):
        driver.choose(label)
    assert driver.shows("Tri-Rhombus +18 points") == (game == "rhombus")
    driver.key("down")
    assert driver.shows("what a move would do")
    driver.choose("Done")
    assert driver.shows(words)


def test_someone_with_no_name_is_called_in_a_saved_match_what_the_party_called_them(driver):
    driver.app.store.people.add("Bo")
    for label in ("Party", "Start", "Play", "Just play"):
        driver.choose(label)
    move(driver)
    assert driver.app.store.load(driver.table.match.id).players[0].name == "Player 1"


def test_a_tie_is_shared_on_the_podium(driver):
    host(driver, "Ada", "Bo")
    for loser, onward in enumerate(("Who is next?", "To the podium")):
        driver.choose("Play")
        lose(driver, loser)
        driver.choose(onward)
    driver.until(driver.scene.widgets)
    assert driver.shows("Ada and Bo share first place!")


def test_a_party_ended_before_any_result_is_not_listed(driver):
    host(driver, "Ada", "Bo")
    for label in ("End now", "End the party"):
        driver.choose(label)
    driver.until(driver.scene.widgets)
    assert driver.shows("Nobody scored")
    assert driver.app.store.parties.latest() == []


def test_the_lessons_can_be_asked_for_after_the_offer_until_both_have_played(driver):
    host(driver, "Ada", "Bo")
    driver.choose("Teach us")
    assert driver.table.match.players[0].name == "Ada"
    driver.app.go_home(driver.app.routes.party(driver.app.store.parties.unfinished().id))
    driver.settle()
    driver.choose("Play")
    lose(driver, 0)
    driver.open(driver.app.routes.party(driver.app.store.parties.unfinished().id))
    assert "Teach us" not in [widget.label for widget in driver.scene.widgets()]


def test_with_three_people_there_is_no_cup_and_a_pad_sees_its_start(driver):
    for name in ("Ada", "Bo"):
        driver.app.store.people.add(name)
    driver.choose("Party")
    driver.pad("dpad_down")
    assert not driver.shows("Cup for two")
    assert "Start" in [shortcut.label for shortcut, _sign, _rect in driver.scene.footer()]


def test_my_page_tells_a_traveller_that_journey_wins_do_not_count(driver, monkeypatch):
    driver.choose("My page")
    assert not driver.shows("Wins on the Journey")
    driver.key("escape")
    monkeypatch.setattr("game.scenes.club.person.page.Traveller.total", 1)
    for label in ("My page", "Rivals", "Trophies"):
        driver.choose(label)
        assert driver.shows("Wins on the Journey")
