"""Before a party: who takes part, the games, how they meet, and for how long."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.club.party import FEWEST_MEMBERS, MOST_MEMBERS, Format, Member, Party
from game.club.person import Person
from game.club.schedule import encore, lengths
from game.core.language import _
from game.core.match import Player, Side
from game.core.registry import TITLES
from game.scenes.backdrop import FairScene
from game.scenes.club.party.figures import Crowd, draw_boost
from game.scenes.club.party.joining import ask_who_joins, member_for
from game.scenes.club.party.member_dialog import MemberDialog
from game.scenes.club.party.words import duration, format_name, format_rule, match_duration, member_name, party_name
from game.scenes.play.options import timer_name
from game.scenes.routes import Routes
from game.scenes.start_sign import with_start_named
from game.storage.people import People
from game.storage.settings import TIMERS
from game.storage.store import Store
from game.table.poster import draw_poster, poster_of
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, DIM, NIGHT, RAISED, SHEET, box
from game.ui.input.actions import Shortcut
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Choice, Custom, Widget, art_picture, row_of
from game.ui.widgets.cards import draw_card, draw_tick
from game.ui.widgets.dials import Switch

SEAT = FRect(0, 100, 142, 184)
SEAT_PITCH = 150
PLATE_HEIGHT = 44
GAMES = FRect(48, 312, 680, 186)
NOTE = FRect(48, 518, 680, 122)
ROWS = [FRect(752, 312 + 50 * index, 480, 46) for index in range(4)]
START = FRect(752, 516, 480, 72)
EXTRAS = FRect(752, 596, 480, 50)
USUAL_LENGTH = 4


class PartySetupScene(FairScene):
    """It begins like an earlier party, or else with the roster and the games and length of the latest."""

    def __init__(self, ui: Ui, routes: Routes, store: Store, like: Party | None) -> None:
        super().__init__(ui)
        self._routes = routes
        self._store = store
        self._crowd = Crowd()
        like = encore(like) if like else None
        self._plan = Party((), tuple(TITLES), USUAL_LENGTH)
        if last := like or next(iter(store.parties.latest()), None):
            self._plan = Party((), last.games, last.length, last.format, last.handicaps, last.minutes)
        removed = {person.id for person in store.people.by_id.values() if person.removed}
        for person in () if like else _regulars(store.people, last)[:MOST_MEMBERS]:
            self._add(member_for(person.player, store.people, self._plan.members))
        for member in like.present if like else ():
            if member.player.person not in removed:
                self._add(replace(member, arrived=0, missed=0, offered=frozenset()))
        self._seated_at_first = {member.id for member in self._plan.members}

    @property
    def party(self) -> Party:
        """As planned, but at the nearest length that these members can share equally."""
        plan = self._plan
        return replace(plan, length=min(self._lengths, key=lambda length: (abs(length - plan.length), -length)))

    def widgets(self) -> list[Widget]:
        party = self.party
        start = Button(START, _("Start"), self._start, picture=art_picture("icons/play"))
        start.enabled = len(party.members) >= FEWEST_MEMBERS
        games = [
            Custom(rect, _(title.rules.name), partial(self._toggle, game), partial(self._draw_game, game))
            for rect, (game, title) in zip(row_of(len(TITLES), GAMES, 12), TITLES.items(), strict=True)
        ]
        return [start, *reversed(self._seats()), *games, *self._choices(party), *self._extras()]

    def shortcuts(self) -> list[Shortcut]:
        return with_start_named(super().shortcuts(), _("Start"))

    def press_start(self) -> None:
        self.press(self.widgets()[0])

    def back(self) -> None:
        """It asks first if guests were added, since they are kept nowhere else."""
        added = (member for member in self._plan.members if member.id not in self._seated_at_first)
        if all(member.is_bot or member.player.person for member in added):
            super().back()
            return
        options = [Option(_("Cancel")), Option(_("Leave"), partial(self.ui.stack.leave, self))]
        self.ui.stack.push(Dialog(self.ui, _("Leave?"), _("The guests will not be kept."), options))

    def update(self) -> None:
        super().update()
        self._crowd.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        party = self.party
        draw_heading(canvas, party_name(party))
        draw_card(canvas, NOTE)
        enough = len(party.members) >= FEWEST_MEMBERS
        summary = duration(party) if enough else _("Add people, guests or animals: two to eight.")
        canvas.text(summary, (NOTE.centerx, NOTE.top + 24), 24, AMBER, bold=True, width=NOTE.width - 32)
        tip = _("Choose someone above to give them extra help.")
        rule = "\n".join([format_rule(party.format), _("A win is 2 points. A draw or a shared win is 1."), tip])
        room = FRect(NOTE.left + 16, NOTE.top + 40, NOTE.width - 32, NOTE.height - 44)
        canvas.paragraph(rule, room, 17, align="centre", middle=True)

    @property
    def _lengths(self) -> list[int]:
        return lengths(max(FEWEST_MEMBERS, len(self._plan.members)))

    def _seats(self) -> list[Widget]:
        members = self._plan.members
        count = min(len(members) + 1, MOST_MEMBERS)
        left = SHEET.centerx - (SEAT_PITCH * (count - 1) + SEAT.width) / 2
        rects = [SEAT.move(left + SEAT_PITCH * index, 0) for index in range(count)]
        seats: list[Widget] = [
            Custom(rect, member_name(member), partial(self._ask_about, member), partial(self._draw_member, member))
            for rect, member in zip(rects, members, strict=False)
        ]
        if len(members) < MOST_MEMBERS:
            seats.append(Custom(rects[-1], _("Add"), self._ask_who, _draw_empty_seat))
        return seats

    def _choices(self, party: Party) -> list[Widget]:
        change = self._change
        return [
            Choice.among(ROWS[0], _("Format"), list(Format), party.format, format_name, lambda to: change(format=to)),
            Choice.among(ROWS[1], _("Matches each"), self._lengths, party.length, str, lambda to: change(length=to)),
            Choice.among(ROWS[2], _("Timer"), TIMERS, party.minutes, timer_name, lambda to: change(minutes=to)),
            Switch.of(ROWS[3], _("Handicaps by rating"), party.handicaps, lambda to: change(handicaps=to)),
        ]

    def _extras(self) -> list[Widget]:
        left, right = row_of(2, EXTRAS, 12)
        offers_cup = len(self._plan.members) <= FEWEST_MEMBERS
        cup = Button(left, _("Cup for two"), self._plan_cup, picture=art_picture("icons/trophy"))
        past = Button(
            right if offers_cup else EXTRAS, _("Past nights"), self._look_back, picture=art_picture("icons/album")
        )
        past.enabled = self._store.parties.any
        return [cup, past] if offers_cup else [past]

    def _change(self, **changes: Any) -> None:
        self._plan = replace(self._plan, **changes)

    def _ask_who(self) -> None:
        def welcome(member: Member) -> None:
            self._add(member)
            # The seats have moved, and the cursor keeps to the empty one.
            self.cursor.key = self._seats()[-1].key if len(self._plan.members) < MOST_MEMBERS else None

        ask_who_joins(self.ui, self._store.people, self._plan.members, welcome)

    def _add(self, member: Member) -> None:
        if all(other.id != member.id for other in self._plan.members):
            self._change(members=(*self._plan.members, member))

    def _ask_about(self, member: Member) -> None:
        def change(changed: Member) -> None:
            self._plan = self._plan.with_member(changed)

        out = Option(_("Not tonight"), partial(self._remove, member))
        self.ui.stack.push(MemberDialog(self.ui, self._store.people, self._plan.games, member, change, out))

    def _remove(self, member: Member) -> None:
        self._change(members=tuple(other for other in self._plan.members if other.id != member.id))

    def _toggle(self, game: str) -> None:
        chosen = set(self._plan.games) ^ {game}
        if chosen:
            self._change(games=tuple(each for each in TITLES if each in chosen))
        else:
            self.ui.audio.play("refuse")
            self.ui.toasts.show(_("A party needs at least one game."))

    def _plan_cup(self) -> None:
        self._plan = Party(self._plan.members, tuple(TITLES), len(TITLES), handicaps=False)
        while len(self._plan.members) < FEWEST_MEMBERS:
            self._add(member_for(Player(), self._store.people, self._plan.members))
        self.cursor.key = None

    def _look_back(self) -> None:
        self.ui.stack.push(self._routes.past_nights())

    def _start(self) -> None:
        self._store.parties.add(party := self.party)
        self.ui.stack.replace(self, self._routes.party(party.id))

    def _draw_member(self, member: Member, canvas: Canvas, rect: FRect, focus: float) -> None:
        plate = FRect(rect.left, rect.bottom - PLATE_HEIGHT, rect.width, PLATE_HEIGHT)
        side = Side(self._plan.members.index(member) % 2)
        self._crowd.draw(canvas, member, side, (plate.centerx, plate.top + 1), 0.62)
        canvas.rect(plate, NIGHT, radius=14, stroke=RAISED, width=2)
        canvas.rect(plate, radius=14, stroke=AMBER, width=4, alpha=focus)
        canvas.text(member_name(member), plate.center, 20, bold=True, width=plate.width - 14, elide=True)
        if member.boost:
            draw_boost(canvas, (plate.right - 12, plate.top - 10))

    def _draw_game(self, game: str, canvas: Canvas, rect: FRect, focus: float) -> None:
        chosen, rect = game in self._plan.games, rect.move(0, -4 * focus)
        draw_card(canvas, rect, focus, fill=poster_of(game).tint if chosen else NIGHT)
        picture = FRect(rect.left + 6, rect.top + 10, rect.width - 12, rect.height - 72)
        draw_poster(canvas, game, picture)
        canvas.rect(picture, NIGHT, radius=12, alpha=0 if chosen else 0.7)
        name, ink = _(TITLES[game].rules.name), CREAM if chosen else DIM
        canvas.text(name, (rect.centerx, rect.bottom - 44), 20, ink, bold=True, width=rect.width - 12)
        canvas.text(match_duration(game), (rect.centerx, rect.bottom - 20), 16, ink, width=rect.width - 12)
        canvas.circle((rect.right - 12, rect.top + 12), 14, NIGHT)
        draw_tick(canvas, (rect.right - 12, rect.top + 12), chosen)


def _regulars(people: People, last: Party | None) -> list[Person]:
    """Everyone. But the roster begins with someone nameless, who stays out if the last party did without them."""
    if last is None:
        return people.everyone
    came = {member.player.person for member in last.members}
    regulars = [person for person in people.everyone if person.name or person.id in came]
    return regulars or people.everyone


def _draw_empty_seat(canvas: Canvas, rect: FRect, focus: float) -> None:
    seat, ink = box((rect.centerx, rect.bottom - 75), rect.width, 150), AMBER if focus > 0.5 else CREAM
    canvas.rect(seat, NIGHT, radius=22, alpha=0.7)
    canvas.rect(seat, radius=22, stroke=ink, width=3 + round(focus), dash=0 if focus > 0.5 else 8)
    canvas.text("+", (seat.centerx, seat.top + 56), 72, ink, bold=True)
    canvas.text(_("Add"), (seat.centerx, seat.bottom - 26), 20, ink, bold=True)
