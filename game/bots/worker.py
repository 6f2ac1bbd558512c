"""The thread on which all thinking is done, so that none of it holds up a frame.

A bot's move interrupts an analysis or a review at once. Otherwise the newest position's short passes come first, then a
review, and then the long passes.
"""

import logging
import threading
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Generic, TypeAlias

from game.analysis.background import BackgroundWork, Resources
from game.analysis.debrief import Debrief
from game.analysis.engine import AnyEngine
from game.analysis.explanations import Explainer, Explanation
from game.analysis.factory import engine_for
from game.analysis.hints import HINT_SECONDS, Hint, hint_from, settled_verdicts
from game.analysis.live import PASS_SECONDS, LiveAnalysis
from game.analysis.review import Review
from game.analysis.sight import EXPERT
from game.analysis.verdict import Verdict
from game.bots.levels import MOVE_SECONDS, choose_move, random_for
from game.bots.ratings import nearest_strength, rated_strength
from game.core.match import Match
from game.core.registry import TITLES
from game.core.round import AnyRound
from game.core.rules import AnyRules, Seat, T
from game.search.limits import Limits
from game.search.team import cores

Reader: TypeAlias = Callable[[AnyEngine, Sequence[Verdict[Any]]], T]


class Job(Generic[T]):
    """An answer that is being worked out."""

    def __init__(self, seconds: float, on_cancel: Callable[[], None] = lambda: None) -> None:
        self._on_cancel = on_cancel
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
        self._on_cancel()
        self._answer.cancel()

    def run(self, think: Callable[[Limits], T]) -> None:
        if self._answer.set_running_or_notify_cancel():
            try:
                self._answer.set_result(think(self._limits))
            except Exception as error:
                self._answer.set_exception(error)


