import threading
from types import SimpleNamespace

import pytest

from game.search.kernel import COMPILED, Budget
from game.search.limits import Limits
from game.search.team import MOST_THREADS, Team, team_size

PATIENCE = 20


def team_of(size, limits=None):
    return Team(SimpleNamespace(name=name, budget=Budget(limits or Limits())) for name in range(size))


def test_each_task_is_done_once():
    done = []
    team_of(3).run(lambda _searcher, task: done.append(task), range(100))
    assert sorted(done) == list(range(100))


def test_searchers_work_at_once_and_each_returns_to_its_own_task():
    team, both, owners = team_of(2), threading.Barrier(2, timeout=PATIENCE), []

    def work(searcher, task):
        both.wait()
        owners.append((task, searcher.name))

    for tasks in ("ab", "ba", "ab"):
        team.run(work, tasks)
    assert len(set(owners)) == 2


def test_a_failure_on_any_thread_reaches_the_caller():
    both = threading.Barrier(2, timeout=PATIENCE)
    with pytest.raises(ZeroDivisionError):
        team_of(2).run(lambda searcher, _task: both.wait() / (1 - searcher.name), "ab")


def test_no_task_is_begun_once_the_allowed_share_is_spent():
    now, done = [0], []
    team = team_of(1, Limits(seconds=4, clock=lambda: now[0]))

    def work(searcher, task):
        done.append(task)
        now[0] += 1
        searcher.budget.exhausted()

    team.allow(0.5)
    team.run(work, "abc")
    assert (done, team.spent) == (["a", "b"], True)
    team.allow(1)
    team.run(work, "cde")
    assert done == ["a", "b", "c", "d"]


def test_the_threads_are_bounded_and_a_limit_of_nodes_has_one():
    assert team_size(Limits(threads=64)) == (MOST_THREADS if COMPILED else 1)
    assert team_size(Limits(nodes=1000, threads=64)) == 1
