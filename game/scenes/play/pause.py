"""The menu over a match. The bots and the timer wait while it is open."""

from functools import partial
from typing import TYPE_CHECKING

from game.core.language import _
from game.scenes.library.exporting import share
from game.scenes.play import starting
from game.scenes.settings.screen import SettingsScreen
from game.table.naming import player_name
from game.ui.input.actions import Action, Shortcut
from game.ui.widgets.dialog import Dialog, Option

if TYPE_CHECKING:
    from game.scenes.play.match_scene import Play


class PauseMenu(Dialog):
    columns = 2

    def __init__(self, play: "Play") -> None:
        super().__init__(play.app, "")
        self._play = play

    def resume(self) -> None:
        # The language may have been changed from here.
        self.title = _("Paused")

    def options(self) -> list[Option]:
        play, app = self._play, self.app
        may_end = bool(play.match.people) and not play.match.outcome
        resume, main_menu = Option(_("Resume")), Option(_("Main menu"), app.go_home)
        resign = Option(_("Resign"), self._ask_to_resign, may_end)
        settings = Option(_("Settings"), lambda: app.push(SettingsScreen(app)), closes=False)
        pairs = [
            Option(_("Undo"), play.undo, play.controller.can_undo),
            Option(_("Redo"), play.redo, play.controller.can_redo),
            Option(_("Start again"), partial(self._restart, _("Start again"), swap=False)),
            Option(_("Swap seats"), partial(self._restart, _("Swap seats"), swap=True), not play.match.cup),
            Option(_("Rule book"), play.open_rules),
            Option(_("Share"), partial(share, app, play.match)),
        ]
        if not play.match.rules.agreeable:
            return [resume, main_menu, *pairs, resign, settings]
        # With one more option, Resume has the first row to itself.
        draw = Option(_("Offer a draw"), play.agreement.propose, may_end)
        return [resume, *pairs, resign, draw, main_menu, settings]

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut(Action.CONFIRM, _("Choose"), self.confirm), *self.ways_back(_("Resume"))]

    def _restart(self, label: str, swap: bool) -> None:
        match = self._play.match
        restart = Option(label, lambda: self._play.go_on_to(starting.restart(match, swap)))
        if match.outcome or not match.rounds[0].ply:
            restart.run()
        else:
            text = _("The match starts from the beginning. This one is kept in My games.")
            self.app.push(Dialog(self.app, label, text, [Option(_("Play on")), restart]))

    def _ask_to_resign(self) -> None:
        players, people = self._play.match.players, self._play.match.people
        options = [Option(_("Play on"))]
        for side in people:
            label = _("{name} resigns").format(name=player_name(players, side)) if len(people) > 1 else _("Resign")
            options.append(Option(label, partial(self._play.controller.resign, side)))
        self.app.push(Dialog(self.app, _("Resign?"), _("Resigning loses the whole match."), options))
