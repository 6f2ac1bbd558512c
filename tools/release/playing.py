"""Checks in a real window."""

import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import copy
from functools import partial
from random import Random

from PIL import ImageGrab

from game.core.match import Match
from game.core.record import write_record
from game.core.registry import TITLES
from tools.measure.random_matches import random_match
from tools.release import TIMEOUT, Failure, expect, wait_until
from tools.release.desktop import Desktop
from tools.release.program import Program

BOTS = ("--first", "3", "--second", "2")
FIRST_GAME = next(iter(TITLES))
WINDOWS_GUI = 2
"""The subsystem of a program that gets no console."""

Wait = Callable[[Callable[[], object], str], None]


@contextmanager
def window(desktop: Desktop, program: Program, *arguments: str, **variables: str) -> Iterator[Wait]:
    """Opens one window, and closes it as a player would. Gives a way to wait that notices a crash."""
    with desktop.start(program, *arguments, **variables) as process:

        def holds(condition: Callable[[], object]) -> object:
            program.check_no_error()
            if process.poll() is not None:
                raise Failure(f"it ended by itself, with {process.returncode}: {process.communicate()[0]}")
            return condition()

        def wait(condition: Callable[[], object], what: str) -> None:
            wait_until(partial(holds, condition), what)

        wait(lambda: ImageGrab.grab(xdisplay=desktop.display).getcolors(2000) is None, "the first picture")
        yield wait
        expect(len(desktop.windows()) == 1, "there is a second window")
        desktop.ask("wmctrl", "-i", "-c", *desktop.windows())
        output = process.communicate(timeout=TIMEOUT)[0]
        expect(process.returncode == 0 and "Traceback" not in output, f"it closed with {process.returncode}: {output}")
        program.check_no_error()


def check_plays(desktop: Desktop, program: Program, game: str = FIRST_GAME) -> Match:
    """Two bots make a few moves, with sound, and the moves are saved."""
    heard = program.home / "sound.raw"
    earlier = program.latest_match()
    variables = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": heard.name}
    with window(desktop, program, "play", game, *BOTS, **variables) as wait:
        wait(lambda: moves_in(program.latest_match(), besides=earlier) >= 3, "three saved moves")
    expect(heard.exists() and any(heard.read_bytes()), "it made no sound")
    match = program.latest_match()
    assert match
    return match


def check_whole_match(desktop: Desktop, program: Program, game: str) -> None:
    """The window is closed after a few moves, and Continue plays the match to its end."""
    begun = check_plays(desktop, program, game)
    with window(desktop, program) as wait:
        desktop.ask("xdotool", "key", "Return")
        wait(lambda: (match := program.latest_match()) and match.outcome, f"the end of the {game} match")
    ended = program.latest_match()
    expect(ended and ended.id == begun.id, "Continue opened another match")
    expect(write_record(begun.rounds[0]) in program.run("games"), "the first moves were lost")


def check_physics(desktop: Desktop, program: Program) -> None:
    """A win throws confetti, which is the first use of pymunk's library."""
    matches = (random_match(FIRST_GAME, Random(seed)) for seed in range(100))
    won = next(match for match in matches if match.winner is not None)
    with window(desktop, program, "play", write_record(won.rounds[0])) as wait:
        wait(lambda: "_chipmunk" in _libraries(desktop), "pymunk's library to be loaded")


def check_no_console(desktop: Desktop, program: Program) -> None:
    """`start` gives a program no streams, as a double click does."""
    header = program.file.read_bytes()[:1024]
    (start,) = struct.unpack_from("<I", header, 0x3C)
    expect(struct.unpack_from("<H", header, start + 92) == (WINDOWS_GUI,), "it would open a console")
    clicked = copy(program)
    clicked.command = [program.command[0], "start", "/wait", program.path(program.file)]
    expect(not clicked.run("--version"), "it was started with streams")
    clicked.run("referee", status=1)
    clicked.run("play", "chess", status=1)
    check_plays(desktop, clicked)


def moves_in(match: Match | None, besides: Match | None = None) -> int:
    if not match or (besides and besides.id == match.id):
        return 0
    return sum(len(list(played.history())) - 1 for played in match.rounds)


def _libraries(desktop: Desktop) -> str:
    owner = desktop.ask("xdotool", "getactivewindow", "getwindowpid").strip()
    return desktop.ask("cat", f"/proc/{owner}/maps")
