"""One member of a party: the help that they get, their name, and leaving or coming back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.club.handicaps import boosted
from game.club.party import Member
from game.club.person import Boost, Person
from game.core.handicap import Handicap
from game.core.language import _
from game.core.registry import TITLES
from game.scenes.club.party.words import member_name, points_label
from game.scenes.people.naming import ask_new_name, ask_new_person
from game.scenes.play.assists import assists_of, boost_row
from game.scenes.play.rows_dialog import Row, RowsDialog
from game.storage.people import People
from game.ui.dialog import Option
from game.ui.scene import Ui
from game.ui.widgets.basic import Widget
from game.ui.widgets.dials import Switch


class MemberDialog(RowsDialog):
    """A person's choices are kept in the roster, and a guest's with the party."""

    def __init__(
        self,
        ui: Ui,
        people: People,
        games: Sequence[str],
        member: Member,
        changed: Callable[[Member], object],
        come_or_go: Option,
    ) -> None:
        super().__init__(ui)
        self._people = people
        self._games = games
        self._assists = frozenset(assist.id for assist in assists_of(games))
        self._member = member
        self._changed = changed
        self._come_or_go = come_or_go

    def resume(self) -> None:
        if self._person and self._person.player != self._member.player:
            self._set(player=self._person.player)

    def title(self) -> str:
        return member_name(self._member)

    def rows(self) -> list[Row]:
        return [] if self._member.is_bot else [self._boost_row, self._assists_row]

    def note(self) -> str:
        """It explains whatever the cursor is on."""
        if self._member.is_bot:
            return ""
        widgets = self.widgets()
        boost, assists, *_buttons = widgets
        focused = self.cursor.current(widgets)
        if focused is assists:
            return _("The board shows what a move would do and what the opponent threatens, and warns before a slip.")
        if focused is boost or self._person:
            return self._boost_note()
        return _("A guest has no rating or record until you name them.")

    def options(self) -> list[Option]:
        options = [self._come_or_go, Option(_("Done"))]
        if person := self._person:
            rename = partial(ask_new_name, self.ui, self._people, person)
            return [Option(_("Rename") if person.name else _("Name"), rename, closes=False), *options]
        keep = partial(ask_new_person, self.ui, self._people, self._become, self._member.avatar)
        return options if self._member.is_bot else [Option(_("Name"), keep, closes=False), *options]

    @property
    def _person(self) -> Person | None:
        return self._people.by_id.get(self._member.player.person)

    def _boost_note(self) -> str:
        boosts, head_starts = (self._member.boost, Boost.NONE), []
        for title in (TITLES[game] for game in self._games):
            if points := boosted(title, Handicap(), boosts).head_start[0]:
                head_starts.append(f"{_(title.rules.name)} +{points_label(points)}")
        meaning = _("They start ahead on points, or on a board where the right moves win.")
        return "\n".join(filter(None, [meaning, " · ".join(head_starts)]))

    def _boost_row(self, rect: FRect) -> Widget:
        return boost_row(rect, self._member.boost, lambda boost: self._choose(boost=boost))

    def _assists_row(self, rect: FRect) -> Widget:
        off = self._member.assists_off

        def choose(on: bool) -> None:
            self._choose(assists_off=off - self._assists if on else off | self._assists)

        return Switch.of(rect, _("Assists"), not self._assists <= off, choose)

    def _become(self, person: Person) -> None:
        self._set(player=person.player, avatar=person.avatar, outfit=person.outfit)
        self._choose(boost=self._member.boost, assists_off=self._member.assists_off)

    def _choose(self, **choices: Any) -> None:
        if self._person:
            self._people.change(self._person.id, **choices)
        self._set(**choices)

    def _set(self, **changes: Any) -> None:
        self._member = replace(self._member, **changes)
        self._changed(self._member)
