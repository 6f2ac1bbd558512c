"""Scripts that were written against 1.0.0 keep working. `offered.txt` lists what they may use: never remove a line."""

import inspect
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest

from game.core.match import Cause, Forfeit, Match
from game.core.match_file import read_matches, write_match
from game.core.record import read_record
from game.core.rules import Result, Seat

LINES = Path(__file__).with_name("offered.txt").read_text(encoding="utf-8").splitlines()
OFFERED = [line.split(" ", 1) for line in LINES if not line.startswith("#")]


def has(module, name):
    """A field with no default is only among its class's annotations."""
    owner_name, _dot, attribute = name.rpartition(".")
    owner = getattr(module, owner_name, None) if owner_name else module
    annotated = any(attribute in inspect.get_annotations(base) for base in getattr(owner, "__mro__", ()))
    return hasattr(owner, attribute) or annotated


def accepts(function, parameters):
    """Whether the old parameters keep their names, places and defaults, and any new ones are optional."""
    positional, _star, keyword_only = (part.replace(",", " ").split() for part in parameters.partition("*"))
    signature = inspect.signature(function)
    places = [name for name, each in signature.parameters.items() if each.kind is each.POSITIONAL_OR_KEYWORD]
    if places[: len(positional)] != [name.rstrip("=") for name in positional]:
        return False
    every = [name.rstrip("=") for name in positional + keyword_only]
    required = [name for name in positional + keyword_only if not name.endswith("=")]
    try:
        signature.bind(**dict.fromkeys(every))
        signature.bind(**dict.fromkeys(required))
    except TypeError:
        return False
    return True


def still_works(module, entry):
    name, bracket, parameters = entry.removesuffix(")").partition("(")
    if not has(module, name):
        return False
    target = module
    for part in name.split(".") if bracket else ():
        target = getattr(target, part)
    return not bracket or accepts(target, parameters)


@pytest.mark.parametrize("module_name", sorted({module_name for module_name, _entry in OFFERED}))
def test_every_name_and_signature_of_1_0_0_is_still_there(module_name):
    module = import_module(module_name)
    entries = [entry for each, entry in OFFERED if each == module_name]
    assert [entry for entry in entries if not still_works(module, entry)] == []


@pytest.mark.parametrize(
    "entry",
    ["gone", "Line.gone", "read_lines(path)", "read_lines()", "read_lines(source=)", "read_lines(source, endless=)"],
)
def test_the_check_notices_a_break(entry):
    assert not still_works(import_module("game.core.lines"), entry)


def test_a_side_may_be_a_plain_number():
    match = Match((read_record("konigsberg DE"),), starter=1)
    assert (match.seat_of(1), match.side_in(Seat.FIRST), match.side_to_move) == (Seat.FIRST, 1, 0)
    resigned = replace(match, forfeit=Forfeit(Cause.RESIGN, 0))
    assert (resigned.winner, resigned.outcome.result) == (1, Result.FIRST)


def test_a_match_read_from_its_file_differs_only_in_its_id_and_rounds():
    match = Match((read_record("konigsberg DE"),))
    (read,) = read_matches(write_match(match)).matches
    assert replace(read, id=match.id, rounds=match.rounds) == match
