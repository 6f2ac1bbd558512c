"""A party between its matches: who is next, and the standings."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.bots.worker import Worker
from game.club.party import FEWEST_MEMBERS, Fixture, Member, Party
from game.club.schedule import join, leave, next_fixture
from game.core.handicap import Handicap
from game.core.language import _
from game.core.match import SIDES, Match, Side
from game.core.registry import TITLES
from game.scenes.backdrop import FairScene
from game.scenes.club.party.figures import Crowd
from game.scenes.club.party.joining import ask_who_joins
from game.scenes.club.party.matches import match_for, players_of, seat_guest, suggested_handicap
from game.scenes.club.party.member_dialog import MemberDialog
from game.scenes.club.party.quick_match import QuickMatch
from game.scenes.club.party.score_table import CARD, ScoreTable
from game.scenes.club.party.stage import STAGE, draw_stage
from game.scenes.club.party.teaching import Teaching
from game.scenes.club.party.words import (
    handicap_lines,
    match_number,
    member_name,
    party_name,
    quick_match_news,
    stand_in_note,
)
from game.scenes.play.handicap_dialog import HandicapDialog
from game.scenes.play.worlds import NextWorld
from game.scenes.routes import Routes
from game.scenes.start_sign import with_start_named
from game.storage.parties import Step
from game.storage.store import Store
from game.table.figures.figure import Figure
from game.table.figures.poses import Mood
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import phase
from game.ui.gfx.theme import AMBER, NIGHT, box
from game.ui.input.actions import Shortcut
from game.ui.scene import Ui, draw_heading
from game.ui.widgets.basic import Button, Widget, art_picture, row_of

NOTE = FRect(STAGE.left, STAGE.bottom + 8, STAGE.width, 104)
GOAL_HEIGHT = 32
PLAY = box((STAGE.centerx, 606), 320, 80)
HANDICAP = FRect(STAGE.left, PLAY.top + 12, 196, 58)
TEACH = HANDICAP.move_to(right=STAGE.right)
UNDER_THE_TABLE = FRect(CARD.left + 12, CARD.bottom - 64, CARD.width - 24, 54)
BOTS_RESULT_SECONDS = 1.8


class LobbyScene(FairScene):
    """It gives way to the podium when the party is over."""

    def __init__(self, ui: Ui, routes: Routes, store: Store, worker: Worker, id: str, after: Match | None) -> None:
        """`after` is the match that has just been left, whose points are then seen to arrive."""
        super().__init__(ui)
        self._routes = routes
        self._store = store
        self._worker = worker
        self._teaching = Teaching(ui, routes, store)
        self._crowd = Crowd()
        self._next_world = NextWorld(lambda: store.settings)
        self.party = store.parties[id]
        earlier = tuple(result for result in self.party.results if not after or result.match != after.id)
        self._table = ScoreTable(replace(self.party, results=earlier))
        self._fixture: Fixture | None = None
        self._goal = ""
        self._learners: list[Member] = []
        self._entered_at = 0.0
        self.match: Match | None = None
        """The one on the stage. None while it is being read."""
        self._reading: Future[Match | None] | None = None
        self._quick: QuickMatch | None = None
        self._goes_on_at: float | None = None
        """When the result of two bots has been shown for long enough."""

    def resume(self) -> None:
        self._refresh()

    def suspend(self) -> None:
        if self._quick:
            self._quick.cancel()

    def widgets(self) -> list[Widget]:
        under_way = self.party.under_way is not None
        # While bots play it stays enabled, and so keeps the cursor: a hasty press must not land on something else.
        play = Button(PLAY, self._play_label, self._play, picture=None if self._quick else art_picture("icons/play"))
        teach = [Button(TEACH, _("Teach us"), self._teach)] if self._learners else []
        handicap = Button(HANDICAP, _("Handicap"), self._change_handicap)
        handicap.enabled = not (under_way or self._quick)
        come_or_go, end = row_of(2, UNDER_THE_TABLE, 8)
        return [
            play,
            handicap,
            *teach,
            *self._table.widgets(self._ask_about),
            Button(come_or_go, _("Join or leave"), self._ask_who_comes_or_goes),
            Button(end, _("End now"), self._ask_to_end, picture=art_picture("icons/trophy")),
        ]

    def shortcuts(self) -> list[Shortcut]:
        return with_start_named(super().shortcuts(), self._play_label)

    def press_start(self) -> None:
        self.press(self.widgets()[0])

    def update(self) -> None:
        super().update()
        self._crowd.update()
        self._table.update()
        if self._reading and self._reading.done():
            saved, self._reading = self._reading.result(), None
            self._found(saved)
        if self._goes_on_at is not None:
            if self.age >= self._goes_on_at:
                self._quick = self._goes_on_at = None
                self._refresh()
        elif self.party.finished:
            self.ui.stack.replace(self, self._routes.party(self.party.id))
        elif self._quick:
            self._quick.update()
            if self._quick.match.outcome:
                self._bots_have_played(self._quick.match)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._table.draw(canvas)
        if not (fixture := self._fixture):
            return
        draw_heading(canvas, party_name(self.party), match_number(self.party, fixture.match), width=400)
        starter = self.match.starter if self.match else fixture.starter
        entered = 1 if self.ui.reduced_motion else phase(self.age, self._entered_at, 0.35)
        draw_stage(canvas, self._crowd, self.party, fixture, starter, entered)
        self._draw_note(canvas)
        if not self._quick:
            self._next_world.prepare(canvas, fixture.game, starter)

    @property
    def _play_label(self) -> str:
        if self._quick:
            return _("Next") if self._quick.match.outcome else _("One moment…")
        return _("Continue") if self.party.under_way else _("Play")

    def _draw_note(self, canvas: Canvas) -> None:
        """The game's goal, over whatever is special about this match."""
        note, room = self._note(), NOTE.inflate(-24, -8)
        canvas.rect(NOTE, NIGHT, radius=18, alpha=0.85)
        if not self._quick:
            line = FRect(room.topleft, (room.width, GOAL_HEIGHT)) if note else room
            canvas.paragraph(self._goal, line, 20, AMBER, bold=True, align="centre", middle=True, elide=True)
            room = FRect(line.bottomleft, (room.width, room.bottom - line.bottom))
        if note:
            canvas.paragraph(note, room, 19, align="centre", middle=True, elide=True)

    def _note(self) -> str:
        if self._quick:
            return quick_match_news(self._quick.match)
        if not (self.match and self._fixture):
            return ""
        return "\n".join(filter(None, [stand_in_note(self.party, self._fixture), handicap_lines(self.match)]))

    def _change(self, step: Step) -> None:
        self._store.parties.change(self.party.id, step)
        self.cursor.key = None
        self._refresh()

    def _refresh(self) -> None:
        """Catch up with the party. The match on the stage stays, with its handicap, if it is still the next."""
        self.party = self._store.parties[self.party.id]
        self._table.show(self.party, animated=not self.ui.reduced_motion)
        fixture = next_fixture(self.party)
        self._learners = self._teaching.learners(self.party, fixture) if fixture else []
        if not fixture or (fixture == self._fixture and not fixture.match):
            return
        self.suspend()
        self._fixture, self._entered_at = fixture, self.age
        self._goal = self._teaching.goal(fixture.game)
        self.match = self._reading = self._quick = self._goes_on_at = None
        if fixture.match:
            self._reading = self._store.ask(partial(self._store.load, fixture.match))
        else:
            self._stage(match_for(self.party, fixture, self._suggested(fixture)))

    def _suggested(self, fixture: Fixture) -> Handicap:
        return suggested_handicap(self.party, fixture, self._store.results.known_rating)

    def _found(self, saved: Match | None) -> None:
        """A match with no move is not kept for long, and any match can be deleted. It then begins again."""
        if saved is None:
            self._change(lambda party: replace(party, under_way=None))
        elif saved.outcome:
            self._store.save(saved)
            self._refresh()
        elif self._fixture:
            self._stage(replace(saved, players=players_of(self.party, self._fixture)))

    def _stage(self, match: Match) -> None:
        self.match = match
        self._quick = None if match.people else QuickMatch(self._worker, match)
        for side in SIDES if self._quick else ():
            self._figure(side).react(Mood.THINK, 60)

    def _figure(self, side: Side) -> Figure:
        assert self._fixture
        return self._crowd.figure(self.party.member(self._fixture.members[side]), side)

    def _begin(self, match: Match) -> None:
        assert self._fixture
        self._fixture = fixture = self._fixture._replace(match=match.id, starter=match.starter)
        self._store.parties.change(self.party.id, lambda party: party.begun(fixture))
        self._store.save(match)

    def _bots_have_played(self, match: Match) -> None:
        self._begin(match)
        self.party = self._store.parties[self.party.id]
        self._table.show(self.party, animated=not self.ui.reduced_motion)
        self._goes_on_at = self.age + BOTS_RESULT_SECONDS
        self.ui.audio.play("round")
        for side in SIDES:
            self._figure(side).react((Mood.SULK, Mood.SHRUG, Mood.CHEER)[match.points[side]], BOTS_RESULT_SECONDS)

    def _play(self) -> None:
        if self._goes_on_at is not None:
            self._goes_on_at = self.age
        elif self._fixture and (match := self.match) and match.people:
            self._seat_guests(self._fixture)
            if self.party.under_way:
                self._sit_down(match)
            else:
                self._teaching.offer(self.party, self._fixture, partial(self._sit_down, match))

    def _teach(self) -> None:
        assert self._fixture
        self._teaching.teach(self.party, self._learners, self._fixture.game)

    def _sit_down(self, match: Match) -> None:
        self._begin(match)
        self.ui.stack.replace(self, self._routes.match(match))

    def _seat_guests(self, fixture: Fixture) -> None:
        for side, member in zip(SIDES, map(self.party.member, fixture.members), strict=True):
            if not member.is_bot and not member.player.person:
                seat_guest(self._store, member, side)

    def _change_handicap(self) -> None:
        if not (match := self.match) or not (fixture := self._fixture):
            return
        title, minutes = TITLES[fixture.game], self.party.minutes

        def deal(handicap: Handicap) -> None:
            self.match = match_for(self.party, fixture, handicap)

        suggested = self._suggested(fixture)
        self.ui.stack.push(HandicapDialog(self.ui, title, match.players, minutes, match.handicap, suggested, deal))

    def _ask_who(self) -> None:
        ask_who_joins(self.ui, self._store.people, self.party.members, self._welcome)

    def _welcome(self, member: Member) -> None:
        self._change(partial(join, member=member))

    def _ask_who_comes_or_goes(self) -> None:
        party, leaves = self.party, _("{name} leaves")
        options = [Option(_("Someone joins"), self._ask_who)] if party.takes_newcomers else []
        options += [
            Option(leaves.format(name=member_name(member)), partial(self._ask_to_leave, member))
            for member in party.present
        ]
        self.ui.stack.push(Dialog(self.ui, _("Coming or going?"), "", options))

    def _ask_about(self, member: Member) -> None:
        option = Option(_("Leave the party"), partial(self._ask_to_leave, member))
        if not member.present:
            option = Option(_("Come back"), partial(self._welcome, member), self.party.has_room)
        self.ui.stack.push(MemberDialog(self.ui, self._store.people, self.party.games, member, self._alter, option))

    def _alter(self, member: Member) -> None:
        self._store.parties.change(self.party.id, lambda party: party.with_member(member))
        entered_at = self._entered_at
        if self._fixture and member.id in self._fixture.members:
            self._fixture = None  # Their match is staged afresh, with their new name and help.
        self._refresh()
        self._entered_at = entered_at

    def _ask_to_leave(self, member: Member) -> None:
        party = self.party
        if len(party.present) == FEWEST_MEMBERS:
            text, option = _("A party needs two players."), Option(_("End now"), self._ask_to_end)
        else:
            text = _("Whoever leaves keeps their points, and may come back.")
            if party.under_way and member.id in party.under_way.members:
                text += "\n" + _("The match that is under way will not count.")
            option = Option(_("Leave the party"), partial(self._change, partial(leave, id=member.id)))
        self.ui.stack.push(Dialog(self.ui, member_name(member), text, [option, Option(_("Cancel"))]))

    def _ask_to_end(self) -> None:
        text = _("The podium goes by the points so far.")
        options = [Option(_("Play on")), Option(_("End the party"), partial(self._change, Party.ended))]
        self.ui.stack.push(Dialog(self.ui, _("End the party?"), text, options))
