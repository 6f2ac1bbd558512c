"""The Journey's map: choose a stop, play it, and see what it has earned."""

from collections.abc import Callable
from functools import partial

from pygame import FRect, Vector2

from game.club.person import Person
from game.club.rewards import Reward, earned_between, put_on
from game.core.controller import TICK
from game.core.language import _
from game.core.match import Side
from game.learn.journey import Chapter, Stop
from game.scenes.confetti import Confetti
from game.scenes.journey import map_panels as panels
from game.scenes.journey.logbook import is_under_way
from game.scenes.journey.map_stops import STAR, star_place
from game.scenes.journey.map_view import MapView
from game.scenes.journey.traveller import Traveller
from game.scenes.routes import Routes
from game.storage.store import Store
from game.table.figures.cast import person_look
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.effects import Effects
from game.ui.gfx.motion import Script, Sprite, Timeline, ease_in, glide, leap, overshoot, wait
from game.ui.gfx.theme import AMBER, GOOD, SHEET
from game.ui.input.actions import STEPS, Action, Click, Hover, Input, Press, Shortcut
from game.ui.scene import Scene, Ui
from game.ui.widgets.basic import Button, Custom, Widget
from game.ui.widgets.key_buttons import KeyButton

ENTERED = "journey-entered"
"""The name under which the numbers of the chapters that have had their opening are kept."""
OFFERED = "journey-offered"
"""The same for the number of stars up to which rewards have been offered."""
FLYING_STAR = 96
"""A width."""
STAR_PITCHES = (0, 4, 7)


