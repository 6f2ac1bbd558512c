"""One chapter's map as it is shown: its land, its stops, and who stands on it."""

from pygame import Vector2

from game.core.controller import TICK
from game.learn.journey import Chapter, Stop
from game.scenes.journey import map_stops
from game.scenes.journey.lands import land_of
from game.scenes.journey.life import draw_life
from game.scenes.journey.map_clouds import OPENING_SECONDS, draw_closing, draw_clouds, draw_opening
from game.scenes.journey.map_figures import Keeper, Walker
from game.scenes.journey.scenery import draw_land
from game.scenes.journey.trail import trail_through
from game.scenes.journey.traveller import Traveller
from game.table.figures.cast import Look
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import Point


class MapView:
    def __init__(self, traveller: Traveller, chapter: Chapter, look: Look, chosen: int) -> None:
        self.chapter = chapter
        self.chosen = chosen
        """The index of the stop that is on the card."""
        self.pointed: int | None = None
        self.unlanded: set[tuple[int, int]] = set()
        """Stars that are won but still on their way, each as the index of its stop and its own."""
        self._traveller = traveller
        self._land = land_of(chapter.scenery)
        trail, count = trail_through(self._land.bends), len(chapter.stops)
        self.places = [trail.place(index, count) for index in range(count)]
        self.walker = Walker(look, trail, count, chosen)
        self.walker.walk_towards(chosen, at_once=True)
        self.keeper = Keeper(chapter.number, self.places[-1])
        self._opening: float | None = None
        """Seconds into the chapter's opening, while that lasts."""
        self._closing: float | None = None
        """The same for the cheer at its end."""

    @property
    def stop(self) -> Stop:
        return self.chapter.stops[self.chosen]

    @property
    def is_open(self) -> bool:
        return self._traveller.is_open(self.chapter)

    @property
    def words(self) -> tuple[str, Mood]:
        """What the animal has to say now: a greeting, a word from half-way on, or its defeat."""
        chapter, stars = self.chapter, self._traveller.stars
        if stars(chapter.finale):
            return str(chapter.defeat), Mood.SHRUG
        if any(map(stars, chapter.stops[(len(chapter.stops) - 1) // 2 :])):
            return str(chapter.aside), Mood.GLOAT
        return str(chapter.greeting), Mood.WAVE

    def stop_at(self, point: Point) -> int | None:
        if self.keeper.target.collidepoint(point):
            return len(self.places) - 1
        return next((index for index, at in enumerate(self.places) if map_stops.target(at).collidepoint(point)), None)

    def begin_opening(self) -> None:
        self._opening = 0

    def begin_closing(self) -> None:
        self._closing = 0

    def update(self, still: bool) -> None:
        if self._closing is not None:
            self._closing += TICK
            if self._closing >= OPENING_SECONDS:
                self._closing = None
                self.keeper.say(*self.words)
        if self._opening is not None:
            self._opening += TICK
            if self._opening < OPENING_SECONDS:
                self.walker.walk_towards(self.chosen, still)
                return
            self._opening = None
            self.keeper.say(*self.words)
        self.keeper.update()
        standing = min(stop for stop, _star in self.unlanded) if self.unlanded else self.chosen
        self.walker.walk_towards(standing, still)

    def draw(self, canvas: Canvas, still: bool, talk: bool) -> None:
        canvas.scenery(draw_land, self._land, fill=self._land.colours.ground)
        draw_life(canvas, self._land)
        if not self.is_open:
            for at in self.places:
                map_stops.draw_closed_stop(canvas, (at.x, at.y))
            draw_clouds(canvas, self._land)
            self.keeper.draw(canvas)
            return
        self.keeper.draw(canvas)
        for index, at in enumerate(self.places):
            self._draw_stop(canvas, index, at)
        self.walker.draw(canvas)
        if self._opening is not None:
            draw_opening(canvas, self._land, self.chapter, self._opening, still)
        elif self._closing is not None:
            draw_closing(canvas, self.chapter, self._closing, still)
        elif talk:
            self.keeper.draw_bubble(canvas)

    def _draw_stop(self, canvas: Canvas, index: int, at: Vector2) -> None:
        stop = self.chapter.stops[index]
        stars = frozenset(star for star in self._traveller.stars(stop) if (index, star) not in self.unlanded)
        lit = index in (self.chosen, self.pointed)
        map_stops.draw_stop(canvas, (at.x, at.y), stop.game, map_stops.kind_icon(stop), stars, lit)
