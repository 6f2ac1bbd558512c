"""The set-up's options, which most matches never need."""

from functools import partial

from pygame import FRect

from game.core.controller import INCREMENT
from game.core.language import _
from game.core.match import SIDES
from game.scenes.play.handicap_dialog import HandicapDialog
from game.scenes.play.handicap_words import handicap_label
from game.scenes.play.rows_dialog import Row, RowsDialog
from game.scenes.play.suggesting import suggestion
from game.scenes.play.terms import Deal, Terms
from game.storage.settings import TIMERS
from game.storage.store import Store
from game.table.naming import player_name
from game.ui.dialog import Option
from game.ui.scene import Ui
from game.ui.widgets.basic import Choice, Widget


class OptionsDialog(RowsDialog):
    def __init__(self, ui: Ui, store: Store, terms: Terms) -> None:
        super().__init__(ui)
        self._store = store
        self._terms = terms

    def title(self) -> str:
        return _("Options")

    def rows(self) -> list[Row]:
        start = self._terms.start
        if start is None:
            # A favourable start decides the deal and the seats.
            return [self._timer_row]
        rows: list[Row] = [self._timer_row, self._starter_row]
        return [partial(self._start_row, start), *rows] if len(self._terms.starts) > 1 else rows

    def note(self) -> str:
        terms = self._terms
        return "\n".join(filter(None, [terms.note(), handicap_label(terms.handicap, terms.players())]))

    def options(self) -> list[Option]:
        return [Option(_("Handicap"), self._open_handicap), Option(_("Done"))]

    def _start_row(self, start: Deal, rect: FRect) -> Widget:
        terms = self._terms
        label = _("Deal") if terms.title.rules.dealt else _("Opening")
        return Choice.among(rect, label, terms.starts, start, lambda deal: _(deal.value), terms.choose_start)

    def _timer_row(self, rect: FRect) -> Widget:
        minutes = self._terms.preferences.current.timer
        return Choice.among(rect, _("Timer"), TIMERS, minutes, timer_name, self._terms.set_timer)

    def _starter_row(self, rect: FRect) -> Widget:
        preferences, name = self._terms.preferences, partial(player_name, self._terms.players())
        starter, change = preferences.current.starter, preferences.change
        return Choice.among(rect, _("Who starts"), SIDES, starter, name, lambda side: change(starter=side), elide=True)

    def _open_handicap(self) -> None:
        terms = self._terms
        match = terms.title, terms.players(), terms.preferences.current.timer
        self.ui.stack.push(
            HandicapDialog(self.ui, *match, terms.handicap, suggestion(self._store, *match), terms.set_handicap)
        )


def timer_name(minutes: int, unequal: tuple[int, int] | None = None) -> str:
    """`unequal` is each side's minutes under a handicap."""
    if not minutes:
        return _("Off")
    length = f"{unequal[0]} / {unequal[1]}" if unequal else minutes
    return _("{minutes} min + {seconds} s").format(minutes=length, seconds=round(INCREMENT))
