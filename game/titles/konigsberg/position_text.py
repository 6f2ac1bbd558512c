"""A position of Königsberg as text: the walkers, the deep bridges, the shallow ones, and who is to move."""

import re
from typing import NamedTuple

from game.core.language import _
from game.core.position_fields import read_fields, read_seat, write_fields
from game.core.rules import Illegal, Seat, Unreadable
from game.titles.konigsberg.islands import DEEP_BRIDGES, NEIGHBOURS, Bridge, Island

EXAMPLE = "BG/BF,ED,FE/-/second"


class Setup(NamedTuple):
    """What a text says, which need not be consistent."""

    walkers: tuple[Island, Island]
    bridges: frozenset[Bridge]
    seat: Seat

    def __str__(self) -> str:
        deep, shallow = (
            ",".join(bridge.tail + bridge.head for bridge in sorted(self.bridges) if bridge.deep is kind)
            for kind in (True, False)
        )
        return write_fields("".join(self.walkers), deep, shallow, self.seat)


def read_setup(text: str) -> Setup:
    """Raises `Unreadable`, or `Illegal` for an inconsistent position."""
    walkers, deep, shallow, seat = read_fields(text, EXAMPLE)
    if not re.fullmatch("[a-j]{2}", walkers):
        raise Unreadable(_("A position begins with the two walkers' islands, like DG"))
    first, second = walkers[0].upper(), walkers[1].upper()
    if first == second:
        raise Illegal(_("Both walkers are on {island}").format(island=first))
    bridges = _read_bridges(deep, deep=True) + _read_bridges(shallow, deep=False)
    _check_bridges(bridges)
    return Setup((first, second), frozenset(bridges), read_seat(seat))


def _read_bridges(field: str, *, deep: bool) -> list[Bridge]:
    pairs = field.upper().split(",") if field else []
    if not all(re.fullmatch("[A-J]{2}", pair) for pair in pairs):
        raise Unreadable(_("Write each bridge as two islands, the way it points, like ED,FE"))
    return [Bridge(pair[0], pair[1], deep) for pair in pairs]


def _check_bridges(bridges: list[Bridge]) -> None:
    spanned = set()
    for tail, head, _deep in bridges:
        if head not in NEIGHBOURS[tail]:
            raise Illegal(_("{there} is not next to {here}").format(here=tail, there=head))
        if (tail, head) in spanned:
            raise Illegal(_("There are two bridges between {here} and {there}").format(here=tail, there=head))
        spanned |= {(tail, head), (head, tail)}
    deep = sum(bridge.deep for bridge in bridges)
    if deep > DEEP_BRIDGES:
        raise Illegal(_("The game has 12 deep bridges, not {count}").format(count=deep))
    if deep < min(len(bridges), DEEP_BRIDGES):
        raise Illegal(_("Shallow bridges come only after all 12 deep ones (now {count})").format(count=deep))
