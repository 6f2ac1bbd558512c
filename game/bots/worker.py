"""The thread on which all thinking is done, so that none of it holds up a frame."""

import logging
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, Generic

from game.analysis.engine import AnyEngine
from game.analysis.factory import engine_for
from game.analysis.hints import HINT_SECONDS, Hint, find_hint
from game.analysis.review import Review
from game.bots.levels import MOVE_SECONDS, random_for
from game.core.match import Match
from game.core.round import AnyRound
from game.core.rules import AnyRules, T
from game.search.limits import Limits

SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.0005
"""How long uncompiled search may keep the GIL from the window. At Python's own 5 ms, a frame takes 66 ms.

On Windows, CPython rounds this wait down to whole milliseconds (Python/condvar.h), so less would be a busy wait.
"""


class Job(Generic[T]):
    """An answer that is being worked out."""

    def __init__(self, seconds: float) -> None:
        self._limits = Limits(seconds=seconds)
        self._answer: Future[T] = Future()

    def done(self) -> bool:
        return self._answer.done()

    def result(self) -> T:
        """Waits for the answer, and raises whatever the search raised. A cancelled job's answer means nothing."""
        return self._answer.result()

    def cancel(self) -> None:
        """Returns at once."""
        self._limits.cancel()
        self._answer.cancel()

    def run(self, think: Callable[[Limits], T]) -> None:
        if self._answer.set_running_or_notify_cancel():
            try:
                self._answer.set_result(think(self._limits))
            except Exception as error:
                self._answer.set_exception(error)


class Worker:
    """Does its jobs in order. A review runs only in between, and gives way to any job at once."""

    def __init__(self, threaded: bool = True) -> None:
        """Without a thread, each job is done before the call that asks for it returns."""
        self._engines: dict[str, AnyEngine] = {}
        self._jobs: deque[tuple[Job[Any], Callable[[Limits], Any]]] = deque()
        self._reviews: deque[Review] = deque()
        self._changed = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="bots", daemon=True) if threaded else None
        if self._thread:
            sys.setswitchinterval(SWITCH_SECONDS)
            self._thread.start()

    def move(self, match: Match, seed: int | None = None) -> Job[Any]:
        """The move of the bot that is due."""
        side = match.side_in(match.round.position.seat)
        level = match.players[side].level
        if level is None:
            raise ValueError("A person is due to move, not a bot")

        def choose(engine: AnyEngine, limits: Limits) -> Any:
            return engine.choose(match.round, level, random_for(match.round, seed), limits, match.lead)

        return self.submit(match.rules, MOVE_SECONDS, choose)

    def hint(self, match: Match) -> Job[Hint]:
        return self.submit(
            match.rules, HINT_SECONDS, lambda engine, limits: find_hint(engine, match.round, limits, match.lead)
        )

    def submit(self, rules: AnyRules, seconds: float, think: Callable[[AnyEngine, Limits], T]) -> Job[T]:
        """Have `think` called with that game's engine. Its time counts from now."""
        return self._enqueue(Job(seconds), lambda limits: think(self._engine(rules), limits))

    def review(self, played: AnyRound, lead: int | None = None) -> Review:
        review = Review(played, lead)
        with self._changed:
            self._reviews.append(review)
        self._wake()
        return review

    def release(self) -> None:
        """Give back the memory of the engines' tables, once the jobs that are waiting are done."""
        self._enqueue(Job(0), lambda _limits: self._engines.clear())

    def close(self) -> None:
        """Cancel everything, and wait for the thread to end."""
        with self._changed:
            self._closed = True
            for job, _think in self._jobs:
                job.cancel()
            for review in self._reviews:
                review.cancel()
            self._changed.notify()
        if self._thread:
            self._thread.join()
        self._engines.clear()

    def _engine(self, rules: AnyRules) -> AnyEngine:
        if rules.id not in self._engines:
            self._engines[rules.id] = engine_for(rules)
        return self._engines[rules.id]

    def _enqueue(self, job: Job[T], think: Callable[[Limits], T]) -> Job[T]:
        with self._changed:
            self._jobs.append((job, think))
            for review in self._reviews:
                review.interrupt()
        self._wake()
        return job

    def _wake(self) -> None:
        if self._thread:
            with self._changed:
                self._changed.notify()
        else:
            while self._jobs or self._reviews:
                self._step()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._reviews or self._closed)
                if self._closed:
                    return
            self._step()

    def _step(self) -> None:
        """A job or a review stays in its queue while it runs, so that `close` finds it."""
        with self._changed:
            # Resume before checking for jobs. The other way round, a job that came in between would not interrupt.
            for review in self._reviews:
                review.resume()
        if self._jobs:
            job, think = self._jobs[0]
            job.run(think)
            with self._changed:
                self._jobs.popleft()
        elif self._reviews[0].done():
            with self._changed:
                self._reviews.popleft()
        else:
            self._advance(self._reviews[0])

    def _advance(self, review: Review) -> None:
        try:
            review.advance(self._engine(review.played.rules))
        except Exception:
            # Nobody waits on a review to hear of its failure, and the bots must go on playing.
            review.cancel()
            logging.exception("The review failed")
