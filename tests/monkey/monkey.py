"""One batch of random input, in one data folder."""

import logging
import traceback
from contextlib import closing, contextmanager
from itertools import cycle
from random import Random
from unittest.mock import patch

from game.core import language
from game.scenes.play.result import ResultCard
from game.search.limits import Limits
from tests.driver import Driver
from tests.monkey.checks import check_that_play_goes_on, check_the_store, check_the_way_out
from tests.monkey.inputs import SIZES, Inputs
from tests.monkey.leaps import Leaps
from tests.monkey.reach import names_of

LEAP_EVERY = 125
"""Inputs. Before each leap the monkey checks that it is in no dead end."""
DRAWN = 0.005
"""The share of inputs after which a frame is drawn. A scene that has just come to the top has `DRAWN_IF_NEW`."""
DRAWN_IF_NEW = 0.08
NODES = 300


@contextmanager
def short_searches():
    """A search that has a time limit stops at a count of nodes too."""
    start = Limits.__post_init__

    def start_short(limits):
        start(limits)
        if limits.seconds and limits.nodes is None:
            limits.nodes = NODES

    with patch.object(Limits, "__post_init__", start_short):
        yield


@contextmanager
def no_logged_failure():
    """The worker only logs a failure of its background work."""
    failures = []
    with patch.object(logging, "exception", lambda _text: failures.append(traceback.format_exc())):
        yield
    assert not failures, failures[0]


class Monkey:
    def __init__(self, seed, reached):
        self.random = Random(seed)
        self.reached = reached
        self.driver = Driver(SIZES[0], threaded=True, speed=3.0, language=self.random.choice(list(language.LANGUAGES)))
        self.app = self.driver.app
        self.app.routes.random = Random(seed)
        self._inputs = Inputs(self.driver, self.random)
        self._leaps = Leaps(self.driver, self.random, self._go_on)
        self._inputs.weights[self._leaps.give_up] = 1
        self._ended = set()
        self._seen = set()
        self._scene = None

    def run(self, events):
        """Only the random inputs count as events, and each as one, though a click or a typed move is several."""
        deeds, weights = zip(*self._inputs.weights.items(), strict=True)
        leaps = cycle(self.random.sample(self._leaps.all, len(self._leaps.all)))
        with short_searches(), no_logged_failure(), closing(self.driver):
            for count, deed in enumerate(self.random.choices(deeds, weights, k=events), 1):
                self.reached["events"] += 1
                deed()
                self._go_on()
                if count % LEAP_EVERY == 0:
                    self._check_for_a_dead_end()
                    next(leaps)()
                    self._go_on()
            check_the_store(self.app.store, self.reached)

    def _check_for_a_dead_end(self):
        check_that_play_goes_on(self.driver)
        if self.random.random() < 0.7:
            check_the_way_out(self.driver, self.random.choice(("mouse", "keys", "pad")))
            self._go_on()

    def _go_on(self):
        for tick in range(1 + self.random.choice((0, 0, 0, 1, 1, 2, 6))):
            if tick:
                self.app.update()
            if not self.app.scenes:
                self.reached["quit"] += 1
                self.app.push(self.app.routes.menu())
        scene = self.driver.scene
        names = set(names_of(scene))
        self.reached.update(names)
        share = DRAWN if scene is self._scene else DRAWN_IF_NEW
        if self.random.random() < share or not names <= self._seen:
            self.app.draw()
            self.reached["frames"] += 1
        self._scene = scene
        self._seen |= names
        if isinstance(scene, ResultCard):
            self._count_result(self.driver.table.match)

    def _count_result(self, match):
        if match.outcome and match.id not in self._ended:
            self._ended.add(match.id)
            ending = match.forfeit.cause if match.forfeit else match.outcome.result
            self.reached[f"result {match.rules.id} {ending}"] += 1
            self.reached["result at a party"] += bool(match.party)
            self.reached["result of a rated match"] += match.rated
