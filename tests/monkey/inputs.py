"""What a hand can do, at random."""

from functools import cache
from random import Random

import pygame

from game.core.match_file import write_match
from game.core.registry import TITLES
from game.core.rules import Result
from game.scenes.journey.round_scene import RoundScene
from game.scenes.learn.exercise import ExerciseScene
from game.ui.gfx.theme import BOARD
from tests.driver import PAD
from tests.scenes.journey.visiting import right_move
from tests.vectors import rows
from tools.measure.random_matches import random_match

KEYS = ["up", "down", "left", "right"] * 6 + ["return"] * 10 + ["backspace", "tab", "space"] * 2
KEYS += ["escape", "delete", "p", "t", "h", "z", "r", "/", "c", "v", "q", "f11"]
MODS = [0] * 12 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL]
BUTTONS = ["dpad_up", "dpad_down", "dpad_left", "dpad_right"] * 5 + ["a"] * 8
BUTTONS += ["b", "x", "y", "leftshoulder", "rightshoulder", "start", "back"]
TEXTS = ["5", "pass", "DEFB", "bT0,0", "d4", "NEN1", "{0}", "%s", "小明", "😀", "\0", " ", "Ｗ" * 50, "\u202e"]
SIZES = [(480, 270), (640, 360), (800, 300), (480, 700), (683, 384)]
WINDOW_EVENTS = [pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED, pygame.WINDOWLEAVE, pygame.WINDOWEXPOSED]


@cache
def match_text(game, seed):
    return write_match(random_match(game, Random(seed)))


@cache
def endings():
    finished = rows("positions")
    return {result: [row["record"] for row in finished if row["result"] == result] for result in Result}


class Inputs:
    def __init__(self, driver, random):
        self.driver = driver
        self.app = driver.app
        self.random = random
        self.weights = {
            self.key: 24,
            self.button: 14,
            self.click_anywhere: 10,
            self.click_widget: 8,
            self.click_footer: 2,
            self.move_mouse: 14,
            self.wheel: 1,
            self.stick: 3,
            self.text: 1,
            self.focus: 1,
            self.good_moves: 3,
            self.resize: 0.02,
            self.minimise: 0.1,
            self.pull_pad: 0.1,
            self.drop_file: 0.05,
        }

    def key(self):
        self.driver.key(self.random.choice(KEYS), mod=self.random.choice(MODS))

    def button(self):
        self.driver.pad(self.random.choice(BUTTONS), device=self.random.choice((PAD, PAD + 1)))

    def click_anywhere(self):
        send = self.random.choice([self.driver.click] * 4 + [self.driver.mouse_down, self.driver.mouse_up])
        send(self._point(), self.random.choice([1] * 8 + [2, 3]))

    def click_widget(self):
        if widgets := self.driver.scene.widgets():
            self.driver.click(self.random.choice(widgets).rect.center)

    def click_footer(self):
        if buttons := self.driver.scene.footer():
            _shortcut, _name, rect = self.random.choice(buttons)
            self.driver.click(rect.center)

    def move_mouse(self):
        self.driver.hover(self._point(), held=self.random.random() < 0.3)

    def wheel(self):
        self.driver.post(pygame.MOUSEWHEEL, x=0, y=self.random.choice((-1, 1)))

    def stick(self):
        value = self.random.choice((-32768, 0, 0, 15000, 32767))
        self.driver.post(pygame.CONTROLLERAXISMOTION, instance_id=PAD, axis=self.random.randrange(4), value=value)
        self.driver.post(pygame.CONTROLLERAXISMOTION, instance_id=PAD, axis=self.random.randrange(2), value=0)

    def text(self):
        self.driver.post(self.random.choice((pygame.TEXTINPUT, pygame.TEXTEDITING)), text=self.random.choice(TEXTS))

    def focus(self):
        self.driver.post(self.random.choice(WINDOW_EVENTS))

    def good_moves(self):
        """Without a few of these, hardly any match would end."""
        for _move in range(4):
            table = self.driver.table
            if table is self.driver.scene and table.open_to_moves and not table.match.round.outcome:
                move = right_move(table) if isinstance(table, ExerciseScene | RoundScene) else None
                move = self.random.choice(table.match.round.legal_moves) if move is None else move
                self.driver.type_move(table.match.rules.write(move))
                self.app.update()

    def resize(self):
        self.driver.resize(self.random.choice(SIZES))

    def minimise(self):
        self.driver.post(pygame.WINDOWMINIMIZED)
        self.driver.tick(2)
        self.driver.post(pygame.WINDOWRESTORED)

    def pull_pad(self):
        self.driver.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=PAD)
        self.driver.post(pygame.CONTROLLERDEVICEADDED, device_index=99)

    def drop_file(self):
        """A match or a rare ending, often cut short by a few moves or in mid-word."""
        text = match_text(self.random.choice(list(TITLES)), self.random.randrange(40))
        if self.random.random() < 0.5:
            text = self.random.choice(endings()[self.random.choice(list(Result))])
        path = self.app.store.folder.parent / "dropped.txt"
        path.write_text(text[: len(text) - self.random.choice((0, 1, 2, 4, 8, 20))], encoding="utf-8")
        self.driver.post(pygame.DROPFILE, file=str(path))

    def _point(self):
        area = BOARD if self.random.random() < 0.6 else pygame.FRect(-40, -40, 1360, 800)
        return (self.random.uniform(area.left, area.right), self.random.uniform(area.top, area.bottom))
