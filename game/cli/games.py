"""`oddboard games`: the saved rounds as records, newest first."""

import argparse

from game.cli.output import complain
from game.storage.files import data_folder
from game.storage.listing import saved_records


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def run(options: argparse.Namespace) -> int:
    records, problem = saved_records(data_folder())
    for record in records:
        print(record)
    return complain(problem) if problem else 0
