"""The parts of `bench` that open the window."""

from collections.abc import Sequence

from game.bench.engines import peak_megabytes
from game.bench.window import frame_gaps, measure_frames, p99, play_on, share_of_a_core
from game.core.language import _

ROUNDS = 1000
ROUNDS_A_LINE = 200


def frames(games: list[str]) -> None:
    for game in games:
        print(game, flush=True)
        measured = measure_frames(game)
        busiest = max(measured.moves, key=lambda move: p99(measured.moves[move]))
        _print_frames(_("every move"), [frame for move in measured.moves.values() for frame in move])
        _print_frames(_("busiest move ({move})").format(move=busiest), measured.moves[busiest])
        _print_frames(_("result card"), measured.results)
        _print_frames(_("transitions"), measured.transitions)
        _print_frames(_("a new screen's first frame"), measured.first_frames)
        _print_frames(_("saving a move"), measured.saving)


def idle(games: list[str]) -> None:
    _print_share(_("a still screen"), share_of_a_core(lambda app: app.push(app.routes.settings())))
    _print_share(_("Main menu"), share_of_a_core())
    _print_share(_("bots behind the menu"), share_of_a_core(lambda app: app.push(app.routes.attract())))
    _print_share(_("minimised"), share_of_a_core(minimised=True))
    print(_("from frame to frame, while the top level thinks"))
    for game in (None, *games):
        _print_frames(game or _("not thinking"), frame_gaps(game))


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