class MapScene(Scene):
    def __init__(self, ui: Ui, routes: Routes, store: Store, traveller: Traveller) -> None:
        """The traveller's journey has at least one chapter."""
        super().__init__(ui)
        self._routes = routes
        self._store = store
        self._progress = store.progress
        self._traveller = traveller
        self._timeline = Timeline()
        self._effects = Effects()
        self._flying: list[Sprite] = []
        self._won: frozenset[int] = frozenset()
        """The new stars of the stop that is being played."""
        self._onward = False
        """Whether the trail has been played to its end, so that the card leads to the next chapter."""
        self._challenging = False
        """Whether the card has the finale, even if the chapter is closed."""
        self._confetti = Confetti(ui)
        self._go_to_next_stop()
        self._words_before = self.view.words
        """What the animal had to say before the stop was played."""

    @property
    def ticks_per_frame(self) -> int:
        return 1 if self.ui.devices.idle < 4 or self._timeline.busy else 3

    def resume(self) -> None:
        if self._store.progress is not self._progress:  # Someone else has taken over, on the person's page.
            self._progress = self._store.progress
            self._traveller = Traveller(self._progress, self._traveller.chapters)
            self._go_to_next_stop()
        self.view.walker.figure.look = person_look(self._person)
        self.cursor.key = panels.PLAY.topleft
        if self._won:
            self._celebrate(self._won)
            self._won = frozenset()

    def widgets(self) -> list[Widget]:
        widgets = [self._main_button()]
        for way, label in ((-1, _("Previous chapter")), (1, _("Next chapter"))):
            if chapter := self._neighbour(way):
                draw = partial(panels.draw_arrow, way, not self._traveller.is_open(chapter))
                widgets.append(Custom(panels.ARROWS[way], label, partial(self._turn, way), draw))
        if gift := self._gift:
            widgets.append(Button(panels.PUT_ON, _("Put it on"), partial(self._put_on, gift)))
        purse = partial(panels.draw_purse, self._stars_shown, self.view.walker.figure.look)
        return [*widgets, Custom(panels.PURSE, _("Wardrobe"), self._open_wardrobe, purse)]

    def shortcuts(self) -> list[Shortcut]:
        shoulders = [Shortcut(action, "", partial(self._turn, way)) for action, way in STEPS.items()]
        return [*self.ways_back(_("Back")), *([] if self.ui.devices.on_keyboard else shoulders)]

    def footer(self) -> list[KeyButton]:
        """In the corner, since the card has the middle."""
        return [(shortcut, name, FRect((16, rect.top), rect.size)) for shortcut, name, rect in super().footer()]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Hover | Click) and self.view.is_open:
            self.view.pointed = index = self.view.stop_at(event.at)
            if isinstance(event, Click) and index is not None:
                self.ui.audio.play("choose")
                if index == self.view.chosen and not self._onward:
                    self._play()
                else:
                    self._choose(index)
                return True
        elif not isinstance(event, Hover):
            self.view.pointed = None
        if isinstance(event, Press) and event.action is Action.UP and self._gift:
            self.ui.audio.play("move")
            self.cursor.key = panels.PUT_ON.topleft
            return True
        return super().handle(event)

    def press_start(self) -> None:
        self.press(self._main_button())

    def update(self) -> None:
        super().update()
        self._effects.reduced_motion = self.ui.reduced_motion
        self._timeline.advance(TICK)
        self._effects.update()
        self._confetti.update()
        self.view.update(self.ui.reduced_motion)

    def draw(self, canvas: Canvas) -> None:
        view, traveller = self.view, self._traveller
        view.draw(canvas, self.ui.reduced_motion, self._store.settings.talk)
        stars = traveller.stars_in(view.chapter) - len(view.unlanded)
        panels.draw_sign(canvas, view.chapter, traveller.chapters[-1].number, stars)
        if following := self._opened_early:
            news = _("Your stars have opened chapter {number} early. Go whenever you like.")
            panels.draw_signpost(canvas, news.format(number=following.number))
        if gift := self._gift:
            panels.draw_gift(canvas, gift, view.walker.figure.look)
        canvas.when_ready(self, partial(self._draw_card, canvas))
        for star in self._flying:
            canvas.art("star-socket", star.at, FLYING_STAR + 16, stretch=(star.scale, star.scale))
            canvas.art("star", star.at, FLYING_STAR, stretch=(star.scale, star.scale))
        self._effects.draw(canvas)
        self._confetti.draw(canvas)

    def _draw_card(self, canvas: Canvas) -> None:
        view, traveller = self.view, self._traveller
        if self._is_barred and (before := self._neighbour(-1)):
            panels.draw_closed_card(canvas, before, view.chapter.stars_needed - traveller.total)
        elif self._onward and (following := self._neighbour(1)):
            panels.draw_next_chapter_card(canvas, following, traveller.new_game(following))
        else:
            panels.draw_stop_card(canvas, view.stop, traveller.stars(view.stop))

    @property
    def _person(self) -> Person:
        return self._store.settings.current_person

    @property
    def _is_barred(self) -> bool:
        """Whether the card says how to open the chapter, in place of a stop."""
        return not (self.view.is_open or self._challenging)

    @property
    def _stars_shown(self) -> int:
        return self._traveller.total - len(self.view.unlanded)

    @property
    def _opened_early(self) -> Chapter | None:
        """The next chapter, if stars have opened it before this one's animal is beaten, until it is entered."""
        following = self._neighbour(1)
        if following is None or self._stars_shown < following.stars_needed:
            return None
        was_entered = following.number in self._progress.value(ENTERED, [])
        return None if was_entered or self._traveller.stars(self.view.chapter.finale) else following

    @property
    def _gift(self) -> Reward | None:
        """The first reward that is earned and has not been offered yet."""
        earned = earned_between(self._progress.value(OFFERED, 0), self._stars_shown)
        return next((reward for reward in earned if reward.id not in self._person.outfit), None)

    def _main_button(self) -> Widget:
        run: Callable[[], object]
        if self._is_barred:
            label, run = _("Challenge"), self._challenge
        elif self._onward:
            label, run = _("Onward"), partial(self._turn, 1)
        else:
            label, run = _("Resume") if is_under_way(self._progress, self.view.stop) else _("Start"), self._play
        return panels.WalkingButton(panels.PLAY, label, run, walk=self._walk)

    # Getting about

    def _neighbour(self, way: int) -> Chapter | None:
        return self._traveller.neighbour(self.view.chapter, way)

    def _go_to_next_stop(self) -> None:
        stop = self._traveller.next_stop or self._traveller.chapters[0].stops[0]
        chapter = self._traveller.chapter_of(stop)
        self._enter(chapter, [each.id for each in chapter.stops].index(stop.id))

    def _turn(self, way: int, stop: int | None = None) -> None:
        """To the next or the previous chapter: to that stop of it, or else to its first without a star."""
        if chapter := self._neighbour(way):
            self.ui.audio.play("whoosh")
            self.ui.window.canvas.load_next_frame()
            uncleared = self._first_uncleared(chapter.stops, 0) or 0
            self._enter(chapter, uncleared if stop is None else stop)

    def _challenge(self) -> None:
        """To the finale of the chapter before."""
        self._turn(-1, -1)
        self._challenging = True

    def _first_uncleared(self, stops: tuple[Stop, ...], start: int) -> int | None:
        return next((index for index in range(start, len(stops)) if not self._traveller.stars(stops[index])), None)

    def _enter(self, chapter: Chapter, stop: int) -> None:
        self._timeline = Timeline()
        self._flying.clear()
        self._effects.clear()
        self._onward, self._challenging = False, False
        self.view: MapView = MapView(self._traveller, chapter, person_look(self._person), stop % len(chapter.stops))
        entered = self._progress.value(ENTERED, [])
        if self.view.is_open and chapter.number not in entered:
            self._progress.keep(ENTERED, [*entered, chapter.number])
            self.view.begin_opening()
            self.ui.audio.play("round")
            self.cursor.key = panels.PLAY.topleft
        else:
            self.view.keeper.say(*self.view.words)

    def _walk(self, way: int) -> None:
        index = self.view.chosen + way
        if self.view.is_open and 0 <= index < len(self.view.places):
            self._choose(index)
        else:
            self._turn(way, 0 if way > 0 else -1)

    def _choose(self, index: int) -> None:
        self.view.chosen, self._onward = index, False
        self.cursor.key = panels.PLAY.topleft
        if index == len(self.view.places) - 1:
            self.view.keeper.say(*self.view.words)

    # Playing, and what comes of it

    def _play(self) -> None:
        if self._gift:
            self._progress.keep(OFFERED, self._stars_shown)
        self._timeline.finish()
        self._effects.clear()
        self._onward = False
        self._words_before = self.view.words
        self.ui.stack.push(self._routes.journey_stop(self.view.stop, self._note_stars))

    def _note_stars(self, stars: frozenset[int]) -> None:
        self._won |= stars

    def _celebrate(self, stars: frozenset[int]) -> None:
        """The card moves on at once, so that the next press need not wait for the stars."""
        view, played = self.view, self.view.chosen
        view.unlanded = {(played, star) for star in stars}
        following = self._first_uncleared(view.chapter.stops, played + 1)
        view.chosen = played if following is None else following
        just_beaten = played == len(view.places) - 1 and 0 in stars
        if following is None and (next_chapter := self._neighbour(1)):
            self._onward = just_beaten or not self._traveller.stars_in(next_chapter)
        if just_beaten:
            view.begin_closing()
            self.ui.audio.play("win")
            self._confetti.fire([Side.AMBER])
        self._timeline.start(self._award(played, stars))

    def _award(self, stop: int, stars: frozenset[int]) -> Script:
        view, before = self.view, self._traveller.total - len(stars)
        view.walker.figure.react(Mood.CHEER, 2)
        yield wait(0.25)
        for star in sorted(stars):
            place = star_place(view.places[stop], star)
            if not self.ui.reduced_motion:
                yield from self._fly(place)
            view.unlanded.discard((stop, star))
            self.ui.audio.play("clink", pitch=STAR_PITCHES[star])
            self._effects.sparks(place, AMBER, reach=40)
            self._effects.ring(panels.TOTAL_STAR, 34, AMBER)
        if earned_between(before, self._traveller.total):
            self.ui.audio.play("confetti")
            self._effects.sparks(panels.GIFT_PICTURE, GOOD, count=14, reach=90)
        if view.words != self._words_before:
            view.keeper.say(*view.words)
        if (following := self._opened_early) and before < following.stars_needed:
            self.ui.audio.play("correct")
            self._effects.ring(panels.ARROWS[1].center, 60, GOOD, 1)

    def _fly(self, place: Vector2) -> Script:
        star = Sprite(Vector2(SHEET.centerx, 320), scale=0.2)
        self._flying.append(star)
        yield glide(star, 0.18, overshoot, scale=1)
        self._timeline.start([glide(star, 0.3, ease_in, scale=STAR / FLYING_STAR)])
        yield leap(star, 0.3, place, 70, ease_in)
        self._flying.remove(star)

    def _put_on(self, reward: Reward) -> None:
        self._store.people.change(self._person.id, outfit=put_on(self._person.outfit, reward))
        self._progress.keep(OFFERED, reward.stars)
        self.view.walker.figure.look = person_look(self._person)
        self.view.walker.figure.react(Mood.CHEER)
        self.cursor.key = panels.PUT_ON.topleft if self._gift else panels.PLAY.topleft

    def _open_wardrobe(self) -> None:
        self._progress.keep(OFFERED, self._stars_shown)
        self.ui.stack.push(self._routes.person_page(wardrobe=True))
