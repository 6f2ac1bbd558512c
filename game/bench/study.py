"""Measures Study: how soon a move's values are on the screen, and whether a long study slows the frames."""

import time
from concurrent.futures import wait
from functools import partial
from random import Random
from statistics import median
from typing import NamedTuple, cast

from game.analysis.study import Study
from game.analysis.tree import TreeBuilder
from game.bench.analysis import Timing
from game.bench.engines import random_round
from game.bench.rig import Rig, rigged
from game.core.controller import TICK
from game.core.match import Match
from game.core.registry import TITLES
from game.core.rules import AnyRules
from game.scenes.study.scene import StudyScene

MOVES_TRIED = 20
LOOK_SECONDS = 0.3
"""How long each position stays, so that the next move has a deeper search to interrupt."""
SIZES = (20, 2000)
PLAYED = 10
LONGEST_VARIATION = 12
COMMENT_EVERY = 10
ROUNDS = 12
FRAMES_AFTER = 8
PASSES = 3


class Smoothness(NamedTuple):
    """Each frame's seconds, from an input onwards."""

    stepping: list[float]
    editing: list[float]


def measure_first_values(game: str) -> list[Timing]:
    """For each of some new moves, the time until a frame has been drawn with values for the next."""
    random, waits = Random(0), list[Timing]()
    with rigged() as rig:
        study = Study.of(Match((random_round(TITLES[game].rules, random),)))
        scene = _open(rig, study.at(study.tree.root))
        while len(waits) < MOVES_TRIED:
            _run_for(rig, LOOK_SECONDS)
            move = random.choice(scene.study.cursor.legal_moves)
            if scene.study.cursor.play(move).outcome:
                scene.go_to(study.tree.root)
                continue
            started, processor_started = time.perf_counter(), time.process_time()
            scene.play(move)
            rig.frame()
            while scene.board.round is not scene.study.cursor or not scene.board.values:
                _run_for(rig, TICK)
            waits.append(Timing(time.perf_counter() - started, time.process_time() - processor_started))
    return waits


def measure_smoothness(game: str, moves: int) -> Smoothness:
    """The same steps and edits, in the same positions, in a study of that many moves."""
    passes = [_work_in(grown_study(TITLES[game].rules, moves)) for _pass in range(PASSES)]
    return Smoothness(*(list(map(median, zip(*kind, strict=True))) for kind in zip(*passes, strict=True)))


def grown_study(rules: AnyRules, moves: int) -> Study:
    """A short game with random variations and comments."""
    random = Random(0)
    played = random_round(rules, random).history()[:-1][: PLAYED + 1][-1]
    builder, nodes = TreeBuilder(played), played.history()
    known = set(nodes)
    while len(nodes) <= moves:
        node = random.choice(nodes)
        for _move in range(min(LONGEST_VARIATION, moves + 1 - len(nodes))):
            if node.outcome:
                break
            node = builder.add(node, random.choice(node.legal_moves))
            if node not in known:
                known.add(node)
                nodes.append(node)
    for number, node in enumerate(nodes[::COMMENT_EVERY]):
        builder.comment(node, f"Comment {number}")
    return Study(Match((played,)), (builder.build(),), 0, played)


def _work_in(study: Study) -> Smoothness:
    frames, line = Smoothness([], []), study.tree.as_played
    with rigged() as rig:
        scene = _open(rig, study)

        def comment() -> None:
            scene.notebook.comment("A new comment")
            scene.go_to(scene.study.cursor)

        for index in range(ROUNDS):
            node = line[index % len(line)]
            acts = (
                (frames.stepping, partial(scene.go_to, node)),
                (frames.editing, partial(scene.play, node.legal_moves[0])),
                (frames.editing, comment),
                (frames.editing, scene.commands.undo.run),
            )
            for times, act in acts:
                times.append(rig.frame(act))
                # These frames are not paced, so they would all be over before a long study is saved and shown.
                wait(filter(None, [scene.notebook.saving]))
                times += rig.frames(FRAMES_AFTER * TICK)
    return frames


def _open(rig: Rig, study: Study) -> StudyScene:
    rig.load(lambda: rig.push(rig.routes.study(study)))
    _run_for(rig, 1)
    return cast(StudyScene, rig.scene)


def _run_for(rig: Rig, seconds: float) -> None:
    """At the loop's own pace, which leaves the worker the rest of each tick."""
    for _tick in range(round(seconds / TICK)):
        due = time.perf_counter() + TICK
        rig.frame()
        time.sleep(max(0, due - time.perf_counter()))
