"""A point handed to the opponent is what the coach speaks of first."""

import pytest

from game.analysis.factory import engine_for
from game.analysis.hints import hint_from
from game.analysis.sight import BEGINNER, Choice, Sight
from game.analysis.verdict import Verdict
from game.core import language
from game.core.record import read_record
from game.scenes.play.tutor import QUESTION_SIZE, deserves_question, question
from game.search.limits import Limits
from game.table.coaching import fits

EARLY_CUBE = "rhombus bT0,0 oR-1,3 rL1,3"
LATER_CUBE = f"{EARLY_CUBE} rL1,5 bT1,5 oR-1,5 oR1,5 rL2,8 bT2,8 oR0,8 rL-1,5 oR-1,7 oR2,6 rL4,6 bT3,3"
BAD_DROP = "singer d4 e6 a5 c1 f8 h3 a2 g8 ESW1"


@pytest.mark.parametrize(
    ("record", "words"),
    [
        (EARLY_CUBE, "This move finishes a cube for your opponent"),
        (LATER_CUBE, "This move finishes a cube for your opponent"),
        (BAD_DROP, "This move drops your microphone on h2, where your opponent can score it"),
    ],
)
def test_a_point_handed_over_is_told_first_and_questioned(record, words):
    after = read_record(record)
    played, move, engine = after.previous, after.last_move, engine_for(after.rules)
    choice = Choice(played, engine.analyse(played, Limits(nodes=20_000), None), None)
    fault = choice.explainer.fault(move)
    assert fault.words().startswith(words)
    assert choice.explainer.idea_against(move) is fault.idea
    assert deserves_question(Sight(engine, choice, BEGINNER), move)
    assert question(choice, move, costs_star=False).text == fault.words()
    for spoken in language.LANGUAGES:
        language.switch(spoken)
        assert fits(question(choice, move, costs_star=True).text, QUESTION_SIZE)


def test_a_sacrifice_that_costs_next_to_nothing_is_not_questioned():
    after = read_record(BAD_DROP)
    verdicts = [Verdict(move, 0, margin=-0.1 * (move == after.last_move)) for move in after.previous.legal_moves]
    choice = Choice(after.previous, sorted(verdicts, key=lambda verdict: -verdict.margin), None)
    assert choice.explainer.concession(after.last_move)
    assert not deserves_question(Sight(engine_for(after.rules), choice, BEGINNER), after.last_move)


def test_a_hint_says_why_it_lets_a_threat_stand():
    played = read_record(f"{EARLY_CUBE} rL1,5")

    def caveat(move):
        verdicts = [Verdict(played.rules.read(move), 0, margin=0)]
        return hint_from(engine_for(played.rules), played, verdicts, None).caveat

    assert caveat("bT1,5").words() == "Your opponent can still score, but no defence looks better"
    assert caveat("bT-1,3") is None
