"""The explainer, on noughts and crosses with made-up ideas and verdicts."""

from dataclasses import replace

import pytest

from game.analysis import explanations
from game.analysis.explanations import Explainer
from game.analysis.ideas import Finding, Idea, Playbook, Remark, merit
from game.analysis.reasons import Reason, listed
from game.analysis.verdict import Verdict
from tests.noughts.rules import after


def centre(cell):
    return Finding(True, Remark(Reason("{move} takes the centre."), (cell,))) if cell == "5" else None


def no_edge(cell):
    if cell in "2468":
        return Finding(False, Remark(Reason("{move} lets {opponent} have a corner."), (cell,)), replies=("9",))
    return Finding(True, Remark(Reason("{move} keeps off the edges.")), size=0)


CENTRE, NO_EDGE = Idea("centre", "", "", centre, 2), Idea("no-edge", "", "", no_edge)
PLAYBOOK = Playbook((CENTRE, NO_EDGE), lambda played, move: move)


@pytest.fixture(autouse=True)
def made_up_ideas(monkeypatch):
    monkeypatch.setattr(explanations, "playbook_of", lambda rules: PLAYBOOK)


def explain(move, **standings):
    """Each keyword is a line after an underscore, best first."""
    verdicts = [Verdict(line[1], standing, line=tuple(line[1:])) for line, standing in standings.items()]
    return Explainer(after(""), verdicts).explain(move)


def test_a_best_move_gets_the_weightiest_idea_that_worse_moves_lack():
    found = explain("5", _51=0, _2=-1)
    assert (found.idea, found.better, found.line) == (CENTRE, None, ("5", "1"))
    assert found.words() == "This move takes the centre."


def test_an_idea_that_the_worse_moves_follow_too_explains_nothing():
    found = explain("1", _1=0, _3=-1)
    assert (found.idea, found.words()) == (None, "The point of this move lies too deep for a short reason.")
    found = explain("3", _1=0, _3=-1)
    assert (found.idea, found.better, found.line) == (None, "1", ("1",))


def test_equal_moves_and_an_only_move_are_called_so():
    assert explain("1", _1=0, _3=0).words() == "The moves here are about equal."
    assert explain("5", _5=0, _2=0).words() == "The moves are about equal. This one takes the centre."
    assert explain("5", _5=0).words() == "This is the only move."


def test_moves_that_all_look_lost_are_not_called_equal():
    assert explain("1", _1=-0.9, _3=-0.9).words() == "Every move looks lost here."
    assert explain("5", _5=-0.9, _2=-0.9).words() == "All moves look lost. This one takes the centre."


def test_a_fault_is_told_of_the_move_played_and_acted_out_with_its_punishment():
    found = explain("2", _1=0, _27=-1)
    assert (found.idea, found.follows, found.better, found.line) == (NO_EDGE, False, "1", ("2", "9"))
    assert found.words("Fox") == "This move lets Fox have a corner."
    assert found.words() == "This move lets your opponent have a corner."


def test_the_fault_that_the_engine_punishes_comes_before_a_weightier_idea():
    assert explain("2", _5=0, _29=-1).idea is NO_EDGE
    assert explain("2", _5=0, _27=-1).words() == "The better move takes the centre."


def test_any_of_the_best_moves_may_be_the_better_one():
    assert explain("3", _1=0, _5=0, _3=-1).better == "5"


def test_a_point_that_comes_later_is_told_where_it_happens():
    found = explain("3", _1975=0, _3971=-1)
    assert found.idea is None  # The centre went to the opponent.
    found = explain("3", _195=0, _391=-1)
    assert found.point == 2
    assert found.words() == "After the better move, your likely next move takes the centre."
    found = explain("1", _19735=0, _391=-1)
    assert found.point == 4
    assert found.words() == "In 2 turns, your likely move takes the centre."


def test_a_later_point_is_not_held_against_a_line_that_the_search_broke_off():
    assert explain("3", _195=0, _39=-1).idea is None


def test_the_same_ideas_in_another_order_explain_nothing():
    assert explain("3", _19537=0, _39175=-1).idea is None


def test_a_plain_gain_is_told_before_a_fault_that_is_avoided(monkeypatch):
    playbook = replace(PLAYBOOK, ideas=(replace(CENTRE, plain=True), NO_EDGE))
    monkeypatch.setattr(explanations, "playbook_of", lambda rules: playbook)
    explainer = Explainer(after(""), [Verdict("5", 0), Verdict("2", -1)])
    assert explainer.virtue("5", NO_EDGE).words() == "This move takes the centre. It also keeps off the edges."
    assert explainer.praise("5").words() == "This move takes the centre."


def test_a_plain_gain_that_was_missed_comes_before_a_subtler_one(monkeypatch):
    subtle = Idea(
        "subtle", "", "", lambda cell: Finding(True, Remark(Reason("{move} is deep."))) if cell == "1" else None
    )
    playbook = replace(PLAYBOOK, ideas=(replace(CENTRE, plain=True), subtle))
    monkeypatch.setattr(explanations, "playbook_of", lambda rules: playbook)
    fault = Explainer(after(""), [Verdict("1", 0), Verdict("5", 0), Verdict("3", -1)]).fault("3")
    assert (fault.words(), fault.better) == ("The better move takes the centre.", "5")


def test_the_flaw_of_a_move_is_its_own_even_where_the_better_move_is_the_point():
    explainer = Explainer(after(""), [Verdict("5", 0), Verdict("1", -1), Verdict("2", -1)])
    assert (explainer.fault("2").idea, explainer.flaw("2", "5").idea) == (CENTRE, NO_EDGE)
    assert explainer.flaw("1", "5") is None


def test_a_name_keeps_its_case_and_its_braces():
    remark = Remark(Reason("{opponent} can win."))
    assert (remark.words(), remark.words("eve {0}")) == ("Your opponent can win.", "eve {0} can win.")


def test_merit_weighs_gains_against_faults():
    assert [merit(PLAYBOOK.findings(after(""), cell)) for cell in "512"] == [2, 0, -1]


def test_names_are_listed():
    assert [listed(names).words() for names in ("a", "ab", "abc")] == ["a", "a and b", "a, b and c"]
