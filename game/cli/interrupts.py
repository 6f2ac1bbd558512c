"""Lets Ctrl+C and SIGTERM stop a command at once, and still clean up on the way out."""

import _thread
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, TypeVar

T = TypeVar("T")

POLL_SECONDS = 0.1
"""On Windows, a wait with no timeout cannot be interrupted."""
REPEAT_SECONDS = 0.02


class Terminated(KeyboardInterrupt):
    """SIGTERM, which every command treats as it does Ctrl+C."""


def exit_status(interrupt: KeyboardInterrupt) -> int:
    """What a shell reports for a program that the signal has ended."""
    return 128 + _signal_of(interrupt)


@contextmanager
def handling_interrupts() -> Iterator[None]:
    """Inside the block, SIGTERM raises `Terminated`. Otherwise SDL would make it an event that only a window reads."""
    with ExitStack() as restore:
        on_main_thread = threading.current_thread() is threading.main_thread()
        if on_main_thread and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL:
            signal.signal(signal.SIGTERM, _terminate)
            restore.callback(signal.signal, signal.SIGTERM, signal.SIG_DFL)
        restore.callback(setattr, sys, "unraisablehook", sys.unraisablehook)
        sys.unraisablehook = partial(_repeat_lost_interrupt, sys.unraisablehook)
        yield


def interruptibly(work: Callable[..., T], *arguments: object) -> T:
    """Call `work` on another thread. Python handles signals on the main one, and never inside a compiled search."""
    answer: Future[T] = Future()

    def run() -> None:
        try:
            answer.set_result(work(*arguments))
        except BaseException as error:
            answer.set_exception(error)

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    while thread.is_alive():
        thread.join(POLL_SECONDS)
    return answer.result()


def _terminate(_signal: int, _frame: object) -> None:
    raise Terminated


def _signal_of(interrupt: KeyboardInterrupt) -> signal.Signals:
    return signal.SIGTERM if isinstance(interrupt, Terminated) else signal.SIGINT


def _repeat_lost_interrupt(usual_hook: Callable[[Any], object], unraisable: Any) -> None:
    """Python drops an exception that is raised in a finaliser or a callback from C, so the signal is sent again."""
    if isinstance(unraisable.exc_value, KeyboardInterrupt):
        threading.Timer(REPEAT_SECONDS, _thread.interrupt_main, [_signal_of(unraisable.exc_value)]).start()
    else:
        usual_hook(unraisable)
