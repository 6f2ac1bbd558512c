"""The menu over a match. The bots and the timer wait while it is open."""

from collections.abc import Callable
from functools import partial

from game.core.language import _
from game.core.match import Match
from game.scenes.play import starting
from game.scenes.play.commands import MatchCommands
from game.scenes.routes import Routes
from game.table.naming import player_name
from game.ui.dialog import ROW, Card, Dialog, Option, Overlay
from game.ui.gfx.canvas import Canvas
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import Widget


class PauseMenu(Overlay):
    def __init__(self, ui: Ui, routes: Routes, table: MatchCommands) -> None:
        super().__init__(ui)
        self._routes = routes
        self._table = table

    @property
    def card(self) -> Card:
        return Card(_("Paused"), options=[*self._first_row(), *self._options()], columns=2)

    def widgets(self) -> list[Widget]:
        """With nothing to undo, Resume fills its row, so that the rest keep their places."""
        area = self.card.button_area
        first_row = [option for option in self._first_row() if option.enabled]
        return [*self.buttons(first_row, area, 2), *self.buttons(self._options(), area.move(0, ROW), 2)]

    def draw(self, canvas: Canvas) -> None:
        self.card.draw(canvas)

    def _first_row(self) -> list[Option]:
        return [Option(_("Resume")), Option(_("Undo"), self._table.undo, self._table.can_undo)]

    def _options(self) -> list[Option]:
        table, ui = self._table, self.ui
        may_end = bool(table.match.people) and not table.match.outcome
        draw = [Option(_("Offer a draw"), table.offer_draw, may_end)] if table.match.rules.agreeable else []
        # What comes and goes is after Resign, so the same keys reach that in every match.
        options = [
            Option(_("Main menu"), ui.stack.go_home),
            Option(_("Rule book"), table.open_rules),
            Option(_("Resign"), self._ask_to_resign, may_end),
            Option(_("Settings"), lambda: ui.stack.push(self._routes.settings()), closes=False),
            Option(_("Redo"), table.redo, table.controller.can_redo),
            *(table.occasion.pause_options(table.match) if table.occasion else self._restarts()),
            *table.menu_options(),
            *draw,
        ]
        return [option for option in options if option.enabled]

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.CONFIRM, _("Choose"), self.confirm), *self.ways_back(_("Resume"))]

    def _restarts(self) -> list[Option]:
        favours_a_seat = any(self._table.match.handicap.edge)
        return [
            Option(_("Start again"), partial(self._restart, _("Start again"), starting.restart)),
            Option(_("Swap seats"), partial(self._restart, _("Swap seats"), starting.swap_seats), not favours_a_seat),
        ]

    def _restart(self, label: str, anew: Callable[[Match], Match]) -> None:
        match = self._table.match
        restart = Option(label, lambda: self._table.go_on_to(anew(match)))
        if match.outcome or not match.begun:
            restart.run()
        else:
            text = _("The match starts from the beginning. This one is kept in My games.")
            self.ui.stack.push(Dialog(self.ui, label, text, [Option(_("Play on")), restart]))

    def _ask_to_resign(self) -> None:
        players, people = self._table.match.players, self._table.match.people
        options = [Option(_("Play on"))]
        for side in people:
            label = _("{name} resigns").format(name=player_name(players, side)) if len(people) > 1 else _("Resign")
            options.append(Option(label, partial(self._table.controller.resign, side)))
        self.ui.stack.push(Dialog(self.ui, _("Resign?"), _("Resigning loses the whole match."), options))
