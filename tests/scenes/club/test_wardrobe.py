from dataclasses import replace

import pygame
import pytest

from game.club.party import Party
from game.club.person import FIRST, Person
from game.club.rewards import REWARDS, Slot
from game.core.match import SIDES, Player
from game.core.registry import TITLES
from game.scenes.club.party.figures import member_look
from game.scenes.club.party.joining import member_for
from game.storage.progress import Kind
from game.storage.settings import Settings
from game.storage.store import Store
from game.table.figures.cast import AVATARS, person_look
from game.table.host import Host
from game.table.view import board_for
from game.ui.gfx.images import art_image, finished
from tests.driver import picture
from tests.matches import whole_match

FINISHES = [reward.id for reward in REWARDS if reward.slot is Slot.PIECES]


def test_earned_things_are_chosen_on_the_page_kept_and_worn_at_the_table(driver):
    for star in range(34):
        driver.app.store.progress.mark(Kind.STAR, f"stop/{star}")
    driver.choose("My page")
    for label in ("Wardrobe", "Straw hat", "Neckerchief", "Hare ears", "Star glasses", "Star glasses", "Garland"):
        driver.choose(label)
    driver.tick(10)
    assert driver.shows("11 more stars")
    driver.app.store.flush()
    assert Store.open().settings.current_person.outfit == {"hare-ears", "neckerchief"}
    driver.play("konigsberg", second=1)
    assert driver.table.tabletop.figures[0].look.parts == "person buns collar neckerchief hare-ears"


def test_they_are_worn_at_a_party_too(driver):
    store = driver.app.store
    members = [member_for(player, store.people, []) for player in (Player(person=FIRST), Player(level=1))]
    store.parties.add(Party(tuple(members), tuple(TITLES), 2))
    store.people.change(FIRST, outfit=frozenset({"crown"}))
    store.parties.add(store.parties.unfinished())
    store.flush()
    assert "crown" in member_look(Store.open().parties.unfinished().members[0]).parts


def test_a_reward_replaces_a_cap_or_glasses_but_never_a_hijab_or_a_turban():
    outfit = frozenset({"crown", "monocle", "from-a-later-version"})
    parts = {name: person_look(Person(FIRST, avatar=name, outfit=outfit)).parts.split() for name in AVATARS}
    assert parts["cap"] == ["person", "crop", "jumper", "monocle", "crown"]
    assert "square-glasses" not in parts["quiff"]
    assert "hijab" in parts["hijab"]
    assert "turban" in parts["turban"]


@pytest.mark.parametrize("game", TITLES)
def test_a_finish_shows_on_the_board(driver, game):
    def drawn(outfit):
        people = {id: Person(id, outfit=frozenset(outfit)) for id in ("one", "other")}
        settings = Settings(roster=people)
        return picture(board_for(match, Host(lambda: settings)))

    match = replace(whole_match(game), players=(Player(person="one"), Player(person="other")))
    assert drawn({"stripes"}) != drawn({"crown"})


@pytest.mark.parametrize("finish", FINISHES)
@pytest.mark.parametrize("art", ["clock/coin", "singer/microphone-{}", "konigsberg/walker-{}-calm", "rhombus/cube"])
def test_a_finish_keeps_the_shape_and_the_hue_of_a_piece(art, finish):
    for side in SIDES:
        name = art.format(int(side))
        plain, patterned = (art_image(each, side, 64, 64, 0) for each in (name, finished(name, finish)))
        outlines = [pygame.mask.from_surface(image).count() for image in (plain, patterned)]
        assert outlines[1] == pytest.approx(outlines[0], rel=0.01)
        colours = [pygame.transform.average_color(image, consider_alpha=True) for image in (plain, patterned)]
        assert pygame.Color(colours[1]).hsva[0] == pytest.approx(pygame.Color(colours[0]).hsva[0], abs=6)
