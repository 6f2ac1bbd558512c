"""Before a match or a cup: who sits where, who starts, the timer and the deal."""

import datetime
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from game.core.controller import INCREMENT
from game.core.language import N_, _
from game.core.match import SIDES, Cup, Origin, Player
from game.core.record import tidy_move
from game.core.registry import TITLES
from game.learn.deals import daily_deal
from game.scenes.backdrop import draw_backdrop
from game.scenes.people.roster import Roster
from game.scenes.play import starting
from game.scenes.play.seats import SeatColumn
from game.scenes.play.worlds import NextWorld, waiting_board
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.storage.progress import Progress
from game.storage.settings import TIMERS
from game.table.naming import other_name, player_name
from game.table.tabletop import draw_poster
from game.table.view import view_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import DIM, TINT, box
from game.ui.input.actions import Click, Input
from game.ui.scene import Scene, Ui, draw_heading
from game.ui.text_entry import TextEntry
from game.ui.widgets.basic import Button, Choice, Widget, art_picture, draw_card, row_of

CARD = FRect(416, 66, 448, 580)
PICTURE = FRect(CARD.left + 14, CARD.top + 14, CARD.width - 28, 240)
ROWS = [FRect(PICTURE.left, PICTURE.bottom + 12 + 56 * index, PICTURE.width, 50) for index in range(3)]
START = box((CARD.centerx, CARD.bottom - 52), 320, 72)
LONGEST_SETUP = 80


class Deal(Enum):
    FAIR = N_("Fair")
    DAILY = N_("Today's")
    ANY = N_("Any")
    TYPED = N_("Typed in")


DEAL_NOTES = {
    Deal.FAIR: N_("Proved fair: neither player can force a win."),
    Deal.DAILY: N_("Today's fair deal, the same for everyone."),
    Deal.ANY: N_("Any shuffle. One player may have a forced win."),
    Deal.TYPED: N_("You type the set-up. It is practice, and earns no star."),
}


