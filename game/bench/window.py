"""Measures the window: frame times, idle processor use and memory.

The window is 1920×1080 unless a part says otherwise, and with no display it draws to memory. Frames come from seeded
random rounds, from the menu to the result and back. Each counts at the median of three passes, and each pass starts
with no image made. Times are processor time, but a frame that saves a move is timed by the wall clock, at its least.
With SDL's renderer, the time spent in its driver is left out.
"""

import math
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import cycle, islice, pairwise
from random import Random
from statistics import median
from typing import NamedTuple, TypeVar, cast

from game.analysis.study import Study
from game.app.root import App
from game.bench.engines import positions, random_round
from game.bench.rig import FULL_HD, SETTLING, Rig, rigged
from game.bots.worker import Job
from game.core.match import BOT_LEVELS, Match, Player
from game.core.registry import TITLES
from game.core.round import AnyRound
from game.scenes.play.match_scene import MatchScene
from game.table.scene import TableScene
from game.ui.director import TRANSITION
from game.ui.gfx.draw_list import Size
from game.ui.input.actions import do_nothing

T = TypeVar("T")

FEWEST_MOVES = 8
PASSES = 3
"""Each frame's time is its median over the passes, since a busy machine inflates even processor time."""
CELEBRATION = 3.0
STUDY_SETTLING = 15
"""Seconds. Study goes on analysing for a while, and that is not part of its use at rest."""
ROUNDS_IN_A_ROW = 10
"""Of one game, before `play_on` goes to the next."""


def p99(seconds: Sequence[float]) -> float:
    return sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1]


class Frames(NamedTuple):
    """Each frame's seconds."""

    moves: dict[str, list[float]]
    """By the move's number and notation."""
    results: list[float]
    transitions: list[float]
    saving: list[float]
    """In wall-clock time, so that any wait for the thread that saves counts too."""


def measure_frames(game: str, size: Size = FULL_HD, on_gpu: bool = False) -> Frames:
    """Over seeded random rounds, from the menu to the result and back, with no image made beforehand."""
    random, rounds = Random(0), list[AnyRound]()
    while sum(played.ply for played in rounds) < FEWEST_MOVES:
        rounds.append(random_round(TITLES[game].rules, random))
    passes = [_in_new_rig(size, on_gpu, lambda rig: _play_through(rig, game, rounds)) for _pass in range(PASSES)]
    return Frames(
        {name: _by_frame(median, (each.moves[name] for each in passes)) for name in passes[0].moves},
        _by_frame(median, (each.results for each in passes)),
        _by_frame(median, (each.transitions for each in passes)),
        # Other programs only ever add to wall-clock time, so the least is the truest.
        _by_frame(min, (each.saving for each in passes)),
    )


def _in_new_rig(size: Size, on_gpu: bool, measure: Callable[[Rig], T]) -> T:
    """Nothing refers to the rig afterwards, so its images do not count in the next one's memory."""
    with rigged(size, on_gpu) as rig:
        return measure(rig)


def _by_frame(pick: Callable[[Sequence[float]], float], passes: Iterable[list[float]]) -> list[float]:
    return list(map(pick, zip(*passes, strict=False)))


def _open_match(rig: Rig, match: Match) -> None:
    rig.replace(rig.scene, rig.routes.match(match))


def _play_through(rig: Rig, game: str, rounds: list[AnyRound]) -> Frames:
    frames = Frames({}, [], [], [])

    def enter(act: Callable[[], object]) -> None:
        rig.load(act)
        frames.transitions.extend(rig.frames(TRANSITION))

    for number, played in enumerate(rounds):
        enter(lambda: rig.push(rig.routes.setup(game)))
        enter(partial(_open_match, rig, Match((played.history()[0],), id=str(number))))
        table = cast(MatchScene, rig.scene)
        for move in played.moves:
            while not table.at_rest:
                frames.transitions.append(rig.frame())
            name = f"{len(frames.moves) + 1}. {played.rules.write(move)}"
            times = frames.moves[name] = []
            frames.saving.append(rig.frame(partial(table.play, move), time.perf_counter))
            rig.store.flush()
            times.append(rig.frame())
            while not table.at_rest and not rig.window.canvas.loading:
                times.append(rig.frame())
        # The last frame of the last move opened the result, and `measure_screens` covers that kind.
        times.pop()
        rig.load()
        frames.results.extend(rig.frames(CELEBRATION))
        enter(rig.go_home)
    return frames


def open_table(game: str, app: App) -> None:
    app.push(app.routes.match(_half_played(game)))


def open_study(game: str, app: App) -> None:
    app.push(app.routes.study(Study.of(_half_played(game))))


def _half_played(game: str) -> Match:
    played = random_round(TITLES[game].rules, Random(0))
    return Match((played.history()[played.ply // 2],))


def share_of_a_core(
    arrange: Callable[[App], object] = do_nothing,
    hold: Callable[[App], object] = do_nothing,
    settling: float = SETTLING,
) -> float:
    """With the music on. `hold` is called at every frame, to keep the program in the state that is measured."""
    with rigged() as rig:
        arrange(rig)
        samples = rig.watch(partial(hold, rig), settling)
    start, used_before = samples[0]
    end, used = samples[-1]
    return (used - used_before) / (end - start)


def frame_gaps(thinking_about: str | None) -> list[float]:
    """Seconds from frame to frame of the living menu, while the top level thinks about that game without a break."""
    bot = Player(level=BOT_LEVELS[-1])
    rounds = cycle(positions(TITLES[thinking_about].rules) if thinking_about else ())
    with rigged() as rig:
        jobs: list[Job[object]] = []

        def keep_busy() -> None:
            rig.devices.idle = 0
            if thinking_about and (not jobs or jobs[-1].done()):
                jobs.append(rig.worker.move(Match((next(rounds),), (bot, bot))))

        return [later - earlier for (earlier, _), (later, _) in pairwise(rig.watch(keep_busy))]


def play_on(games: list[str], count: int) -> Iterator[int]:
    """Random rounds in one window, each saved, and drawn at its start, middle and result. Yields how many are done."""
    random = Random(0)
    with rigged() as rig:
        in_order = [game for game in games for _round in range(ROUNDS_IN_A_ROW)]
        for done, game in enumerate(islice(cycle(in_order), count), start=1):
            played = random_round(TITLES[game].rules, random)
            table = rig.routes.match(Match((played.history()[0],)))
            assert isinstance(table, TableScene)
            rig.load(partial(rig.go_home, table))
            for number, move in enumerate(played.moves):
                table.play(move)
                if number == played.ply // 2:
                    rig.frame()
            rig.store.flush()
            while rig.scene is table:
                table.board.hurry()
                rig.update()
            rig.load()
            yield done
