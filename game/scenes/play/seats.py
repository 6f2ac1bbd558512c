"""A side column of the set-up: the player's figure and plate, and a card with what can be changed."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.bots.ratings import scale_of
from game.club.rating import Rating
from game.club.results import Rung
from game.core.controller import TICK
from game.core.language import _, ngettext
from game.core.match import BOT_LEVELS, Player, Side
from game.core.registry import TITLES
from game.scenes.people.naming import ask_new_name
from game.scenes.people.ratings import shown_rating
from game.scenes.people.roster import Roster
from game.scenes.people.star import draw_star
from game.scenes.play.assists import AssistsDialog, assists_of
from game.scenes.preferences import Preferences
from game.table.board_view import Plate
from game.table.figures.cast import Look, look_of
from game.table.figures.figure import BOUNDS, Figure
from game.table.figures.poses import Mood
from game.table.plates import PLATES, draw_face
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, DIM, HOLDINGS, NIGHT, SIDE_COLOURS
from game.ui.input.actions import KEYBOARD
from game.ui.scene import Ui
from game.ui.widgets.basic import Button, Widget, art_picture
from game.ui.widgets.cards import draw_card

TOP = 104
MARGIN = 12
PITCH = 64
LEVEL_HEIGHT = 48
RECORD_HEIGHT = 80
RATING_HEIGHT = 36
PENCIL = art_picture("icons/pencil")


class SeatColumn:
    def __init__(self, ui: Ui, preferences: Preferences, games: tuple[str, ...], side: Side) -> None:
        self._ui = ui
        self._preferences = preferences
        self._people = preferences.people
        self._side = side
        self._game = games[0] if len(games) == 1 else None
        self._scale = scale_of(TITLES[self._game]) if self._game else None
        self._assists = assists_of(games)
        self.figure = Figure(self._look, side, PLATES[side].midtop, faces_left=bool(side))
        self.figure.settle()
        self.figure.react(Mood.WAVE)

    @property
    def player(self) -> Player:
        """Whoever is chosen, or is being pointed at in the roster."""
        roster = self._ui.stack.topmost(Roster)
        pointed_at = roster.pointed_at if roster and roster.side is self._side else None
        return pointed_at or self._seated

    @property
    def figure_area(self) -> FRect:
        return BOUNDS.move(self.figure.base).union(PLATES[self._side])

    def buttons(self) -> list[Widget]:
        first = FRect(HOLDINGS[self._side].left + 8, TOP + MARGIN, HOLDINGS[self._side].width - 16, PITCH - 8)
        buttons = [Button(first, _("Change player"), self.open_roster, picture=art_picture("icons/person"))]
        if person := self._people.by_id.get(self.player.person):
            rename = partial(ask_new_name, self._ui, self._people, person)
            buttons.append(Button(first, _("Rename") if person.name else _("Name"), rename, picture=PENCIL))
        if self.player.level is None:
            buttons.append(Button(first, _("Assists"), self._open_assists, picture=art_picture("icons/bulb")))
            if self._ui.devices.pads.devices and self._preferences.current.levels[self._side.other] is None:
                buttons.append(Button(first, self._claim_label(), lambda: self._ui.devices.toggle_claim(self._side)))
        return [replace(button, rect=first.move(0, PITCH * index)) for index, button in enumerate(buttons)]

    def open_roster(self) -> None:
        ticked = [self._seated]
        roster = Roster(self._ui, self._people, self._seat, ticked=ticked, ladder=self._ladder(), side=self._side)
        self._ui.stack.push(roster)

    def update(self) -> None:
        if self.figure.look != self._look:
            self.figure.look = self._look
            self.figure.react(Mood.WAVE)
        self.figure.tick(TICK)

    def draw(self, canvas: Canvas, players: tuple[Player, Player], starts: bool) -> None:
        column, level = HOLDINGS[self._side], self.player.level
        height = PITCH * len(self.buttons()) - 8
        if level is not None:
            height += LEVEL_HEIGHT + (RECORD_HEIGHT if self._game else 0)
        rating = shown_rating(self._people.progress(self.player.person).history(self._game)) if self._game else None
        card = FRect(column.left - 4, TOP, column.width + 8, height + 2 * MARGIN + (RATING_HEIGHT if rating else 0))
        draw_card(canvas, card)
        if rating:
            self._draw_rating(canvas, card, rating)
        if level is not None:
            self._draw_animal(canvas, FRect(card.left + 20, TOP + MARGIN + PITCH, card.width - 40, 0), level)
        self.figure.still = not canvas.ambient.moving
        self.figure.draw(canvas)
        draw_face(canvas, players, self._side, Plate(None, _("Moves first") if starts else ""), float(starts))

    def _draw_animal(self, canvas: Canvas, area: FRect, level: int) -> None:
        y = area.top + 18
        canvas.text(_("Level {level}").format(level=level), (area.left, y + 6), 22, bold=True, align="left")
        for step in BOT_LEVELS:
            height = 8 + 3 * step
            bar = FRect(area.right - 14 * (len(BOT_LEVELS) + 1 - step) + 4, y + 17 - height, 10, height)
            canvas.rect(bar, SIDE_COLOURS[self._side] if step <= level else NIGHT, radius=3)
        if self._game and self._scale:
            rating = _("Rating {rating}").format(rating=self._scale.rating_of(level))
            canvas.text(rating, (area.left, area.top + 53), 20, align="left", width=area.width)
        if self._game:
            rung = self._ladder().get(level, Rung())
            wins = rung.all_wins
            beaten = ngettext("Beaten {count} time", "Beaten {count} times", wins).format(count=wins)
            draw_star(canvas, rung, (area.left + 18, area.top + 94), 38)
            label, ink = (beaten, CREAM) if wins else (_("Not beaten yet"), DIM)
            canvas.text(label, (area.left + 46, area.top + 96), 20, ink, align="left", width=area.width - 46)

    def _draw_rating(self, canvas: Canvas, card: FRect, rating: Rating) -> None:
        words = _("Rating {rating}").format(rating=rating)
        canvas.text(words, (card.centerx, card.bottom - MARGIN - 14), 20, bold=True, width=card.width - 40)

    @property
    def _seated(self) -> Player:
        return self._preferences.current.players[self._side]

    @property
    def _look(self) -> Look:
        return look_of(self.player, self._side, self._preferences.current)

    def _ladder(self) -> dict[int, Rung]:
        """That of the person opposite."""
        opposite = self._preferences.current.players[self._side.other]
        return self._people.progress(opposite.person).ladder(self._game) if self._game else {}

    def _seat(self, player: Player) -> None:
        self._preferences.seat(self._side, player)
        self.figure.react(Mood.CHEER)

    def _open_assists(self) -> None:
        self._ui.stack.push(AssistsDialog(self._ui, self._preferences, self._side, self._assists))

    def _claim_label(self) -> str:
        devices = self._ui.devices
        device = devices.claims.get(self._side)
        if device == KEYBOARD:
            return _("Plays with the keyboard")
        if device in devices.pads.devices:
            return _("Plays with pad {number}").format(number=devices.pads.devices.index(device) + 1)
        return _("Claim the device in your hand")
