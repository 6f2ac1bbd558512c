"""Königsberg's search, held to the vectors and to a plain search of the readable rules."""

from random import Random

import pytest

from game.analysis.grades import Grade
from game.analysis.hints import hint_from
from game.analysis.review import Review
from game.analysis.sight import BEGINNER
from game.bots.arena import bot_mover, play_pair
from game.core.record import read_record
from game.core.round import Round
from game.core.rules import Result, Seat, Step
from game.search.kernel import COMPILED
from game.search.limits import Limits
from game.titles.konigsberg.engine import KonigsbergEngine
from game.titles.konigsberg.engine.book import Book
from game.titles.konigsberg.engine.kernel import Bridges
from game.titles.konigsberg.engine.symmetry import SYMMETRIES, image
from game.titles.konigsberg.rules import GAPS, RULES
from tests.analysis.hinting import hint_within
from tests.vectors import rows
from tools.measure.konigsberg import beginner

WINS = [row for row in rows("konigsberg-wins") if COMPILED or row["walks"] == 3]
BEYOND_THE_BOOK = [row for row in WINS if row["record"].count(" ") > 1]
WON_IN_TWO = "DE GF EFJ FI JIH IED HEB DA BAD AEH DABC HDE CFG EIJGF GCFED FBA"
DRAWN = "DAEBCGFJIH GCBEIJ HIFEBAD JIHEF DHIJFG FBC GFCBEDH CGJI HEBC"
ENGINE = KonigsbergEngine(RULES)
BOOKLESS = KonigsbergEngine(RULES)
BOOKLESS.book = Book()

needs_speed = pytest.mark.skipif(not COMPILED, reason="takes minutes uncompiled")


def after(walks):
    return read_record(f"konigsberg {walks}")


def safe_walks(position):
    return [walk for walk in position.walks() if not RULES.play(position, walk).position.shot()]


def careful_round(seed):
    """Short safe walks at random, so that the round gets as far as the shallow bridges."""
    random, played = Random(seed), Round.begin(RULES)
    while not played.outcome and played.ply < 24:
        walks = sorted(played.legal_moves, key=lambda walk: len(walk) + 3 * random.random())
        played = next((each for each in map(played.play, walks) if not each.position.shot()), played.play(walks[0]))
    return played.history()[:-1]


LATE = [played for seed in range(12) for played in careful_round(seed) if len(played.position.bridges) >= 13]


def wins_by_the_rules(position, seat, moves):
    if outcome := RULES.outcome(position):
        return outcome.result.winner is seat
    following = (RULES.play(position, walk).position for walk in position.walks())
    if position.seat is seat:
        return moves > 0 and any(wins_by_the_rules(each, seat, moves - 1) for each in following)
    return all(wins_by_the_rules(each, seat, moves) for each in following)


def test_the_kernel_finds_the_safe_walks_of_the_rules():
    assert {played.position.left for played in LATE} >= {(0, 0), (0, 6)}
    for played in careful_round(0) + LATE:
        found = [ENGINE.decode(played.position, packed) for packed in Bridges([played.position]).safe_moves()]
        assert sorted(found) == sorted(safe_walks(played.position))


@pytest.mark.parametrize("moves", range(3))
@pytest.mark.parametrize("seat", Seat)
def test_the_solver_agrees_with_a_plain_search(seat, moves):
    expected = [wins_by_the_rules(played.position, seat, moves) for played in LATE]
    assert [ENGINE.wins_within(played.position, seat, moves, Limits()) for played in LATE] == expected