class SetupScene(Scene):
    """With several games it sets up a cup. The choices are kept in the settings, for next time."""

    def __init__(
        self,
        ui: Ui,
        routes: Routes,
        preferences: Preferences,
        progress: Progress,
        games: tuple[str, ...],
        deal: Deal | None,
    ) -> None:
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences
        self._progress = progress
        self._games = games
        self._rules = TITLES[games[0]].rules
        self._is_cup = len(games) > 1
        self.game = None if self._is_cup else games[0]
        self._deal = deal or (Deal.FAIR if self._preferences.current.fair_deal or self._is_cup else Deal.ANY)
        self.seats = [SeatColumn(ui, preferences, games, side) for side in SIDES]
        self._board = waiting_board(games[0], lambda: preferences.current, preferences.current.starter)
        self._next_world = NextWorld(lambda: preferences.current)

    @property
    def players(self) -> tuple[Player, Player]:
        return self.seats[0].player, self.seats[1].player

    def widgets(self) -> list[Widget]:
        return [] if self._choosing_player else [*self._match_widgets(), *self._seat_buttons()]

    def handle(self, event: Input) -> bool:
        for seat in self.seats:
            if isinstance(event, Click) and seat.figure_area.collidepoint(event.at):
                self.ui.audio.play("choose")
                seat.open_roster()
                return True
        return super().handle(event)

    def update(self) -> None:
        super().update()
        self._board.update()
        for seat in self.seats:
            seat.update()

    def draw(self, canvas: Canvas) -> None:
        starter = self._preferences.current.starter
        if self._is_cup:
            draw_backdrop(canvas)
            draw_heading(canvas, _("Cup"))
        else:
            self._board.draw_world(canvas)
            draw_heading(canvas, _(self._rules.name), other_name(self._rules))
        if self._is_cup or starter != self._board.match.starter:
            self._next_world.prepare(canvas, self._rules.id, starter)
        for side, seat in zip(SIDES, self.seats, strict=True):
            seat.draw(canvas, self.players, side == starter)
        if self._choosing_player:
            for button in self._seat_buttons():
                button.draw(canvas, focus=0)
        else:
            self._draw_card(canvas)

    @property
    def _choosing_player(self) -> bool:
        return isinstance(self.ui.stack.scene, Roster)

    @property
    def _offers_deals(self) -> bool:
        return self._rules.dealt and not self._is_cup

    @property
    def _how_to_win(self) -> str:
        if self._is_cup:
            return _("Every game in a row: 2 points for a win, 1 for a draw or a shared win.")
        if self._rules.rounds == 1:
            return _("One round decides the match.")
        return _("Two rounds, with the seats swapped. The higher total wins.")

    def _seat_buttons(self) -> list[Widget]:
        return [button for seat in self.seats for button in seat.buttons()]

    def _match_widgets(self) -> list[Widget]:
        settings, change = self._preferences.current, self._preferences.change
        name = partial(player_name, self.players)
        widgets: list[Widget] = [
            Button(START, _("Start"), self._start, picture=art_picture("icons/play")),
            Choice.among(
                ROWS[0], _("Who starts"), SIDES, settings.starter, name, lambda side: change(starter=side), elide=True
            ),
            Choice.among(ROWS[1], _("Timer"), TIMERS, settings.timer, _timer_name, lambda timer: change(timer=timer)),
        ]
        if self._offers_deals:
            widgets.append(Choice.among(ROWS[2], _("Deal"), list(Deal), self._deal, _deal_name, self._choose_deal))
        return widgets

    def _draw_card(self, canvas: Canvas) -> None:
        draw_card(canvas, CARD, radius=28)
        canvas.rect(PICTURE, TINT if self._is_cup else view_of(self._rules.id).tint, radius=18)
        if self._is_cup:
            canvas.art("cup", (PICTURE.centerx, PICTURE.top + 76), 150)
            places = row_of(len(self._games), FRect(PICTURE.left + 8, PICTURE.bottom - 92, PICTURE.width - 16, 84), 4)
        else:
            places = [PICTURE.inflate(0, -16)]
        for game, place in zip(self._games, places, strict=True):
            draw_poster(canvas, game, place, 0 if self._is_cup else canvas.ambient.time)
        top = ROWS[2 if self._offers_deals else 1].bottom
        note = _(DEAL_NOTES[self._deal]) if self._offers_deals else self._how_to_win
        room = FRect(PICTURE.left, top, PICTURE.width, START.top - top)
        canvas.paragraph(note, room, 19, DIM, align="centre", middle=True)

    def _choose_deal(self, deal: Deal) -> None:
        self._deal = deal
        self._preferences.change(fair_deal=deal is not Deal.ANY)

    def _start(self) -> None:
        if not self._offers_deals or self._deal in (Deal.FAIR, Deal.ANY):
            self._begin(starting.deal(self._rules.id, self._deal is Deal.FAIR))
        elif self._deal is Deal.DAILY:
            self._begin(daily_deal(TITLES[self._rules.id], datetime.date.today()))
        else:
            example = starting.deal(self._rules.id, fair=False)
            self.ui.stack.push(TextEntry(self.ui, _("Type the set-up"), "", LONGEST_SETUP, self._begin, example))

    def _begin(self, setup: str) -> None:
        """Raises `RecordError` for a bad set-up."""
        settings = self._preferences.current
        origin = Origin.GIVEN if self._offers_deals and self._deal is Deal.TYPED else Origin.DEALT
        game = self._rules.id
        match = starting.new_match(game, tidy_move(setup), self.players, settings.starter, settings.timer, origin)
        if self._is_cup:
            match = replace(match, cup=Cup(self._games))
        self.ui.stack.replace(self, self._routes.match(match))


def _timer_name(minutes: int) -> str:
    return _("{minutes} min + {seconds} s").format(minutes=minutes, seconds=round(INCREMENT)) if minutes else _("Off")


def _deal_name(deal: Deal) -> str:
    return _(deal.value)
