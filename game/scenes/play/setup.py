"""Before a match: who sits where, and Start. All else is behind Options."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.core.handicap import Edge, Handicap
from game.core.language import _
from game.core.match import SIDES, Match, Player, Side
from game.core.registry import TITLES
from game.core.rules import with_seat
from game.learn.deals import listed_wins
from game.scenes.people.roster import Roster
from game.scenes.play import starting
from game.scenes.play.handicap_words import edge_words, handicap_label
from game.scenes.play.options import OptionsDialog, timer_name
from game.scenes.play.rated import RatedPlay
from game.scenes.play.seats import SeatColumn
from game.scenes.play.suggesting import suggestion
from game.scenes.play.terms import Deal, Terms
from game.scenes.play.worlds import NextWorld, waiting_board
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.scenes.start_sign import with_start_named
from game.storage.store import Store
from game.table.poster import draw_poster, other_name, poster_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import DIM, box
from game.ui.input.actions import Action, Click, Input, Shortcut
from game.ui.scene import Scene, Ui, draw_heading
from game.ui.text_entry import TextEntry
from game.ui.widgets.basic import Button, Choice, Widget, art_picture, row_of
from game.ui.widgets.cards import draw_card

CARD = FRect(416, 66, 448, 580)
PICTURE = FRect(CARD.left + 14, CARD.top + 14, CARD.width - 28, 240)
NOTE = FRect(PICTURE.left + 8, PICTURE.bottom + 8, PICTURE.width - 16, 136)
START = box((CARD.centerx, NOTE.bottom + 44), 320, 72)
ADVANTAGE = FRect(NOTE.left, NOTE.bottom - 50, NOTE.width, 46)
MORE = FRect(PICTURE.left + 8, CARD.bottom - 72, PICTURE.width - 16, 50)
LONGEST_SETUP = 80


class SetupScene(Scene):
    def __init__(
        self, ui: Ui, routes: Routes, preferences: Preferences, store: Store, game: str, deal: Deal | None
    ) -> None:
        super().__init__(ui)
        self._routes = routes
        self._preferences = preferences
        self._store = store
        self.game: str = game
        self._rules = TITLES[game].rules
        self.seats = [SeatColumn(ui, preferences, (game,), side) for side in SIDES]
        self.terms = Terms(TITLES[game], preferences, lambda: self.players, deal)
        self._rated = RatedPlay(ui, store, self._play)
        self._board = waiting_board(game, lambda: preferences.current, preferences.current.starter)
        self._next_world = NextWorld(lambda: preferences.current)

    @property
    def players(self) -> tuple[Player, Player]:
        return self.seats[0].player, self.seats[1].player

    def widgets(self) -> list[Widget]:
        return [] if self._choosing_player else [*self._match_buttons(), *self._seat_buttons()]

    def handle(self, event: Input) -> bool:
        for seat in self.seats:
            if isinstance(event, Click) and seat.figure_area.collidepoint(event.at):
                self.ui.audio.play("choose")
                seat.open_roster()
                return True
        return super().handle(event)

    def shortcuts(self) -> list[Shortcut]:
        rules = Shortcut(Action.RULES, _("Rules"), self._read_rules)
        return [*with_start_named(super().shortcuts(), _("Start")), rules]

    def press_start(self) -> None:
        self.press(self.widgets()[0])

    def update(self) -> None:
        super().update()
        self._board.update()
        for seat in self.seats:
            seat.update()

    def draw(self, canvas: Canvas) -> None:
        starter = self._preferences.current.starter
        self._board.draw_world(canvas)
        draw_heading(canvas, _(self._rules.name), other_name(self._rules))
        if starter != self._board.match.starter:
            self._next_world.prepare(canvas, self.game, starter)
        for side, seat in zip(SIDES, self.seats, strict=True):
            seat.draw(canvas, self.players, side == starter and not any(self.terms.handicap.edge))
        if self._choosing_player:
            for button in self._seat_buttons():
                button.draw(canvas, focus=0)
        else:
            self._draw_card(canvas)

    @property
    def _choosing_player(self) -> bool:
        return isinstance(self.ui.stack.scene, Roster)

    @property
    def _rated_side(self) -> Side | None:
        """That of a person who plays alone, and could play for a rating."""
        side = self.terms.lone_side
        return side if side is not None and self._rated.is_open_to(self.players[side], self.game) else None

    def _advantages(self) -> list[Handicap]:
        """What the card offers against a strong animal, beginning with none. Empty against anyone else."""
        side, terms = self.terms.lone_side, self.terms
        if side is None or (self.players[side.other].level or 0) < starting.STRONG_LEVEL:
            return []
        even = replace(terms.handicap, head_start=(0, 0), next_head_start=None, edge=Handicap().edge)
        if listed_wins(terms.title):
            offers = [replace(even, edge=with_seat(even.edge, side, edge)) for edge in reversed(Edge) if edge]
        else:
            points = suggestion(self._store, terms.title, self.players, 0).head_start
            offers = [replace(even, head_start=points)] if points[side] else []
        return list(dict.fromkeys([even, *offers, terms.handicap])) if offers else []

    def _advantage_name(self, handicap: Handicap) -> str:
        if not handicap.tilts:
            return _("No advantage")
        return edge_words(handicap.edge, self.players) or handicap_label(handicap, self.players)

    def _seat_buttons(self) -> list[Widget]:
        return [button for seat in self.seats for button in seat.buttons()]

    def _match_buttons(self) -> list[Widget]:
        left, right = row_of(2, MORE, 8)
        side = self._rated_side
        options = box(MORE.center, *left.size) if side is None else left
        buttons: list[Widget] = [
            Button(START, _("Start"), self._start, picture=art_picture("icons/play")),
            Button(options, _("Options"), self._open_options, picture=art_picture("icons/gear")),
        ]
        if side is not None:
            offer = partial(self._rated.offer, self.game, self.players, side)
            buttons.append(Button(right, _("Rated match"), offer, picture=art_picture("icons/medal")))
        if advantages := self._advantages():
            chosen, choose = self.terms.handicap, self.terms.set_handicap
            buttons.append(Choice.among(ADVANTAGE, "", advantages, chosen, self._advantage_name, choose, elide=True))
        return buttons

    def _draw_card(self, canvas: Canvas) -> None:
        draw_card(canvas, CARD, radius=28)
        canvas.rect(PICTURE, poster_of(self.game).tint, radius=18)
        draw_poster(canvas, self.game, PICTURE.inflate(0, -16), canvas.ambient.time)
        room = FRect(NOTE.topleft, (NOTE.width, ADVANTAGE.top - NOTE.top)) if self._advantages() else NOTE
        canvas.paragraph(self._summary(), room, 19, DIM, align="centre", middle=True, elide=True)

    def _summary(self) -> str:
        minutes, handicap = self._preferences.current.timer, self.terms.handicap
        timer = _("Timer: {name}").format(name=timer_name(minutes, handicap.minutes)) if minutes else ""
        side = self._rated_side
        starless = _("No star with a head start.") if side is not None and handicap.head_start[side] else ""
        is_on_dial = handicap.tilts and self._advantages()
        label = "" if is_on_dial else handicap_label(replace(handicap, minutes=None), self.players)
        is_usual_deal = self.terms.start is Deal.FAIR and self.terms.title.rules.dealt
        note = _("One round decides the match.") if is_usual_deal else self.terms.note()
        return "\n".join(filter(None, [starless or note, timer, label]))

    def _read_rules(self) -> None:
        self.ui.stack.push(self._routes.rule_book(self.game))

    def _open_options(self) -> None:
        self.ui.stack.push(OptionsDialog(self.ui, self._store, self.terms))

    def _start(self) -> None:
        if self.terms.start is Deal.TYPED:
            example = starting.deal(self.game, fair=False)
            self.ui.stack.push(TextEntry(self.ui, _("Type the set-up"), "", LONGEST_SETUP, self._begin, example))
        else:
            self._begin()

    def _begin(self, typed: str = "") -> None:
        """Raises `RecordError` for a bad set-up."""
        self._play(self.terms.match(typed))

    def _play(self, match: Match) -> None:
        self.ui.stack.replace(self, self._routes.match(match))
