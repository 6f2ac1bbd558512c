"""Draw contact sheets of the figures, for judging their art by eye.

python -m tools.art.figure_sheet FOLDER [--scale 1.5] [NAME ...]

A name is an avatar's, or a bot's level. Without any, everyone is drawn.
"""

import argparse
import math
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.core.controller import TICK
from game.core.match import BOT_LEVELS, SIDES
from game.table.figures.cast import AVATARS, Look, animal
from game.table.figures.figure import Figure, draw_portrait
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import NIGHT, SIDE_COLOURS, TINT

CELL = (248, 256)
PLATE_HEIGHT = 20
STRIP_FRAMES = 10
TICKS_PER_FRAME = 3
PORTRAIT_WIDTHS = (96, 56, 32)


@contextmanager
def sheet(path: Path, size: tuple[float, float], scale: float) -> Iterator[Canvas]:
    """A canvas of that size. Afterwards it is saved, in colour and in grey."""
    surface = Surface((round(size[0] * scale), round(size[1] * scale)), 0, 32)
    canvas = Canvas(surface)
    with canvas.frame(), canvas.placed(canvas.to_sheet((0, 0)), scale / canvas.scale):
        canvas.rect(FRect((0, 0), size), TINT)
        yield canvas
    pygame.image.save(surface, path)
    pygame.image.save(pygame.transform.grayscale(surface), path.with_stem(f"{path.stem}-grey"))


def draw_cell(canvas: Canvas, figure: Figure, column: int, row: int) -> None:
    with canvas.placed(((column + 0.5) * CELL[0], (row + 1) * CELL[1] - PLATE_HEIGHT)):
        figure.draw(canvas)
        plate = FRect(-104, 0, 208, PLATE_HEIGHT - 2)
        canvas.rect(plate, NIGHT, radius=8, stroke=SIDE_COLOURS[figure.side], width=3)


def posed(look: Look, side: int, mood: Mood) -> Figure:
    figure = Figure(look, SIDES[side], (0, 0), faces_left=side == 1)
    figure.mood, figure.still = mood, True
    figure.settle()
    return figure


def draw_cast(path: Path, looks: Sequence[Look], scale: float) -> None:
    columns = min(7, len(looks))
    rows = math.ceil(len(looks) / columns)
    with sheet(path, (columns * CELL[0], rows * CELL[1]), scale) as canvas:
        for index, look in enumerate(looks):
            draw_cell(canvas, posed(look, index % 2, Mood.CALM), index % columns, index // columns)


def draw_moods(path: Path, looks: Sequence[Look], scale: float) -> None:
    """The first column is dimmed."""
    with sheet(path, (len(Mood) * CELL[0], len(looks) * CELL[1]), scale) as canvas:
        for row, look in enumerate(looks):
            for column, mood in enumerate(Mood):
                figure = posed(look, row % 2, mood)
                figure.lit = column > 0
                figure.settle()
                draw_cell(canvas, figure, column, row)


def draw_strips(path: Path, look: Look, scale: float) -> None:
    """The first half second of each mood."""
    moods = [mood for mood in Mood if mood is not Mood.CALM]
    with sheet(path, (STRIP_FRAMES * CELL[0], len(moods) * CELL[1]), scale) as canvas:
        for row, mood in enumerate(moods):
            figure = Figure(look, SIDES[0], (0, 0))
            figure.react(mood)
            for column in range(STRIP_FRAMES):
                draw_cell(canvas, figure, column, row)
                figure.tick(TICKS_PER_FRAME * TICK)


def draw_portraits(path: Path, looks: Sequence[Look], scale: float) -> None:
    columns, width, height = 13, 108, 220
    with sheet(path, (columns * width, math.ceil(len(looks) / columns) * height), scale) as canvas:
        for index, look in enumerate(looks):
            x, top = (index % columns + 0.5) * width, index // columns * height + 12
            for size in PORTRAIT_WIDTHS:
                draw_portrait(canvas, look, (x, top + size / 2), size)
                top += size + 6


def main() -> None:
    everyone = {str(level): animal(level) for level in BOT_LEVELS} | AVATARS
    parser = argparse.ArgumentParser(description="Draw contact sheets of the figures.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--scale", type=float, default=1)
    options = parser.parse_intermixed_args()
    if unknown := [name for name in options.names if name not in everyone]:
        parser.error(f"no figure is called {unknown[0]}; choose from {', '.join(everyone)}")
    looks = [everyone[name] for name in options.names or everyone]
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    pygame.display.init()
    options.folder.mkdir(parents=True, exist_ok=True)
    draw_cast(options.folder / "cast.png", looks, options.scale)
    draw_moods(options.folder / "moods.png", looks, options.scale)
    draw_strips(options.folder / "strips.png", looks[0], options.scale)
    draw_portraits(options.folder / "portraits.png", looks, options.scale)


if __name__ == "__main__":
    main()
