"""Stops of the tour: the Journey's maps, the wardrobe, and the home screen of someone who is well on."""

from game.club.rewards import REWARDS
from game.core.match import Match
from game.scenes.journey.traveller import Traveller
from game.ui.gfx.text import measure
from tests.driver import PAD
from tests.scenes.journey.visiting import play_out
from tests.tour.staging import achieve, midway, press, visit


def maps(driver):
    app = driver.app
    traveller = Traveller(app.store.progress)
    scene = visit(driver, app.routes.journey())
    yield "a chapter opens"
    driver.tick(170)
    yield "the first map"
    press(driver, "Next chapter")
    yield "a closed chapter"
    press(driver, "Next chapter")
    press(driver, "Challenge")
    yield "the finale of a closed chapter"
    press(driver, "Next chapter")
    press(driver, "Previous chapter")
    press(driver, "Challenge")
    press(driver, "Start")
    play_out(driver)
    press(driver, "Onward")
    yield "the next chapter calls"
    press(driver, "Wardrobe")
    yield "wardrobe, new"
    stops = [stop for chapter in traveller.chapters for stop in chapter.stops]
    longest_title = max(stops[1:], key=lambda stop: measure(str(stop.title), 17))
    for stop in stops[: stops.index(longest_title)]:
        traveller.award(stop, range(3))
    achieve(app)
    app.store.save(Match(midway("singer").rounds))
    app.go_home()
    yield "menu, well on"
    for stop in stops:
        traveller.award(stop, range(3))
    app.store.progress.keep("journey-entered", [chapter.number for chapter in traveller.chapters])
    scene = visit(driver, app.routes.journey(), PAD)
    wordiest = max(stops, key=lambda stop: measure(str(stop.story), 18))
    while scene.view.stop is not wordiest:
        driver.pad("dpad_right")
    yield "the longest story, and a reward"
    app.store.people.change("first", outfit=frozenset(reward.id for reward in REWARDS[-4:]))
    press(driver, "Wardrobe")
    yield "wardrobe, full"
