"""Evens a match between unequal players: as suggested, or by hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.core.handicap import MOST_HEAD_START, Edge, Handicap
from game.core.language import _
from game.core.match import SIDES, Player, Side
from game.core.registry import Title
from game.core.rules import with_seat
from game.learn.deals import listed_wins
from game.scenes.play.handicap_words import edge_words, head_start_words, head_starts_words
from game.scenes.play.rows_dialog import Row, RowsDialog
from game.table.naming import player_name
from game.ui.dialog import Option
from game.ui.scene import Ui
from game.ui.widgets.basic import Choice, Widget
from game.ui.widgets.dials import Switch

MINUTES = (1, 2, 3, 5, 10, 15, 20)

# Each dial runs from the most for amber, on the left, to the most for blue.
_HEAD_STARTS = [(max(-step, 0), max(step, 0)) for step in range(-MOST_HEAD_START, MOST_HEAD_START + 1)]
_EDGES = [(Edge(max(-step, 0)), Edge(max(step, 0))) for step in range(-Edge.EASY, Edge.EASY + 1)]


class HandicapDialog(RowsDialog):
    def __init__(
        self,
        ui: Ui,
        title: Title,
        players: tuple[Player, Player],
        minutes: int,
        handicap: Handicap,
        suggested: Handicap,
        changed: Callable[[Handicap], object],
    ) -> None:
        """`minutes` is the match's timer, or 0. `changed` is called with every change."""
        super().__init__(ui)
        self.handicap = handicap
        self._title = title
        self._players = players
        self._minutes = minutes
        self._changed = changed
        self._suggested = suggested

    def title(self) -> str:
        return _("Handicap")

    def rows(self) -> list[Row]:
        rows: list[Row] = []
        if self._title.rules.rounds > 1:
            rows.append(self._head_start_row)
        elif listed_wins(self._title):
            rows.append(self._edge_row)
        if self._minutes:
            rows += [partial(self._time_row, side) for side in SIDES]
        return rows + [partial(self._help_row, side) for side in SIDES if self._players[side].level is None]

    def note(self) -> str:
        suggested, players = self._suggested, self._players
        label = head_starts_words(suggested, players) or edge_words(suggested.edge, players)
        advice = _("Suggested: {what}").format(what=label) if label else _("No handicap is suggested.")
        meaning = _("A win is there: it is proved, but has to be found.") if any(self.handicap.edge) else ""
        return "\n".join(filter(None, [meaning, advice]))

    def options(self) -> list[Option]:
        return [
            Option(_("As suggested"), partial(self._set, self._suggested), bool(self._suggested), closes=False),
            Option(_("No handicap"), partial(self._set, Handicap()), closes=False),
            Option(_("Done")),
        ]

    def _head_start_row(self, rect: FRect) -> Widget:
        return Choice.among(
            rect,
            _("Head start in the total"),
            _HEAD_STARTS,
            self.handicap.head_start,
            lambda points: head_start_words(points, self._players) or _("Off"),
            lambda points: self._change(head_start=points, next_head_start=None),
            elide=True,
        )

    def _edge_row(self, rect: FRect) -> Widget:
        return Choice.among(
            rect,
            _("Favourable start"),
            _EDGES,
            self.handicap.edge,
            lambda edges: edge_words(edges, self._players) or _("Off"),
            lambda edges: self._change(edge=edges),
            elide=True,
        )

    def _time_row(self, side: Side, rect: FRect) -> Widget:
        equal = (self._minutes, self._minutes)
        both = self.handicap.minutes or equal

        def choose(minutes: int) -> None:
            chosen = with_seat(both, side, minutes)
            self._change(minutes=None if chosen == equal else chosen)

        label = _("Timer: {name}").format(name=player_name(self._players, side))
        return Choice.among(rect, label, MINUTES, both[side], _minutes_name, choose)

    def _help_row(self, side: Side, rect: FRect) -> Widget:
        both = self.handicap.may_take_help

        def choose(allowed: bool) -> None:
            self._change(may_take_help=with_seat(both, side, allowed))

        label = _("Hints and undo: {name}").format(name=player_name(self._players, side))
        return Switch.of(rect, label, both[side], choose)

    def _change(self, **changes: Any) -> None:
        self._set(replace(self.handicap, **changes))

    def _set(self, handicap: Handicap) -> None:
        self.handicap = handicap
        self._changed(handicap)


def _minutes_name(minutes: int) -> str:
    return _("{minutes} min").format(minutes=minutes)
