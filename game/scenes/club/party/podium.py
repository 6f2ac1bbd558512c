"""The end of a party: the steps rise from the last place to the first, and equal points stand equally high."""

from collections import deque

from pygame import FRect

from game.club.party import Party
from game.club.standings import Place, standings, winners
from game.core.language import N_, _
from game.core.match import SIDES, Side
from game.scenes.backdrop import FairScene
from game.scenes.club.party.figures import Crowd
from game.scenes.club.party.match_list import MatchList
from game.scenes.club.party.words import member_name, party_name, played_label, points_label, verdict
from game.scenes.confetti import Confetti
from game.scenes.routes import Routes
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import ease_out, overshoot, phase
from game.ui.gfx.theme import AMBER, CREAM, NIGHT, SHEET, SIDE_SHADES, Shades, box
from game.ui.input.actions import Click, Input, Press
from game.ui.scene import Ui
from game.ui.widgets.basic import Button, Widget, art_picture, row_of

STAGE = FRect(40, 0, 1200, 584)
BUTTONS = box((SHEET.centerx, 624), 720, 54)
WIDEST_STEP = 224
LOWEST = 48
"""The height of every step before it rises."""
HEIGHTS = {1: 218, 2: 174, 3: 140}
HEIGHT_OF_THE_REST = 112
METALS = {1: SIDE_SHADES[0], 2: Shades("#ffffff", "#d5daf0", "#8b91b8"), 3: Shades("#ffcfa8", "#e6a06c", "#9a5c34")}
ORDINALS = {1: N_("1st"), 2: N_("2nd"), 3: N_("3rd")}
PLAIN = Shades("#c6cbf7", "#a0a6e6", "#595fae")
BEAT = 0.9
"""Seconds from one place to the next. The first place waits two."""
RISE_SECONDS = 0.5
CHEER_EVERY = 2.4


