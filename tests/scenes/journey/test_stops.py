"""The Journey's stops at the table."""

from contextlib import closing
from dataclasses import replace
from functools import reduce

import pytest

from game.learn.journey_goals import Try
from game.scenes.journey.logbook import Logbook
from game.scenes.journey.stop_ending import StopEnding
from game.scenes.journey.traveller import Traveller, shipped_journey
from game.storage.progress import Progress
from game.table.figures.poses import Mood
from tests.driver import Driver
from tests.scenes.journey.visiting import enter, play_out, right_move, stars, step, stop_named, wait


@pytest.mark.parametrize("id", ["clock-home", "three-clocks", "first-race", "nest"])
def test_a_stop_ends_with_its_stars_and_leaves_no_match_behind(driver, id):
    told, below = [], driver.scene
    enter(driver, id, told.append)
    assert all(driver.shows(str(goal)) for goal in stop_named(id).goals)
    play_out(driver)
    assert driver.shows("Three stars!")
    assert driver.texts().count("With no help") == 1
    assert told == [{0, 1, 2}]
    driver.choose("Onward")
    assert driver.scene is below
    assert driver.app.store.count() == 0
    assert driver.app.store.progress.results() == []


def test_leaving_keeps_the_moves_and_the_help_and_stars_only_grow():
    with closing(Driver(speed=3.0)) as driver:
        enter(driver, "first-race")
        step(driver)
        driver.key("z")
        wait(driver)
        step(driver)
        record = driver.record
    with closing(Driver(speed=3.0)) as driver:
        enter(driver, "first-race")
        assert driver.record == record
        play_out(driver)
        assert stars(driver, "first-race") == {0, 2}
        driver.choose("Try again")
        assert not driver.table.match.begun
        play_out(driver, right=False)
        assert stars(driver, "first-race") >= {0, 2}


def test_two_instances_keep_each_others_stars():
    stop = stop_named("nest")
    with closing(Driver()) as one:
        other = Driver().app.store
        Traveller(one.app.store.progress).award(stop, {0, 1})
        Traveller(other.progress).award(stop, {0, 2})
        other.close()
    with closing(Driver()) as driver:
        assert stars(driver, "nest") == {0, 1, 2}


def test_leaving_keeps_the_lessons_done_and_the_slips(driver):
    enter(driver, "clock-home")
    step(driver, right=False)
    step(driver)
    step(driver)
    driver.app.go_home()
    enter(driver, "clock-home")
    assert driver.shows("2 / 2")
    assert Logbook(driver.app.store.progress, stop_named("clock-home")).go.slips == 1


def test_after_two_failures_the_coach_shows_the_way(driver):
    enter(driver, "tortoise")
    play_out(driver, right=False)
    assert driver.shows("Not this time")
    assert not driver.shows("Show me the way")
    driver.choose("Try again")
    play_out(driver, right=False)
    assert driver.shows("cannot earn")
    driver.choose("Show me the way")
    driver.until(lambda: driver.table.coaching)
    assert driver.table.coaching.explanation.line[0] == right_move(driver.table)
    while not isinstance(driver.scene, StopEnding):
        driver.table.play(driver.board.move_marks[0].move)
        wait(driver)
    assert stars(driver, "tortoise") == {0, 2}


def test_after_two_slips_the_coach_offers_a_hint(driver):
    enter(driver, "clock-home")
    play_out(driver, right=False)
    driver.choose("Hint")
    wait(driver)
    assert driver.board.move_marks
    play_out(driver)
    assert stars(driver, "clock-home") == {0, 2}


def test_the_animal_takes_its_defeat(driver):
    enter(driver, "duckling")
    play_out(driver)
    driver.tick(20)
    assert driver.shows("Was I playing?")
    assert driver.shows("Chapter complete!")


def test_a_number_of_cubes_is_reached_before_the_try_is_over():
    stop = stop_named("nest")
    played = stop.start
    for move in stop.witness[:4]:
        played = played.play_written(move)
    assert [goal.is_reached(Try(start=stop.start, played=played)) for goal in stop.goals] == [True, False, False]


