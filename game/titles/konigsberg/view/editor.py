"""Setting up a position of Königsberg."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import Vector2

from game.core.language import _
from game.core.match import SIDES
from game.core.rules import Seat, with_seat
from game.table.draft import Draft, Setting, Tool
from game.titles.konigsberg.rules import DEEP_BRIDGES, GAPS, RULES, Bridge, Position
from game.titles.konigsberg.view.boats import draw_barge
from game.titles.konigsberg.view.layout import PLACES, between, stand
from game.titles.konigsberg.view.sprites import (
    WALKER,
    Span,
    Walker,
    draw_gap,
    draw_island,
    draw_letter,
    draw_span,
    draw_walker,
)
from game.titles.konigsberg.view.world import draw_pond
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import Point

DEEP_TOOL, SHALLOW_TOOL, WALKER_TOOLS = 0, 1, (2, 3)
"""The walkers are by seat."""
_GAP_PLACES = {tail + head: between(tail, head) for tail, head in GAPS}


@dataclass(frozen=True)
class KonigsbergDraft(Draft[str]):
    """A spot is an island ("A") or a gap ("AB")."""

    position: Position

    @property
    def setup(self) -> str:
        return RULES.write_setup(self.position)

    @property
    def help(self) -> str:
        return _("Choose a gap to bridge it, again to turn the bridge, and again to take it off.")

    @property
    def reach(self) -> float:
        return 66

    def tools(self) -> list[Tool]:
        return [
            Tool(_("Deep"), partial(_draw_bridge, "konigsberg/deep")),
            Tool(_("Shallow"), partial(_draw_bridge, "konigsberg/shallow")),
            *(Tool(_("Walker"), partial(_draw_walker, seat)) for seat in Seat),
        ]

    def settings(self) -> list[Setting]:
        def choose(seat: Seat) -> KonigsbergDraft:
            return KonigsbergDraft(replace(self.position, seat=seat))

        return [self.seat_setting(_("To move"), self.position.seat, choose)]

    def spots(self, tool: int) -> dict[str, Vector2]:
        return PLACES if tool in WALKER_TOOLS else _GAP_PLACES

    def pieces(self) -> dict[str, Vector2]:
        return {gap: at for gap, at in _GAP_PLACES.items() if self._bridge_over(gap)}

    def put(self, tool: int, spot: str) -> "KonigsbergDraft":
        position = self.position
        if tool in WALKER_TOOLS:
            seat = Seat(WALKER_TOOLS.index(tool))
            swap = position.walkers[seat.other] == spot
            walkers = position.walkers[::-1] if swap else with_seat(position.walkers, seat, spot)
            return KonigsbergDraft(replace(position, walkers=walkers))
        forth, old = Bridge(spot[0], spot[1], tool == DEEP_TOOL), self._bridge_over(spot)
        if old == forth.turned():
            return self.without(spot)
        new = forth.turned() if old == forth else (old or forth)._replace(deep=forth.deep)
        return KonigsbergDraft(replace(position, bridges=position.bridges - {old} | {new}))

    def without(self, spot: str) -> "KonigsbergDraft":
        return KonigsbergDraft(replace(self.position, bridges=self.position.bridges - {self._bridge_over(spot)}))

    def cleared(self) -> "KonigsbergDraft":
        return KonigsbergDraft(replace(self.position, bridges=frozenset()))

    def draw(self, canvas: Canvas) -> None:
        bridges = self.position.bridges
        draw_pond(canvas)
        for deep, count in ((True, DEEP_BRIDGES), (False, len(GAPS) - DEEP_BRIDGES)):
            draw_barge(canvas, deep, max(0, count - sum(bridge.deep is deep for bridge in bridges)), at_table=False)
        for gap in GAPS:
            draw_gap(canvas, gap, 1)
        for island, at in PLACES.items():
            draw_island(canvas, island, at)
        for bridge in sorted(bridges):
            draw_span(canvas, Span.of(bridge))
        for island in PLACES:
            draw_letter(canvas, island)
        for side, island in zip(SIDES, self.position.walkers, strict=True):
            draw_walker(canvas, Walker(stand(island)), side)

    def draw_ghost(self, canvas: Canvas, tool: int, spot: str) -> None:
        if tool not in WALKER_TOOLS:
            draw_span(canvas, Span.of(Bridge(spot[0], spot[1], tool == DEEP_TOOL)))
        elif spot not in self.position.walkers:
            draw_walker(canvas, Walker(stand(spot)), SIDES[WALKER_TOOLS.index(tool)])

    def _bridge_over(self, gap: str) -> Bridge | None:
        return self.position.bridge(gap[0], gap[1]) or self.position.bridge(gap[1], gap[0])


def _draw_bridge(art: str, canvas: Canvas, centre: Point, width: float) -> None:
    canvas.art(art, centre, 1.25 * width)


def _draw_walker(seat: Seat, canvas: Canvas, centre: Point, width: float) -> None:
    draw_walker(canvas, Walker(Vector2(centre), scale=0.8 * width / WALKER), SIDES[seat])
