"""Sends random mouse, key, pad, resize and focus events through the real scenes, with bots thinking on their thread.

    uv run python -m tests.monkey --events 1000000

Each stretch of events has its own seed and data folder, and prints a line, so `--seed` goes on from any of them.
"""

import argparse
import os
import tempfile
import time
from collections import Counter
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pygame

from game.club.party import Format, Party
from game.club.standings import standings
from game.core import language
from game.core.language import _
from game.core.match import SIDES, Player, Timer
from game.core.match_file import write_match
from game.core.record import read_record
from game.core.registry import TITLES
from game.core.rules import Result
from game.scenes.home.menu import ATTRACT_AFTER, MenuScene
from game.scenes.learn.exercise import ExerciseScene
from game.scenes.party.joining import member_for
from game.scenes.play import starting
from game.scenes.play.match_scene import MatchScene
from game.scenes.play.result import ResultCard
from game.storage.listing import Category, saved_records
from game.storage.store import Store
from game.ui.gfx.theme import BOARD
from tests.driver import PAD, Driver
from tests.losses import counted_searches, lost_match
from tests.vectors import rows
from tools.measure.random_matches import random_match

STRETCH = 10_000
CHECK_EVERY = 500
BOT_PATIENCE = 30
"""Seconds. It is there to end a run that hangs, not to time a bot."""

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


