"""A stop that is one round against an opponent. It is kept in the logbook, and never among the matches."""

from concurrent.futures import Future
from dataclasses import replace
from typing import Any

from game.analysis.explanations import Explanation
from game.analysis.study import Study
from game.bots.worker import Job, Worker
from game.core.language import _
from game.core.match import Match, Player, Side
from game.core.round import AnyRound
from game.core.rules import Result
from game.learn.journey import PERFECT, StopKind
from game.learn.journey_opponent import every_move_loses, is_hopeless, reply
from game.scenes.journey.guide import Guide
from game.scenes.journey.visit import Visit
from game.scenes.play.captions import Captions
from game.scenes.play.hinting import Hinting
from game.scenes.preferences import Preferences
from game.scenes.routes import Routes
from game.table.bubbles import Speech
from game.table.coaching import OWL
from game.table.figures.poses import Mood
from game.table.naming import reasons
from game.table.scene import TableScene
from game.ui.dialog import Dialog, Option
from game.ui.gfx.canvas import Canvas
from game.ui.input.actions import Action, Shortcut
from game.ui.scene import Ui

NOT_FOR_THE_ENGINE = (StopKind.SHARED_WIN, StopKind.CUBES, StopKind.LAST_BRIDGE)
"""The engine's best move may not serve their goals, so a hint follows the witness where it can."""


