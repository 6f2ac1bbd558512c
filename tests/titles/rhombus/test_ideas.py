"""What the ideas of Tri-Rhombus say, held to the readable rules."""

from functools import cache
from random import Random

import pytest

from game.core.record import read_record
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import Seat
from game.learn.judgement import Judgement
from game.learn.lessons import load_strategy
from game.titles.rhombus.cover import Cover
from game.titles.rhombus.ideas import IDEAS, threats
from game.titles.rhombus.lattice import CORNERS, Colour, Tile, cubes
from game.titles.rhombus.rules import RULES, Position

LESSONS = {lesson.id: lesson for lesson in load_strategy(TITLES["rhombus"])}


@cache
def solid(tiles, seat):
    return cubes(tile.turned() if seat else tile for tile in tiles)


def gain(position, tile, seat):
    return len(solid((*position.tiles, tile), seat) - solid(position.tiles, seat))


def then(position, tile):
    return Position((*position.tiles, tile), position.surplus)


@cache
def fitting(position):
    """Whoever holds them."""
    cover = Cover.of(position.tiles)
    shapes = {colour: position.shapes(colour)[0] for colour in Colour}
    touching = {
        Tile(colour, shape, x - dx, y - dy)
        for colour, shape in shapes.items()
        for x, y in cover.points
        for dx, dy in CORNERS[shape]
    }
    return sorted(tile for tile in touching if not cover.refusal(tile))


def gaps(position, seat):
    """Those for which the seat has a tile."""
    held = (tile for tile in fitting(position) if position.left(seat, tile.colour))
    return {tile: gained for tile in held if (gained := gain(position, tile, seat))}


def can_finish(position, tile, seat):
    return (
        position.left(seat, tile.colour) and not Cover.of(position.tiles).refusal(tile) and gain(position, tile, seat)
    )


def gets_a_cube(position, reply, seat, likely):
    after = then(position, reply)
    return gain(position, reply, seat) or any(can_finish(after, tile, seat) for tile in likely) or gaps(after, seat)


@cache
def sampled():
    """Two seeded rounds, and the lessons' starts, which have the rare sentences."""
    rounds = [lesson.start for lesson in LESSONS.values()]
    for seed in range(2):
        played, random = read_record("rhombus bT0,0 " + ("oL0,0", "rL1,3")[seed]), Random(seed)
        while not played.outcome:
            rounds.append(played)
            played = played.play(random.choice(played.legal_moves))
    return rounds


@cache
def by_sentence():
    found = {}
    for played in sampled():
        for move in played.legal_moves:
            for idea, finding in IDEAS.findings(played, move).items():
                found.setdefault((idea.id, finding.remark.reason.message), []).append((played.position, move, finding))
    return found


def said(idea, words="", most=8):
    """Some findings of each of the idea's sentences that has those words, with the tiles that they light."""
    groups = [group for (id, message), group in by_sentence().items() if id == idea and words in message]
    assert groups
    for group in groups:
        for position, move, finding in Random(0).sample(group, min(most, len(group))):
            lit = [RULES.read(place) for place in finding.remark.places if " " not in place]
            yield position, move, finding, lit


def colour_in(finding, name="colour"):
    return Colour[finding.remark.reason.arguments[name].message.upper()]


def count_in(finding):
    return finding.remark.reason.arguments["count"]


def cubes_lit(finding, seat):
    return {place.split()[2] for place in finding.remark.places if place.startswith(f"cube {seat} ")}


def points_of(new):
    return {f"{x},{y}" for x, y, _nearness in new}


def test_a_finished_cube_is_the_one_that_is_lit():
    for position, move, finding, lit in (*said("third-face"), *said("chain")):
        seat = position.seat
        new = then(position, move).cubes(seat) - position.cubes(seat)
        assert lit == [move] and cubes_lit(finding, seat) and cubes_lit(finding, seat) <= points_of(new)
        assert finding.remark.reason.arguments.get("count", len(new)) == len(new)


def test_a_cube_that_is_left_for_later_is_named_beside_the_new_gap():
    for position, move, finding, (new, kept) in said("own-face", "ready cube"):
        seat, after = position.seat, then(position, move)
        assert can_finish(position, kept, seat) and can_finish(after, kept, seat)
        assert can_finish(after, new, seat) and not can_finish(position, new, seat)
        assert colour_in(finding) is new.colour


