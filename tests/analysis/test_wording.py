"""Sentences that are true of a move, and could still mislead."""

import re

import pytest

from game.analysis.explanations import Explainer
from game.analysis.factory import engine_for
from game.analysis.hints import hint_from
from game.analysis.third_person import in_third_person
from game.analysis.verdict import Verdict
from game.core.record import read_record
from game.core.registry import TITLES
from game.core.rules import Result
from game.learn.puzzle_ideas import explain_right
from game.learn.puzzles import load_puzzles
from game.titles.clock.rules import PASS
from tools.art import translations

CLOCK = "clock 6,9,1,2,8,4,10,3,11,12,7,5"
AFTER_A_NAME = "acts gets has holds scores stops wins can cannot must played a along in on one with {count} {mine}"
"""The words that may follow the mover's name. A verb that is not here may need a form in `third_person`."""


@pytest.mark.parametrize("language", ["zh-Hant", "zh-Hans"])
def test_every_sentence_on_a_move_can_name_its_mover(language):
    for message in translations.read(language):
        english, chinese = (each[0] if message.pluralizable else each for each in (message.id, message.string))
        if "{move}" in english and any(re.search(r"titles/\w+/ideas", path) for path, _line in message.locations):
            named = in_third_person(english)
            assert not re.search(r"\byou|你", named + in_third_person(chinese), re.IGNORECASE)
            assert set(re.findall(r"\{mover\} ([\w{}]+)", named)) <= set(AFTER_A_NAME.split()), named


def explainer(moves, best, worst):
    """Every move but the worst is proved to share the win."""
    played = read_record(f"{CLOCK} {moves}")
    equals = [best, *(move for move in played.legal_moves if move not in (best, worst))]
    verdicts = [Verdict(move, 0, proved=Result.BOTH_WIN) for move in equals]
    return Explainer(played, [*verdicts, Verdict(worst, -1, proved=Result.won_by(played.position.seat.other))])


def test_no_sentence_warns_against_a_move_that_is_proved_as_good():
    assert "played the 8" in explainer("1 9", 6, worst=8).praise(6).words()
    assert "played the 8" not in explainer("1 9", 6, worst=1).praise(6).words()


def test_the_better_move_is_not_credited_with_what_the_slip_did_too():
    assert explainer("1 9 6 9", 5, worst=1).fault(1).words().startswith("The better move leaves your opponent's 1")


def test_a_named_mover_takes_the_place_of_you():
    words = explainer("1", 9, worst=PASS).praise(9).words(mover="Fox")
    assert words.startswith("This move lands the 9 on Fox's 7, which Fox can then drop home.")


def test_a_hint_ends_the_round_with_no_winner_only_as_a_last_resort():
    played = read_record(f"{CLOCK} pass")
    other = played.legal_moves[0]

    def hint(result, standing):
        verdicts = [Verdict(PASS, -0.5, proved=Result.BOTH_LOSE), Verdict(other, standing, proved=result)]
        return hint_from(engine_for(played.rules), played, verdicts, None)

    assert hint(Result.BOTH_LOSE, -0.5).move == other
    last = hint(Result.won_by(played.position.seat.other), -1)
    assert (last.move, last.outcome.words()) == (PASS, "You both lose at once")


def test_a_count_that_the_reply_has_changed_is_dated():
    told = []
    for puzzle in load_puzzles(TITLES["clock"])[::10]:
        start, tried, replied, *_rest = [*puzzle.line, None]
        if puzzle.moves > 1 and tried.to_move is not puzzle.player and tried.score != replied.score:
            told.append(explain_right(puzzle, start, tried.last_move, [replied.last_move]))
    assert {each.subject.words() for each in told if each.idea} == {"Before the reply, your move"}
