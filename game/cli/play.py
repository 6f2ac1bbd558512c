"""`play`: a round in the window, at once."""

import argparse

from game.cli.answers import complain
from game.core.language import _
from game.core.match import BOT_LEVELS, Match, Player
from game.core.record import read_record, split_record
from game.core.rules import RecordError
from game.scenes import starting
from game.scenes.launch import launch
from game.scenes.play import Play

SEATS = {"human": Player()} | {str(level): Player(level=level) for level in BOT_LEVELS}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", nargs="+", metavar="RECORD", help=_("a game, a record, or a file of records"))
    for seat in ("--first", "--second"):
        parser.add_argument(seat, choices=SEATS, metavar="SEAT", help=_("human, or a bot's level from 1 to 8"))


def run(options: argparse.Namespace) -> int:
    players = (SEATS[options.first or "human"], SEATS[options.second or "human"])
    try:
        match = _match(" ".join(options.record), players)
    except RecordError as error:
        complain(str(error))
        return 1
    return launch(options.lang, lambda app: app.push(Play(app, match)))


def _match(record: str, players: tuple[Player, Player]) -> Match:
    rules, words = split_record(record)
    if words:
        return Match((read_record(record),), players)
    return starting.new_match(rules.id, starting.deal(rules.id, fair=True), players)