class PodiumScene(FairScene):
    def __init__(self, ui: Ui, routes: Routes, party: Party, risen: bool = False) -> None:
        super().__init__(ui)
        self.party = party
        self._routes = routes
        self._crowd = Crowd()
        self._confetti = Confetti(ui)
        self._winners = winners(party)
        self._places = _best_in_the_middle(standings(party))
        ranks = sorted({place.rank for place in self._places}, reverse=True)
        self._rises_at = {rank: BEAT * (index + 1 + (rank == 1)) for index, rank in enumerate(ranks)}
        self._unrisen = ranks
        self._next_cheer = 0.0
        for place in self._places:
            figure = self._crowd.figure(place.member, self._side(place))
            figure.mood, figure.lit = Mood.WORRY, False
            figure.react(Mood.WORRY)
        if risen or ui.reduced_motion:
            self._skip()

    def widgets(self) -> list[Widget]:
        if self._unrisen:
            return []
        home, matches, again = row_of(3, BUTTONS, 12)
        return [
            Button(home, _("Main menu"), self.ui.stack.go_home),
            Button(matches, _("Matches"), self._list_matches, enabled=bool(self.party.results)),
            Button(again, _("Play again"), self._play_again, picture=art_picture("icons/again")),
        ]

    def handle(self, event: Input) -> bool:
        if self._unrisen and isinstance(event, Press | Click):
            self._skip()
            return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        while self._unrisen and self.age >= self._rises_at[self._unrisen[0]]:
            self._announce(self._unrisen.pop(0))
        if not self._unrisen and self.age >= self._next_cheer:
            self._next_cheer = self.age + CHEER_EVERY
            for place in self._places:
                if place.member in self._winners:
                    self._crowd.figure(place.member, self._side(place)).react(Mood.CHEER)
        self._crowd.update()
        self._confetti.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.veil(0.4)
        width = min(WIDEST_STEP, STAGE.width // len(self._places))
        left = STAGE.centerx - width * len(self._places) / 2
        columns = [FRect(left + width * index, 0, width, STAGE.bottom) for index in range(len(self._places))]
        for place, column in zip(self._places, columns, strict=True):
            if place.member in self._winners:
                self._draw_spotlight(canvas, column)
        for place, column in zip(self._places, columns, strict=True):
            self._draw_place(canvas, place, column)
        canvas.rect(FRect(left - 20, STAGE.bottom - 8, width * len(columns) + 40, 14), PLAIN.dark, radius=7)
        title = _("And the winner is…") if self._unrisen else verdict(self.party)
        ink = CREAM if self._unrisen else AMBER
        canvas.text(title, (SHEET.centerx, 62), 48, ink, bold=True, width=1180, elide=True, outline=NIGHT)
        canvas.text(f"{party_name(self.party)} · {self.party.date}", (SHEET.centerx, 106), 20, outline=NIGHT)
        self._confetti.draw(canvas)

    def _side(self, place: Place) -> Side:
        """Everyone faces the middle."""
        return Side(2 * self._places.index(place) >= len(self._places))

    def _skip(self) -> None:
        self.age = self._rises_at[1] + 2 * RISE_SECONDS

    def _announce(self, rank: int) -> None:
        if rank > 1:
            self.ui.audio.play("round" if rank in METALS else "tick")
        else:
            self.ui.audio.play("win" if self._winners else "draw")
            self._confetti.fire(SIDES if self._winners else ())
        for place in self._places:
            figure = self._crowd.figure(place.member, self._side(place))
            if place.member in self._winners and rank == 1:
                figure.mood, figure.lit = Mood.CHEER, True
            elif place.rank == rank:
                figure.mood = Mood.CALM
                figure.react(Mood.GLOAT if place.points and rank in METALS else Mood.SHRUG)
            elif rank == 1:
                figure.mood = Mood.WAVE

    def _list_matches(self) -> None:
        self.ui.stack.push(MatchList(self.ui, self.party))

    def _play_again(self) -> None:
        self.ui.stack.go_home(self._routes.party_setup(self.party))

    def _draw_spotlight(self, canvas: Canvas, column: FRect) -> None:
        shine, top = phase(self.age, self._rises_at[1], RISE_SECONDS), canvas.visible.top
        x, spread = column.centerx, column.width * 0.8
        beam = [(x - 24, top), (x + 24, top), (x + spread, column.bottom), (x - spread, column.bottom)]
        canvas.polygon(beam, CREAM, alpha=0.13 * shine)

    def _draw_place(self, canvas: Canvas, place: Place, column: FRect) -> None:
        risen = phase(self.age, self._rises_at[place.rank], RISE_SECONDS)
        height = HEIGHTS.get(place.rank, HEIGHT_OF_THE_REST) if self._winners else HEIGHT_OF_THE_REST
        top = column.bottom - LOWEST - (height - LOWEST) * ease_out(risen)
        scale, x, room = min(0.85, round(column.width / 230, 2)), column.centerx, column.width - 16
        self._crowd.draw(canvas, place.member, self._side(place), (x, top + 2), scale)
        shades = METALS.get(place.rank, PLAIN) if risen and self._winners else PLAIN
        with canvas.clipped(column):
            # The step has its whole height from the start, and rises through the floor.
            step = FRect(column.left + 3, top, column.width - 6, height + 12)
            canvas.rect(step, shades.main, radius=12, stroke=shades.dark, width=3)
            canvas.rect(FRect(step.topleft, (step.width, 40)), shades.light, radius=12, stroke=shades.dark, width=3)
            canvas.text(member_name(place.member), (x, top + 20), 22, NIGHT, bold=True, width=room, elide=True)
            if risen:
                floor = top + height
                canvas.text(points_label(place.points), (x, floor - 50), 22, NIGHT, bold=True, width=room)
                canvas.text(played_label(place.played), (x, floor - 26), 16, NIGHT, width=room)
                if height > HEIGHT_OF_THE_REST:
                    size = min(56, 12 + (height - HEIGHT_OF_THE_REST) // 2)
                    canvas.text(_(ORDINALS[place.rank]), (x, top + height / 2 - 11), size, NIGHT, bold=True, width=room)
        if place.member in self._winners:
            grown = overshoot(phase(self.age, self._rises_at[1] + RISE_SECONDS, RISE_SECONDS))
            at = x, top - 222 * scale - 14
            canvas.glow(at, 70, AMBER, alpha=0.5 * min(1, grown))
            canvas.art("cup", at, 96 * scale, stretch=(grown, grown))


def _best_in_the_middle(places: list[Place]) -> list[Place]:
    row: deque[Place] = deque()
    for index, place in enumerate(places):
        row.insert(0 if index % 2 else len(row), place)
    return list(row)
