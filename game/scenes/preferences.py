"""The live settings: a change made here is saved, and takes effect at once."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from game.club.person import Person
from game.core import language
from game.core.match import SIDES, Player, Side
from game.core.rules import with_seat
from game.storage.settings import Settings
from game.storage.store import Store
from game.table.figures.cast import spare_avatar


class Preferences:
    def __init__(self, store: Store, apply: Callable[[], object]) -> None:
        """`apply` is called after each change."""
        self._store = store
        self._apply = apply
        self.people = store.people

    @property
    def current(self) -> Settings:
        return self._store.settings

    def change(self, **changes: Any) -> None:
        self._store.save_settings(replace(self.current, **changes))
        if changes.get("language"):
            language.switch(changes["language"])
        self._apply()

    def seat(self, side: Side, player: Player) -> None:
        """Put a person, a guest or an animal on that side. Someone who sat opposite changes places with its player."""
        players = self.current.players
        if player.person and player.person == players[side.other].person:
            self._place(side.other, players[side])
        elif player == Player() != players[side]:
            self._welcome_guest(side)
        self._place(side, player)

    def switch_to(self, person: Person) -> None:
        """Make them the one who is learning and solving now, and give them a seat if they have none."""
        players = self.current.players
        self.change(person=person.id)
        if person.player not in players:
            self.seat(next((side for side in SIDES if players[side].level is None), Side.AMBER), person.player)

    def _place(self, side: Side, player: Player) -> None:
        settings = self.current
        seats = settings.seats if player.level else with_seat(settings.seats, side, player.person)
        self.change(levels=with_seat(settings.levels, side, player.level), seats=seats)

    def _welcome_guest(self, side: Side) -> None:
        """A guest looks like nobody else, and has every assist."""
        settings = self.current
        taken = [settings.avatars[side.other], *(person.avatar for person in self.people.everyone)]
        avatar = spare_avatar(taken) if settings.avatars[side] in taken else settings.avatars[side]
        self.change(
            avatars=with_seat(settings.avatars, side, avatar),
            assists_off=with_seat(settings.assists_off, side, frozenset[str]()),
        )
