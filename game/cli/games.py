"""`oddboard games`: the saved rounds as records, newest first."""

import argparse
from contextlib import closing

from game.cli.output import complain
from game.storage.store import Store


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(options: argparse.Namespace) -> int:
    with closing(Store.open()) as store:
        records = store.records()
    for notice in store.take_notices():
        complain(notice)
    for record in records:
        print(record)
    return 0