@pytest.mark.parametrize("engine", [ENGINE, BOOKLESS], ids=["book", "search"])
@pytest.mark.parametrize("row", WINS, ids=lambda row: row["record"])
def test_a_known_win_is_proved_and_played_fastest(engine, row):
    played = read_record(row["record"])
    verdict = engine.solve(played.position, Limits())
    assert (verdict.proved, verdict.moves_to_win) == (row["value"], (row["walks"] + 1) // 2)
    assert verdict.move in row["fastest"]
    assert engine.choose(played, 8, Random(0), Limits()) in row["fastest"]


@needs_speed
@pytest.mark.parametrize("row", BEYOND_THE_BOOK[:4], ids=lambda row: row["record"])
def test_a_ranking_knows_every_fastest_walk(row):
    played = read_record(row["record"])
    verdicts = ENGINE.rank(played, Limits())
    assert sorted(verdict.move for verdict in verdicts) == sorted(played.legal_moves)
    assert all(verdict.proved for verdict in verdicts)
    fastest = [each for each in verdicts if (each.proved, each.moves_to_win) == (row["value"], (row["walks"] + 1) // 2)]
    assert sorted(verdict.move for verdict in fastest) == row["fastest"]
    assert fastest == verdicts[: len(fastest)]


def test_a_search_that_is_cut_short_claims_nothing():
    position = after("DA GC").position
    assert ENGINE.solve(position, Limits(nodes=1000)) is None
    assert ENGINE.wins_within(position, Seat.FIRST, 5, Limits(nodes=1000)) is None
    best = ENGINE.rank(after("DA GC"), Limits(nodes=1000))[0]
    assert best.proved is None
    assert -1 < best.standing < 1


@needs_speed
@pytest.mark.parametrize(("walks", "nodes", "moves"), [("DA GJ", 20_000, 1), ("DE GF", 20_000, 1), ("DA GJ", None, 2)])
def test_a_bot_that_proves_nothing_still_avoids_a_quick_loss(walks, nodes, moves):
    played = after(walks)
    position = played.play(ENGINE.choose(played, 8, Random(0), Limits(nodes=nodes))).position
    assert ENGINE.wins_within(position, position.seat, moves, Limits()) is False


def test_an_answer_does_not_depend_on_earlier_questions():
    first = ENGINE.rank(LATE[0], Limits(nodes=300))
    ENGINE.rank(LATE[0], Limits())
    assert ENGINE.rank(LATE[0], Limits(nodes=300)) == first


def test_mirror_images_share_a_key():
    position = after("DAEH GCFJ").position
    assert len({ENGINE.canonical(image(position, symmetry)) for symmetry in SYMMETRIES}) == 1
    assert ENGINE.canonical(position) != ENGINE.canonical(after("DAEH GCFI").position)


def test_the_top_level_holds_a_draw_to_the_third_repetition():
    played = after(DRAWN)
    assert ENGINE.solve(played.position, Limits()).proved is Result.DRAW
    while not played.outcome:
        played = played.play(ENGINE.choose(played, 8, Random(0), Limits()))
    assert played.outcome.result is Result.DRAW


def quiet_round(positions):
    """A round that went through these positions without progress, whether or not walks lead from each to the next."""
    played = None
    for quiet, position in enumerate(positions):
        played = Round(RULES, Step(position), played, None, quiet, quiet)
    return played


@pytest.mark.parametrize(("quiet", "result"), [(0, Result.FIRST), (98, Result.DRAW)])
def test_the_hundredth_quiet_move_comes_before_a_slower_win(quiet, result):
    played = quiet_round([after(DRAWN).position] * quiet + [after(WON_IN_TWO).position])
    assert ENGINE.rank(played, Limits())[0].proved is result


@pytest.mark.parametrize(("stood", "result"), [(1, Result.FIRST), (2, Result.DRAW)])
def test_a_winning_walk_only_draws_if_its_position_has_stood_twice(stood, result):
    again = after(f"{WON_IN_TWO} DEFG").position
    played = quiet_round([again, after(DRAWN).position] * stood + [after(WON_IN_TWO).position])
    assert next(each for each in ENGINE.rank(played, Limits()) if each.move == "DEFG").proved is result


@needs_speed
@pytest.mark.parametrize("level", [5, 6, 7])
def test_a_high_level_finishes_a_won_round(level):
    for row in BEYOND_THE_BOOK:
        played = read_record(row["record"])
        while not played.outcome:
            own = played.position.seat.name.lower() == row["value"]
            played = played.play(ENGINE.choose(played, level if own else 8, Random(0), Limits()))
        assert played.outcome.result == row["value"]


WON_IN_ONE = [played for played in LATE if wins_by_the_rules(played.position, played.position.seat, 1)]


def ends_in_a_win(played, walk):
    end = played.play(walk)
    return bool(end.outcome) and not end.position.shot()


def test_an_attentive_level_takes_a_win_in_one_and_ends_the_round_if_it_can():
    ended = set()
    for played in WON_IN_ONE:
        can_end = any(ends_in_a_win(played, walk) for walk in played.legal_moves)
        chosen = played.play(ENGINE.choose(played, 4, Random(0), Limits()))
        assert wins_by_the_rules(chosen.position, played.position.seat, 0)
        assert bool(chosen.outcome) == can_end
        ended.add(can_end)
    assert ended == {False, True}


def test_the_lowest_level_overlooks_only_a_win_by_a_long_walk_or_a_quiet_one():
    overlooked = 0
    for played in WON_IN_ONE:
        position, seat = played.position, played.position.seat
        wins = [walk for walk in played.legal_moves if wins_by_the_rules(played.play(walk).position, seat, 0)]
        places_a_bridge = len(position.bridges) < len(GAPS)
        obvious = any(ends_in_a_win(played, walk) or (places_a_bridge and len(walk) - 1 <= 2) for walk in wins)
        misses = sum(ENGINE.choose(played, 1, Random(seed), Limits()) not in wins for seed in range(8))
        assert not (obvious and misses)
        overlooked += misses
    assert overlooked


def test_the_lowest_level_gives_long_shots_but_never_a_short_one():
    open_rounds = [played for played in LATE if safe_walks(played.position)]
    walks = [(played, ENGINE.choose(played, 1, Random(seed), Limits())) for played in open_rounds for seed in range(4)]
    shots = [shot for played, walk in walks if (shot := played.play(walk).position.shot())]
    assert min(len(shot) - 1 for shot in shots) == 3


def test_a_beginner_can_beat_the_lowest_level():
    movers = [beginner, bot_mover(RULES, 1)]
    assert {score for seed in range(4) for score in play_pair(RULES, movers, Random(seed), True)} == {0, 1}


@pytest.mark.parametrize("level", range(1, 9))
def test_openings_vary_with_the_seed_and_repeat_under_one(level):
    def openings():
        return [ENGINE.choose(Round.begin(RULES), level, Random(seed), Limits()) for seed in range(8)]

    assert openings() == openings()
    if level == 8:
        assert set(openings()) == {"DEBCGJ", "DEIJGC"}
    else:
        assert len(set(openings())) > 3


@pytest.mark.parametrize(
    ("walks", "reason"),
    [
        ("", "Wins in 5 moves"),
        ("DEIJGF GJIHEFC", "Wins in 2 moves"),
        (DRAWN.removesuffix(" CGJI HEBC"), "Holds the draw"),
    ],
)
def test_a_hint_gives_its_reason(walks, reason):
    assert hint_within(ENGINE, after(walks), Limits(nodes=3000), None).outcome.words() == reason


def test_a_beginners_first_hint_is_sound_and_keeps_the_solution_secret():
    verdicts = ENGINE.analyse(after(""), Limits(nodes=3000))
    hint = hint_from(ENGINE, after(""), verdicts, None, BEGINNER)
    assert next(verdict.proved for verdict in verdicts if verdict.move == hint.move) is Result.DRAW
    assert (hint.outcome, hint.explanation.line) == (None, (hint.move,))


class Hurried(KonigsbergEngine):
    """Limited by nodes, so that a review repeats."""

    def rank(self, played, limits, lead=None):
        return super().rank(played, Limits(nodes=1000 if played.ply < 2 else None), lead)


@needs_speed
def test_a_review_proves_even_a_move_that_its_ranking_left_open():
    engine, played = Hurried(RULES), after("DABCFJ GCBEAD JFEDH")
    assert not next(each for each in engine.rank(after("DABCFJ"), None) if each.move == "GCBEAD").proved
    review = Review(played)
    while not review.done():
        review.advance(engine)
    assert [(note.grade, note.proved, note.standing) for note in review.notes] == [
        (Grade.BLUNDER, True, -1),
        (Grade.BLUNDER, True, 1),
        (Grade.BEST, True, 1),
    ]
    assert review.notes[0].better in ("DEBCGJ", "DEIJGC")
