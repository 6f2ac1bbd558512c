"""Drives the real scenes with real pygame events, tick by tick, and reads the screen."""

from contextlib import contextmanager

import pygame
from pygame import Event

from game.app.root import App
from game.bots.worker import Worker
from game.core.language import _
from game.core.match import Match, Player
from game.core.record import read_record, write_record
from game.scenes.home.menu import MenuScene
from game.scenes.learn.shelf import Shelf
from game.storage.files import data_folder
from game.storage.store import Store
from game.table.scene import TableScene
from game.table.tabletop import draw_board
from game.ui.audio import Audio
from game.ui.gfx.canvas import Canvas
from game.ui.window import Window
from tests.held_disk import HeldDisk

PAD = 7
UNDER_MORE = ("Learn", "Puzzles", "Study", "My games", "My page", "Settings")
PATIENCE = 6000
"""Ticks."""


def picture(board, draw=draw_board):
    """Its pixels, to compare with another's."""
    canvas = Canvas(pygame.Surface((640, 360), 0, 32))
    with canvas.frame():
        draw(canvas, board)
    return pygame.image.tobytes(canvas.surface, "RGB")


class SeededWorker(Worker):
    def move(self, match, seed=1):
        return super().move(match, seed)


class Ears(Audio):
    """Notes the sounds and plays none."""

    def __init__(self):
        super().__init__()
        self.heard = []

    def play(self, name, **how):
        self.heard.append(name)

    def music(self, name):
        self.heard.append(name)


class WatchedApp(App):
    """As in a real window, no save or read is done when the call returns. Here it is done just before the next tick."""

    def __init__(self, window, audio, worker):
        self.disk = HeldDisk()
        self.disk_stalled = False
        super().__init__(window, Store(data_folder(), self.disk), audio, worker)

    def handle(self, events):
        with self.disk.frame():
            super().handle(events)

    def update(self):
        if not self.disk_stalled:
            self.disk.catch_up()
        with self.disk.frame():
            super().update()

    def draw(self):
        with self.disk.frame():
            super().draw()


class Driver:
    def __init__(self, size=(1280, 720), threaded=False, worker=None, **settings):
        self.app = WatchedApp(Window(size), Ears(), worker or SeededWorker(threaded))
        if settings:
            self.app.change_settings(**settings)
        self.app.push(self.app.routes.menu())
        # The menu asks the store in its first update, and has the answer in the next.
        self.scene.update()
        self.tick()

    def close(self):
        self.app.close()

    @property
    def scene(self):
        return self.app.scene

    @property
    def table(self):
        return self.app.topmost(TableScene)

    @property
    def board(self):
        return self.table.board

    @property
    def record(self):
        return write_record(self.table.match.round)

    def shelf(self, game):
        return Shelf(game, self.app.store.progress, self.app.toasts)

    def open(self, scene):
        self.app.push(scene)
        self.settle()
        return scene

    def play(self, record, first=None, second=None, **fields):
        """Open a record at the table. A seat is a bot's level, or None: the current person, or one of two guests."""
        alone = self.app.settings.current_person.player if first or second else Player()
        players = fields.pop("players", tuple(Player(level=level) if level else alone for level in (first, second)))
        return self.open(self.app.routes.match(Match((read_record(record),), players, **fields)))

    # Time

    def tick(self, count=1):
        for _tick in range(count):
            self.app.update()

    @contextmanager
    def stalled_disk(self):
        """Ticks go by, and nothing is saved or read."""
        self.app.disk_stalled = True
        try:
            yield
        finally:
            self.app.disk_stalled = False

    def until(self, condition):
        for _tick in range(PATIENCE):
            self.tick()
            if condition():
                return
        raise AssertionError(f"Stuck in {self.scene}")

    def settle(self):
        """Until the table's animation is over. A bot may still be due."""
        self.until(lambda: self.table not in self.app.running or self.table.at_rest)
        self.tick()

    # Input

    def post(self, kind, **fields):
        self.app.handle([Event(kind, **fields)])

    def resize(self, size):
        self.app.window.display.window.size = size
        self.post(pygame.WINDOWSIZECHANGED)

    def key(self, *names, mod=0):
        """By SDL's names: "return", "left", "escape", "z"…"""
        for name in names:
            code = pygame.key.key_code(name)
            self.post(pygame.KEYDOWN, key=code, mod=mod, unicode=name if len(name) == 1 else "")
            self.post(pygame.KEYUP, key=code, mod=mod, unicode="")

    def pad(self, *names, device=PAD):
        """By SDL's names: "a", "dpad_up", "start", "rightshoulder"…"""
        for name in names:
            button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                self.post(kind, button=button, instance_id=device)

    def write(self, text):
        self.post(pygame.TEXTINPUT, text=text)

    def type_move(self, move):
        self.key("/")
        self.write(move)
        self.key("return")

    def hover(self, at, held=False):
        """Points are on the 1280×720 sheet."""
        self.post(pygame.MOUSEMOTION, pos=self._pixel(at), rel=(0, 0), buttons=(held, 0, 0))

    def mouse_down(self, at, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=self._pixel(at), button=button)

    def mouse_up(self, at, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONUP, pos=self._pixel(at), button=button)

    def click(self, at, button=pygame.BUTTON_LEFT):
        self.hover(at)
        self.mouse_down(at, button)
        self.mouse_up(at, button)

    def choose(self, label):
        """Click the widget, or else the hint in the footer, that has this label. At home, look under More too."""
        if isinstance(self.scene, MenuScene) and label in map(_, UNDER_MORE):
            self.choose(_("More"))
        places = [(widget.label, widget.rect) for widget in self.scene.widgets()]
        places += [(shortcut.label, rect) for shortcut, _name, rect in self.scene.footer()]
        assert label in dict(places), f"{label!r} is not among {list(dict(places))}"
        self.click(next(rect for name, rect in places if name == label).center)
        self.tick()

    def _pixel(self, at):
        return tuple(map(round, self.app.window.canvas.to_pixel(at)))

    # The screen

    def draw(self):
        self.app.draw()
        return self.app.window.canvas

    def texts(self):
        return [written.text for written in self.draw().written]

    def shows(self, words):
        return words in " ".join(self.texts())

    def screenshot(self, path, ticks=20):
        """After enough ticks for a transition."""
        self.tick(ticks)
        pygame.image.save(self.draw().surface, path)

    def strip(self, path, frames=12, every=3, columns=4):
        """The next frames, side by side at a third of the size."""
        sheet = pygame.Surface((columns * 426, -(-frames // columns) * 240))
        for index in range(frames):
            small = pygame.transform.smoothscale(self.draw().surface, (426, 240))
            sheet.blit(small, (index % columns * 426, index // columns * 240))
            self.tick(every)
        pygame.image.save(sheet, path)
