"""`bench`: how fast a part of the program is."""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module

from game.bench.analysis import measure_first_verdicts, measure_scaling
from game.bench.engines import Speed, measure_cancel, measure_review, measure_speed, peak_megabytes
from game.cli.interrupts import interruptibly
from game.core.language import _
from game.core.registry import TITLES
from game.search.kernel import COMPILED
from game.search.uncompiled import call_uncompiled


def _kernels(games: list[str]) -> None:
    for game in games:
        print(game)
        _print_speed(_("compiled") if COMPILED else _("uncompiled"), interruptibly(measure_speed, game))
        # The executable holds no source to run.
        if COMPILED and not getattr(sys, "frozen", False):
            _print_speed(_("uncompiled"), call_uncompiled(measure_speed, game))
        if (delay := interruptibly(measure_cancel, game)) is not None:
            print("  " + _("cancelled within {ms} ms").format(ms=f"{delay * 1000:.2f}"))
    if peak := peak_megabytes():
        print(_("peak memory {size} MB").format(size=round(peak)))


def _print_speed(build: str, speed: Speed) -> None:
    line = _("{build}: signature {signature}, {rate} nodes a second, depth {depth}, slowest move {seconds} s").format(
        build=build,
        signature=speed.signature,
        rate=f"{speed.nodes_a_second:,.0f}",
        depth=speed.depth,
        seconds=f"{speed.slowest_move:.2f}",
    )
    print("  " + line, flush=True)


def _review(games: list[str]) -> None:
    for game in games:
        review, seconds = interruptibly(measure_review, game)
        proved = sum(note.proved for note in review.notes if note)
        line = _("{game}: {moves} moves reviewed in {seconds} s, {proved} of them with a proof")
        print(line.format(game=game, moves=len(review.notes), seconds=f"{seconds:.1f}", proved=proved), flush=True)


def _analysis(games: list[str]) -> None:
    for game in games:
        first_ms = round(interruptibly(measure_first_verdicts, game) * 1000)
        print(_("{game}: first verdicts within {ms} ms").format(game=game, ms=first_ms), flush=True)
        if scaling := interruptibly(measure_scaling, game):
            one, two = scaling.one_thread, scaling.two_threads
            message = _("{count} positions: two threads are {speed}× as fast as one, for {cost}× the processor time")
            line = message.format(
                count=scaling.positions,
                speed=f"{one.seconds / two.seconds:.2f}",
                cost=f"{two.processor_seconds / one.processor_seconds:.2f}",
            )
            print("  " + line, flush=True)


def _in_the_window(part: str, games: list[str]) -> None:
    # Imported late, so that the peak memory that `kernels` prints does not include pygame.
    getattr(import_module("game.cli.bench_window"), part)(games)


PARTS: dict[str, Callable[[list[str]], None]] = {
    "kernels": _kernels,
    "review": _review,
    "analysis": _analysis,
    **{part: partial(_in_the_window, part) for part in ("frames", "gpu", "screens", "study", "idle", "memory")},
}
"""Each prints its figures for the given games."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("part", nargs="?", choices=PARTS, default="kernels", help=_("what to measure"))
    parser.add_argument("--game", choices=TITLES, help=_("only this game"))


def run(options: argparse.Namespace) -> int:
    PARTS[options.part]([options.game] if options.game else list(TITLES))
    return 0
