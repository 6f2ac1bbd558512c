"""Shares a search among threads. A compiled kernel releases the GIL, so each thread can use a core."""

import os
import threading
from collections.abc import Callable, Hashable, Iterable
from typing import Generic, Protocol, TypeVar

from game.search.kernel import COMPILED, Budget
from game.search.limits import Limits

MOST_THREADS = 4
"""Each thread may have tables of its own, so this bounds the memory."""


class Searcher(Protocol):
    @property
    def budget(self) -> Budget: ...


S = TypeVar("S", bound=Searcher)
Task = TypeVar("Task", bound=Hashable)


def cores() -> int:
    """How many this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def team_size(limits: Limits, most: int = MOST_THREADS) -> int:
    """A search that is limited by nodes has one thread, so that it repeats exactly."""
    if limits.nodes is not None or not COMPILED:
        return 1
    return min(limits.threads, most)


class Team(Generic[S]):
    """Searchers of one position, one for each thread. The first, `leader`, works on the caller's thread."""

    def __init__(self, searchers: Iterable[S]) -> None:
        self.searchers = list(searchers)
        self.leader = self.searchers[0]
        self._latest_searcher: dict[Hashable, S] = {}
        self._lock = threading.Lock()

    @property
    def nodes(self) -> int:
        return sum(searcher.budget.nodes for searcher in self.searchers)

    @property
    def spent(self) -> bool:
        return any(searcher.budget.spent for searcher in self.searchers)

    def allow(self, share: float) -> None:
        """Let every searcher go on until that share of the limits is used."""
        for searcher in self.searchers:
            searcher.budget.allow(share)

    def run(self, work: Callable[[S, Task], object], tasks: Iterable[Task]) -> None:
        """Call `work` once for each task, and wait for them all. Once the budget is spent, no more are begun.

        The tasks are begun in order, but a searcher prefers those that it has worked on before: its tables know them.
        """
        waiting = list(tasks)
        failures: list[Exception] = []

        def serve(searcher: S) -> None:
            try:
                while not failures and not searcher.budget.spent and (taken := self._take(searcher, waiting)):
                    work(searcher, taken[0])
            except Exception as error:
                failures.append(error)

        helpers = self.searchers[1 : len(waiting)]
        # They are daemons, so that Ctrl+C does not wait for the search.
        threads = [threading.Thread(target=serve, args=(helper,), daemon=True) for helper in helpers]
        for thread in threads:
            thread.start()
        serve(self.leader)
        for thread in threads:
            thread.join()
        if failures:
            raise failures[0]

    def _take(self, searcher: S, waiting: list[Task]) -> list[Task]:
        """Remove the searcher's next task, and return it in a list. The list is empty if none is left."""
        with self._lock:
            if not waiting:
                return []
            unclaimed = (task for task in waiting if self._latest_searcher.get(task, searcher) is searcher)
            task = next(unclaimed, waiting[-1])
            waiting.remove(task)
            self._latest_searcher[task] = searcher
            return [task]
