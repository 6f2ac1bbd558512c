"""Answers the requests of clock_speed.py, one JSON object a line, with whichever checkout is on the path.

It uses only names that every version since 1.0.0 has.
"""

import json
import sys
import time
from importlib import import_module
from random import Random
from typing import Any

import game
from game.core.record import read_record

clock = import_module("game.titles.clock.engine")


def work(task: str, played: Any, seconds: float | None) -> tuple[object, int]:
    """The answer, and the nodes that it took."""
    limits = clock.Limits(seconds=seconds, clock=time.thread_time)
    if task in ("value", "every-move"):
        analysis = clock.Analysis(played, limits)
        asked = [played] if task == "value" else analysis.after.values()
        return [analysis.value(each) for each in asked], analysis.budget.nodes
    engine = clock.ENGINE(played.rules)
    if task == "solve":
        return engine.solve(played.position, limits).proved, engine.nodes
    if task == "rank":
        return sorted((verdict.move, verdict.proved) for verdict in engine.rank(played, limits)), engine.nodes
    return engine.choose(played, 8, Random(0), limits), engine.nodes


if __name__ == "__main__":
    print(json.dumps(game.__file__), flush=True)
    for request in map(json.loads, sys.stdin):
        position = read_record(request["record"])
        started = time.thread_time()
        answer, nodes = work(request["task"], position, request.get("seconds"))
        print(json.dumps({"answer": answer, "nodes": nodes, "seconds": time.thread_time() - started}), flush=True)
