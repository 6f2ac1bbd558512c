import threading
import weakref

import pytest

from game.analysis import review
from game.analysis.plain_engine import PlainEngine
from game.bots.worker import Worker
from game.core.match import Match, Player
from tests.noughts.rules import RULES, after

FOREVER = 3600
PATIENCE = 20
BOTS = (Player(level=2), Player(level=2))


@pytest.fixture
def worker():
    worker = Worker()
    yield worker
    worker.close()


class Endless:
    """A search that goes on until it is stopped."""

    def __init__(self):
        self.begun = threading.Semaphore(0)

    def think(self, engine, limits):
        self.begun.release()
        while not limits.expired:
            threading.Event().wait(0.001)

    def wait(self):
        assert self.begun.acquire(timeout=PATIENCE)


def test_a_move_is_found_off_the_callers_thread(worker):
    assert worker.move(Match((after("1425"),), BOTS)).result() == "3"
    assert worker.submit(RULES, 1, lambda *_: threading.current_thread()).result() is not threading.current_thread()


def test_a_seed_repeats_a_move(worker):
    match = Match((after(""),), BOTS)
    first, second = ([worker.move(match, seed).result() for seed in range(8)] for _ in range(2))
    assert first == second
    assert len(set(first)) > 1


def test_a_bot_is_told_its_level_and_the_lead(monkeypatch):
    monkeypatch.setattr(PlainEngine, "choose", lambda self, played, level, random, limits, lead: (level, lead))
    match = Match((after("5"),), (Player(level=3), Player(level=7)), starter=1)
    assert Worker(threaded=False).move(match).result() == (3, 0)


def test_cancelling_stops_a_running_job_and_skips_a_waiting_one(worker):
    endless, ran = Endless(), []
    running = worker.submit(RULES, FOREVER, endless.think)
    waiting = worker.submit(RULES, FOREVER, lambda *_: ran.append(True))
    endless.wait()
    assert not running.done()
    waiting.cancel()
    running.cancel()
    assert worker.hint(Match((after("1425"),))).result().move == "3"
    assert not ran


def test_a_job_interrupts_a_review_which_then_goes_on(worker, monkeypatch):
    endless = Endless()
    monkeypatch.setattr(review, "REVIEW_SECONDS", FOREVER)
    monkeypatch.setattr(review, "MOST_SECONDS", FOREVER)
    monkeypatch.setattr(PlainEngine, "rank", lambda self, played, limits, lead: endless.think(self, limits))
    slow = worker.review(after("1425"))
    endless.wait()
    assert worker.move(Match((after("1425"),), BOTS)).result() == "3"
    endless.wait()
    assert (slow.done(), slow.notes) == (False, [None] * 4)
    slow.cancel()
    assert slow.done()


def test_a_failure_reaches_the_caller_and_spares_the_worker(worker):
    with pytest.raises(ZeroDivisionError):
        worker.submit(RULES, 1, lambda *_: 1 / 0).result()
    assert worker.move(Match((after("1425"),), BOTS)).result() == "3"


def test_a_failed_review_ends_and_is_logged(monkeypatch, caplog):
    monkeypatch.setattr(PlainEngine, "rank", lambda *_: 1 / 0)
    assert Worker(threaded=False).review(after("14")).done()
    assert "ZeroDivisionError" in caplog.text


def test_release_lets_the_engines_go():
    worker = Worker(threaded=False)
    engine = worker.submit(RULES, 1, lambda engine, _: weakref.ref(engine)).result()
    assert engine() is not None
    worker.release()
    assert engine() is None


def test_closing_ends_the_thread_in_mid_search():
    worker, endless = Worker(), Endless()
    thread = worker.submit(RULES, 1, lambda *_: threading.current_thread()).result()
    worker.submit(RULES, FOREVER, endless.think)
    endless.wait()
    worker.close()
    assert not thread.is_alive()
