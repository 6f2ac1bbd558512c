"""The rules and notation of Königsberg."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from game.core.language import N_, _
from game.core.rules import Illegal, Outcome, Result, Rules, Seat, Step, Unreadable, with_seat
from game.titles.konigsberg.islands import DEEP_BRIDGES as DEEP_BRIDGES
from game.titles.konigsberg.islands import GAPS as GAPS
from game.titles.konigsberg.islands import ISLANDS as ISLANDS
from game.titles.konigsberg.islands import NEIGHBOURS as NEIGHBOURS
from game.titles.konigsberg.islands import Bridge as Bridge
from game.titles.konigsberg.islands import Island as Island
from game.titles.konigsberg.position_text import Setup, read_setup

Walk: TypeAlias = str
"""Its islands in order, the start included."""

_ARROW = " ?(?:->|[-›>→]) ?"


@dataclass(frozen=True)
class Position:
    walkers: tuple[Island, Island] = ("D", "G")
    bridges: frozenset[Bridge] = frozenset()
    seat: Seat = Seat.FIRST

    @cached_property
    def _by_ends(self) -> dict[tuple[Island, Island], Bridge]:
        return {(bridge.tail, bridge.head): bridge for bridge in self.bridges}

    def bridge(self, tail: Island, head: Island) -> Bridge | None:
        """The bridge that leads this way."""
        return self._by_ends.get((tail, head))

    @property
    def left(self) -> tuple[int, int]:
        """The deep and the shallow bridges that are not yet placed."""
        deep = max(0, DEEP_BRIDGES - len(self.bridges))
        return deep, len(GAPS) - len(self.bridges) - deep

    def lines_of_fire(self, seat: Seat) -> dict[Island, Walk]:
        """A shortest route of bridges from the seat's island to each island that can be reached."""
        start = self.walkers[seat]
        lines: dict[Island, Walk] = {}
        routes = [start]
        for route in routes:
            for island in NEIGHBOURS[route[-1]]:
                if island != start and island not in lines and self.bridge(route[-1], island):
                    lines[island] = route + island
                    routes.append(route + island)
        return lines

    def shot(self) -> Walk | None:
        """A shortest route of bridges from the seat to move to its opponent."""
        return self.lines_of_fire(self.seat).get(self.walkers[self.seat.other])

    def walks(self) -> Iterator[Walk]:
        return self._walks_on(self.walkers[self.seat], may_end=len(self.bridges) == len(GAPS))

    def _walks_on(self, walk: Walk, may_end: bool) -> Iterator[Walk]:
        """The legal walks that extend this one. `may_end` says that it has placed a bridge, or need not."""
        for island in NEIGHBOURS[walk[-1]]:
            if island not in walk and not self.bridge(island, walk[-1]):
                has_built = may_end or not self.bridge(walk[-1], island)
                if has_built and island != self.walkers[self.seat.other]:
                    yield walk + island
                yield from self._walks_on(walk + island, has_built)


@dataclass(frozen=True)
class Crossed:
    """One step of a walk. The bridge points the way it was walked; if it is deep, it then turns."""

    bridge: Bridge
    new: bool

    @property
    def afterwards(self) -> Bridge:
        """The bridge as the walk leaves it."""
        return self.bridge.turned() if self.bridge.deep else self.bridge

    @property
    def turns(self) -> bool:
        return self.afterwards != self.bridge


@dataclass(frozen=True)
class Shot:
    seat: Seat
    route: Walk


def crossings(position: Position, walk: Walk) -> list[Crossed]:
    """The steps of a walk, which may be unfinished. Raises `Illegal` for a step that cannot be taken."""
    if walk[0] != (start := position.walkers[position.seat]):
        raise Illegal(_("The walk must start on your island, {island}").format(island=start))
    steps = []
    placed = len(position.bridges)
    for index, (here, there) in enumerate(pairwise(walk), start=1):
        if there in walk[:index]:
            raise Illegal(_("A walk cannot visit {island} twice").format(island=there))
        if there not in NEIGHBOURS[here]:
            raise Illegal(_("{there} is not next to {here}").format(here=here, there=there))
        if position.bridge(there, here):
            raise Illegal(_("That bridge points from {there} to {here}").format(here=here, there=there))
        existing = position.bridge(here, there)
        bridge = existing or Bridge(here, there, deep=placed < DEEP_BRIDGES)
        steps.append(Crossed(bridge, new=not existing))
        placed += not existing
    return steps


class Konigsberg(Rules[Position, Walk]):
    id = "konigsberg"
    name = N_("Königsberg")
    agreeable = True
    has_position_text = True
    phrase = f"[A-Ja-j](?:{_ARROW}[A-Ja-j])+"

    def start(self, setup: str) -> Position:
        return Position(*read_setup(setup)) if setup else Position()

    def write_setup(self, position: Position) -> str:
        return "" if position == Position() else str(Setup(position.walkers, position.bridges, position.seat))

    def legal_moves(self, position: Position) -> list[Walk]:
        return list(position.walks())

    def play(self, position: Position, move: Walk) -> Step[Position]:
        steps = crossings(position, move)
        built = any(step.new for step in steps)
        if not steps:
            raise Illegal(_("Walk at least one step"))
        if move[-1] == position.walkers[position.seat.other]:
            raise Illegal(_("You may pass over the other walker, but not stop there"))
        if not built and len(position.bridges) < len(GAPS):
            raise Illegal(_("A walk must place at least one new bridge"))

        crossed = {step.bridge for step in steps}
        bridges = (position.bridges - crossed) | {step.afterwards for step in steps}
        after = Position(with_seat(position.walkers, position.seat, move[-1]), bridges, position.seat.other)
        special = {
            "all-bridges": built and len(bridges) == len(GAPS),
            "shallow": any(not bridge.deep for bridge in crossed),
            "turning": any(bridge.deep for bridge in crossed),
            "passing-over": position.walkers[after.seat] in move,
        }
        topics = tuple(topic for topic, came_up in special.items() if came_up)
        events: list[object] = [*steps]
        if route := after.shot():
            events.append(Shot(after.seat, route))
        return Step(after, tuple(events), built, topics)

    def outcome(self, position: Position) -> Outcome | None:
        if position.shot():
            return Outcome(Result.won_by(position.seat), N_("A route of bridges gave {winner} the shot."))
        if not any(position.walks()):
            if len(position.bridges) == len(GAPS):
                reason = N_("No walk was left for {loser}: the arrows lead to no free island.")
            else:
                reason = N_("No walk was left for {loser}: none could place a new bridge and end on a free island.")
            return Outcome(Result.won_by(position.seat.other), reason)
        return None

    def offers_draw(self, position: Position) -> bool:
        return len(position.bridges) == len(GAPS)

    def read(self, text: str) -> Walk:
        if re.fullmatch(self.phrase, text):
            text = re.sub(_ARROW, "", text)
        if not re.fullmatch("[A-Ja-j]+", text):
            raise Unreadable(_("Write the islands of the walk, A to J, from your own, like DEFB"))
        return text.upper()


RULES = Konigsberg()
