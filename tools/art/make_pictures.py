"""Draws the README's pictures into docs/pictures."""

import os
import tempfile
from contextlib import closing
from pathlib import Path

import pygame

from game.app.root import App
from game.bots.worker import Worker
from game.cli import main as oddboard
from game.core import language
from game.storage.store import Store
from game.ui.audio import Audio
from game.ui.window import Window

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"
RECORDS = (
    "clock 8,6,1,11,9,10,12,7,4,2,3,5 5 3 4 7 6 11 12",
    "rhombus bT0,0 oL0,0 rR0,0 bT1,-3 oL1,-3 rR1,-3 bT-1,-3 rR-1,-3 oL-1,-3",
    "singer c6 f3 a4 d8 e1 h5 h7 a1 WSE1 ENE2 NWS1 WNE1 ESW1 SEN2 NEN1 WSE2",
    "konigsberg DHE GCFI EB IJ BA JF ADEI",
)


def draw_menu(spoken: str) -> None:
    language.switch(spoken)
    with (
        tempfile.TemporaryDirectory() as home,
        closing(App(Window((1280, 720)), Store(Path(home)), Audio(), Worker())) as app,
    ):
        app.push(app.routes.menu())
        for _tick in range(30):
            app.update()
        app.draw()
        pygame.image.save(app.window.canvas.surface, FOLDER / f"menu.{spoken}.png")


def main() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    for spoken in ("en", "zh-Hant"):
        draw_menu(spoken)
    return max(
        oddboard(["--lang", "en", "render", record, str(FOLDER / f"{record.split()[0]}.gif")]) for record in RECORDS
    )


if __name__ == "__main__":
    raise SystemExit(main())
