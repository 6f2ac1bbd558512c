"""One member of a party: the help that they get, their name, and leaving or coming back."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.club.party import Member
from game.club.person import Person
from game.core.language import _
from game.scenes.club.party.words import member_name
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
        if self._member.is_bot:
            return ""
        boost = _("Extra help is a head start or a favourable start, in every match.")
        return (
            boost if self._person else boost + "\n" + _("A guest has no rating or record. A person has, from then on.")
        )

    def options(self) -> list[Option]:
        options = [self._come_or_go, Option(_("Done"))]
        if person := self._person:
            rename = partial(ask_new_name, self.ui, self._people, person)
            return [Option(_("Rename") if person.name else _("Name"), rename, closes=False), *options]
        keep = partial(ask_new_person, self.ui, self._people, self._become, self._member.avatar)
        return options if self._member.is_bot else [Option(_("Keep as a person"), keep, closes=False), *options]

    @property
    def _person(self) -> Person | None:
        return self._people.by_id.get(self._member.player.person)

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
