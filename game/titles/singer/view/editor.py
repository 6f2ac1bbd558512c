"""Setting up a position of Singer's Dash."""

from dataclasses import dataclass
from functools import partial

from pygame import Vector2

from game.core.language import _
from game.core.match import SIDES
from game.core.rules import Illegal, Seat, with_seat
from game.table.draft import Draft, Setting, Tool
from game.titles.singer.position_text import Setup
from game.titles.singer.rules import MICROPHONES, WINNING_SCORE, Position, setup_of
from game.titles.singer.stage import CELLS, Cell
from game.titles.singer.view.cast import UNDERFOOT
from game.titles.singer.view.holdings import draw_apron
from game.titles.singer.view.layout import CELL, on_stage
from game.titles.singer.view.sprites import (
    MICROPHONE,
    SINGER,
    Die,
    draw_coordinates,
    draw_microphone,
    draw_pillar,
    draw_singer,
    draw_stage,
)
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import Sprite
from game.ui.gfx.theme import Point
from game.ui.widgets.basic import art_picture

PILLAR_TOOL, SINGER_TOOLS, MICROPHONE_TOOLS = 0, (1, 2), (3, 4)
"""Each pair is by seat."""


@dataclass(frozen=True)
class SingerDraft(Draft[Cell]):
    stage: Setup

    @staticmethod
    def of(position: Position) -> "SingerDraft":
        return SingerDraft(setup_of(position))

    @property
    def setup(self) -> str:
        return str(self.stage._replace(seat=self._seat))

    @property
    def help(self) -> str:
        return _("Pick a piece, then its cell. The same again takes it off.")

    @property
    def reach(self) -> float:
        return CELL * 0.71

    def tools(self) -> list[Tool]:
        return [
            Tool(_("Pillar"), lambda canvas, at, width: art_picture("singer/pillar")(canvas, at, 0.85 * width)),
            *(Tool(_("Singer"), partial(_draw_singer, seat)) for seat in Seat),
            *(Tool(_("Mic"), partial(_draw_microphone, seat)) for seat in Seat),
        ]

    def settings(self) -> list[Setting]:
        points = [str(count) for count in range(WINNING_SCORE + 1)]
        settings = [
            Setting(label, points, self.stage.score[seat], partial(self._with_points, seat))
            for seat, label in zip(Seat, (_("Amber's points"), _("Blue's points")), strict=True)
        ]
        if self.stage.due is None:
            settings.append(self.seat_setting(_("To move"), self._seat, self._with_seat))
        return settings

    def spots(self, tool: int) -> dict[Cell, Vector2]:
        return {cell: on_stage(cell) for cell in CELLS}

    def pieces(self) -> dict[Cell, Vector2]:
        pillars, singers, microphones, _score, _seat = self.stage
        return {cell: on_stage(cell) for cell in (*pillars, *singers, *microphones[0], *microphones[1]) if cell}

    def put(self, tool: int, spot: Cell) -> "SingerDraft":
        """A singer or a microphone takes the place of the other player's. A pillar shares its cell with nothing."""
        stage = self.stage
        if spot in self.pieces() and (tool == PILLAR_TOOL) != (spot in stage.pillars):
            raise Illegal(_("Take the piece on {cell} off first").format(cell=spot))
        if tool == PILLAR_TOOL:
            added = SingerDraft(stage._replace(pillars=(*stage.pillars, spot)))
            return self.without(spot) if spot in stage.pillars else added
        if tool in SINGER_TOOLS:
            seat = SINGER_TOOLS.index(tool)
            cell = None if stage.singers[seat] == spot else spot
            return SingerDraft(stage._replace(singers=with_seat(self._singers_off(spot), seat, cell)))
        seat = MICROPHONE_TOOLS.index(tool)
        microphones = with_seat(self._microphones_off(spot), seat, stage.microphones[seat] ^ {spot})
        return SingerDraft(stage._replace(microphones=microphones))

    def without(self, spot: Cell) -> "SingerDraft":
        if spot in self.stage.singers:
            return SingerDraft(self.stage._replace(singers=self._singers_off(spot)))
        pillars = tuple(cell for cell in self.stage.pillars if cell != spot)
        return SingerDraft(self.stage._replace(pillars=pillars, microphones=self._microphones_off(spot)))

    def blamed(self, problem: str) -> list[Vector2]:
        return [at for cell, at in self.pieces().items() if str(cell) in problem]

    def cleared(self) -> "SingerDraft":
        return SingerDraft.of(Position())

    def draw(self, canvas: Canvas) -> None:
        pillars, singers, microphones, score, _seat = self.stage
        draw_stage(canvas)
        draw_coordinates(canvas)
        for cell in pillars:
            draw_pillar(canvas, Sprite(on_stage(cell)))
        for side, singer in zip(SIDES, singers, strict=True):
            if singer:
                draw_singer(canvas, Die(on_stage(singer), face=score[side]), side)
        for side in SIDES:
            for cell in sorted(microphones[side]):
                sprite = Sprite(on_stage(cell) + UNDERFOOT, scale=0.6) if cell in singers else Sprite(on_stage(cell))
                draw_microphone(canvas, sprite, side)
            draw_apron(canvas, side, MICROPHONES - len(microphones[side]), score[side])

    @property
    def _seat(self) -> Seat:
        return self.stage.seat if self.stage.due is None else self.stage.due

    def _with_seat(self, seat: Seat) -> "SingerDraft":
        return SingerDraft(self.stage._replace(seat=seat))

    def _with_points(self, seat: Seat, points: int) -> "SingerDraft":
        return SingerDraft(self.stage._replace(score=with_seat(self.stage.score, seat, points)))

    def _singers_off(self, spot: Cell) -> tuple[Cell | None, Cell | None]:
        first, second = (None if cell == spot else cell for cell in self.stage.singers)
        return first, second

    def _microphones_off(self, spot: Cell) -> tuple[frozenset[Cell], frozenset[Cell]]:
        first, second = self.stage.microphones
        return first - {spot}, second - {spot}


def _draw_singer(seat: Seat, canvas: Canvas, centre: Point, width: float) -> None:
    with canvas.placed(centre, width / SINGER * 1.1):
        draw_singer(canvas, Die(), SIDES[seat])


def _draw_microphone(seat: Seat, canvas: Canvas, centre: Point, width: float) -> None:
    draw_microphone(canvas, Sprite(Vector2(centre), scale=width / MICROPHONE), SIDES[seat])