class Monkey:
    def __init__(self, seed, reached):
        self.random = Random(seed)
        self.reached = reached
        self.driver = Driver(SIZES[1], threaded=True, speed=3.0, language=self.random.choice(list(language.LANGUAGES)))
        self.app = self.driver.app
        self._ended = set()
        self._deeds = {
            self.key: 24,
            self.button: 14,
            self.click_anywhere: 10,
            self.click_widget: 5,
            self.move_mouse: 14,
            self.wheel: 1,
            self.stick: 3,
            self.text: 1,
            self.focus: 1,
            self.good_moves: 3,
            self.resize: 0.1,
            self.minimise: 0.1,
            self.pull_pad: 0.1,
            self.drop_file: 0.1,
            self.set_terms: 0.15,
            self.wander_off: 0.1,
            self.throw_party: 0.15,
            self.play_rated: 0.08,
            self.look_back: 0.1,
            self.see_coach: 0.1,
            self.give_up: 1,
        }

    def run(self, events):
        try:
            for count in range(1, events + 1):
                self.random.choices(list(self._deeds), list(self._deeds.values()))[0]()
                self._go_on()
                if count % CHECK_EVERY == 0:
                    self._check_that_play_goes_on()
                    self._check_the_way_out()
            store = self.app.store
            assert len(store.page(None, 0, events, Category.ALL)) == store.count(None, Category.ALL)
            for summary in store.page(None, 0, events, Category.STUDIES):
                assert store.studies.load(summary.id).annotated == bool(summary.moves or summary.comments)
            store.flush()
            for record in saved_records(store.folder)[0]:
                read_record(record)
            self._check_the_parties()
            assert not list(self.app.store.folder.glob("*.log"))
            self.reached["saved matches"] += self.app.store.count()
        finally:
            self.driver.close()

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
            if table is self.driver.scene and table.open_to_moves:
                move = table.right_move() if isinstance(table, ExerciseScene) else None
                move = self.random.choice(table.match.round.legal_moves) if move is None else move
                self.driver.type_move(table.match.rules.write(move))
                self.app.update()

    def resize(self):
        self.driver.resize(self.random.choice(SIZES))

    def minimise(self):
        self.driver.post(pygame.WINDOWMINIMIZED)
        self._go_on()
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

    def see_coach(self):
        """Chance alone seldom waits for a summary to fill in."""
        match = lost_match("konigsberg", self.app.settings.current_person.player)
        with counted_searches():
            self.app.go_home(self.app.routes.summary(match))
            while not getattr(self.driver.scene, "finished", True):
                time.sleep(0.005)
        self.app.update()
        self.driver.key("return")

    def set_terms(self):
        """Open a game's options or its handicap, which lie too deep for chance to find often."""
        self.app.go_home(self.app.routes.setup(self.random.choice(list(TITLES))))
        for label in (_("Options"), _("Handicap"))[: self.random.choice((1, 2))]:
            next(widget for widget in self.driver.scene.widgets() if widget.label == label).run()

    def wander_off(self):
        """For long enough that bots take over the menu, or that a timer runs out."""
        self.app.devices.idle += ATTRACT_AFTER
        scene = self.driver.scene
        if isinstance(scene, MenuScene):
            scene.age += ATTRACT_AFTER
        elif isinstance(scene, MatchScene) and scene.match.timer:
            scene.controller.commit(replace(scene.match, timer=Timer(3, (1.0, 1.0))))
        for _tick in range(200):
            self.app.update()

    def throw_party(self):
        """Chance alone seldom gathers several people, or stays with them to the podium."""
        store, random = self.app.store, self.random
        if not store.parties.unfinished():
            if len(store.people.everyone) < 6:
                store.people.add(f"{random.choice(TEXTS[:10])[:8]} {random.getrandbits(24):x}")
            players = [person.player for person in store.people.everyone] + [Player(), Player(level=1), Player(level=2)]
            members = []
            for player in random.sample(players, random.randint(2, 4)):
                members.append(member_for(player, store.people, members))
            store.parties.add(Party(tuple(members), tuple(TITLES), 2, random.choice(list(Format))))
        self.app.go_home(self.app.routes.party(store.parties.unfinished().id))
        onward = {_("Play"), _("Continue"), _("Just play"), _("Who is next?"), _("To the podium")}
        for _step in range(random.choice((0, 10, 40))):
            self.give_up()
            if buttons := [widget for widget in self.driver.scene.widgets() if widget.label in onward]:
                buttons[0].run()
            self._go_on()

    def look_back(self):
        routes = self.app.routes
        self.app.go_home(self.random.choice((routes.past_nights, routes.person_page, routes.journey))())

    def play_rated(self):
        game, person = self.random.choice(list(TITLES)), self.random.choice(self.app.store.people.everyone)
        bot = self.app.store.people.progress(person.id).even_opponent(game)
        match = starting.rated_match(game, (person.player, bot), self.random.choice(SIDES))
        self.app.go_home(self.app.routes.match(match))

    def give_up(self):
        table = self.driver.scene
        if isinstance(table, MatchScene) and table.occasion and table.match.people:
            table.controller.resign(self.random.choice(table.match.people))

    def _point(self):
        area = BOARD if self.random.random() < 0.6 else pygame.FRect(-40, -40, 1360, 800)
        return (self.random.uniform(area.left, area.right), self.random.uniform(area.top, area.bottom))

    def _go_on(self):
        if not self.app.scenes:
            self.reached["quit"] += 1
            self.app.push(self.app.routes.menu())
        before = self.driver.scene
        for _tick in range(self.random.choice((0, 0, 1, 1, 2, 6))):
            self.app.update()
        scene = self.driver.scene
        if scene is not before or self.random.random() < 0.04:
            self.app.draw()
        self.reached[" ".join(filter(None, (type(scene).__name__, scene.game)))] += 1
        if isinstance(scene, ResultCard) and (match := self.driver.table.match).outcome and match.id not in self._ended:
            self._ended.add(match.id)
            ending = match.forfeit.cause if match.forfeit else match.outcome.result
            self.reached[f"result {match.rules.id} {ending}"] += 1
            self.reached["result at a party"] += bool(match.party)
            self.reached["result of a rated match"] += match.rated

    def _check_the_parties(self):
        """Each is on the disk as it is in memory, and holds a match once."""
        self.app.store.flush()
        with closing(Store(self.app.store.folder)) as reopened:
            for party in self.app.store.parties.latest():
                assert standings(reopened.parties[party.id]) == standings(party)
                assert len({result.match for result in party.results}) == len(party.results)
                self.reached["finished parties"] += party.finished

    def _check_that_play_goes_on(self):
        """At a table, someone moves or the board waits for a person."""
        table = self.driver.scene
        if isinstance(table, MatchScene) and table.match.side_to_move is not None:
            played, deadline = table.match.round, time.monotonic() + BOT_PATIENCE
            while self.driver.scene is table and table.match.round is played and not table.board.accepting:
                assert time.monotonic() < deadline, f"Stuck at {self.driver.record}"
                self.app.update()
                time.sleep(0.001)

    def _check_the_way_out(self):
        for _step in range(60):
            if len(self.app.scenes) == 1:
                return
            exits = [widget for widget in self.driver.scene.widgets() if widget.label in (_("Main menu"), _("Leave"))]
            self.driver.click(exits[0].rect.center) if exits else self.driver.key("escape")
            self.app.update()
        raise AssertionError(f"No way out of {self.app.scenes}")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--events", type=int, default=STRETCH)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    reached = Counter()
    for seed, done in enumerate(range(0, options.events, STRETCH), options.seed):
        with tempfile.TemporaryDirectory() as folder:
            os.environ["ODDBOARD_HOME"] = str(Path(folder, "home"))
            print(f"seed {seed}, after {done:,} events", flush=True)
            Monkey(seed, reached).run(min(STRETCH, options.events - done))
    for name, count in sorted(reached.items()):
        print(f"{count:9,} {name}")


if __name__ == "__main__":
    main()
