from dataclasses import replace
from itertools import combinations

import pygame
import pytest

from game.core import language
from game.scenes.journey.lands import LANDS
from game.scenes.journey.logbook import Logbook
from game.scenes.journey.map_figures import Keeper
from game.scenes.journey.map_panels import CARD, draw_closed_card, draw_next_chapter_card, draw_stop_card
from game.scenes.journey.map_scene import MapScene
from game.scenes.journey.map_stops import RADIUS, target
from game.scenes.journey.trail import trail_through
from game.scenes.journey.traveller import Traveller, shipped_journey
from game.storage.progress import Progress
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import SHEET
from game.ui.scene import Scene


class Stage:
    """A map of two chapters of four stops. In place of the table is a blank screen, and `win` ends it."""

    def __init__(self, driver):
        model = shipped_journey()[0]
        chapters = [
            replace(
                model,
                number=number,
                stars_needed=needed,
                stops=tuple(replace(model.stops[index], id=f"{number}-{index}", chapter=number) for index in range(4)),
            )
            for number, needed in ((1, 0), (2, 5))
        ]
        self.driver, self.played = driver, []
        self.traveller = Traveller(driver.app.store.progress, chapters)
        self.open()

    def open(self):
        self.map = self.driver.open(MapScene(self.driver.scene.ui, self, self.driver.app.store, self.traveller))

    def journey_stop(self, stop, on_stars):
        self.played.append(stop.id)
        self._on_stars = lambda stars: on_stars(self.traveller.award(stop, stars))
        return Scene(self.map.ui)

    def win(self, *stars, ticks=150):
        self._on_stars(stars)
        self.driver.key("escape")
        self.driver.tick(ticks)


@pytest.fixture
def stage(driver):
    return Stage(driver)


def test_a_chapter_has_its_opening_once_and_then_its_animal_greets(driver, stage):
    greeting = str(stage.map.view.chapter.greeting)
    assert "Chapter 1" in driver.texts()
    assert not driver.shows(greeting)
    driver.tick(200)
    assert driver.shows(greeting)
    driver.key("escape")
    stage.open()
    assert "Chapter 1" not in driver.texts()


def test_the_card_states_the_goals_and_a_win_leads_on_with_one_press(driver, stage):
    assert {str(goal) for goal in stage.map.view.stop.goals} <= set(driver.texts())
    driver.key("return")
    stage.win(0, 2, ticks=1)
    assert "0/12" in driver.texts(), "The stars are still on their way"
    driver.pad("a")
    assert stage.played == ["1-0", "1-1"]
    driver.key("escape")
    assert "2/12" in driver.texts()
    assert stage.map.view.stop.id == "1-1"


def test_one_click_walks_to_a_stop_and_a_second_plays_it(driver, stage):
    place = stage.map.view.places[2]
    driver.click(place)
    driver.tick(10)
    assert 0 < stage.map.view.walker.along < 2
    assert not stage.played
    driver.click(place)
    assert stage.played == ["1-2"]


def test_a_closed_chapter_says_what_it_needs_and_cannot_be_played(driver, stage):
    driver.pad("a")
    stage.win(0)
    driver.pad("rightshoulder")
    assert driver.shows("Beat Dizzy Duckling to open this chapter")
    assert driver.shows("Or earn 4 more stars")
    driver.click(stage.map.view.places[0])
    assert stage.played == ["1-0"]


def test_beating_the_animal_at_once_opens_the_next_chapter(driver, stage):
    driver.pad("rightshoulder", "a", "a")
    assert stage.played == ["1-3"]
    stage.win(0)
    driver.pad("a", "a")
    assert stage.played == ["1-3", "2-0"]
    assert stage.traveller.next_stop.id == "2-0"


def test_an_animal_in_a_closed_chapter_can_be_challenged_and_a_win_opens_all_up_to_the_next(driver, stage):
    traveller = stage.traveller
    traveller.chapters.extend(shipped_journey()[2:4])
    driver.pad("rightshoulder", "rightshoulder")
    assert driver.shows("Beat Hasty Hare")
    driver.pad("a", "a")
    stage.win()
    assert list(map(traveller.is_open, traveller.chapters)) == [True, False, False, False]
    driver.pad("a")
    assert stage.played == ["2-3", "2-3"]
    stage.win(0)
    assert list(map(traveller.is_open, traveller.chapters)) == [True, True, True, False]
    assert traveller.next_stop is traveller.chapters[2].stops[0]


def test_a_challenge_lets_no_other_closed_stop_be_played(driver, stage):
    stage.traveller.chapters.append(shipped_journey()[2])
    driver.pad("rightshoulder", "rightshoulder", "a")
    driver.click(stage.map.view.places[0])
    assert stage.map.view.stop.id == "2-3"
    driver.pad("leftshoulder", "rightshoulder")
    assert driver.shows("Beat Dizzy Duckling to open this chapter")


