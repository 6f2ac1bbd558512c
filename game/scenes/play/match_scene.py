"""A match at the table, saved move by move."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.bots.worker import Worker
from game.core.language import _
from game.core.match import SIDES, Match
from game.core.scoreboard import Scoreboard
from game.scenes.exporting import share
from game.scenes.occasion import Occasion
from game.scenes.people.ratings import RatingNews, rating_news
from game.scenes.play import starting
from game.scenes.play.agreement import Agreement
from game.scenes.play.captions import Captions
from game.scenes.play.handicap_words import handicap_label
from game.scenes.play.hinting import Hinting
from game.scenes.play.pause import PauseMenu
from game.scenes.play.rated import RatedPlay, withheld_dialog
from game.scenes.play.result import ResultCard
from game.scenes.play.stars import offer_help, star_at_stake
from game.scenes.play.threats import ThreatWatch
from game.scenes.play.tutor import Tutor
from game.scenes.routes import Routes
from game.scenes.study_loading import open_study
from game.storage.store import Store
from game.table.bubbles import Speech
from game.table.naming import player_name
from game.table.scene import TableScene
from game.table.tabletop import Speeches, round_label
from game.ui.dialog import Option
from game.ui.input.actions import Action, Input, Interrupted, Press, Shortcut
from game.ui.scene import Ui


class MatchScene(TableScene):
    greets = True

    def __init__(
        self,
        ui: Ui,
        routes: Routes,
        store: Store,
        worker: Worker,
        scoreboard: Scoreboard,
        match: Match,
        occasion: Occasion | None = None,
    ) -> None:
        super().__init__(ui, match, lambda: store.settings, worker, routes.rule_book, save=store.save)
        self.occasion = RatedPlay(ui, store, self.go_on_to) if match.rated else occasion
        self._routes = routes
        self._store = store
        self._scoreboard = scoreboard
        self._hinting = Hinting(self, store.people, worker)
        self._threats = ThreatWatch(self, lambda: store.settings)
        self._tutor = Tutor(self, store, worker)
        learners = [store.people.progress(player.person) for player in match.players if player.person]
        self.captions = Captions(ui, learners or [store.progress], match.rules.id)
        self._agreement = Agreement(self, worker)
        self._result_shown = False
        self._was_in_front = False
        self.board.begin()
        if match.opening and not match.begun:
            self.captions.say(_("The first moves are already made, for a fairer match."))

    @property
    def can_undo(self) -> bool:
        return self.controller.can_undo and not (self.occasion and self.match.outcome)

    def rating_news(self) -> RatingNews | None:
        match = self.match
        if not match.rated:
            return None
        progress = self._store.people.progress(match.players[match.people[0]].person)
        return rating_news(progress.history(match.rules.id), match.id)

    def undo(self) -> None:
        if self.can_undo:
            offer_help(self.ui, self._store.people, self.match, Option(_("Undo"), self._take_back), Action.UNDO)
        elif self.controller.undo_is_barred:
            self._refuse_help()
        else:
            self.refuse(_("There is nothing to undo"))

    def redo(self) -> None:
        if self.controller.can_redo:
            self.controller.redo()
        else:
            self.refuse(_("There is nothing to redo"))

    def offer_draw(self) -> None:
        self._agreement.propose()

    def go_on_to(self, match: Match) -> None:
        self.ui.stack.replace(self, self._routes.match(match))

    def challenge(self, level: int) -> None:
        """Go on to a new match against another animal, which the set-up then remembers."""
        match = starting.against(self.match, level, self._store.settings.fair_deal)
        amber, blue = match.players
        self._store.save_settings(replace(self._store.settings, levels=(amber.level, blue.level)))
        self.go_on_to(match)

    def review(self) -> None:
        open_study(self.ui, self._routes, self._store, self.match)

    def summarise(self) -> None:
        self._tutor.note_habits()
        self.ui.stack.push(self._routes.summary(self.match))

    def share(self) -> None:
        share(self.ui, self._store, self.match)

    def resume(self) -> None:
        super().resume()
        self._store.save(self.match)
        self._was_in_front = self.ui.window.in_front

    def commit(self, move: Any) -> None:
        play = partial(super().commit, move)
        if self._hinting.suggests(move) or not self._tutor.questions(move, play):
            play()

    def show(self, before: Match, after: Match) -> None:
        super().show(before, after)
        self._hinting.forget()
        self._tutor.follow(before, after)
        self._result_shown = False
        self._scoreboard.note(after)
        if self._between_people:
            # The bubbles change sides, and the last move's caption would be put in the next player's mouth.
            self.captions.withdraw()
        if after.round.previous is before.round:
            self.captions.note(after.round)
        elif after.round is not before.round:
            self.captions.withdraw()

    def prompt(self) -> Speech | None:
        # Between people a threat is said in the other bubble, unless a caption has that.
        threat = None if self._between_people and not self.captions.speech else self._threats.speech()
        return self._hinting.prompt() or threat or super().prompt()

    def aside(self) -> Speech | None:
        if self.captions.speech and self.ui.stack.scene is self:
            return self.captions.speech
        if self._between_people and (threat := self._threats.speech()):
            return threat
        line = self.tabletop.acting.line
        return Speech(_(line)) if line and self._settings().talk else None

    def speeches(self) -> Speeches:
        """Two people may be passing one pad between them, so the bubble says whose turn it is."""
        speeches, side = super().speeches(), self.controller.shown.side_to_move
        if self._between_people and side is not None and (speech := speeches.get(side)):
            tab = _("{name} to move").format(name=player_name(self.match.players, side))
            return {**speeches, side: speech._replace(tab=tab)}
        return speeches

    def heading(self) -> tuple[str, ...]:
        match = self.controller.shown
        occasion = self.occasion.heading(match) if self.occasion else ""
        rest = "" if occasion else _practice_label(match) or _pair_label(match) or self._wins_label()
        lines = round_label(match), occasion, handicap_label(match.handicap, match.players), rest
        return tuple(filter(None, lines))[:2]

    def featured(self) -> Action | None:
        return Action.CONFIRM if self.match.side_to_move is None else super().featured()

    def shortcuts(self) -> list[Shortcut]:
        # A shortcut with no label has no button, but its key still says why it does nothing.
        match, side = self.match, self.match.side_to_move
        may_take_help = any(map(match.allows_help, match.people or SIDES))
        has_undo = self.can_undo if side is None else may_take_help
        if side is None:
            first = [*self.board.shortcuts(), Shortcut(Action.CONFIRM, _("Result"), self._show_result)]
        else:
            first = [*super().shortcuts(), Shortcut(Action.HINT, _("Hint") if may_take_help else "", self._hint)]
        return [
            *first,
            Shortcut(Action.UNDO, _("Undo") if has_undo else "", self.undo),
            Shortcut(Action.REDO, _("Redo"), self.redo),
            self.rules_shortcut(),
            Shortcut(Action.MENU, _("Menu"), self._pause),
        ]

    def handle(self, event: Input) -> bool:
        if isinstance(event, Interrupted) and self.match.side_to_move is not None:
            self._pause()
            return True
        if event == Press(Action.CONFIRM, self.ui.devices.current) and not (self.at_rest or self.demonstration):
            # Either player may hurry a move, whoever is due next.
            self.hurry()
            return True
        return super().handle(event)

    def update(self) -> None:
        # This comes first, so that a draw is proved and offered before a bot moves on.
        self._agreement.update()
        super().update()
        self._hinting.update()
        self._tutor.update()
        self._threats.update(self._pointer)
        if not self.notice:
            self.captions.update(self.at_rest)
        self._pause_if_window_left()
        if self.match.side_to_move is None and self.at_rest and not self._result_shown and self.ui.stack.scene is self:
            self._show_result()

    def close(self) -> None:
        self._hinting.forget()
        self._tutor.stop_looking()
        self._tutor.note_habits()
        self._agreement.close()
        super().close()

    @property
    def _between_people(self) -> bool:
        return self.match.people == SIDES

    def _hint(self) -> None:
        side = self.match.side_to_move
        if side is None or not self.open_to_moves:
            return
        if not self.match.allows_help(side):
            self._refuse_help()
        elif self._store.unfinished_rated.passes_through(self.match.round):
            self.ui.stack.push(withheld_dialog(self.ui))
        else:
            offer_help(self.ui, self._store.people, self.match, Option(_("Hint"), self._hinting.press), Action.HINT)

    def _refuse_help(self) -> None:
        rated, handicapped = _("A rated match has no hints or undo"), _("The handicap allows no hint or undo here")
        self.refuse(rated if self.match.rated else handicapped)

    def _take_back(self) -> None:
        self.ui.audio.play("undo")
        self.controller.undo()

    def _pause_if_window_left(self) -> None:
        """Nobody loses time while the window is hidden or another has the focus."""
        left = self._was_in_front and not self.ui.window.in_front
        self._was_in_front = self.ui.window.in_front
        if left and self.match.timer and self.match.side_to_move is not None and self in self.ui.stack.running:
            self._pause()

    def _pause(self) -> None:
        self.ui.audio.play("choose")
        self.ui.stack.push(PauseMenu(self.ui, self._routes, self))

    def _show_result(self) -> None:
        if self.at_rest:
            self.ui.stack.push(ResultCard(self.ui, self, self.tabletop, celebrate=not self._result_shown))
            self._result_shown = True

    def _wins_label(self) -> str:
        wins = self._scoreboard.wins(self.match.players)
        return _("Wins in all games: {amber} – {blue}").format(amber=wins[0], blue=wins[1]) if wins else ""


def _practice_label(match: Match) -> str:
    return _("Practice: no star") if len(match.people) == 1 and not star_at_stake(match) else ""


def _pair_label(match: Match) -> str:
    return "" if match.first_leg is None else _("Second of a pair")