def test_a_try_ends_when_every_move_loses(driver):
    stop = stop_named("first-race")
    enter(driver, stop.id)
    play_out(driver, right=False)
    assert driver.shows("No move can save")


def test_a_try_that_is_cut_short_says_what_was_wrong_and_shows_it(driver):
    table = enter(driver, "together")
    wait(driver)
    table.play_written("1")
    driver.until(lambda: isinstance(driver.scene, StopEnding))
    assert driver.shows("can no longer be done")
    assert driver.shows("Your last move")
    assert table.coaching.start.round is table.visit.stop.start
    driver.choose("Show me")
    assert table.demonstration


def test_a_shared_win_that_does_not_clear_a_stop_says_why(driver):
    stop = stop_named("together")
    start = reduce(lambda played, move: played.play_written(move), stop.witness[:-1], stop.start)
    stop = replace(stop, goals=stop_named("duckling").goals, start=start, witness=stop.witness[-1:])
    driver.open(driver.app.routes.journey_stop(stop, print))
    play_out(driver)
    assert driver.shows("You both won, but the goal here is “Win alone”.")
    driver.tick()
    assert [figure.mood for figure in driver.table.tabletop.figures] == [Mood.SHRUG, Mood.SHRUG]


def test_where_a_win_can_be_shared_a_goal_says_whether_that_will_do():
    stops = [stop for chapter in shipped_journey() for stop in chapter.stops if stop.game == "clock" and stop.start]
    assert {str(stop.goals[0]) for stop in stops} == {"Win alone", "Share the win"}


def test_a_stop_whose_lesson_is_missing_says_so(driver):
    driver.open(driver.app.routes.journey_stop(replace(stop_named("clock-home"), lessons=("gone",)), print))
    assert driver.shows("“gone” is missing")


@pytest.mark.parametrize("kept", [7, {"moves": "99 x", "done": "2", "failures": -1}, {"moves": ["1"]}])
def test_a_kept_try_that_makes_no_sense_starts_afresh(kept):
    progress, stop = Progress(), stop_named("first-race")
    progress.keep("journey/first-race", kept)
    logbook = Logbook(progress, stop)
    assert (logbook.go.played, logbook.go.done, logbook.failures) == (stop.start, 0, 0)


def test_a_kept_try_that_outlasts_a_shortened_stop_resumes_at_its_last_exercise():
    progress = Progress()
    progress.keep("journey/clock-race", {"done": 4, "slips": 1})
    assert Logbook(progress, stop_named("clock-race")).go == Try(slips=1, done=2)


def test_a_pads_start_goes_on_from_a_stop_as_from_a_match(driver):
    table = enter(driver, "first-race")
    play_out(driver)
    driver.tick(40)
    driver.pad("start")
    assert table not in driver.app.scenes


def slip_at_a_puzzle(driver, slips):
    driver.app.store.progress.keep("journey/clock-race", {"done": 2})
    enter(driver, "clock-race")
    for _step in range(2 * slips - 1):
        step(driver, right=False)


def test_a_slip_counts_though_the_player_leaves_before_it_is_taken_back(driver):
    slip_at_a_puzzle(driver, 1)
    for label in ("Menu", "Leave"):
        driver.choose(label)
    assert Logbook(driver.app.store.progress, stop_named("clock-race")).go.slips == 1


def test_one_who_asks_for_the_answer_is_not_offered_a_hint(driver):
    slip_at_a_puzzle(driver, 2)
    driver.choose("Answer")
    assert driver.scene is driver.table


def test_a_move_is_shown_only_once_it_is_saved(driver):
    table = enter(driver, "first-race")
    wait(driver)
    before = driver.board.round
    with driver.stalled_disk():
        table.play(right_move(table))
        driver.tick(5)
        assert driver.board.round is before
    driver.tick()
    assert driver.board.round.previous is before


def test_stars_are_shown_only_once_they_are_saved(driver):
    enter(driver, "clock-home")
    with driver.stalled_disk():
        play_out(driver)
        assert not driver.shows("Three stars!")
    driver.tick()
    assert driver.shows("Three stars!")
