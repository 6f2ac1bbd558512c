"""Measures the window at 1920×1080: frame times, idle processor use and memory. The player's data is never touched."""

import gc
import math
import os
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from itertools import cycle, islice, pairwise
from pathlib import Path
from random import Random
from statistics import median
from typing import NamedTuple, cast

import pygame

from game.app.root import App
from game.bench.engines import positions, random_round
from game.bots.worker import Job, Worker
from game.core.controller import TICK
from game.core.match import BOT_LEVELS, Match, Player
from game.core.registry import TITLES
from game.core.round import AnyRound
from game.scenes.play.match_scene import MatchScene
from game.storage.store import Store
from game.ui import loop
from game.ui.audio import BackgroundAudio
from game.ui.director import TRANSITION
from game.ui.gfx import physics
from game.ui.input.actions import do_nothing
from game.ui.window import NoDisplay, Window

SIZE = (1920, 1080)
FEWEST_MOVES = 8
PASSES = 3
"""Each frame's time is its median over the passes, since a busy machine inflates even processor time."""
CELEBRATION = 3.0
SETTLING = 1.5
WATCHED = 5.0
"""Seconds."""


class Rig(App):
    """The program at its menu, in a real window if there is a display."""

    def __init__(self, folder: Path) -> None:
        try:
            window = Window(SIZE)
        except NoDisplay:
            pygame.display.quit()
            os.environ["SDL_VIDEODRIVER"] = "dummy"
            window = Window(SIZE)
        super().__init__(window, Store(folder), BackgroundAudio(), Worker())
        self.after_frame: Callable[[], object] = do_nothing
        self.push(self.routes.menu())
        self.draw()

    def draw(self) -> None:
        super().draw()
        self.window.show()
        self.after_frame()

    def frame(self, act: Callable[[], object] = do_nothing, clock: Callable[[], float] = time.thread_time) -> float:
        """The seconds that it takes to act, update and draw."""
        start = clock()
        act()
        self.update()
        self.draw()
        return clock() - start

    def frames(self, seconds: float) -> list[float]:
        return [self.frame() for _tick in range(math.ceil(seconds / TICK))]

    def watch(self, each_frame: Callable[[], object]) -> list[tuple[float, float]]:
        """Run the real loop. Gives the time, and the whole process's processor time, at each frame once it settles."""
        samples: list[tuple[float, float]] = []
        start = time.perf_counter() + SETTLING

        def note() -> None:
            each_frame()
            if (now := time.perf_counter()) > start:
                samples.append((now, time.process_time()))
            if now > start + WATCHED and self.scenes:
                self.quit()

        self.after_frame = note
        loop.run(self)
        return samples


@contextmanager
def rigged() -> Iterator[Rig]:
    gc.collect()
    with tempfile.TemporaryDirectory() as folder, closing(Rig(Path(folder))) as rig:
        physics.preload().join()
        yield rig
    # Unless they can be collected, this rig's images count in the next rig's memory.
    gc.unfreeze()


def p99(seconds: Sequence[float]) -> float:
    return sorted(seconds)[math.ceil(0.99 * len(seconds)) - 1]


class Frames(NamedTuple):
    """Each frame's seconds."""

    moves: dict[str, list[float]]
    """By the move's number and notation."""
    results: list[float]
    transitions: list[float]
    first_frames: list[float]
    """Of each new screen or card. It makes all of that screen's images, and the transition starts after it."""
    saving: list[float]
    """In wall-clock time, so that any wait for the thread that saves counts too."""


def measure_frames(game: str) -> Frames:
    """Over seeded random rounds, from the menu to the result and back, with no image made beforehand."""
    random, rounds = Random(0), list[AnyRound]()
    while sum(played.ply for played in rounds) < FEWEST_MOVES:
        rounds.append(random_round(TITLES[game].rules, random))
    passes = [_play_through(game, rounds) for _pass in range(PASSES)]
    return Frames(
        {name: _by_frame(median, (each.moves[name] for each in passes)) for name in passes[0].moves},
        _by_frame(median, (each.results for each in passes)),
        _by_frame(median, (each.transitions for each in passes)),
        _by_frame(median, (each.first_frames for each in passes)),
        # Other programs only ever add to wall-clock time, so the least is the truest.
        _by_frame(min, (each.saving for each in passes)),
    )


def _by_frame(pick: Callable[[Sequence[float]], float], passes: Iterable[list[float]]) -> list[float]:
    return list(map(pick, zip(*passes, strict=False)))


def _open_match(rig: Rig, match: Match) -> None:
    rig.replace(rig.scene, rig.routes.match(match))


def _play_through(game: str, rounds: list[AnyRound]) -> Frames:
    frames = Frames({}, [], [], [], [])
    with rigged() as rig:

        def enter(act: Callable[[], object]) -> None:
            frames.first_frames.append(rig.frame(act))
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
                while not table.at_rest:
                    times.append(rig.frame())
            frames.first_frames.append(times.pop())
            frames.results.extend(rig.frames(CELEBRATION))
            enter(rig.go_home)
    return frames


def share_of_a_core(arrange: Callable[[App], object] = do_nothing, minimised: bool = False) -> float:
    """With no input, and with the music on."""
    with rigged() as rig:
        arrange(rig)
        samples = rig.watch(lambda: setattr(rig.window, "visible", not minimised))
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
        for done, game in enumerate(islice(cycle(games), count), start=1):
            played = random_round(TITLES[game].rules, random)
            table = rig.routes.match(Match((played.history()[0],)))
            rig.frame(partial(rig.go_home, table))
            for number, move in enumerate(played.moves):
                table.play(move)
                if number == played.ply // 2:
                    rig.frame()
            rig.store.flush()
            while rig.scene is table:
                table.board.hurry()
                rig.update()
            rig.frame()
            yield done
