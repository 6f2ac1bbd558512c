"""`oddboard` with no command: the menu."""

import argparse

from game.app.launch import launch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(options: argparse.Namespace) -> int:
    return launch(options.lang)
