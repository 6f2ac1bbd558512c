"""Opens the window, runs it until it closes, and recovers from unexpected errors."""

import gc
import sys
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from importlib import import_module

import pygame

from game.app.root import App
from game.core import language
from game.core.language import _
from game.core.registry import TITLES
from game.search.kernel import COMPILED
from game.storage.log import write_error_log
from game.storage.store import Store
from game.ui import loop
from game.ui.audio import BackgroundAudio
from game.ui.dialog import Dialog, Option
from game.ui.input.actions import do_nothing
from game.ui.window import NoDisplay, Window

MOST_ERRORS = 3
"""The program gives up after so many unexpected errors, as the menu itself may be what fails."""
READ_AHEAD_AFTER = 0.15
"""Seconds from the first picture, in which the menu reads what it still has to show."""


def launch(chosen_language: str | None, begin: Callable[[App], object] = do_nothing) -> int:
    """`begin` may open scenes over the menu. Returns the exit status."""
    try:
        window = Window()
    except NoDisplay as error:
        _tell(str(error))
        return 1
    store = Store.open()
    language.switch(chosen_language or store.settings.language or language.of_system(_desktop_locales()))
    with closing(App(window, store, BackgroundAudio())) as app, suppress(KeyboardInterrupt):
        if not COMPILED:
            app.toasts.show(_("The search is not compiled, so the bots are weaker."))
        return guarded(app, begin, partial(loop.run, after_first_picture=_start_reading_ahead))
    return 0


def guarded(app: App, begin: Callable[[App], object], run: Callable[[App], None]) -> int:
    """After an unexpected error the match is saved, and the menu comes back with a dialog that names the log."""
    message = ""
    for _attempt in range(MOST_ERRORS):
        try:
            app.push(app.first_screen())
            if message:
                app.push(Dialog(app.ui, _("Something went wrong"), message, [Option(_("OK"))]))
            else:
                begin(app)
            run(app)
            return 0
        except Exception as error:
            message = "\n".join([*_close_scenes(app), _report(error)])
            _tell(message)
    with suppress(pygame.error):
        pygame.display.message_box(_("Something went wrong"), message, "error")
    return 1


def _start_reading_ahead() -> None:
    thread = threading.Timer(READ_AHEAD_AFTER, read_ahead)
    thread.name, thread.daemon = "levels", True
    thread.start()


def read_ahead() -> None:
    """What a screen would otherwise stall to import or to read."""
    from game.scenes.journey.traveller import shipped_journey
    from game.scenes.learn.shelf import read_levels
    from game.table.view import view_of

    for module in ("game.app.factory", "game.storage.results", "game.storage.studies"):
        import_module(module)
    for game in TITLES:
        view_of(game)
    # Modules and levels never become garbage, so the collector may skip them.
    gc.freeze()
    read_levels()
    shipped_journey()
    gc.freeze()


def _close_scenes(app: App) -> list[str]:
    """Returns what to say of the match that was on the table, if there was one."""
    from game.scenes.play.match_scene import MatchScene

    table = app.topmost(MatchScene)
    with suppress(Exception):
        app.quit()
    if table is None:
        return []
    try:
        app.store.save(table.match)
        saved = app.store.flush()
    except Exception:  # The match itself may be what fails.
        saved = False
    return [_("Your match is saved.") if saved else _("Your match could not be saved.")]


def _report(error: Exception) -> str:
    if log := write_error_log(error):
        return _("The details are in {log}").format(log=log)
    return _("No log could be written. The error was {error}").format(error=repr(error))


def _tell(message: str) -> None:
    # An executable with no console has no standard error.
    if sys.stderr:
        with suppress(OSError, UnicodeError):
            print(message, file=sys.stderr)


def _desktop_locales() -> list[str]:
    """Windows and macOS put no language in the environment."""
    return [f"{locale['language']}_{locale['country']}" for locale in pygame.system.get_pref_locales()]
