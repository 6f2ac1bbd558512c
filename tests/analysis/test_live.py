"""Live analysis, and the cache that it shares with hints and reviews."""

import math
import threading
from queue import Queue

import pytest

from game.analysis.background import Resources
from game.analysis.cache import Findings, VerdictCache
from game.analysis.live import PASS_SECONDS, LiveAnalysis
from game.analysis.plain_engine import PlainEngine
from game.analysis.review import Review
from game.analysis.verdict import Verdict
from game.bots.worker import Worker
from game.core.match import Match, Player
from game.core.record import read_record
from game.core.rules import Result
from tests.noughts.rules import RULES, after

PATIENCE = 20


class Slow(PlainEngine):
    """Uses all its time, by a clock of its own, and gives every move that time as its standing."""

    def __init__(self):
        super().__init__(RULES)
        self.now = 0
        self.searches = []
        self.resources = Resources(clock=lambda: self.now)

    def rank(self, played, limits, lead=None):
        self.searches.append(limits.seconds)
        self.now += limits.seconds + 0.001
        return [Verdict(move, limits.seconds / 10, line=(move,)) for move in played.legal_moves]


def finished(work, engine):
    while not work.done():
        work.advance(engine)
    return work


def test_verdicts_come_in_passes_that_grow():
    engine = Slow()
    analysis = LiveAnalysis(after("5"), None, engine.resources)
    assert not analysis.verdicts
    for seconds in PASS_SECONDS:
        assert not analysis.done()
        analysis.advance(engine)
        assert [verdict.standing for verdict in analysis.verdicts] == [seconds / 10] * 8
    assert analysis.done()


def test_a_position_is_taken_up_where_it_was_left():
    engine = Slow()
    left = LiveAnalysis(after("5"), None, engine.resources)
    left.advance(engine)
    left.cancel()
    again = LiveAnalysis(after("5"), None, engine.resources)
    assert again.verdicts == left.verdicts != ()
    finished(again, engine)
    assert LiveAnalysis(after("5"), None, engine.resources).done()
    assert engine.searches == list(PASS_SECONDS)


def test_a_search_that_ends_by_itself_is_the_last():
    analysis = LiveAnalysis(after("1425"), None, Resources(clock=lambda: 0))
    analysis.advance(PlainEngine(RULES))
    assert analysis.done()
    assert analysis.verdicts[0].line == ("3",)


def test_an_interrupted_pass_is_not_kept():
    engine = Slow()
    analysis = LiveAnalysis(after("5"), None, engine.resources)
    analysis.interrupt()
    analysis.advance(engine)
    assert (analysis.verdicts, analysis.done()) == ((), False)


def test_a_finished_round_has_nothing_to_analyse():
    analysis = Worker(threaded=False).analyse(after("14253"))
    assert (analysis.done(), analysis.verdicts) == (True, ())


def test_a_second_review_searches_nothing_and_an_analysis_starts_from_its_verdicts():
    engine, played = Slow(), after("5281")
    first = finished(Review(played, None, engine.resources), engine)
    engine.searches.clear()
    assert finished(Review(played, None, engine.resources), engine).notes == first.notes
    assert not engine.searches
    analysis = LiveAnalysis(played.previous, None, engine.resources)
    from_the_review = analysis.verdicts
    analysis.advance(engine)
    assert analysis.verdicts == from_the_review != ()


def test_merging_keeps_the_proofs_and_lines_of_a_shorter_search():
    won = Verdict("a", 1, Result.FIRST, line=("a", "b"), line_proved=True)
    shorter = Findings([won, Verdict("b", 0.5, line=("b", "a"))], 0.1, 0.1)
    longer = Findings([Verdict("b", 0.3), Verdict("a", 0.2)], 2)
    expected = Findings([won, Verdict("b", 0.3, line=("b", "a"))], 2, 0.1)
    assert shorter.merged(longer) == longer.merged(shorter) == expected


def test_a_full_cache_forgets_the_position_used_longest_ago():
    cache, found = VerdictCache(most_verdicts=4), Findings([Verdict("a", 0), Verdict("b", 0)], math.inf)
    for cells in ("1", "2", "2", "1", "3"):
        cache.add(after(cells), None, found)
    assert [bool(cache.get(after(cells), None).verdicts) for cells in "123"] == [True, False, True]


def test_the_cache_tells_apart_leads_and_histories_that_bear_on_a_verdict():
    cache, found = VerdictCache(), Findings([Verdict("a", 0)], 1)
    deal = "clock 2,3,4,5,6,7,8,9,10,11,12,1"
    for played in (read_record("rhombus"), read_record(deal)):
        cache.add(played, None, found)
    assert not cache.get(read_record("rhombus"), 0).verdicts
    assert cache.get(read_record(deal), 0).verdicts
    waited = read_record("clock 0,2,3,4,5,6,7,8,9,10,11,0;0 pass")
    cache.add(waited, None, found)
    assert not cache.get(type(waited)(waited.rules, waited.step), None).verdicts


@pytest.fixture
def endless(monkeypatch):
    """A worker whose rankings go on until they are stopped, and a queue of the positions that they begin on."""
    begun = Queue()

    def rank(self, played, limits, lead=None):
        begun.put("".join(played.moves))
        while not limits.stop_flag[0]:
            threading.Event().wait(0.001)

    monkeypatch.setattr(PlainEngine, "rank", rank)
    worker = Worker()
    yield worker, lambda: begun.get(timeout=PATIENCE)
    worker.close()


def test_the_newest_position_comes_first_then_the_older_and_then_a_review(endless):
    worker, next_begun = endless
    worker.review(after("123"))
    assert next_begun() == "12"
    older = worker.analyse(after("4"))
    assert next_begun() == "4"
    newer = worker.analyse(after("5"))
    assert next_begun() == "5"
    newer.cancel()
    assert next_begun() == "4"
    older.cancel()
    assert next_begun() == "12"


def test_a_bots_turn_interrupts_an_analysis(endless):
    worker, next_begun = endless
    worker.analyse(after("5"))
    assert next_begun() == "5"
    assert worker.move(Match((after("1425"),), (Player(level=2), Player(level=2)))).result() == "3"
    assert next_begun() == "5"


def test_a_cancelled_hint_stops_its_analysis(endless):
    worker, next_begun = endless
    hint = worker.hint(Match((after("5"),)))
    assert next_begun() == "5"
    hint.cancel()
    assert worker.submit(RULES, 1, lambda *_: "free").result() == "free"


def test_a_second_hint_searches_nothing(monkeypatch):
    worker, match = Worker(threaded=False), Match((after("1425"),))
    first = worker.hint(match).result()
    monkeypatch.delattr(PlainEngine, "_deepen")
    assert worker.hint(match).result() == first
