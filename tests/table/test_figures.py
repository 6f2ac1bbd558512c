from dataclasses import replace
from itertools import pairwise

import pygame
import pytest
from pygame import Surface

from game.core import language
from game.core.match import BOT_LEVELS, Cause, Forfeit, Match, Player
from game.table.figures import layers
from game.table.figures.cast import AVATARS, animal, avatar
from game.table.figures.figure import BOUNDS, Figure, draw_portrait
from game.table.figures.lines import LINES
from game.table.figures.poses import POSES, Mood
from game.table.figures.reactions import ENDINGS, MOODS, Event, events, lasting_mood
from game.table.figures.talk import MOST_REMARKS, QUIET_MOVES, Talk
from game.ui.gfx import text
from game.ui.gfx.canvas import Canvas
from tests.matches import DEAL, match_of, whole_match

EVERYONE = {f"bot {level}": animal(level) for level in BOT_LEVELS} | AVATARS
BASE = (640, 500)
TICK = 1 / 60
VERSUS_FOX = (Player("Mei"), Player(level=5))
GOALS = {"clock": 6, "singer": 5, "rhombus": None, "konigsberg": None}


@pytest.fixture
def canvas():
    pygame.init()
    return Canvas(Surface((1280, 720), 0, 32))


def picture(canvas, figure):
    with canvas.frame():
        canvas.backdrop("#000000")
        figure.draw(canvas)
    return pygame.image.tobytes(canvas.surface.subsurface(BOUNDS.move(BASE)), "RGB")


def run(figure, seconds):
    for _tick in range(round(seconds / TICK)):
        figure.tick(TICK)


def moves_of(game):
    """The match before and after each move of a whole match."""
    match = replace(whole_match(game), players=VERSUS_FOX, forfeit=None, agreed=False, furthest=())
    for index, played in enumerate(match.rounds):
        yield from pairwise(replace(match, rounds=(*match.rounds[:index], each)) for each in played.history())


def after_move(record, move, **fields):
    before = match_of(record, **fields)
    return before, before.advanced(before.round.play_written(move))


@pytest.mark.parametrize("name", EVERYONE)
def test_everyone_has_a_face_of_their_own_for_every_mood(name):
    look = EVERYONE[name]
    faces = {layers.portrait(look, pose) for pose in POSES.values()}
    assert len(faces) == len(Mood)
    assert all(layers.arm(look, 0, arm.hand) for pose in POSES.values() for arm in pose.arms)


def test_no_two_portraits_are_alike(canvas):
    seen = set()
    for look in EVERYONE.values():
        with canvas.frame():
            canvas.backdrop("#000000")
            draw_portrait(canvas, look, (32, 32), 48)
        seen.add(pygame.image.tobytes(canvas.surface.subsurface(0, 0, 64, 64), "RGB"))
    assert len(seen) == len(EVERYONE)


def test_an_unknown_avatar_is_the_first():
    assert avatar("from a later version") is AVATARS["buns"]
    assert avatar("cap") is AVATARS["cap"]


def test_every_mood_looks_different(canvas):
    figure, seen = Figure(avatar("cap"), 0, BASE), set()
    for figure.mood in Mood:
        figure.settle()
        seen.add(picture(canvas, figure))
    assert len(seen) == len(Mood)


@pytest.mark.parametrize("mood", Mood)
def test_a_still_figure_never_changes_the_frame(canvas, mood):
    figure = Figure(animal(4), 1, BASE, faces_left=True)
    figure.mood, figure.still = mood, True
    figure.look_at((0, 0))
    figure.tick(TICK)
    picture(canvas, figure)
    for _tick in range(70):
        figure.tick(0.1)
        picture(canvas, figure)
        assert not canvas.changed


def test_a_seed_repeats_the_pictures(canvas):
    def film(seed):
        figure = Figure(animal(1), 0, BASE, seed=seed)
        frames = []
        for _frame in range(60):
            figure.tick(0.1)
            frames.append(hash(picture(canvas, figure)))
        return frames

    assert film(1) == film(1) != film(2)


def test_it_blinks_now_and_then(canvas, monkeypatch):
    shapes, draw_eyes = [], layers.eyes
    monkeypatch.setattr(layers, "eyes", lambda *given: shapes.append(given[1][0]) or draw_eyes(*given))
    figure = Figure(animal(1), 0, BASE)
    for _frame in range(200):
        figure.tick(0.06)
        with canvas.frame():
            figure.draw(canvas)
    assert 2 <= shapes.count("shut") <= 20


@pytest.mark.parametrize("faces_left", [False, True])
def test_it_looks_towards_the_point_whichever_way_it_faces(canvas, faces_left):
    def pupils_x(point):
        figure = Figure(animal(1), 0, BASE, faces_left=faces_left)
        figure.look_at(point)
        figure.settle()
        picture(canvas, figure)
        face = canvas.surface.subsurface(BASE[0] - 50, BASE[1] - 130, 100, 36)
        return pygame.mask.from_threshold(face, "#1d1730", (8, 8, 8)).centroid()[0]

    assert pupils_x((0, 388)) + 10 < pupils_x((1280, 388))


