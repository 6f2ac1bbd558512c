"""The lessons and the rule book that the program ships."""

from functools import cache
from random import Random

import pytest

from game.core.language import LANGUAGES
from game.core.registry import TITLES
from game.core.round import Round
from game.learn.judgement import Judgement
from game.learn.lessons import load_lessons, load_strategy
from game.learn.rulebook import load_topics
from tests.learn.goals import GOALS, wins

each_title = pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)


@cache
def lessons(title):
    return {lesson.id: lesson for lesson in (*load_lessons(title), *load_strategy(title))}


def english(words):
    """The English text, of words that are in every language."""
    assert dict(words.by_language).keys() == LANGUAGES.keys(), words
    return str(words)


def after_replies(lesson, played):
    while played.to_move is lesson.seat.other and lesson.judge(played).judgement is Judgement.RIGHT:
        played = played.play(lesson.next_move(played))
    return played


@each_title
def test_nothing_is_damaged(title):
    problems = []
    assert 5 <= len(load_lessons(title, problems)) <= 9
    own = [topic for topic in load_topics(title, problems) if topic.diagram]
    assert problems == []
    assert (own[0].id, own[-1].id) == ("goal", "notation")


@pytest.mark.parametrize(("game", "name"), [(game, name) for game in GOALS for name in GOALS[game]])
def test_a_lesson_accepts_just_the_moves_that_do_what_it_asks(game, name):
    lesson = lessons(TITLES[game])[name]
    rounds = [lesson.start]
    for turn, goal in zip(lesson.turns, GOALS[game][name], strict=True):
        right = []
        for after in (played.play(move) for played in rounds for move in played.legal_moves):
            feedback = lesson.judge(after)
            assert (feedback.judgement is not Judgement.WRONG) == bool(goal(after)), after.last_move
            if feedback.judgement is Judgement.WRONG:
                assert feedback.words != turn.task, "a wrong try is explained"
            else:
                right.append(after)
        rounds = [after_replies(lesson, played) for played in right]
    assert {lesson.judge(played).judgement for played in rounds} == {Judgement.SOLVED}


FIRST_RELEASE = {
    "clock": "home capture twelve extra-action cooling blocked shared-win win",
    "rhombus": "first-cube binding two-views spoiling stacking no-holes hidden-cubes last-tile",
    "singer": "pillars entering dash going-back scoring own-stop-3 both-stops six-out",
    "konigsberg": "walk turning one-way passing-over shot shallow trap no-walk",
}


@pytest.mark.parametrize("game", FIRST_RELEASE)
def test_the_ids_that_players_progress_is_kept_by_remain(game):
    assert set(FIRST_RELEASE[game].split()) <= set(lessons(TITLES[game]))


@pytest.mark.parametrize("name", ["shot", "shallow", "trap"])
def test_a_lesson_that_asks_for_one_step_offers_a_choice_of_them(name):
    assert sum(len(walk) == 2 for walk in lessons(TITLES["konigsberg"])[name].start.legal_moves) > 1


@pytest.mark.parametrize("name", GOALS["konigsberg"])
def test_a_wrong_walk_is_said_to_win_just_when_it_does(name):
    lesson = lessons(TITLES["konigsberg"])[name]
    for after in map(lesson.start.play, lesson.start.legal_moves):
        if (feedback := lesson.judge(after)).judgement is Judgement.WRONG:
            assert ("even wins" in str(feedback.words)) == wins(after), after.last_move


@each_title
def test_following_the_pointer_finishes_every_lesson(title):
    for lesson in lessons(title).values():
        played = lesson.start
        while (move := lesson.next_move(played)) is not None:
            played = played.play(move)
        assert lesson.judge(played).judgement is Judgement.SOLVED


@each_title
def test_lessons_are_in_every_language_and_fit_the_screen(title):
    for lesson in lessons(title).values():
        assert len(english(lesson.title)) <= 24
        assert len(english(lesson.success)) <= 130
        for turn in lesson.turns:
            assert ". " not in english(turn.task), "one sentence"
            for words in (turn.task, turn.otherwise, *(mistake.why for mistake in turn.mistakes)):
                assert len(english(words)) <= 130


@each_title
def test_topics_are_in_every_language_and_fit_the_screen(title):
    for topic in load_topics(title):
        text, rulings = english(topic.text), [english(ruling) for ruling in topic.rulings]
        assert len(english(topic.title)) <= 24
        assert len(text) <= 380
        assert all(len(ruling) <= 170 for ruling in rulings)
        assert len(text + "".join(rulings)) <= 620
        assert not topic.caption or len(english(topic.caption)) <= 100


@each_title
def test_each_captioned_diagram_shows_its_rule(title):
    for topic in load_topics(title):
        assert not topic.caption or any(topic.id in played.step.special for played in topic.diagram[1:]), topic.id


@each_title
def test_every_special_rule_that_comes_up_has_a_caption(title):
    topics = load_topics(title)
    rounds = [played for topic in topics for played in topic.diagram]
    random = Random(1)
    for _ in range(10):
        rounds.append(Round.begin(title.rules, title.rules.deal(random)))
        while moves := rounds[-1].legal_moves:
            rounds.append(rounds[-1].play(random.choice(moves)))
    came_up = {name for played in rounds for name in played.step.special}
    assert came_up == {topic.id for topic in topics if topic.caption}
