import pytest

from game.bots.engine import Limits, Verdict
from game.bots.factory import engine_for
from game.bots.hints import Hint, find_hint
from game.bots.review import Grade, Review, note_on
from game.bots.worker import Worker
from game.core.rules import Result, Seat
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
    note = note_on(made, best, Seat.SECOND)
    assert (note.grade, note.proved, note.standing, note.remark) == (grade, proved, standing, remark)
    assert note.better == (None if grade is Grade.BEST else best.move)


def test_notes_fill_in_from_the_end_and_show_where_the_round_turned():
    review = Review(after("528197"))
    engine = engine_for(RULES)
    review.advance(engine)
    assert [note is not None for note in review.notes] == [False] * 5 + [True]
    for _ in range(3):
        review.advance(engine)
    assert not review.done()
    assert review.turning_points[0] == 2
    assert review.notes[2].remark == "This gave away a forced win"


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
        ("1425", None, Hint("3", "Wins in 1 move")),
        ("152", None, Hint("3", "Every other move loses")),
        ("15237468", None, Hint("9", "The only move")),
        ("51", None, Hint("2", "Holds the draw")),
        ("51", 10, Hint("2", "Looks best, as far as the search can see")),
    ],
)
def test_a_hint_says_no_more_than_the_search_found(cells, nodes, hint):
    assert find_hint(engine_for(RULES), after(cells), Limits(nodes=nodes), None) == hint
