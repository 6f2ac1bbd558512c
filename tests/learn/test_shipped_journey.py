"""The Journey that ships: its shape, its order of teaching, and that every star can be had."""

from functools import cache, reduce
from zlib import crc32

import pytest

from game.analysis.ideas import playbook_of
from game.bots.levels import bot_name
from game.club.rewards import REWARDS
from game.core.registry import TITLES
from game.core.round import Round
from game.learn.journey import STARS, StopKind, load_journey
from game.learn.journey_goals import Try
from game.learn.judgement import Judgement
from game.learn.lessons import IDEA_PREFIX, load_lessons, load_strategy
from game.learn.puzzles import load_puzzles
from game.table.coaching import OWL
from tools.levels.find_stops import only_scores
from tools.levels.stop_starts import is_proved
from tools.levels.stop_trials import Trials

PROBLEMS = []
CHAPTERS = load_journey(PROBLEMS)
STOPS = [stop for chapter in CHAPTERS for stop in chapter.stops]
GAMES = sorted({stop.game for stop in STOPS})


def each(stops):
    return pytest.mark.parametrize("stop", stops, ids=lambda stop: stop.id)


@cache
def lessons_of(game):
    return {lesson.id: lesson for lesson in (*load_lessons(TITLES[game]), *load_strategy(TITLES[game]))}


@cache
def puzzles_of(game):
    return {puzzle.id: puzzle for puzzle in load_puzzles(TITLES[game])}


def test_eight_chapters_of_about_ten_stops_each_end_against_their_animal():
    assert PROBLEMS == []
    assert [chapter.number for chapter in CHAPTERS] == list(range(1, 9))
    for chapter in CHAPTERS:
        assert 9 <= len(chapter.stops) <= 11
        assert (chapter.finale.kind, chapter.finale.opponent) == (StopKind.MATCH, chapter.number)
    assert {stop.kind for stop in STOPS} == set(StopKind)


def test_every_text_is_in_three_languages():
    texts = [text for stop in STOPS for text in (stop.title, stop.story)]
    texts += [text for each in CHAPTERS for text in (each.name, each.greeting, each.aside, each.defeat)]
    assert all(dict(text.by_language).keys() == {"en", "zh-Hant", "zh-Hans"} for text in texts)


def test_play_comes_at_the_second_stop_and_the_games_come_one_by_one():
    assert STOPS[1].start
    met = [{stop.game for chapter in CHAPTERS[:count] for stop in chapter.stops} for count in (1, 2, 3)]
    assert list(map(len, met)) == [2, 3, 4]
    assert [chapter.stops[0].game for chapter in CHAPTERS[:3]] == ["clock", "singer", "konigsberg"]


def test_no_released_star_is_lost_and_no_open_chapter_closes():
    """Stars are stored under the stops' ids, so these must stay, though their order may change."""
    ids = " ".join(sorted(stop.id for stop in STOPS))
    assert (len(STOPS), crc32(ids.encode())) == (80, 3804073231)
    released = (0, 10, 30, 50, 68, 86, 102, 120)
    assert all(chapter.stars_needed <= stars for chapter, stars in zip(CHAPTERS, released, strict=True))


def test_a_story_names_the_opponent():
    rounds = [stop for stop in STOPS if stop.start]
    assert [stop.id for stop in rounds if bot_name(stop.opponent or OWL).split()[-1] not in str(stop.story)] == []


def test_only_two_clocks_are_won_by_bringing_a_piece_home_at_every_move():
    def witnessed(stop):
        return Try(start=stop.start, played=reduce(Round.play_written, stop.witness, stop.start))

    clocks = [stop for stop in STOPS if stop.start and stop.game == "clock"]
    assert [stop.id for stop in clocks if only_scores(witnessed(stop))] == ["first-race", "tortoise"]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_begins_with_a_lesson_and_every_rule_is_taught(game):
    stops, course = [stop for stop in STOPS if stop.game == game], load_lessons(TITLES[game])
    assert stops[0].kind is StopKind.LESSON
    assert {id for stop in stops for id in stop.lessons} >= {lesson.id for lesson in course}


@pytest.mark.parametrize("game", GAMES)
def test_each_idea_is_taught_then_practised_then_needed(game):
    """It is needed where a puzzle's only way to win turns on it, and nothing names it beforehand."""
    steps = {idea.id: [] for idea in playbook_of(TITLES[game].rules).ideas}
    for stop in (stop for stop in STOPS if stop.game == game):
        for id in (id for id in stop.lessons if id.startswith(IDEA_PREFIX)):
            steps[id.removeprefix(IDEA_PREFIX)].append("taught")
        for id in stop.puzzles:
            steps[puzzles_of(game)[id].idea].append("practised" if stop.kind is StopKind.LESSON else "needed")
    assert steps == {idea: ["taught", "practised", "needed"] for idea in steps}


def test_there_are_stars_enough_for_every_reward():
    assert REWARDS[-1].stars <= STARS * len(STOPS)


def assert_every_chapter_opens(plays):
    """For someone with every star of the lessons, and two of each other stop that they play."""
    total = 0
    for chapter in CHAPTERS:
        assert total >= chapter.stars_needed
        total += sum(STARS if stop.kind is StopKind.LESSON else 2 for stop in chapter.stops if plays(stop))


@pytest.mark.parametrize("game", GAMES)
def test_a_disliked_game_blocks_nobody(game):
    assert_every_chapter_opens(lambda stop: stop.game != game)


def test_two_hard_stops_in_every_chapter_block_nobody():
    hard = {stop.id for chapter in CHAPTERS for stop in [each for each in chapter.stops if each.start][-2:]}
    assert_every_chapter_opens(lambda stop: stop.id not in hard)


@each([stop for stop in STOPS if stop.start])
def test_the_witness_earns_every_star_against_the_real_opponent(stop):
    trials, played, ended = Trials(stop), stop.start, False
    while not ended:
        move = stop.witness_move(played)
        assert move is not None, "The opponent has left the witness's line: find the stop again"
        played, ended = trials.after(played, move)
    assert len(stop.stars(trials.as_try(played))) == STARS


@each([stop for stop in STOPS if stop.kind in (StopKind.CONVERT, StopKind.SHARED_WIN, StopKind.HOLD)])
def test_what_a_challenge_promises_is_proved(stop):
    assert is_proved(stop.start, stop.kind, perfect=False)


@each([stop for stop in STOPS if stop.kind is StopKind.COMEBACK])
def test_a_comeback_starts_two_to_four_down(stop):
    seat = stop.start.position.seat
    assert (stop.start.score[seat], stop.start.score[seat.other]) == (2, 4)


@each([stop for stop in STOPS if stop.kind.has_exercises])
def test_the_solutions_earn_every_star(stop):
    for lesson in map(lessons_of(stop.game).__getitem__, stop.lessons):
        assert lesson.judge(lesson.line[-1]).judgement is Judgement.SOLVED
    for puzzle in map(puzzles_of(stop.game).__getitem__, stop.puzzles):
        assert puzzle.line[-1].outcome.result.winner is puzzle.player
    assert len(stop.stars(Try(done=len(stop.lessons) + len(stop.puzzles)))) == STARS


@pytest.mark.parametrize(
    ("lesson", "needed_at"),
    [("stacking", "nest"), ("hidden-cubes", "pond-builders"), ("shared-win", "together"), ("own-stop-3", "duet")],
)
def test_a_rule_is_taught_before_the_stop_that_turns_on_it(lesson, needed_at):
    earlier = STOPS[: [stop.id for stop in STOPS].index(needed_at)]
    assert any(lesson in stop.lessons for stop in earlier)
