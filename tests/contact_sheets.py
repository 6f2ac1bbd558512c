"""Save the tour as contact sheets, with each screen's faults of legibility over it.

python -m tests.contact_sheets FOLDER [--lang zh-Hant] [--leg tables] [--only TEXT] [--columns 3]
"""

import argparse
import os
import tempfile
from pathlib import Path

import pygame

from game.core.language import LANGUAGES
from game.ui.gfx.text import line_image
from game.ui.gfx.theme import BAD, CREAM
from tests.legibility import faults
from tests.tour import LEGS, tour

WIDTH = 1920
CAPTION = 24


def pictures(leg, spoken, only, size):
    with tempfile.TemporaryDirectory() as home:
        os.environ["ODDBOARD_HOME"] = home
        for driver, name in tour(leg, spoken):
            if only in name:
                canvas = driver.draw()
                picture = pygame.Surface((size[0], size[1] + CAPTION))
                picture.blit(pygame.transform.smoothscale(canvas.surface, size), (0, CAPTION))
                found = faults(driver.app)
                picture.blit(line_image(" · ".join([name, *found]), 16, False, BAD if found else CREAM, None, False))
                yield picture


def main():
    parser = argparse.ArgumentParser(description="Save contact sheets of every screen.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--lang", choices=LANGUAGES, action="append")
    parser.add_argument("--leg", choices=LEGS, action="append")
    parser.add_argument("--only", default="", help="only the stops with this in their name")
    parser.add_argument("--columns", type=int, default=3)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    options.folder.mkdir(parents=True, exist_ok=True)
    columns = options.columns
    width, height, count = WIDTH // columns, WIDTH // columns * 9 // 16, columns * (columns + 1)
    for spoken in options.lang or LANGUAGES:
        for leg in options.leg or LEGS:
            shots = list(pictures(leg, spoken, options.only, (width - 4, height)))
            for page, first in enumerate(range(0, len(shots), count), 1):
                chosen = shots[first : first + count]
                sheet = pygame.Surface((WIDTH, -(-len(chosen) // columns) * (height + CAPTION)))
                for index, shot in enumerate(chosen):
                    sheet.blit(shot, (index % columns * width, index // columns * (height + CAPTION)))
                pygame.image.save(sheet, options.folder / f"{spoken}-{leg}-{page}.jpg")


if __name__ == "__main__":
    main()