def test_a_reaction_passes():
    figure = Figure(animal(1), 0, BASE)
    figure.mood = Mood.THINK
    figure.react(Mood.WINCE, 1)
    run(figure, 0.9)
    assert figure.showing is Mood.WINCE
    run(figure, 0.2)
    assert figure.showing is Mood.THINK


def test_the_waiting_figure_is_darker(canvas):
    figure = Figure(avatar("buns"), 0, BASE)
    lit = sum(picture(canvas, figure))
    figure.lit = False
    figure.settle()
    assert sum(picture(canvas, figure)) < 0.9 * lit


@pytest.mark.parametrize("game", GOALS)
def test_reactions_are_true_to_the_score(game):
    told = []
    for before, after in moves_of(game):
        index = len(after.rounds) - 1
        old, new = before.round_score(index), after.round_score(index)
        for side, event in enumerate(events(before, after, goal=GOALS[game])):
            told.append(event)
            assert (event in ENDINGS) == (after.outcome is not None)
            assert (event is Event.WON) == (after.winner == side)
            assert (event is Event.ROUND_WON) == (after.between_rounds and after.round_winner == side)
            if event in (Event.SCORED, Event.THREATENS):
                assert new[side] > old[side]
            if event in (Event.CONCEDED, Event.THREATENED):
                assert new[1 - side] > old[1 - side]
            if event is Event.THREATENS:
                assert new[side] == GOALS[game] - 1
        assert events(after, before, goal=GOALS[game]) == (None, None)
    assert told[-1] in ENDINGS
    assert (Event.SCORED in told) == (game != "konigsberg")


@pytest.mark.parametrize(
    ("position", "move", "expected"),
    [
        ("0,2,0,4,0,0,0,0,0,0,0,0", "6", (Event.SCORED, Event.CONCEDED)),
        ("0,2,0,4,0,6,0,8,0,0,0,0", "10", (Event.THREATENS, Event.THREATENED)),
        ("0,2,0,4,0,6,0,8,0,0,0,0", "pass", (None, None)),
        ("1,2,3,4,5,6,7,8,9,10,11,0", "12", (Event.SHARED, Event.SHARED)),
        (f"{DEAL} pass", "pass", (Event.BOTH_LOST, Event.BOTH_LOST)),
    ],
)
def test_events_follow_the_player_and_not_the_seat(position, move, expected):
    assert events(*after_move(f"clock {position}", move), goal=6) == expected
    assert events(*after_move(f"clock {position}", move, starter=1), goal=6) == expected[::-1]


def test_endings_off_the_board():
    match = match_of("konigsberg")
    resigned = replace(match, forfeit=Forfeit(Cause.RESIGN, 0))
    assert events(match, resigned) == (Event.LOST, Event.WON)
    assert events(resigned, resigned) == (None, None)
    assert [lasting_mood(resigned, side) for side in (0, 1)] == [Mood.SULK, Mood.CHEER]
    assert events(match, replace(match, agreed=True)) == (Event.DRAWN, Event.DRAWN)


def test_a_bot_thinks_on_its_turn():
    match = match_of("konigsberg", players=VERSUS_FOX)
    assert lasting_mood(match, 1) is Mood.CALM
    assert lasting_mood(replace(match, starter=1), 1) is Mood.THINK
    assert MOODS.keys() == set(Event)


@pytest.mark.parametrize("game", GOALS)
def test_a_bot_speaks_seldom_and_always_at_the_end(game):
    steps = list(moves_of(game))
    talk, greeting = Talk().about(steps[0][0], 1, Event.GREETING)
    assert greeting in LINES[5][Event.GREETING]
    spoke = [0]
    for count, (before, after) in enumerate(steps, 1):
        talk, line = talk.about(after, 1, events(before, after, goal=GOALS[game])[1])
        spoke += [count] if line else []
    assert spoke.pop() == len(steps)
    assert len(spoke) <= 1 + MOST_REMARKS
    assert all(later - earlier >= QUIET_MOVES for earlier, later in pairwise(spoke))


def test_only_a_bot_speaks_and_only_to_a_person():
    rounds = match_of("konigsberg").rounds
    assert Talk().about(Match(rounds, VERSUS_FOX), 0, Event.GREETING)[1] is None
    assert Talk().about(Match(rounds, (Player(level=1), Player(level=2))), 0, Event.GREETING)[1] is None


def test_every_animal_has_lines_of_its_own_for_the_same_events():
    spoken = {Event.GREETING, Event.SCORED, Event.CONCEDED, Event.THREATENS, Event.THREATENED, *ENDINGS}
    assert all(LINES[level].keys() == spoken for level in BOT_LEVELS)
    lines = [line for own in LINES.values() for choices in own.values() for line in choices]
    assert len(set(lines)) == len(lines)


@pytest.mark.usefixtures("canvas")
@pytest.mark.parametrize("code", language.LANGUAGES)
def test_every_line_is_translated_and_fits_a_bubble(code):
    language.switch(code)
    for line in (line for own in LINES.values() for choices in own.values() for line in choices):
        shown = language._(line)
        assert (shown == line) == (code == "en")
        assert len(text.wrap(shown, 18, True, 200)) <= 3, shown
