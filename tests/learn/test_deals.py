from dataclasses import replace
from datetime import date
from random import Random

import pytest

from game.core.record import write_record
from game.core.registry import TITLES
from game.learn.deals import daily_deal, fair_deal, fair_start, load_deals, load_starts

PIECES = [str(piece) for piece in range(1, 13)]
DEALS = [",".join(PIECES[turn:] + PIECES[:turn]) for turn in range(1, 12)]


@pytest.fixture
def clock(tmp_path):
    title = replace(TITLES["clock"], levels_root=tmp_path)
    title.levels.mkdir()
    return title


def list_deals(title, lines):
    (title.levels / "deals.txt").write_text("\n".join(lines))


def test_every_listed_deal_comes_up_and_no_other(clock):
    list_deals(clock, DEALS)
    random = Random(1)
    assert {fair_deal(clock, random) for _ in range(100)} == set(DEALS)


def test_comments_are_skipped_and_damage_is_reported(clock):
    list_deals(clock, ["# fair", f"{DEALS[0]}  # a note", "1,2,3", DEALS[1]])
    problems = []
    assert load_deals(clock, problems) == DEALS[:2]
    assert problems == ["clock/deals.txt, line 3: A set-up has 12 numbers with commas between them, but this one has 3"]


def test_without_a_list_the_rules_deal(clock):
    assert fair_deal(clock, Random(1)) == clock.rules.deal(Random(1))


def test_a_game_that_is_not_dealt_has_no_set_up():
    assert fair_deal(TITLES["singer"], Random(1)) == daily_deal(TITLES["singer"], date(2027, 1, 1)) == ""


def test_the_daily_deal_never_changes(clock):
    list_deals(clock, DEALS)
    assert [DEALS.index(daily_deal(clock, date(2027, 1, day))) for day in range(1, 6)] == [6, 6, 8, 8, 2]


def test_people_get_the_forgiving_deals_and_past_days_keep_theirs(clock):
    list_deals(clock, DEALS)
    (clock.levels / "forgiving.txt").write_text(DEALS[0])
    assert {fair_start(clock, Random(seed), forgiving=True).setup for seed in range(20)} == {DEALS[0]}
    assert {daily_deal(clock, date(2027, 1, day)) for day in range(1, 6)} == {DEALS[0]}
    past = [date(2026, 12, day) for day in range(25, 32)]
    assert [daily_deal(clock, day) for day in past] == [fair_deal(clock, Random(day.toordinal())) for day in past]


def test_a_fair_start_is_a_listed_opening_or_else_a_fair_deal(clock, tmp_path):
    list_deals(clock, DEALS[:1])
    assert write_record(fair_start(clock, Random(0))) == f"clock {DEALS[0]}"
    konigsberg = replace(TITLES["konigsberg"], levels_root=tmp_path)
    konigsberg.levels.mkdir()
    (konigsberg.levels / "starts.txt").write_text("konigsberg DJ\nrhombus bT0,0\nkonigsberg DE GF\n")
    assert write_record(fair_start(konigsberg, Random(0))) == "konigsberg DE GF"
    problems = []
    load_starts(konigsberg, problems)
    assert [problem.split(":")[0] for problem in problems] == [f"konigsberg/starts.txt, line {line}" for line in (1, 2)]
