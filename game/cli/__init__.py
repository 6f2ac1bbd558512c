"""The command line. Each command is a module with `add_arguments` and `run`, loaded only when it is asked for."""

import argparse
import gc
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType

from game import __version__
from game.cli.interrupts import exit_status, handling_interrupts
from game.cli.output import complain_of_system, prepare_streams
from game.core import language
from game.core.language import N_, _

COMMANDS = {
    "play": N_("open a round in the window"),
    "referee": N_("give each record's legal moves, score and result"),
    "bot": N_("give a bot's move for each record"),
    "solve": N_("give each record's result with best play, if it can be proved"),
    "analyse": N_("give the value and the line of every legal move of each record"),
    "review": N_("grade the moves of each record"),
    "games": N_("print the saved rounds, newest first"),
    "render": N_("draw a round as a .png or a .gif"),
    "arena": N_("play bots against each other"),
    "bench": N_("measure the speed of the kernels and the window"),
}
OTHER_SPELLINGS = {"analyze": "analyse"}


def main(argv: Sequence[str] | None = None) -> int:
    """Returns the exit status."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    prepare_streams()
    try:
        with handling_interrupts():
            try:
                return _run(argv)
            finally:
                sys.stdout.flush()
    except KeyboardInterrupt as interrupt:
        return exit_status(interrupt)
    except OSError as error:
        return complain_of_system(error)


def _run(argv: Sequence[str] | None) -> int:
    language.switch(language.of_system())
    options = _parser().parse_args(argv)
    language.switch(options.lang or language.current())
    if options.help or options.version:
        print(_parser().format_help().rstrip() if options.help else _version())
        return 0
    command = _load(options.command or "menu")
    parser = argparse.ArgumentParser(
        prog=f"oddboard {options.command}", description=_(COMMANDS.get(options.command, ""))
    )
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(options.arguments, argparse.Namespace(lang=options.lang)))
    return status


def _load(command: str) -> ModuleType:
    """Import a command's module. Modules never become garbage, so the collector skips them, now and later."""
    gc.disable()
    try:
        return import_module(f"game.cli.{command}")
    finally:
        gc.freeze()
        gc.enable()


def _version() -> str:
    from game.search.kernel import COMPILED

    build = _("kernels compiled") if COMPILED else _("kernels not compiled, so the bots are weaker")
    return f"Oddboard {__version__} ({build})"


def _usual_spelling(command: str) -> str:
    return OTHER_SPELLINGS.get(command, command)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="oddboard",
        description=_("Four original board games by Ejsoon. With no command, it opens the menu."),
        epilog="\n".join(f"  {name:9}{_(purpose)}" for name, purpose in COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        add_help=False,
    )
    # Help and the version are printed after parsing, so that they can follow --lang.
    parser.add_argument("-h", "--help", action="store_true", help=_("show this help"))
    parser.add_argument("--lang", choices=language.LANGUAGES, help=_("the language to speak"))
    parser.add_argument("--version", action="store_true", help=_("show the version, and if the kernels are compiled"))
    parser.add_argument("command", nargs="?", type=_usual_spelling, choices=COMMANDS, metavar="COMMAND")
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    return parser
