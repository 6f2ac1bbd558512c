import pytest
from pygame import Vector2

from game.ui.gfx import motion
from game.ui.gfx.motion import Sprite, Timeline, approach, glide, leap, linear, wait
from game.ui.gfx.physics import Simulation, aim


def hop(sprite):
    yield glide(sprite, 0.25, linear, at=Vector2(100, 0))
    yield wait(0)
    yield leap(sprite, 0.5, (200, 0), 40)


@pytest.mark.parametrize("name", ["linear", "ease_in", "ease_out", "ease_in_out", "overshoot"])
def test_an_ease_goes_from_start_to_end(name):
    assert [getattr(motion, name)(t) for t in (0, 1)] == pytest.approx([0, 1])


@pytest.mark.parametrize("steps", [1, 7, 30])
def test_a_script_is_at_the_same_place_however_its_time_is_cut(steps):
    sprite, timeline = Sprite(), Timeline()
    timeline.start(hop(sprite))
    for _step in range(steps):
        timeline.advance(0.5 / steps)
    assert (sprite.at, timeline.busy) == ((150, -40), True)


def test_finishing_also_ends_the_scripts_that_a_script_starts():
    leader, follower, timeline = Sprite(), Sprite(), Timeline()

    def lead():
        yield from hop(leader)
        timeline.start(hop(follower))

    timeline.start(lead())
    timeline.finish()
    assert (leader.at, follower.at, timeline.busy) == ((200, 0), (200, 0), False)


def test_an_approach_does_arrive():
    value = 0
    for _tick in range(20):
        value = approach(value, 1)
    assert value == 1


def test_a_throw_lands_where_it_was_aimed_and_is_let_go_below_the_screen():
    sprite, simulation = Sprite(Vector2(100, 500)), Simulation()
    simulation.throw(sprite, aim(sprite.at, (700, 300), 0.5))
    for _tick in range(30):
        simulation.step()
    assert sprite.at.distance_to((700, 300)) < 5
    for _tick in range(90):
        simulation.step()
    assert (sprite in simulation, sprite.alpha) == (False, 0)


def test_drag_stops_a_throw_at_its_speed_over_the_rate():
    sprite, simulation = Sprite(), Simulation()
    simulation.throw(sprite, (1000, 0), drag=5)
    for _tick in range(90):
        simulation.step()
    assert sprite.at.x == pytest.approx(200, rel=0.05)
