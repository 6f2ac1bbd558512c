"""The parts of `bench` that open the window."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import chain, product
from statistics import median

from game.app.root import App
from game.bench.engines import peak_megabytes
from game.bench.rig import FULL_HD, SETTLING, ULTRA_HD, NoRenderer
from game.bench.screens import measure_screens
from game.bench.study import SIZES, measure_first_values, measure_smoothness
from game.bench.window import (
    STUDY_SETTLING,
    frame_gaps,
    measure_frames,
    open_study,
    open_table,
    p99,
    play_on,
    share_of_a_core,
)
from game.core.language import _
from game.scenes.journey.map_clouds import OPENING_SECONDS
from game.ui.director import REST_AFTER
from game.ui.gfx.draw_list import Size

ROUNDS = 1000
ROUNDS_A_LINE = 100


def frames(games: list[str]) -> None:
    for game in games:
        print(game, flush=True)
        measured = measure_frames(game)
        busiest = max(measured.moves, key=lambda move: p99(measured.moves[move]))
        _print_frames(_("every move"), [frame for move in measured.moves.values() for frame in move])
        _print_frames(_("busiest move ({move})").format(move=busiest), measured.moves[busiest])
        _print_frames(_("result card"), measured.results)
        _print_frames(_("transitions"), measured.transitions)
        _print_frames(_("saving a move"), measured.saving)
    print(_peak())


def gpu(games: list[str]) -> None:
    for size in (FULL_HD, ULTRA_HD):
        print(_setting(size, on_gpu=True), flush=True)
        with _if_there_is_a_renderer():
            for game in games:
                measured = measure_frames(game, size, on_gpu=True)
                _print_frames(game, [*chain(*measured.moves.values()), *measured.results, *measured.transitions])


def screens(games: list[str]) -> None:
    for on_gpu, size in product((False, True), (FULL_HD, ULTRA_HD)):
        screens_at(games, size, on_gpu)


def screens_at(games: list[str], size: Size, on_gpu: bool) -> None:
    print(_setting(size, on_gpu), flush=True)
    with _if_there_is_a_renderer():
        entrances = measure_screens(games, size, on_gpu)
        _print_worst(_("longest frame"), {name: each.longest_frame for name, each in entrances.items()})
        # A software OpenGL draws on threads of this process, so their time would count as waiting.
        if not on_gpu:
            _print_worst(_("wait for the first picture"), {name: each.wait for name, each in entrances.items()})
        if not on_gpu and size == FULL_HD:
            print("  " + _peak(), flush=True)


def study(games: list[str]) -> None:
    for game in games:
        timings = measure_first_values(game)
        waits = [each.seconds for each in timings]
        line = _("{game}: first values {ms} ms after a move at most, and {median} ms at the median of {count}")
        most, usual = (round(seconds * 1000) for seconds in (max(waits), median(waits)))
        print(line.format(game=game, ms=most, median=usual, count=len(waits)), flush=True)
        busiest = round(max(each.processor_seconds for each in timings) * 1000)
        print("  " + _("at most {ms} ms of processor time, on all threads").format(ms=busiest), flush=True)
        for moves in SIZES:
            measured = measure_smoothness(game, moves)
            _print_frames(_("stepping through {count} moves").format(count=moves), measured.stepping)
            _print_frames(_("editing {count} moves").format(count=moves), measured.editing)


def idle(games: list[str]) -> None:
    _print_share(_("Settings"), share_of_a_core(lambda app: app.push(app.routes.settings())))
    _print_share(_("Main menu"), share_of_a_core())
    at_rest = _("{what}, at rest")
    _print_share(at_rest.format(what=_("Main menu")), share_of_a_core(hold=_leave_alone))
    for game in games:
        _print_share(game, share_of_a_core(partial(open_table, game)))
        _print_share(at_rest.format(what=game), share_of_a_core(partial(open_table, game), _leave_alone))
    in_study = share_of_a_core(partial(open_study, games[0]), _leave_alone, STUDY_SETTLING)
    _print_share(at_rest.format(what=_("Study")), in_study)
    on_the_map = share_of_a_core(lambda app: app.push(app.routes.journey()), _leave_alone, OPENING_SECONDS + SETTLING)
    _print_share(at_rest.format(what=_("Journey")), on_the_map)
    _print_share(_("bots behind the menu"), share_of_a_core(lambda app: app.push(app.routes.attract())))
    _print_share(_("minimised"), share_of_a_core(hold=lambda app: setattr(app.window, "visible", False)))
    print(_("from frame to frame, while the top level thinks"))
    for subject in (None, *games):
        _print_frames(subject or _("not thinking"), frame_gaps(subject))


def memory(games: list[str]) -> None:
    for done in play_on(games, ROUNDS):
        if done % ROUNDS_A_LINE == 0:
            print(f"{done}/{ROUNDS}: {_peak()}", flush=True)


def _print_frames(what: str, seconds: Sequence[float]) -> None:
    line = _("{what}: {ms} ms at the 99th percentile of {count} frames")
    print("  " + line.format(what=what, ms=f"{p99(seconds) * 1000:.1f}", count=len(seconds)), flush=True)


def _print_share(what: str, share: float) -> None:
    print(_("{what}: {share} of a core").format(what=what, share=f"{share:.1%}"), flush=True)


def _peak() -> str:
    peak = peak_megabytes()
    return _("peak memory {size} MB").format(size=round(peak) if peak else "?")


def _print_worst(what: str, seconds: dict[str, float]) -> None:
    worst = max(seconds, key=seconds.__getitem__)
    line = _("{what}: {ms} ms ({screen}), and {median} ms at the median of {count} screens")
    most, usual = (f"{each * 1000:.1f}" for each in (seconds[worst], median(seconds.values())))
    print("  " + line.format(what=what, ms=most, screen=worst, median=usual, count=len(seconds)), flush=True)


def _setting(size: Size, on_gpu: bool) -> str:
    renderer = _("Graphics card") if on_gpu else _("Software")
    return f"{renderer}, {size[0]}×{size[1]}"


@contextmanager
def _if_there_is_a_renderer() -> Iterator[None]:
    try:
        yield
    except NoRenderer:
        print("  " + _("SDL's renderer does not work here"))


def _leave_alone(app: App) -> None:
    app.devices.idle = REST_AFTER + 1
