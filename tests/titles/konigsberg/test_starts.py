"""The fair starts, and the tool that mines them."""

from random import Random

import pytest

from game.core.record import read_record, write_record
from game.core.registry import TITLES
from game.core.rules import Result
from game.learn.deals import fair_start, lasting_starts
from game.search.kernel import COMPILED
from game.search.limits import Limits
from game.titles.konigsberg.engine import KonigsbergEngine
from game.titles.konigsberg.engine.symmetry import canonical
from game.titles.konigsberg.rules import RULES
from tools.levels.mine_konigsberg_starts import STARTS_FILE, extend, lasts

LINES = STARTS_FILE.read_text(encoding="utf-8").splitlines(keepends=True)
RECORDS = [line for line in LINES if not line.startswith("#")]
needs_speed = pytest.mark.skipif(not COMPILED, reason="a proof takes seconds uncompiled")


def test_the_starts_are_many_short_and_distinct_under_symmetry():
    starts = [read_record(record) for record in RECORDS]
    assert len({canonical(start.position) for start in starts}) == len(starts) >= 200
    assert {(start.ply, start.outcome) for start in starts} == {(4, None)}


@needs_speed
@pytest.mark.parametrize("record", Random(0).sample(RECORDS, 8), ids=str.strip)
def test_a_start_is_a_draw_that_several_walks_hold(record):
    verdicts = KonigsbergEngine(RULES).rank(read_record(record), Limits())
    assert [verdict.proved for verdict in verdicts[:3]] == [Result.DRAW] * 3


def test_people_are_dealt_only_the_starts_that_last():
    title, random = TITLES[RULES.id], Random(0)
    lasting = set(map(write_record, lasting_starts(title)))
    assert len(lasting) >= 60
    assert lasting < set(map(str.strip, RECORDS))
    assert {write_record(fair_start(title, random, forgiving=True)) for _match in range(30)} <= lasting


@needs_speed
def test_the_lasting_starts_are_those_that_bots_play_for_long():
    lasting, engine = set(map(write_record, lasting_starts(TITLES[RULES.id]))), KonigsbergEngine(RULES)
    records = [record.strip() for record in RECORDS[:4]]
    assert [lasts(engine, record) for record in records] == [record in lasting for record in records]


@needs_speed
def test_the_miner_goes_on_from_half_a_line(tmp_path):
    path = tmp_path / "starts.txt"
    path.write_text("".join(LINES[:3]) + LINES[3][:15], encoding="utf-8")
    extend(path, 3)
    assert path.read_text(encoding="utf-8") == "".join(LINES[:4])
