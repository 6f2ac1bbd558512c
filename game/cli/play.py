"""`play`: a round in the window, at once."""

import argparse
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from game.analysis.study_file import each_game
from game.app.launch import launch
from game.cli.output import complain
from game.club.person import Person
from game.core.language import _
from game.core.match import BOT_LEVELS, Match, Origin, Player
from game.core.record import read_record, split_record
from game.core.registry import TITLES
from game.core.rules import RecordError, Seat, with_seat
from game.scenes.play import starting

SEATS = {"human": Player()} | {str(level): Player(level=level) for level in BOT_LEVELS}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("record", nargs="+", metavar="RECORD", help=_("a game, a record, or a file of records"))
    for seat in ("--first", "--second"):
        parser.add_argument(seat, choices=SEATS, metavar="SEAT", help=_("human, or a bot's level from 1 to 8"))


def run(options: argparse.Namespace) -> int:
    text = " ".join(options.record)
    if _is_file(text):
        return _play_file(Path(text), options)
    players = (SEATS[options.first or "human"], SEATS[options.second or "human"])
    try:
        match = _match(text, players)
    except RecordError as error:
        return complain(str(error))
    return launch(options.lang, lambda app: app.push(app.routes.match(_for(app.settings.current_person, match))))


def _for(person: Person, match: Match) -> Match:
    """Someone alone against a bot is the current person, who so earns the star."""
    if len(match.people) != 1:
        return match
    return replace(match, players=with_seat(match.players, match.people[0], person.player))


def _is_file(text: str) -> bool:
    """A game's id is a game, even beside a file of that name. What ends in .txt is a file, even if it is missing."""
    with suppress(OSError, ValueError):
        return text not in TITLES and (text.lower().endswith(".txt") or Path(text).exists())
    return False


def _play_file(path: Path, options: argparse.Namespace) -> int:
    problems: list[str] = []
    games = (_seated(game, options) if isinstance(game, Match) else game for game in each_game(path, problems))
    first = next(games, None)
    status = launch(options.lang, lambda app: app.importer.start(chain([first], games), problems)) if first else 1
    for problem in problems:
        complain(problem)
    return status


def _seated(match: Match, options: argparse.Namespace) -> Match:
    """A seat that the command does not name stays as the file has it."""
    for seat, name in zip(Seat, (options.first, options.second), strict=True):
        side = match.side_in(seat, 0)
        if name and SEATS[name].level != match.players[side].level:
            match = replace(match, players=with_seat(match.players, side, SEATS[name]))
    return match


def _match(record: str, players: tuple[Player, Player]) -> Match:
    rules, words = split_record(record)
    if words:
        return Match((read_record(record),), players, origin=Origin.GIVEN)
    return starting.new_match(rules.id, starting.deal(rules.id, fair=True), players)
