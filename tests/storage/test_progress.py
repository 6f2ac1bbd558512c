import datetime
from dataclasses import replace

import pytest

from game.club.person import FIRST
from game.club.results import Rung
from game.core.match import Cause, Forfeit, Origin, Player
from game.storage.progress import Kind
from tests.matches import DEAL, match_of

AGAINST_3 = (Player(person=FIRST), Player(level=3))


def dealt(record, **fields):
    return match_of(record, origin=Origin.DEALT, **fields)


def lost_by(side, players=AGAINST_3, **fields):
    return dealt(f"clock {DEAL} 5", players=players, forfeit=Forfeit(Cause.RESIGN, side), **fields)


def test_the_marks_of_two_copies_merge(start):
    one, other = start().progress, start().progress
    one.mark(Kind.PUZZLE, "a")
    other.mark(Kind.PUZZLE, "b")
    other.mark(Kind.TOPIC, "c")
    assert (one.has(Kind.PUZZLE, "a"), one.has(Kind.LESSON, "a")) == (True, False)
    assert start().progress.keys(Kind.PUZZLE) == {"a", "b"}


@pytest.mark.parametrize(
    ("today", "streak"), [("2026-12-28", 1), ("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(start, today, streak):
    progress = start().progress
    for day in ("2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"):
        progress.mark(Kind.DAILY, day)
    assert progress.streak(datetime.date.fromisoformat(today)) == streak


def test_the_ladder_counts_finished_matches_of_a_person_against_a_bot(start):
    store = start()
    assert store.progress.ladder("clock") == {}
    for match in (
        lost_by(1),
        lost_by(1, starter=1),
        lost_by(1, assisted=True),
        lost_by(0),
        dealt(f"clock {DEAL} pass pass", players=AGAINST_3),
        dealt("clock 1,2,3,4,5,6,7,8,9,10,11,12", players=AGAINST_3),
        lost_by(0, (Player(level=8), Player(person=FIRST))),
        lost_by(0, (Player(), Player())),
        lost_by(0, (Player(level=1), Player(level=2))),
        dealt(f"clock {DEAL} 5", players=AGAINST_3),
    ):
        store.save(match)
    ladder = {3: Rung(wins=2, assisted_wins=1, shared_wins=1, losses=2), 8: Rung(wins=1)}
    assert store.progress.ladder("clock") == start().progress.ladder("clock") == ladder
    assert store.progress.ladder("singer") == {}


@pytest.mark.parametrize(("first_loser", "rung"), [(0, Rung(assisted_wins=1)), (1, Rung(wins=1))])
def test_a_match_counts_once_though_finished_again_or_deleted(start, first_loser, rung):
    store, match = start(), lost_by(first_loser)
    store.save(match)
    store.save(replace(match, forfeit=None, assisted=True))
    store.save(lost_by(1, assisted=True, id=match.id))
    store.delete(match.id)
    assert start().progress.ladder("clock") == {3: rung}


@pytest.mark.parametrize("origin", [Origin.GIVEN, Origin.IMPORTED])
def test_a_match_that_was_not_dealt_here_never_counts(start, origin):
    start().save(replace(lost_by(1), origin=origin))
    assert start().progress.ladder("clock") == {}


@pytest.mark.parametrize(
    ("today", "streak"), [("2026-12-31", 3), ("2026-12-29", 3), ("2026-12-28", 3), ("2026-01-01", 0)]
)
def test_a_streak_stays_whole_when_the_date_goes_back(start, today, streak):
    progress = start().progress
    for day in ("2026-12-30", "2026-12-31", "2027-01-01"):
        progress.mark(Kind.DAILY, day)
    assert progress.streak(datetime.date.fromisoformat(today)) == streak


@pytest.mark.parametrize("same_copy", [True, False])
def test_saving_an_older_value_of_a_match_does_not_clear_its_help(start, same_copy):
    store, won = start(), lost_by(1)
    store.save(replace(won, forfeit=None, assisted=True))
    (store if same_copy else start()).save(won)
    later = start()
    assert (later.load(won.id).assisted, later.progress.ladder("clock")) == (True, {3: Rung(assisted_wins=1)})