class Worker:
    """Does its jobs in order. Analyses and reviews run only in between, and give way to any job at once."""

    def __init__(self, threaded: bool = True) -> None:
        """Without a thread, each job is done before the call that asks for it returns."""
        self._engines: dict[str, AnyEngine] = {}
        self._jobs: deque[tuple[Job[Any], Callable[[Limits], Any]]] = deque()
        self._background: list[BackgroundWork] = []
        # One core is left for the frames.
        self._resources = Resources(threads=max(cores() - 1, 1))
        self._changed = threading.Condition()
        self._closed = False
        self._thread = threading.Thread(target=self._serve, name="bots", daemon=True) if threaded else None
        if self._thread:
            self._thread.start()

    def move(self, match: Match, seed: int | None = None, rating: int | None = None) -> Job[Any]:
        """The move of the bot that is due. A rating takes the place of its level. Raises `NoSuchBot`."""
        side = match.side_in(match.round.position.seat)
        level = match.players[side].level
        if level is None:
            raise ValueError("A person is due to move, not a bot")
        strength: float = level
        if rating is not None:
            strength = rated_strength(TITLES[match.rules.id], rating)
        elif own_rating := match.players[side].rating:
            strength = nearest_strength(TITLES[match.rules.id], level, own_rating)

        def choose(engine: AnyEngine, limits: Limits) -> Any:
            return choose_move(engine, match.round, strength, random_for(match.round, seed), limits, match.lead)

        return self.submit(match.rules, MOVE_SECONDS, choose)

    def hint(self, match: Match, level: int = EXPERT) -> Job[Hint]:
        """`level` is the one that the player is held to."""
        played, lead = match.round, match.lead
        return self.consult(played, lead, lambda engine, verdicts: hint_from(engine, played, verdicts, lead, level))

    def explain(self, played: AnyRound, move: Any, lead: int | None = None) -> Job[Explanation]:
        """The point of a legal move, or what it lacks."""
        return self.consult(played, lead, lambda _engine, verdicts: Explainer(played, verdicts, lead).explain(move))

    def consult(self, played: AnyRound, lead: int | None, read: Reader[T], seconds: float = HINT_SECONDS) -> Job[T]:
        """Analyse in passes of up to that length, and have `read` make an answer of the verdicts."""
        analysis = LiveAnalysis(played, lead, self._resources, seconds)

        def think(_limits: Limits) -> T:
            engine = self._engine(played.rules)
            return read(engine, settled_verdicts(engine, analysis))

        return self._enqueue(Job(0, on_cancel=analysis.cancel), think)

    def submit(self, rules: AnyRules, seconds: float, think: Callable[[AnyEngine, Limits], T]) -> Job[T]:
        """Have `think` called with that game's engine. Its time counts from now."""
        return self._enqueue(Job(seconds), lambda limits: think(self._engine(rules), limits))

    def analyse(self, played: AnyRound, lead: int | None = None) -> LiveAnalysis:
        """Verdicts on every move, which improve until it is done. Cancel it when they are no longer wanted.

        Without a thread the caller has to wait, so only the first pass is made.
        """
        analysis = LiveAnalysis(played, lead, self._resources, PASS_SECONDS[-1 if self._thread else 0])
        self._start(analysis)
        return analysis

    def review(self, played: AnyRound, lead: int | None = None) -> Review:
        review = Review(played, lead, self._resources)
        self._start(review)
        return review

    def debrief(self, played: AnyRound, lead: int | None, levels: Mapping[Seat, int], given: int) -> Debrief:
        debrief = Debrief(played, lead, levels, given, self._resources)
        self._start(debrief)
        return debrief

    def known_verdicts(self, played: AnyRound, lead: int | None) -> Sequence[Verdict[Any]]:
        """What earlier searches have found, if anything."""
        return self._resources.cache.get(played, lead).verdicts

    def warm(self, start: AnyRound) -> None:
        """Have the engine make its tables and read its book for a round's start, so that no later search waits."""
        self._enqueue(Job(0), lambda _limits: self._engine(start.rules).rank(start, Limits(seconds=PASS_SECONDS[0])))

    def release(self) -> None:
        """Give back the memory of the engines' tables, once the jobs that are waiting are done."""
        self._enqueue(Job(0), lambda _limits: self._engines.clear())

    def close(self) -> None:
        """Cancel everything, and wait for the thread to end."""
        with self._changed:
            self._closed = True
            for job, _think in self._jobs:
                job.cancel()
            for work in self._background:
                work.cancel()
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
            self._interrupt_background()
        self._wake()
        return job

    def _start(self, work: BackgroundWork) -> None:
        with self._changed:
            if work.urgent:
                self._interrupt_background()
            self._background.append(work)
        self._wake()

    def _interrupt_background(self) -> None:
        for work in self._background:
            work.interrupt()

    def _wake(self) -> None:
        if self._thread:
            with self._changed:
                self._changed.notify()
        else:
            while self._jobs or self._background:
                self._step()

    def _serve(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self._background or self._closed)
                if self._closed:
                    return
            self._step()

    def _step(self) -> None:
        """Work stays in its queue while it runs, so that `close` finds it."""
        work = self._next_background_work()
        if self._jobs:
            job, think = self._jobs[0]
            job.run(think)
            with self._changed:
                self._jobs.popleft()
        elif work:
            self._advance(work)

    def _next_background_work(self) -> BackgroundWork | None:
        """The newest that is urgent, or else a review, or else the newest. Whatever comes after this interrupts it."""
        with self._changed:
            self._background = [work for work in self._background if not work.done()]
            for work in self._background:
                work.resume()
            newest_first = reversed(self._background)
            return max(newest_first, key=lambda work: (work.urgent, isinstance(work, Review)), default=None)

    def _advance(self, work: BackgroundWork) -> None:
        try:
            work.advance(self._engine(work.played.rules))
        except Exception:
            # Nobody waits on background work to hear of its failure, and the bots must go on playing.
            work.cancel()
            logging.exception("An analysis failed")
