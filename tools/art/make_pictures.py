"""Draws the manual's pictures into docs/pictures, from the real screens.

python -m tools.art.make_pictures [NAME ...]
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import pygame
from PIL import Image

from game.analysis.study import Study
from game.app.root import App
from game.club.party import Member, Party
from game.club.schedule import next_fixture
from game.core import language
from game.core.controller import TICK
from game.core.match import Match, Origin, Player
from game.core.record import read_record
from game.core.registry import TITLES
from game.scenes.journey.traveller import Traveller
from game.storage.store import Store
from game.table.figures.cast import AVATARS
from game.table.scene import TableScene
from game.ui.audio import Audio
from game.ui.window import Window

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"
NAMES = {"en": ("Ada", "Ben", "Grandma", "Max"), "zh-Hant": ("小安", "小明", "奶奶", "阿德")}
"""The languages of the pictures, and the made-up players in each."""
STILL_SIZE = (960, 540)
CLIP_SIZE = (480, 270)
TICKS_PER_FRAME = 6
MOVES_IN_CLIP = 3
CLIPS = {
    "clock": "clock 8,6,1,11,9,10,12,7,4,2,3,5 5 3 4 7 6 11 12",
    "rhombus": "rhombus bT0,0 oL0,0 rR0,0 bT1,-3 oL1,-3 rR1,-3 bT-1,-3 rR-1,-3 oL-1,-3",
    "singer": "singer c6 f3 a4 d8 e1 h5 h7 a1 WSE1 ENE2 NWS1 WNE1 ESW1 SEN2 NEN1",
    "konigsberg": "konigsberg DHE GCFI EB IJ BA JF",
}


@contextmanager
def program(spoken: str, size: tuple[int, int]) -> Iterator[App]:
    language.switch(spoken)
    with (
        tempfile.TemporaryDirectory() as home,
        closing(App(Window(size), Store(Path(home)), Audio())) as app,
    ):
        app.store.people.rename(app.settings.current_person.id, NAMES[spoken][0])
        app.push(app.routes.menu())
        yield app


def wait(app: App, seconds: float) -> None:
    """In real time, so that the engine can think."""
    for _tick in range(round(seconds / TICK)):
        app.update()
        time.sleep(TICK)


def snapshot(app: App) -> Image.Image:
    app.draw()
    surface = app.window.canvas.surface
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def against_the_fox(app: App, record: str) -> Match:
    return Match((read_record(record),), (app.settings.current_person.player, Player(level=5)), origin=Origin.DEALT)


def menu(app: App, _spoken: str) -> None:
    wait(app, 1)


def journey(app: App, _spoken: str) -> None:
    traveller = Traveller(app.store.progress)
    stops = [*traveller.chapters[0].stops, *traveller.chapters[1].stops[:4]]
    for number, stop in enumerate(stops):
        traveller.award(stop, range(3 - number % 2))
    app.store.progress.keep("journey-entered", [1, 2])
    app.push(app.routes.journey())
    wait(app, 3)


def study(app: App, _spoken: str) -> None:
    app.push(app.routes.study(Study.of(against_the_fox(app, CLIPS["singer"] + " WSE2"))))
    wait(app, 12)


def party(app: App, spoken: str) -> None:
    players = [*map(Player, NAMES[spoken]), Player(level=3)]
    members = tuple(Member(player, avatar) for player, avatar in zip(players, AVATARS, strict=False))
    night = Party(members, tuple(TITLES), 4)
    for number, points in enumerate([(2, 0), (1, 1), (0, 2), (2, 0)]):
        fixture = next_fixture(night)
        assert fixture
        night = night.with_result(fixture._replace(match=str(number), points=points))
    app.store.parties.add(night)
    app.push(app.routes.party(night.id))
    wait(app, 3)


STILLS: dict[str, Callable[[App, str], None]] = {each.__name__: each for each in (menu, journey, study, party)}


def clip(app: App, spoken: str, record: str) -> Iterator[Image.Image]:
    """The record's last moves, played at the table."""
    played = read_record(record)
    players = (app.settings.current_person.player, Player(NAMES[spoken][1]))
    app.change_settings(turn_table=False)
    app.push(app.routes.match(Match((played.history()[-1 - MOVES_IN_CLIP],), players, origin=Origin.DEALT)))
    wait(app, 2)
    table = app.topmost(TableScene)
    assert table
    for move in played.moves[-MOVES_IN_CLIP:]:
        table.controller.play(move)
        frames_at_rest = 0
        while frames_at_rest < 4:
            yield snapshot(app)
            for _tick in range(TICKS_PER_FRAME):
                app.update()
            frames_at_rest += table.at_rest


def draw(name: str, spoken: str) -> None:
    file = FOLDER / f"{name}.{spoken}.webp"
    with program(spoken, STILL_SIZE) as app:
        if name in STILLS:
            STILLS[name](app, spoken)
            snapshot(app).save(file, quality=82, method=6)
        else:
            first, *rest = (frame.resize(CLIP_SIZE) for frame in clip(app, spoken, CLIPS[name]))
            milliseconds = round(TICKS_PER_FRAME * TICK * 1000)
            first.save(file, save_all=True, append_images=rest, duration=milliseconds, quality=50, minimize_size=True)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    known = [*STILLS, *CLIPS]
    if unknown := [name for name in sys.argv[1:] if name not in known]:
        sys.exit(f"No picture is called {unknown[0]}; choose from {', '.join(known)}")
    for name in sys.argv[1:] or known:
        for spoken in NAMES:
            draw(name, spoken)


if __name__ == "__main__":
    main()
