"""A match at the table, saved move by move."""

from dataclasses import replace

from game.core.language import _
from game.core.match import Match
from game.scenes.play.agreement import Agreement
from game.scenes.play.captions import Captions
from game.scenes.play.hinting import Hinting
from game.scenes.play.pause import PauseMenu
from game.scenes.play.result import ResultCard
from game.scenes.play.stars import offer_help
from game.scenes.study.review import ReviewTable
from game.table.scene import TableScene
from game.table.tabletop import Prompt, draw_corner, round_label
from game.ui.app import App
from game.ui.gfx.canvas import Canvas
from game.ui.input.actions import Action, Input, Interrupted, Press, Shortcut
from game.ui.widgets.dialog import Option


class Play(TableScene):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, match, app.store.save)
        self._hinting = Hinting(self)
        self._captions = Captions(app, match.rules.id)
        self.agreement = Agreement(self)
        self._announced = False
        self._was_in_front = False
        self.board.begin()

    def undo(self) -> None:
        if self.controller.can_undo:
            offer_help(self.app, self.match, Option(_("Undo"), self._take_back), Action.UNDO)
        else:
            self.refuse(_("There is nothing to undo"))

    def redo(self) -> None:
        if self.controller.can_redo:
            self.controller.redo()
        else:
            self.refuse(_("There is nothing to redo"))

    def go_on_to(self, match: Match) -> None:
        """Put another match on the table. A cup goes with it, or Continue would offer that cup twice."""
        if self.match.cup and not self.match.finished:
            self.controller.commit(replace(self.match, cup=None))
        self.app.replace(self, Play(self.app, match))

    def review(self) -> None:
        self.app.push(ReviewTable(self.app, self.match, lambda branch: self.app.go_home(Play(self.app, branch))))

    def resume(self) -> None:
        super().resume()
        self.app.store.save(self.match)
        self._was_in_front = self.app.window.in_front

    def show(self, before: Match, after: Match) -> None:
        super().show(before, after)
        self._hinting.forget()
        self._announced = False
        self.app.scoreboard.note(after)
        if after.round.previous is before.round:
            self._captions.explain(after.round)

    def prompt(self) -> Prompt:
        return self._hinting.prompt() or super().prompt()

    def shortcuts(self) -> list[Shortcut]:
        if self.match.side_to_move is None:
            first = [*self.board.shortcuts(), Shortcut(Action.CONFIRM, _("Result"), self._announce)]
        else:
            first = [*super().shortcuts(), Shortcut(Action.HINT, _("Hint"), self._hint)]
        return [
            *first,
            Shortcut(Action.UNDO, _("Undo"), self.undo),
            Shortcut(Action.REDO, "", self.redo),
            self.rules_shortcut(),
            Shortcut(Action.MENU, _("Menu"), self._pause),
        ]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Interrupted) and self.match.side_to_move is not None:
            self._pause()
            return True
        if event == Press(Action.CONFIRM, self.app.device) and not self.at_rest:
            self.board.hurry()
            return True
        return super().handle(event)

    def update(self) -> None:
        # This comes first, so that a draw is proved and offered before a bot moves on.
        self.agreement.update()
        super().update()
        self._hinting.update()
        self._pause_if_left()
        if self.match.side_to_move is None and self.at_rest and not self._announced and self.app.scene is self:
            self._announce()

    def close(self) -> None:
        self._hinting.forget()
        self.agreement.close()
        super().close()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        match = self.controller.shown
        draw_corner(canvas, round_label(match), _practice_label(match) or _cup_label(match) or self._wins_label())

    def _hint(self) -> None:
        if self.open_to_moves:
            offer_help(self.app, self.match, Option(_("Hint"), self._hinting.press), Action.HINT)

    def _take_back(self) -> None:
        self.app.audio.play("undo")
        self.app.toasts.withdraw()
        self.controller.undo()

    def _pause_if_left(self) -> None:
        """Nobody loses time while the window is hidden or another has the focus."""
        left = self._was_in_front and not self.app.window.in_front
        self._was_in_front = self.app.window.in_front
        if left and self.match.timer and self.match.side_to_move is not None and self in self.app.running:
            self._pause()

    def _pause(self) -> None:
        self.app.audio.play("choose")
        self.app.push(PauseMenu(self))

    def _announce(self) -> None:
        if self.at_rest:
            self.app.push(ResultCard(self, celebrate=not self._announced))
            self._announced = True

    def _wins_label(self) -> str:
        wins = self.app.scoreboard.wins(self.match.players)
        return _("Head to head: {amber} – {blue}").format(amber=wins[0], blue=wins[1]) if wins else ""


def _practice_label(match: Match) -> str:
    return _("Practice: no star") if match.practice else ""


def _cup_label(match: Match) -> str:
    if not match.cup:
        return ""
    amber, blue = match.cup.after(match.points).totals
    label = _("Cup {number}/{count} · {amber} – {blue}")
    return label.format(number=len(match.cup.earned) + 1, count=len(match.cup.games), amber=amber, blue=blue)