class RoundScene(TableScene):
    def __init__(
        self, ui: Ui, routes: Routes, preferences: Preferences, worker: Worker, visit: Visit, start: AnyRound
    ) -> None:
        self.visit = visit
        self.greets = visit.chapter_ended is not None
        players = (preferences.current.current_person.player, Player(level=visit.stop.opponent or OWL))
        played, starter = visit.go.played or start, Side(start.position.seat)
        match = Match((played,), players, starter, assisted=visit.go.helped, opening=start.ply)
        super().__init__(
            ui, match, lambda: preferences.current, worker, routes.rule_book, save=self._save, ask=self._ask
        )
        self.corner = self._draw_goals
        self._routes = routes
        self._start = start
        self._hinting = Hinting(self, preferences.people, worker)
        self._guide = Guide(self, visit.stop, worker)
        self._captions = Captions(ui, [visit.progress], start.rules.id)
        self._outlook: Job[bool] | None = None
        """Whether the try is hopeless, asked each time that the player is due."""
        self._fault: Job[Explanation] | None = None
        """What was wrong with the player's last move, asked once the try is hopeless."""
        self._ending_shown = False
        self.board.begin()

    @property
    def open_to_moves(self) -> bool:
        return self.visit.won is None and super().open_to_moves

    def show(self, before: Match, after: Match) -> None:
        super().show(before, after)
        self._forget()
        if after.round.previous is before.round:
            self._captions.note(after.round)
        else:
            self._captions.withdraw()
        if self.open_to_moves:
            stop, played = self.visit.stop, after.round
            self._outlook = self._worker.submit(
                played.rules, 0, lambda engine, limits: is_hopeless(engine, stop, played, limits)
            )

    def prompt(self) -> Speech | None:
        if self.visit.won is not None:
            return None
        return self._guide.prompt() or self._hinting.prompt() or super().prompt()

    def aside(self) -> Speech | None:
        if self._ending_shown and self.visit.defeat:
            return Speech(self.visit.defeat)
        if self._captions.speech and self.ui.stack.scene is self:
            return self._captions.speech
        line = self.tabletop.acting.line
        return Speech(_(line)) if line and self._settings().talk else None

    def featured(self) -> Action | None:
        return super().featured() if self.visit.won is None else Action.CONFIRM

    def shortcuts(self) -> list[Shortcut]:
        if self.visit.won is None:
            helps = [Shortcut(Action.HINT, _("Hint"), self._hint), Shortcut(Action.UNDO, _("Undo"), self._undo)]
            first = [*super().shortcuts(), *helps]
        else:
            first = [Shortcut(Action.CONFIRM, _("Result"), self._show_ending), *self.viewing_shortcuts()]
        return [*first, self.rules_shortcut(), Shortcut(Action.MENU, _("Menu"), self._open_menu)]

    def update(self) -> None:
        super().update()
        mood = Mood.CALM if self.board.busy else Mood.SHRUG
        self.tabletop.acting.directed = (mood, mood) if self._shares_in_vain else None
        self._hinting.update()
        self._guide.update()
        if not self.notice:
            self._captions.update(self.at_rest)
        if not self.at_rest or self.ui.stack.scene is not self:
            return
        if self.visit.won is None and self._outlook and self._outlook.done() and self._outlook.result():
            self._end_early()
        if self._fault:
            self._tell_fault(self._fault)
        elif self.visit.won is not None and not self._ending_shown:
            self._show_ending()
        elif self.visit.guided and self.open_to_moves:
            self._show_the_way()

    def close(self) -> None:
        self._forget()
        super().close()

    def _ask(self, match: Match) -> Job[Any]:
        opponent = self.visit.stop.opponent
        return self._worker.submit(match.rules, 0, lambda engine, limits: reply(engine, match.round, opponent, limits))

    def _save(self, match: Match) -> Future[None] | None:
        self.visit.note(played=match.round, helped=match.assisted)
        return self.visit.progress.saving

    def _forget(self) -> None:
        """Drop what was worked out for the position before."""
        self._hinting.forget()
        self._guide.forget()
        if self._outlook:
            self._outlook.cancel()
        if self._fault:
            self._fault.cancel()
        self._outlook = self._fault = None

    @property
    def _shares_in_vain(self) -> bool:
        """Whether the win is shared and earns no star, so that there is nothing to cheer."""
        outcome = self.board.round.outcome
        return outcome is not None and outcome.result is Result.BOTH_WIN and not self.visit.won

    @property
    def _before_last_move(self) -> AnyRound | None:
        """The player's last, if they have made any."""
        made = self.visit.go.own_moves
        return made[-1].previous if made else None

    def _end_early(self) -> None:
        self.visit.end()
        if before := self._before_last_move:
            self._fault = self._worker.explain(before, self.visit.go.own_moves[-1].last_move, lead=0)

    def _tell_fault(self, fault: Job[Explanation]) -> None:
        """Once it is known. If the move was as good as any, the try was lost earlier, and the Owl says nothing."""
        if fault.done():
            explanation, self._fault = fault.result(), None
            if explanation.better is not None and (before := self._before_last_move):
                self.explain(explanation, replace(self.match, rounds=(before,)), _("Your last move"))

    def _hint(self) -> None:
        follows_witness = self.visit.guided or self.visit.stop.kind in NOT_FOR_THE_ENGINE
        if not (follows_witness and self.open_to_moves and self._guide.point(whole=self._guide.is_pointing)):
            self._hinting.press()

    def _show_the_way(self) -> None:
        """Off the witness's line, the way is the engine's whole hint."""
        if not (self._guide.is_pointing or self._hinting.asked or self._guide.point(whole=True)):
            self._hinting.press()
            self._hinting.press()

    def _undo(self) -> None:
        if self.controller.can_undo:
            self.ui.audio.play("undo")
            self.controller.undo()
        else:
            self.refuse(_("There is nothing to undo"))

    def _show_ending(self) -> None:
        if self.at_rest and not self._fault:
            self._ending_shown = True
            self.visit.show_ending(self, self._why_it_ended(), Option(_("Study"), self._study, closes=False))

    def _why_it_ended(self) -> str:
        if outcome := self.match.round.outcome:
            return _shortfall(outcome.result, self.visit) or reasons(self.match)
        if self.visit.stop.is_over(self.visit.go):
            return _("That was your last move.")
        if not (self._outlook and self._outlook.done() and self._outlook.result()):
            return ""
        if every_move_loses(self.match.round):
            return _("No move can save this round.")
        if self.visit.stop.opponent == PERFECT:
            return _("Against a perfect defence, it can no longer be done.")
        return _("With the best play, this is now a draw.")

    def _study(self) -> None:
        match = Match(self.match.rounds, self.match.players, self.match.starter, opening=self._start.ply)
        self.ui.stack.push(self._routes.study(Study.of(match).at(self._start)))

    def _start_again(self) -> None:
        if self.visit.won is None and self.match.begun:
            self.visit.give_up(self)
        else:
            self.visit.try_again(self)

    def _open_menu(self) -> None:
        options = [
            Option(_("Resume")),
            Option(_("Start again"), self._start_again),
            Option(_("Rule book"), self.open_rules),
            *self.menu_options(),
            Option(_("Map"), lambda: self.ui.stack.leave(self)),
        ]
        self.ui.stack.push(Dialog(self.ui, _("Paused"), options=options))

    def _draw_goals(self, canvas: Canvas) -> None:
        stop, go = self.visit.stop, self.visit.go
        made = len(go.own_moves)
        count = _("Moves: {count}").format(count=f"{made}/{stop.limit}" if stop.limit else made)
        self.visit.draw_corner(canvas, _(self.match.rules.name), count)


def _shortfall(result: Result, visit: Visit) -> str:
    """For a round that nobody lost, and that still does not clear the stop."""
    goal = visit.stop.goals[0]
    words = {
        Result.BOTH_WIN: _("You both won, but the goal here is “{goal}”."),
        Result.DRAW: _("It is a draw, but the goal here is “{goal}”."),
    }
    return "" if visit.won else words.get(result, "").format(goal=goal)
