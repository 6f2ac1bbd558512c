"""The `# key: value` lines of a match file, which hold everything but the moves."""

import datetime
import json
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import product
from typing import Any

from game.core import handicap_tags
from game.core.language import _
from game.core.match import BOT_LEVELS, SHAPES, Cause, Forfeit, Match, Side, Timer
from game.core.rules import Illegal, Seat, Unreadable, with_seat
from game.core.tag_values import bad_value, parts_of
from game.core.tidying import tidy

LONGEST_NAME = 200

_ENDING_WORDS = {
    "first": "先手",
    "second": "[後后]手",
    "resign": "resigned|resigns|認輸|认输",
    "time": "timeout|超時|超时",
    "agreed": "agreement|和棋|議和|议和",
}
"""Other ways to write each word of an `ended` line."""


def write_tags(match: Match) -> Iterator[tuple[str, object]]:
    sides = [match.side_in(seat, 0) for seat in Seat]
    players = [(seat, match.players[side]) for seat, side in zip(Seat, sides, strict=True)]
    for seat, player in players:
        if name := _on_one_line(player.name):
            yield f"{seat}", name
    yield "date", match.date.isoformat()
    if match.forfeit:
        yield "ended", f"{match.forfeit.cause} {match.seat_of(match.forfeit.loser, 0)}"
    elif match.agreed:
        yield "ended", "agreed"
    for seat, player in players:
        if player.name != _on_one_line(player.name):
            yield f"{seat}-exact", json.dumps(player.name)
        if player.level is not None:
            yield f"{seat}-level", player.level
        if player.rating is not None:
            yield f"{seat}-rating", player.rating
    if match.starter:
        yield "starter", SHAPES[match.starter]
    if match.timer:
        first, second = (match.timer.left[side] for side in sides)
        yield "timer", f"{match.timer.minutes} {first} {second}"
    if match.assisted:
        yield "assisted", "yes"
    if match.opening:
        yield "given-moves", match.opening
    yield from handicap_tags.write_tags(match)


def _on_one_line(name: str) -> str:
    """The name with spaces for its control characters and line breaks, and none at either end."""
    breaking = ("Cc", "Cs", "Zl", "Zp")
    return "".join(" " if unicodedata.category(letter) in breaking else letter for letter in name).strip()


def _with_player(match: Match, seat: Seat, **changes: Any) -> Match:
    side = match.side_in(seat, 0)
    player = replace(match.players[side], **changes)
    return replace(match, players=with_seat(match.players, side, player))


def _name(seat: Seat, match: Match, value: str) -> Match:
    if len(value) > LONGEST_NAME:
        raise Unreadable(_("A name has at most {count} characters").format(count=LONGEST_NAME))
    return _with_player(match, seat, name=value)


def _exact_name(seat: Seat, match: Match, value: str) -> Match:
    with suppress(json.JSONDecodeError):
        if value.startswith('"'):
            name = json.loads(value)
            # If the two lines differ, someone has edited the plain one.
            unedited = _on_one_line(name) == match.players[match.side_in(seat, 0)].name
            return _name(seat, match, name) if unedited else match
    raise bad_value(value, '"Ann"')


def _level(seat: Seat, match: Match, value: str) -> Match:
    (level,) = parts_of(f"({'|'.join(map(str, BOT_LEVELS))})", value, "3")
    return _with_player(match, seat, level=int(level))


def _rating(seat: Seat, match: Match, value: str) -> Match:
    (rating,) = parts_of("([0-9]{1,4})", value, "850")
    if match.players[match.side_in(seat, 0)].level is None:
        raise Illegal(_("Only a bot has a rating here, so this needs a “{key}” line").format(key=f"{seat}-level"))
    return _with_player(match, seat, rating=int(rating))


def _given_moves(match: Match, value: str) -> Match:
    (count,) = parts_of("([0-9]{1,3})", value, "4")
    if int(count) > match.rounds[0].ply:
        raise Illegal(_("The first round does not have that many moves"))
    return replace(match, opening=int(count))


def _starter(match: Match, value: str) -> Match:
    (shape,) = parts_of(f"({'|'.join(SHAPES)})", value, SHAPES[1])
    return replace(match, starter=Side(SHAPES.index(shape)))


def _date(match: Match, value: str) -> Match:
    """Only with the year first, since 01/02/2026 is two different days."""
    example = "2026-12-25"
    parts = parts_of(r"(\d{4}) ?[-/.年] ?(\d\d?) ?[-/.月] ?(\d\d?) ?日?(?:[ t]\d\d?:.*)?", value, example)
    try:
        return replace(match, date=datetime.date(*map(int, parts)))
    except ValueError:
        raise bad_value(value, example) from None


def _ended(match: Match, value: str) -> Match:
    text = tidy(value).lower()
    for word, others in _ENDING_WORDS.items():
        text = re.sub(others, f" {word} ", text)
    words = sorted(text.split())
    if words == ["agreed"]:
        return _agreed(match)
    for cause, seat in product(Cause, Seat):
        if words == sorted([f"{cause}", f"{seat}"]):
            return _forfeited(match, cause, seat)
    raise bad_value(value, "resign first")


def _forfeited(match: Match, cause: Cause, loser: Seat) -> Match:
    if match.outcome:
        raise Illegal(_("The match was played to its end, so nobody resigned or ran out of time"))
    return replace(match, forfeit=Forfeit(cause, match.side_in(loser, 0)))


def _agreed(match: Match) -> Match:
    if not match.rules.agreeable:
        raise Illegal(_("{game} cannot end in an agreed draw").format(game=_(match.rules.name)))
    if match.outcome:
        raise Illegal(_("The match was played to its end, so no draw was agreed"))
    return replace(match, agreed=True)


def _timer(match: Match, value: str) -> Match:
    seconds = r"(\d{1,6}(?:\.\d+)?(?:e-\d+)?)"
    minutes, *left = parts_of(rf"([1-9]\d?) {seconds} {seconds}", value, "5 281.5 300")
    by_side = (float(left[match.starter]), float(left[match.starter.other]))
    return replace(match, timer=Timer(int(minutes), by_side))


def _assisted(match: Match, value: str) -> Match:
    return replace(match, assisted=parts_of("(yes|no)", value, "yes") == ("yes",))


TAGS: dict[str, Callable[[Match, str], Match]] = {
    "starter": _starter,
    **{f"{seat}": partial(_name, seat) for seat in Seat},
    **{f"{seat}-exact": partial(_exact_name, seat) for seat in Seat},
    **{f"{seat}-level": partial(_level, seat) for seat in Seat},
    **{f"{seat}-rating": partial(_rating, seat) for seat in Seat},
    "date": _date,
    "ended": _ended,
    "timer": _timer,
    "assisted": _assisted,
    "given-moves": _given_moves,
    **handicap_tags.TAGS,
}
"""By key, what applies a value to a match, or raises `RecordError`. In this order, since seats depend on `starter`."""
