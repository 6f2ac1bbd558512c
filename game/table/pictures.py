"""The table or a diagram as a PNG, and a match as a GIF. None needs a screen."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import BinaryIO

import pygame
from pygame import Surface

from game.core.controller import TICK
from game.core.match import Match, Side
from game.storage.settings import Settings
from game.table.bubbles import Speech
from game.table.diagram import PAGE, Diagram, state_of_play
from game.table.host import Host
from game.table.marks import Mark
from game.table.tabletop import Tabletop, round_label
from game.table.view import board_for
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.gif import GifWriter
from game.ui.gfx.theme import NIGHT

PNG_SIZE = (1280, 720)
DIAGRAM_SIZE = (round(PAGE.width * 1.5), round(PAGE.height * 1.5))
GIF_SIZE = (640, 360)
TICKS_PER_FRAME = 3
PAUSE_TICKS = 15
END_PAUSE_TICKS = 75
"""How long a GIF rests after a move, and after the last move of a round."""
LAST_FRAME_SECONDS = 2.5

_HOST = Host(lambda: Settings(turn_table=False))


def write_png(match: Match, file: BinaryIO) -> None:
    canvas = Canvas(Surface(PNG_SIZE, 0, 32))
    _draw(canvas, _tabletop(match))
    pygame.image.save(canvas.surface, file, "png")


def write_diagram(match: Match, file: BinaryIO, marks: Sequence[Mark] = ()) -> None:
    canvas = Canvas(Surface(DIAGRAM_SIZE, 0, 32))
    with canvas.frame():
        canvas.backdrop(NIGHT)
        Diagram(match, marks).draw(canvas, canvas.visible)
    pygame.image.save(canvas.surface, file, "png")


def write_gif(match: Match, file: BinaryIO) -> Iterator[float]:
    """Yields its progress, from 0 to 1, after each frame, so that the caller can keep a window responsive."""
    moments = [
        replace(match, rounds=(*match.rounds[:index], played), forfeit=None, agreed=False)
        for index, whole in enumerate(match.rounds)
        for played in whole.history()
    ]
    moments[-1] = match
    canvas = Canvas(Surface(GIF_SIZE, 0, 32))
    writer = GifWriter(file)
    tabletop = _tabletop(moments[0])
    board = tabletop.board
    board.begin()
    for index, moment in enumerate(moments):
        board.show(moment)
        is_end = moment.round.outcome or moment is match
        pause = END_PAUSE_TICKS if is_end else PAUSE_TICKS
        rested = 0
        while rested < pause:
            _draw(canvas, tabletop)
            writer.add(canvas.surface, TICKS_PER_FRAME * TICK)
            for _tick in range(TICKS_PER_FRAME):
                tabletop.update()
                if not board.busy:
                    rested += 1
            yield index / len(moments)
    writer.add(canvas.surface, LAST_FRAME_SECONDS)
    writer.finish()


def _tabletop(match: Match) -> Tabletop:
    board = board_for(match, _HOST)
    return Tabletop(board, lambda: {} if board.busy else _speeches(board.match))


def _draw(canvas: Canvas, tabletop: Tabletop) -> None:
    with canvas.frame():
        tabletop.draw(canvas)
        tabletop.draw_heading(canvas, [round_label(tabletop.board.match)])
        tabletop.draw_bubbles(canvas)


def _speeches(match: Match) -> dict[Side, Speech]:
    winner = match.winner if match.outcome else match.round_winner
    speaker = winner if match.side_to_move is None else match.side_to_move
    return {speaker or Side.AMBER: Speech(state_of_play(match))}
