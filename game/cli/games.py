"""`oddboard games`: the saved rounds as records, newest first."""

import argparse
from contextlib import closing

from game.cli.answers import complain, say
from game.storage.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(options: argparse.Namespace) -> int:
    with closing(Store.open()) as store:
        records = store.records()
    for notice in store.take_notices():
        complain(notice)
    return 0 if all(map(say, records)) else 1
