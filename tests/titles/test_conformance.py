"""What must hold of every game in the registry."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.core.match import Match
from game.core.record import read_record, write_record
from game.core.registry import TITLES
from game.core.round import Round
from game.core.rules import RecordError

LONGEST_MATCH = 5000


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
@settings(max_examples=6)
@given(random=st.randoms(use_true_random=True), keep=st.booleans())
def test_a_random_match(title, random, keep):
    rules = title.rules
    steps = [Match((Round.begin(rules, rules.deal(random)),))]
    while not (match := steps[-1]).outcome:
        assert len(steps) < LONGEST_MATCH
        if match.between_rounds:
            steps.append(match.next_round(keep, rules.deal(random)))
            continue
        moves = match.round.legal_moves
        assert len(set(moves)) == len(moves) > 0
        for move in moves:
            assert rules.read(rules.write(move)) == rules.read(rules.write(move).swapcase()) == move
        steps.append(match.advanced(match.round.play(random.choice(moves))))

    for played in match.rounds:
        again = read_record(write_record(played))
        assert (again.position, again.outcome, again.moves) == (played.position, played.outcome, played.moves)

    for earlier in reversed(steps[:-1]):
        match = match.undone()
        assert match.rounds == earlier.rounds
    assert match.undone() is None
    for later in steps[1:]:
        match = match.redone()
        assert match.rounds == later.rounds
    assert match.redone() is None


@pytest.mark.parametrize("title", TITLES.values(), ids=TITLES)
@settings(max_examples=25)
@given(random=st.randoms(use_true_random=True), text=st.text(max_size=8))
def test_a_move_is_played_exactly_when_it_is_listed(title, random, text):
    rules = title.rules
    played = Round.begin(rules, rules.deal(random))
    seen = {text}
    for _ in range(random.randrange(20)):
        if moves := played.legal_moves:
            seen.update(map(rules.write, random.sample(moves, min(8, len(moves)))))
            played = played.play(random.choice(moves))
    legal = set(played.legal_moves)
    for written in seen:
        try:
            assert played.play_written(written).last_move in legal
        except RecordError as error:
            assert str(error).startswith(f"Move {played.ply + 1} (")
            assert written not in map(rules.write, legal)
