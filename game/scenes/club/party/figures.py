"""The members of a party as figures."""

from pygame import Vector2

from game.club.party import Member
from game.club.rewards import worn
from game.core.controller import TICK
from game.core.match import Side
from game.table.figures.cast import Look, animal, avatar, dressed
from game.table.figures.figure import Figure
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import GOOD, NIGHT, Point


def member_look(member: Member) -> Look:
    if member.player.level is not None:
        return animal(member.player.level)
    return dressed(avatar(member.avatar), worn(member.outfit))


def draw_boost(canvas: Canvas, centre: Point) -> None:
    """The sign of someone who gets extra help."""
    canvas.circle(centre, 12, GOOD, stroke=NIGHT)
    canvas.text("+", centre, 22, NIGHT, bold=True)


class Crowd:
    """A figure for each member, which waves when it is first asked for."""

    def __init__(self) -> None:
        self._figures: dict[tuple[Look, str, Side], Figure] = {}

    def figure(self, member: Member, side: Side) -> Figure:
        """The side gives its colour, and the way that it faces."""
        look = member_look(member)
        if (key := (look, member.id, side)) not in self._figures:
            figure = self._figures[key] = Figure(look, side, (0, 0), faces_left=bool(side), seed=len(self._figures))
            figure.settle()
            figure.react(Mood.WAVE)
        return self._figures[key]

    def update(self) -> None:
        for figure in self._figures.values():
            figure.tick(TICK)

    def draw(self, canvas: Canvas, member: Member, side: Side, base: Point, scale: float) -> None:
        figure = self.figure(member, side)
        figure.base, figure.still = Vector2(base) / scale, not canvas.ambient.moving
        with canvas.placed(scale=scale):
            figure.draw(canvas)