def test_stars_open_a_chapter_early_and_the_way_still_leads_through_this_one(driver, stage):
    for _stop in range(2):
        driver.key("return")
        stage.win(0, 1, 2)
    assert driver.shows("opened chapter 2 early")
    driver.key("return")
    assert stage.played[-1] == "1-2"


def test_the_news_of_an_early_chapter_survives_a_quick_press_and_goes_once_it_is_entered(driver, stage):
    for _stop in range(3):
        driver.pad("start")
        stage.win(0, 1, 2, ticks=1)
    assert stage.played == ["1-0", "1-1", "1-2"]
    assert driver.shows("opened chapter 2 early")
    driver.pad("rightshoulder", "leftshoulder")
    assert not driver.shows("early")


def test_the_animal_has_its_word_takes_its_defeat_and_the_way_leads_on(driver, stage):
    chapter = stage.map.view.chapter
    driver.tick(200)
    driver.key("right", "return")
    stage.win(0, 1, 2)
    assert driver.shows(str(chapter.aside))
    driver.key("right", "return")
    stage.win(0, 1)
    assert driver.shows("Chapter complete!")
    driver.tick(30)
    assert driver.shows(str(chapter.defeat))
    assert not driver.shows("early")
    driver.key("return")
    assert "Chapter 2" in driver.texts()


def test_the_end_of_a_chapter_shows_what_the_next_one_holds(driver, stage):
    first, same_games = stage.traveller.chapters
    for following, heading in ((same_games, "Next: Puddle Pond"), (shipped_journey()[1], "a new game: Singer's Dash")):
        stage.traveller.chapters = [first, following]
        driver.click(stage.map.view.places[-1])
        assert driver.scene is stage.map
        driver.key("return")
        stage.win(len(stage.played) - 1)
        assert driver.shows(heading)


def test_one_who_comes_back_for_a_star_is_not_sent_on(driver, stage):
    first, second = stage.traveller.chapters
    for stop in (*first.stops, second.stops[0]):
        stage.traveller.award(stop, {0})
    driver.key("return")
    stage.win(1)
    driver.key("return")
    assert stage.played == ["1-0", "1-0"]


def test_a_stop_that_was_left_in_the_middle_is_resumed(driver, stage):
    assert "Start" in driver.texts()
    Logbook(driver.app.store.progress, stage.map.view.stop).note(done=1)
    assert "Resume" in driver.texts()


def test_a_new_reward_is_put_on_at_once(driver, stage):
    assert "Straw hat" in driver.texts()
    driver.key("return")
    stage.win(0, 1, 2)
    driver.pad("dpad_up", "a")
    assert driver.app.settings.current_person.outfit == {"straw-hat"}
    assert "straw-hat" in stage.map.view.walker.figure.look.parts
    assert "Neckerchief" in driver.texts()


def test_a_reward_that_is_passed_over_is_not_offered_again(driver, stage):
    driver.key("return")
    stage.win(0, 1, 2)
    assert driver.shows("Put it on")
    driver.key("return", "escape")
    assert not driver.shows("Put it on")


@pytest.mark.parametrize("land", LANDS.values(), ids=list(LANDS))
def test_up_to_eleven_stops_lie_apart_and_clear_of_the_card(land):
    for count in range(1, 12):
        places = [trail_through(land.bends).place(index, count) for index in range(count)]
        assert all(SHEET.contains(target(at)) and not CARD.colliderect(target(at)) for at in places)
        assert all(one.distance_to(other) > 3 * RADIUS for one, other in combinations(places, 2))


def test_each_chapter_has_a_land_of_its_own():
    chapters = shipped_journey()
    assert [chapter.scenery for chapter in chapters] == list(LANDS)[: len(chapters)]
    assert all(len(chapter.stops) <= 11 for chapter in chapters)


@pytest.mark.parametrize("spoken", language.LANGUAGES)
def test_every_card_and_every_line_of_an_animal_fits(driver, spoken):
    language.switch(spoken)
    canvas = Canvas(pygame.Surface((160, 90), 0, 32))
    with canvas.frame():
        for chapter in shipped_journey():
            keeper = Keeper(chapter.number, SHEET.center)
            for line in (chapter.greeting, chapter.aside, chapter.defeat):
                keeper.say(str(line), Mood.CALM)
                keeper.draw_bubble(canvas)
            draw_closed_card(canvas, chapter, 10)
            draw_next_chapter_card(canvas, chapter, Traveller(Progress()).new_game(chapter))
            for stop in chapter.stops:
                draw_stop_card(canvas, stop, frozenset())
    assert canvas.written
    assert [written.text for written in canvas.written if not written.fits] == []
