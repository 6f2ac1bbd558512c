"""Short ways to the screens that lie too deep for chance to find often."""

import time
from dataclasses import replace

from game.analysis.study import Study
from game.club.party import Format, Party
from game.core.controller import TICK
from game.core.language import _
from game.core.match import SIDES, Match, Player, Timer
from game.core.registry import TITLES
from game.learn.journey import StopKind
from game.scenes.club.party.joining import member_for
from game.scenes.exporting import share
from game.scenes.home.menu import ATTRACT_AFTER, MenuScene
from game.scenes.journey.traveller import Traveller
from game.scenes.play import starting
from game.scenes.play.match_scene import MatchScene
from game.scenes.play.tutor import LOOKS_AFTER
from game.scenes.study_loading import open_study
from tests.losses import lost_match
from tests.monkey.checks import wait_for
from tests.monkey.inputs import TEXTS
from tests.scenes.journey.visiting import right_move
from tools.measure.random_matches import random_match


class Leaps:
    def __init__(self, driver, random, go_on):
        """`go_on` lets a little time pass, as after any input."""
        self.driver = driver
        self.app = driver.app
        self.routes = driver.app.routes
        self.random = random
        self._go_on = go_on
        self.all = [
            self.set_terms,
            self.wander_off,
            self.throw_party,
            self.play_rated,
            self.be_tutored,
            self.see_coach,
            self.study,
            self.edit,
            self.share,
            self.open_page,
            self.open_hall,
            self.take_lesson,
            self.solve_puzzles,
            self.travel,
        ]

    def set_terms(self):
        self.app.go_home(self.routes.setup(self._game()))
        for label in ("Options", "Handicap")[: self.random.randrange(3)]:
            self._press(label)

    def wander_off(self):
        """For long enough that bots take over the menu, or that a timer runs out."""
        if self.random.random() < 0.3:
            self.app.go_home()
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
        self.app.go_home(self.routes.party(store.parties.unfinished().id))
        onward = {_("Play"), _("Continue"), _("Just play"), _("Who is next?"), _("To the podium")}
        for _step in range(random.choice((0, 10, 40))):
            self.give_up()
            if buttons := [widget for widget in self.driver.scene.widgets() if widget.label in onward]:
                buttons[0].run()
            self._go_on()

    def play_rated(self):
        game, person = self._game(), self.random.choice(self.app.store.people.everyone)
        bot = self.app.store.people.progress(person.id).even_opponent(game)
        match = starting.rated_match(game, (person.player, bot), self.random.choice(SIDES))
        self.app.go_home(self.routes.match(match))

    def give_up(self):
        table = self.driver.scene
        if isinstance(table, MatchScene) and table.occasion and table.match.people:
            table.controller.resign(self.random.choice(table.match.people))

    def be_tutored(self):
        """Think for long enough that the tutor has looked, and then move carelessly."""
        lost = self._lost_match()
        played = self.random.choice([each for each in lost.round.history()[:-1] if each.to_move == 0][-3:])
        self.app.go_home(table := self.routes.match(Match((played,), lost.players)))
        wait_for(self.driver, lambda: table.board.accepting or self.driver.scene is not table)
        for _tick in range(round(LOOKS_AFTER / TICK) + 20):
            self.app.update()
            time.sleep(0.0005)
        table.play(self.random.choice(played.legal_moves))

    def see_coach(self):
        self.app.go_home(self.routes.summary(self._lost_match()))
        wait_for(self.driver, lambda: getattr(self.driver.scene, "finished", True))
        self.app.update()
        self._go_on()
        self.driver.key("return")

    def study(self):
        self.app.go_home()
        open_study(self.app.ui, self.routes, self.app.store, self._any_match())

    def edit(self):
        def study(played):
            self.app.push(self.routes.study(Study.of(Match((played,)))))

        self.app.go_home(self.routes.editor(self.random.choice(self._any_match().round.history()), study))

    def share(self):
        share(self.app.ui, self.app.store, self._any_match())

    def open_page(self):
        self.app.go_home(self.routes.person_page(wardrobe=self.random.random() < 0.4))

    def open_hall(self):
        routes = self.routes
        halls = routes.past_nights, routes.party_setup, routes.my_games, routes.learn, routes.settings, routes.credits
        self.app.go_home(self.random.choice(halls)())

    def take_lesson(self):
        game = self._game()
        shelf = self.driver.shelf(game)
        lessons = shelf.lessons()
        if self.random.random() < 0.3:
            self.app.go_home(self.routes.idea_lesson(game, self.random.choice(shelf.ideas()).id))
        else:
            index = self.random.choice((len(lessons) - 1, self.random.randrange(len(lessons))))
            self.app.go_home(self.routes.lesson(lessons, index))
        self._play_well()

    def solve_puzzles(self):
        self.app.go_home(self.routes.puzzles())
        self._press(self.random.choice(("Next puzzle", "Today's puzzle", "Streak run", "Past puzzles")))
        self._play_well()

    def travel(self):
        """To any stop, with the stars that open its chapter."""
        traveller = Traveller(self.app.store.progress)
        stops = [stop for chapter in traveller.chapters for stop in chapter.stops]
        kind = self.random.choice(list(StopKind))
        stop = self.random.choice([stop for stop in stops if stop.kind is kind])
        for earlier in stops:
            if not traveller.is_open(traveller.chapter_of(stop)):
                traveller.award(earlier, range(3))
        self.app.go_home(self.routes.journey())
        if self.random.random() < 0.7:
            self.app.push(self.routes.journey_stop(stop, bool))
            self._play_well()

    def _play_well(self):
        """Half of the time, for some moves."""
        table = self.driver.table
        for _move in range(self.random.choice((0, 6)) if table else 0):
            wait_for(self.driver, lambda: self.driver.scene is not table or table.board.accepting or table.widgets())
            if self.driver.scene is not table or not table.board.accepting or (move := right_move(table)) is None:
                return
            table.play(move)
            self._go_on()

    def _press(self, label):
        for widget in self.driver.scene.widgets():
            if widget.label == _(label) and widget.enabled:
                widget.run()
                return

    def _game(self):
        return self.random.choice(list(TITLES))

    def _any_match(self):
        return random_match(self._game(), self.random, self.random.choice((0, 5, 20, 400)))

    def _lost_match(self):
        return lost_match(self._game(), self.app.settings.current_person.player, self.random.randrange(8, 12))
