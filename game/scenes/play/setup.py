"""Before a match or a cup: who sits where, who starts, the timer and the deal."""

import datetime
from dataclasses import replace
from enum import Enum
from functools import partial

from pygame import FRect

from game.core.controller import INCREMENT
from game.core.language import N_, _, ngettext
from game.core.match import BOT_LEVELS, NAME_LENGTH, SIDES, Cup, Origin, Player, Side
from game.core.record import tidy_move
from game.core.registry import TITLES
from game.core.rules import with_seat
from game.learn.deals import daily_deal
from game.scenes.play import starting
from game.scenes.play.assists import AssistsDialog
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.storage.progress import Progress
from game.storage.settings import TIMERS
from game.table.assist import Assist
from game.table.naming import other_name, player_name
from game.table.tabletop import draw_portrait, draw_poster
from game.table.view import view_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, DIM, RAISED, SHEET, SIDE_COLOURS, TINT, box
from game.ui.input.actions import KEYBOARD
from game.ui.scene import Scene, Ui, draw_heading
from game.ui.text_entry import TextEntry
from game.ui.widgets.basic import Button, Choice, Widget, draw_card

CARDS = (FRect(48, 124, 340, 496), FRect(892, 124, 340, 496))
MIDDLE = FRect(416, 124, 448, 496)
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

    @property
    def players(self) -> tuple[Player, Player]:
        settings = self._preferences.current
        amber, blue = (
            Player(name if level is None else "", level)
            for name, level in zip(settings.names, settings.levels, strict=True)
        )
        return (amber, blue)

    def widgets(self) -> list[Widget]:
        settings, change = self._preferences.current, self._preferences.change
        rows = [FRect(MIDDLE.left, MIDDLE.top + 168 + 62 * index, MIDDLE.width, 54) for index in range(3)]
        name = partial(player_name, self.players)
        widgets: list[Widget] = [
            Button(box((MIDDLE.centerx, MIDDLE.bottom - 32), 300, 64), _("Start"), self._start),
            Choice.among(
                rows[0], _("Who starts"), SIDES, settings.starter, name, lambda side: change(starter=side), elide=True
            ),
            Choice.among(rows[1], _("Timer"), TIMERS, settings.timer, _timer_name, lambda timer: change(timer=timer)),
        ]
        if self._offers_deals:
            widgets.append(Choice.among(rows[2], _("Deal"), list(Deal), self._deal, _deal_name, self._choose_deal))
        return widgets + [widget for side in SIDES for widget in self._player_widgets(side)]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(TINT if self._is_cup else view_of(self._rules.id).tint)
        if self._is_cup:
            draw_heading(canvas, _("Cup"))
            canvas.art("cup", (SHEET.centerx, 176), 190)
        else:
            draw_heading(canvas, _(self._rules.name), other_name(self._rules))
            draw_poster(canvas, self._rules.id, box((SHEET.centerx, 164), 264, 224))
        if self._offers_deals:
            note = _(DEAL_NOTES[self._deal])
            canvas.text(note, (MIDDLE.centerx, MIDDLE.top + 370), 18, DIM, width=MIDDLE.width)
        else:
            under = FRect(MIDDLE.left, MIDDLE.top + 296, MIDDLE.width, 110)
            canvas.paragraph(self._how_to_win, under, 20, DIM, align="centre", middle=True)
        for side, card in zip(SIDES, CARDS, strict=True):
            player = self.players[side]
            draw_card(canvas, card, 0.5, accent=SIDE_COLOURS[side])
            draw_portrait(canvas, player, side, (card.centerx, card.top + 88), 130)
            name = player_name(self.players, side)
            canvas.text(name, (card.centerx, card.top + 186), 30, bold=True, width=card.width - 40, elide=True)
            if player.level is not None:
                self._draw_strength(canvas, side, player.level)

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

    def _player_widgets(self, side: Side) -> list[Widget]:
        card, level = CARDS[side], self.players[side].level
        rows = [FRect(card.left + 20, card.top + 230 + 62 * index, card.width - 40, 54) for index in range(4)]
        kinds = [None, *BOT_LEVELS]
        widgets: list[Widget] = [
            Choice.among(rows[0], "", kinds, level, _kind_name, partial(self._choose_player, side))
        ]
        if level is None:
            widgets.append(Button(rows[1], _("Name"), partial(self._ask_name, side)))
            if assists := [assist for game in self._games for assist in view_of(game).assists]:
                widgets.append(Button(rows[2], _("Assists"), partial(self._open_assists, side, assists)))
            if self.ui.devices.pads.devices and self.players[side.other].level is None:
                widgets.append(Button(rows[3], self._claim_label(side), partial(self.ui.devices.toggle_claim, side)))
        return widgets

    def _draw_strength(self, canvas: Canvas, side: Side, level: int) -> None:
        card = CARDS[side]
        for step in BOT_LEVELS:
            bar = FRect(card.centerx - 144 + 30 * step, card.top + 400 - 12 - 9 * step, 20, 12 + 9 * step)
            canvas.rect(bar, SIDE_COLOURS[side] if step <= level else RAISED, radius=6)
        if self.game:
            rung = self._progress.ladder(self.game).get(level)
            wins = rung.wins + rung.assisted_wins if rung else 0
            beaten = ngettext("Beaten {count} time", "Beaten {count} times", wins).format(count=wins)
            label = beaten if wins else _("Not beaten yet")
            canvas.text(label, (card.centerx, card.top + 440), 20, CREAM if wins else DIM, width=card.width - 40)

    def _choose_player(self, side: Side, level: int | None) -> None:
        self._preferences.change(levels=with_seat(self._preferences.current.levels, side, level))

    def _ask_name(self, side: Side) -> None:
        def accept(name: str) -> None:
            self._preferences.change(names=with_seat(self._preferences.current.names, side, name))

        self.ui.stack.push(TextEntry(self.ui, _("What is your name?"), self.players[side].name, NAME_LENGTH, accept))

    def _claim_label(self, side: Side) -> str:
        device = self.ui.devices.claims.get(side)
        if device == KEYBOARD:
            return _("Plays with the keyboard")
        if device in self.ui.devices.pads.devices:
            return _("Plays with pad {number}").format(number=self.ui.devices.pads.devices.index(device) + 1)
        return _("Claim the device in your hand")

    def _open_assists(self, side: Side, assists: list[Assist]) -> None:
        self.ui.stack.push(AssistsDialog(self.ui, self._preferences, side, assists))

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


def _kind_name(level: int | None) -> str:
    return _("A person") if level is None else _("Bot, level {level}").format(level=level)


def _timer_name(minutes: int) -> str:
    return _("{minutes} min + {seconds} s").format(minutes=minutes, seconds=round(INCREMENT)) if minutes else _("Off")


def _deal_name(deal: Deal) -> str:
    return _(deal.value)
