from dataclasses import replace

import pytest

from game.analysis.background import Resources
from game.analysis.factory import engine_for
from game.analysis.grades import Grade, note_on
from game.analysis.plain_engine import PlainEngine
from game.analysis.review import REVIEW_SECONDS, Review
from game.analysis.stakes import Stake
from game.analysis.verdict import Verdict
from game.bots.worker import Worker
from game.core.record import read_record
from game.core.rules import Result, Seat
from game.search.limits import Limits
from tests.analysis.hinting import hint_within
from tests.analysis.records import VERDICTS
from tests.noughts.rules import RULES, after

WON = Verdict("won", 1, Result.SECOND)
LOST = Verdict("lost", -1, Result.FIRST)
SHARED = Verdict("shared", 0.1, Result.BOTH_WIN)
SPOILT = Verdict("spoilt", 0.05, Result.BOTH_LOSE)
OPEN = Verdict("open", 0.2)
AHEAD = Verdict("ahead", 0.95)
BEHIND = Verdict("behind", -0.95)


@pytest.mark.parametrize(
    ("made", "best", "grade", "proved", "standing", "remark"),
    [
        (WON, WON, Grade.BEST, True, -1, "This keeps a forced win"),
        (SHARED, WON, Grade.BLUNDER, True, 0, "This gave away a forced win"),
        (SPOILT, SHARED, Grade.BLUNDER, True, 0, "This gave away the shared win"),
        (LOST, SHARED, Grade.BLUNDER, True, 1, "This lets the opponent force a win"),
        (OPEN, WON, Grade.BLUNDER, False, -0.2, "Another move was a sure win, and this may not be"),
        (AHEAD, WON, Grade.BEST, False, -0.95, "This looks like a win, though another move was a sure one"),
        (LOST, LOST, Grade.BEST, True, 1, "No move was better: they all lose to perfect play"),
        (LOST, BEHIND, Grade.BEST, False, 1, "This loses to perfect play, but the other moves look as bad"),
        (LOST, OPEN, Grade.BLUNDER, False, 1, "This lets the opponent force a win"),
        (Verdict("near", 0.15), OPEN, Grade.BEST, False, -0.15, "The search found nothing clearly better"),
        (Verdict("slack", 0.05), OPEN, Grade.INACCURACY, False, -0.05, "Another move looks a little better"),
        (Verdict("poor", -0.1), OPEN, Grade.MISTAKE, False, 0.1, "Another move looks clearly better"),
    ],
)
def test_a_note_on_a_move_by_second(made, best, grade, proved, standing, remark):
    note = note_on(made, [best, made], Seat.SECOND, Stake.ROUND)
    assert (note.grade, note.proved, note.standing, note.reason.words()) == (grade, proved, standing, remark)
    assert note.better == (None if grade is Grade.BEST else best.move)


@pytest.mark.parametrize(("margin", "grade"), [(-1.5, Grade.BEST), (-3, Grade.INACCURACY)])
def test_a_point_lost_is_not_called_best_in_a_match_that_is_nearly_lost(margin, grade):
    best, made = Verdict("best", -0.95, margin=-1), Verdict("made", -0.99, margin=margin)
    assert note_on(made, [best, made], Seat.FIRST, Stake.MATCH).grade is grade


def test_notes_fill_in_from_the_end_and_show_where_the_round_turned():
    review = Review(after("528197"))
    engine = engine_for(RULES)
    review.advance(engine)
    assert [note is not None for note in review.notes] == [False] * 5 + [True]
    for _ in range(3):
        review.advance(engine)
    assert not review.done()
    assert review.turning_points[0] == 2
    assert review.notes[2].reason.words() == "This gave away a forced win"


def test_an_interrupted_move_is_graded_again():
    review = Review(after("14253"))
    review.interrupt()
    review.advance(engine_for(RULES))
    assert review.notes[-1] is None
    review.resume()
    review.advance(engine_for(RULES))
    assert review.notes[-1].proved


def test_a_round_without_moves_is_reviewed_at_once():
    review = Worker(threaded=False).review(after(""))
    assert (review.done(), review.notes, review.turning_points) == (True, [], [])


@pytest.mark.parametrize(
    ("cells", "nodes", "hint"),
    [
        ("1425", None, ("3", "Wins in 1 move")),
        ("152", None, ("3", "Every other move loses")),
        ("15237468", None, ("9", "Holds the draw")),
        ("51", None, ("2", "Holds the draw")),
        ("51", 10, ("2", None)),
    ],
)
def test_a_hint_says_no_more_than_the_search_found(cells, nodes, hint):
    found = hint_within(engine_for(RULES), after(cells), Limits(nodes=nodes), None)
    assert (found.move, found.outcome and found.outcome.words()) == hint


def test_a_proved_draw_is_not_proved_best_while_another_move_may_win():
    drawn, doubtful = Verdict("drawn", 0, Result.DRAW), Verdict("doubtful", -0.3)
    assert not note_on(drawn, [drawn, doubtful], Seat.SECOND, Stake.ROUND).proved
    assert note_on(drawn, [replace(drawn, optimal=True), doubtful], Seat.SECOND, Stake.ROUND).proved


def test_a_move_that_hindsight_refutes_is_not_its_own_better_move():
    class Misled(PlainEngine):
        def rank(self, played, limits, lead=None):
            return super().rank(played, limits, lead) if played.ply > 3 else [Verdict("9", 0.3), Verdict("3", 0.1)]

    review = Review(after("15293"))
    review.advance(Misled(RULES))
    review.advance(Misled(RULES))
    assert (review.notes[3].grade, review.notes[3].better) == (Grade.BLUNDER, "3")


def test_a_round_of_any_length_shares_one_budget():
    class Thorough:
        seconds = 0

        def rank(self, played, limits, lead):
            self.seconds += limits.seconds + 0.001
            return [Verdict(move, 0) for move in played.legal_moves]

    engine = Thorough()
    review = Review(
        read_record((VERDICTS / "long-singer.txt").read_text()), resources=Resources(clock=lambda: engine.seconds)
    )
    while not review.done():
        review.advance(engine)
    assert len(review.notes) > 300
    assert all(review.notes)
    assert REVIEW_SECONDS * 0.9 < engine.seconds <= REVIEW_SECONDS
