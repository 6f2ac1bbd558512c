"""The `# key: value` lines that hold a match's handicap. As in every tag, the seats are those of round 1."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from game.core.handicap import Edge, Handicap
from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.core.rules import Illegal, Seat, with_seat
from game.core.tag_values import parts_of


def write_tags(match: Match) -> Iterator[tuple[str, object]]:
    handicap, sides = match.handicap, [match.side_in(seat, 0) for seat in Seat]
    if any(handicap.head_start):
        yield "head-start", " ".join(str(handicap.head_start[side]) for side in sides)
    for seat, side in zip(Seat, sides, strict=True):
        if handicap.edge[side]:
            yield "start-favours", f"{seat} {handicap.edge[side].name.lower()}"
    if handicap.minutes:
        yield "timer-minutes", " ".join(str(handicap.minutes[side]) for side in sides)
    if barred := [f"{seat}" for seat, side in zip(Seat, sides, strict=True) if not handicap.may_take_help[side]]:
        yield "no-help", " ".join(barred)


def _with(match: Match, **changes: Any) -> Match:
    return replace(match, handicap=replace(match.handicap, **changes))


def _by_side(match: Match, by_seat: tuple[str, ...]) -> tuple[int, ...]:
    return tuple(int(by_seat[match.seat_of(side, 0)]) for side in SIDES)


def _side(match: Match, seat: str) -> Side:
    return match.side_in(Seat[seat.upper()], 0)


def _head_start(match: Match, value: str) -> Match:
    points = parts_of(r"\+?([0-9]{1,2})(?: ?[-:,] ?| )\+?([0-9]{1,2})", value, "3 0")
    if match.rules.rounds == 1:
        raise Illegal(_("{game} is not won on points, so it has no head start").format(game=_(match.rules.name)))
    return _with(match, head_start=_by_side(match, points))


def _start_favours(match: Match, value: str) -> Match:
    seat, edge = parts_of("(first|second),? (easy|medium|hard)", value, "first easy")
    return _with(match, edge=with_seat(Handicap().edge, _side(match, seat), Edge[edge.upper()]))


def _timer_minutes(match: Match, value: str) -> Match:
    minutes = parts_of("([1-9][0-9]?),? ([1-9][0-9]?)", value, "10 3")
    if not match.timer:
        raise Illegal(_("The match has no “{key}” line, so this one is left out").format(key="timer"))
    return _with(match, minutes=_by_side(match, minutes))


def _no_help(match: Match, value: str) -> Match:
    seats = parts_of("(first|second)(?:,? (first|second))?", value, "first")
    barred = {_side(match, seat) for seat in seats if seat}
    return _with(match, may_take_help=tuple(side not in barred for side in SIDES))


TAGS: dict[str, Callable[[Match, str], Match]] = {
    "head-start": _head_start,
    "start-favours": _start_favours,
    "timer-minutes": _timer_minutes,
    "no-help": _no_help,
}