@pytest.mark.parametrize(("idea", "own"), [("own-face", True), ("no-second-face", False)])
def test_an_opened_gap_is_new_and_can_be_filled(idea, own):
    for position, move, finding, (gap,) in said(idea, "sets up a cube"):
        seat = position.seat if own else position.seat.other
        assert can_finish(then(position, move), gap, seat) == count_in(finding)
        assert not can_finish(position, gap, seat)
        assert colour_in(finding) is gap.colour and finding.follows == own


def test_a_safe_tile_opens_no_gap():
    for position, move, _finding, _lit in said("no-second-face", "no new cube", 20):
        other = position.seat.other
        assert gaps(then(position, move), other).keys() <= gaps(position, other).keys()


@pytest.mark.parametrize(("words", "still_open"), [("spoils", False), ("does not stop", True)])
def test_the_opponents_gap_is_spoiled_or_left(words, still_open):
    for position, move, finding, (gap,) in said("spoil", words):
        other = position.seat.other
        assert can_finish(position, gap, other) and colour_in(finding) is gap.colour
        assert bool(can_finish(then(position, move), gap, other)) == still_open
        assert not gain(position, move, other)


def test_a_gift_is_counted_and_an_avoided_one_was_legal():
    for position, move, finding, _lit in said("spoil", "other side"):
        assert gain(position, move, position.seat.other) == count_in(finding)
    for position, move, _finding, (gap,) in said("spoil", "keeps out"):
        assert gap != move and gap in RULES.legal_moves(position) and gain(position, gap, position.seat.other)


def test_no_reply_stops_a_sure_cube():
    for position, move, finding, lit in said("sure-cube", most=2):
        after, seat = then(position, move), position.seat
        assert all(can_finish(after, gap, seat) for gap in lit)
        assert len(lit) == finding.remark.reason.arguments.get("count", 1)
        for reply in RULES.legal_moves(after):
            if "cannot spoil" in finding.remark.reason.message:
                assert reply == lit[0] or can_finish(then(after, reply), lit[0], seat)
            assert gets_a_cube(after, reply, seat, lit)


def test_the_missing_colour_would_have_stopped_the_cube():
    for position, move, finding, lit in said("missing-colour", most=3):
        after, seat = then(position, move), position.seat
        stopping = {tile.colour for tile in fitting(after) if not gets_a_cube(after, tile, seat, lit)}
        assert colour_in(finding) in stopping
        assert not any(after.left(seat.other, colour) for colour in stopping)


def test_the_piles_are_counted_before_the_move():
    for position, move, finding, _lit in said("keep-colours"):
        spent, other = (position.left(position.seat, colour_in(finding, name)) for name in ("colour", "other"))
        spare = finding.remark.reason.arguments["spare"]
        assert colour_in(finding) is move.colour
        assert (spare, count_in(finding)) == ((spent, other) if finding.follows else (other, spent))
        assert spare > count_in(finding)


def test_the_threats_are_the_opponents_gaps_with_the_biggest_first():
    for played in sampled()[::3]:
        named = {RULES.read(remark.places[1]): remark.reason.arguments["count"] for remark in threats(played)}
        assert all(remark.places[0].startswith("cube") for remark in threats(played))
        assert named == gaps(played.position, played.position.seat.other)
        assert list(named.values()) == sorted(named.values(), reverse=True)
    assert threats(Round.begin(RULES)) == []


def followed(played, move):
    return {idea.id for idea, finding in IDEAS.findings(played, move).items() if finding.follows}


GOALS = {
    "third-face": lambda ideas: "third-face" in ideas,
    "own-face": lambda ideas: "own-face" in ideas,
    "spoil": lambda ideas: "spoil" in ideas,
    "no-second-face": lambda ideas: {"own-face", "no-second-face"} <= ideas,
    "chain": lambda ideas: "chain" in ideas,
    "sure-cube": lambda ideas: "sure-cube" in ideas,
    "keep-colours": lambda ideas: {"own-face", "keep-colours"} <= ideas,
    "missing-colour": lambda ideas: "missing-colour" in ideas,
}


def test_each_idea_has_a_lesson_that_accepts_just_the_moves_that_show_it():
    assert list(LESSONS) == [f"idea-{idea.id}" for idea in IDEAS.ideas]
    for idea, goal in GOALS.items():
        lesson = LESSONS[f"idea-{idea}"]
        assert lesson.seat is Seat.FIRST, "the texts say left and top"
        for move in lesson.start.legal_moves:
            accepted = lesson.judge(lesson.start.play(move)).judgement is not Judgement.WRONG
            assert accepted == goal(followed(lesson.start, move)), (idea, move)
