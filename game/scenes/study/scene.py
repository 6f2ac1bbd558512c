"""The Study screen. Its keys go through the moves, until one of them hands them to the board for a move."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.analysis.study import Study
from game.analysis.tree import Node
from game.bots.worker import Worker
from game.core.controller import TICK
from game.core.language import _
from game.core.match import Match, Player
from game.learn.standard import expected_levels
from game.scenes.exporting import BestLabel, copy_game
from game.scenes.routes import Routes
from game.scenes.study.analyst import Analyst
from game.scenes.study.best_moves import best_move_rows
from game.scenes.study.buttons import Pointer, card_buttons, round_tabs, stepping_buttons
from game.scenes.study.card import CardText, Showing
from game.scenes.study.commands import Commands
from game.scenes.study.layout import BOARD_OFFSET, KEYS, LEFT, MOVES
from game.scenes.study.narrator import Narrator
from game.scenes.study.notebook import Notebook
from game.scenes.study.panel import Panel
from game.storage.store import Store
from game.table.buttons import lay_out
from game.table.coaching import cues
from game.table.poster import poster_of
from game.table.scene import TableScene
from game.table.tabletop import draw_board
from game.ui.dialog import Option
from game.ui.gfx.canvas import Canvas
from game.ui.input.actions import Action, Click, Hover, Input, Press, Release, Scroll, Shortcut
from game.ui.scene import Ui
from game.ui.widgets.basic import Widget
from game.ui.widgets.key_buttons import KeyButton

READING_PAUSE = 1.2
"""Seconds between the moves of Show me, each of which has its words on the card."""

REFRESH_AT_REST = 0.5
"""Seconds between looks at what the engine has found, while nobody is at the window."""


class StudyScene(TableScene):
    says_notices = False
    at_table = False
    board_offset = BOARD_OFFSET

    def __init__(self, ui: Ui, routes: Routes, store: Store, worker: Worker, study: Study) -> None:
        self.notebook = notebook = Notebook(study, store.studies.save)
        super().__init__(
            ui,
            _on_board(study),
            lambda: store.settings,
            worker,
            routes.rule_book,
            save=lambda _match: notebook.saving,
            bots_move=False,
        )
        self.cursor = Pointer(ui.audio.play)
        self.board.coordinates = True
        self.analyst = Analyst(
            worker, study, store.unfinished_rated.passes_through, expected_levels(store.people, study.match)
        )
        self.panel = Panel(study, self.analyst, self.board)
        self.commands = Commands(ui, routes, store, self.notebook, partial(self._follow, looking_back=True))
        self.moving = False
        """Whether the keys are the board's, until a move is made."""
        self.card = CardText("", "")
        self._store = store
        self._told_of_saving = self.notebook.saved
        self._showing: Showing | None = None
        self._looking_back = False
        self._held: deque[Input] = deque()
        """What came while an edit was being saved, and was not yet shown."""
        self._follow(looking_back=not study.tree.was_played(study.cursor))

    @property
    def study(self) -> Study:
        return self.notebook.study

    @property
    def whole_match(self) -> Match:
        return self.study.match

    @property
    def with_values(self) -> bool:
        return self._store.settings.move_values

    def go_to(self, node: Node | None, round_index: int | None = None, *, looking_back: bool = False) -> None:
        """If `looking_back`, the card is about the move that led there, and otherwise about the next."""
        if node:
            self.notebook.go_to(node, round_index)
            self._follow(looking_back)

    def commit(self, move: Any) -> None:
        before = self.study.cursor
        self.notebook.play(move)
        # The search need not wait for the save, as the board does.
        self.analyst.judge.watch(before, self.study.cursor)
        self._follow(looking_back=True)

    def show(self, before: Match, after: Match) -> None:
        if self.controller.settled:
            super().show(before, after)
            self._stop_moving()
            self.analyst.follow(self.study, self._looking_back)
            self.panel.show(self.study)
            if self.notebook.saved and not self._told_of_saving:
                self._told_of_saving = True
                self.ui.toasts.show(_("This study saves itself in My games"))
            self._refresh()

    @property
    def steering(self) -> bool:
        return self.moving and super().steering

    def shortcuts(self) -> list[Shortcut]:
        if self.demonstration:
            other = _("Other line") if len(self._narrator().on_cursor().showings) > 1 else _("Show me")
            return [
                Shortcut(Action.HINT, other, self._show_me),
                Shortcut(Action.MENU, _("Back"), self.end_demonstration),
            ]
        choose, *others = super().shortcuts()
        if self.moving:
            return [choose, *others, Shortcut(Action.MENU, _("Cancel"), self._stop_moving)]
        over = self.study.cursor.outcome
        leads_to = self.card.leads_to
        return [
            Shortcut(Action.LEFT, _("Step through the moves"), partial(self._step, -1)),
            Shortcut(Action.RIGHT, _("Step through the moves"), partial(self._step, 1)),
            Shortcut(Action.UP, _("Change row"), partial(self._change_row, -1)),
            Shortcut(Action.DOWN, _("Change row"), partial(self._change_row, 1)),
            Shortcut(Action.FIRST, _("Go to either end"), partial(self.go_to, self.study.tree.root)),
            Shortcut(Action.LAST, _("Go to either end"), self._to_line_end),
            Shortcut(Action.CONFIRM, "" if over else _("Move"), partial(self.go_to, leads_to) if over else self._move),
            Shortcut(Action.NEXT, _("Mistakes"), partial(self._to_turn, 1)),
            Shortcut(Action.PREVIOUS, "", partial(self._to_turn, -1)),
            Shortcut(Action.HINT, _("Show me"), self._show_me),
            self._key(Action.DELETE, self.commands.delete, _("The game as played stays whole")),
            self._key(Action.UNDO, self.commands.undo, _("There is nothing to undo")),
            self._key(Action.REDO, self.commands.redo, _("There is nothing to redo")),
            *(each for each in others if each.action not in (Action.NEXT, Action.PREVIOUS, Action.BACK)),
            Shortcut(Action.COPY, "", partial(copy_game, self.ui.toasts, self.study)),
            Shortcut(Action.MENU, _("Menu"), self._open_menu),
        ]

    def footer(self) -> list[KeyButton]:
        middle = (self.board.featured,) if self.moving else (Action.HINT,)
        return lay_out(self.shortcuts(), [(Action.CONFIRM, *middle, Action.MENU)], self.ui.devices, KEYS)

    def widgets(self) -> list[Widget]:
        if self.panel.shows_a_line:
            return []
        study = self.study
        stepping = [
            Option("←", partial(self._step, -1), study.cursor.previous is not None),
            Option("→", partial(self._step, 1), bool(study.tree.children(study.cursor))),
        ]
        return [
            *card_buttons(self.card, self.go_to, self._show),
            *best_move_rows(self.panel.best if self.with_values else (), self.play),
            *round_tabs(self._rounds(), study.round_index),
            *([] if self.moving else stepping_buttons(stepping)),
        ]

    def handle(self, event: Input) -> bool:
        if not self.controller.settled and _is_for_study(event):
            self._held.append(event)
            return True
        moves = self.panel.moves
        match event:
            case Click(at) | Hover(at, held=True) if node := self.panel.node_in_graph(at):
                if node is not self.study.cursor or isinstance(event, Click):
                    self.go_to(node)
            case Click(at) | Hover(at, held=True) if moves.drag(at):
                pass
            case Click(at) if moves.on_dots(at):
                self.commands.open_move_menu()
            case Click(at) if node := moves.node_at(at):
                self.go_to(node, looking_back=True)
            case Click(at) if at.x >= LEFT and not self.shortcut_at(at) and self.cursor.handle(event, self.widgets()):
                pass
            case Click(at) if self.demonstration and (shortcut := self.shortcut_at(at)):
                shortcut.run()
            case Press(Action.HINT) if self.demonstration:
                self._show_me()
            case Scroll(step) if MOVES.collidepoint(self._pointer):
                moves.scroll(step)
            case Scroll(step) if not self.moving:
                self._step(step)
            case Press(Action.BACK) if self.moving and not self.board.input.begun:
                self._stop_moving()
            case _:
                used = super().handle(event)
                if isinstance(event, Click) and event.at.x < LEFT and self.board.accepting:
                    self.moving = self.board.input.begun
                return used
        return True

    def update(self) -> None:
        self.analyst.update()
        self.panel.update()
        due = not self.ui.unattended or self.age % REFRESH_AT_REST < TICK
        if self.controller.settled and due:
            self._refresh()
        super().update()
        while self._held and self.controller.settled:
            event = self._held.popleft()
            if self.ui.stack.scene is self:
                self.handle(event)

    def suspend(self) -> None:
        super().suspend()
        if self.controller.settled:
            self._refresh()

    def resume(self) -> None:
        super().resume()
        if self.commands.take_in_practice():
            self._follow(looking_back=False)
        # Each time, since a match that is played on from here has the worker give back its tables.
        self._worker.warm(self.study.tree.root)

    def close(self) -> None:
        self.notebook.save_cursor()
        self.analyst.close()
        super().close()

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop(poster_of(self.match.rules.id).tint)
        with canvas.placed(BOARD_OFFSET):
            draw_board(canvas, self.board)
        self.panel.draw(canvas, self.card, self.with_values)

    def _follow(self, looking_back: bool) -> None:
        """Bring everything up to date with the study, once that is saved: an edit that was seen is never lost."""
        self._looking_back = looking_back
        self.controller.commit(_on_board(self.study))

    def _refresh(self) -> None:
        """Take what the engine has found by now to the card and the board."""
        self.panel.refresh(self._showing if self.demonstration else None)
        if self.demonstration and self._showing:
            self.demonstration.extend(self.analyst.judge.line(self._showing.start, self._showing.move))
            self.card = self._narrator().on_demonstration(self.demonstration, self._showing)
            return
        self.card = self._narrator().on_cursor()
        if self.refusal:
            self.card = self.card._replace(text=self.refusal)
        elif self.moving:
            self.card = self._narrator().on_position(moving=True)
        if tuple(self.board.marks) != self.card.marks:
            self.board.marks = list(self.card.marks)
        values = self.analyst.values if self.with_values else {}
        if self.board.values != values:
            self.board.values = values

    def _narrator(self) -> Narrator:
        return Narrator(self.study, self.board, self.analyst, self.with_values)

    def _rounds(self) -> list[Option]:
        return [
            Option(_("Round {number}").format(number=index + 1), partial(self.go_to, tree.played, index))
            for index, tree in enumerate(self.study.trees)
        ]

    def _key(self, action: Action, option: Option, why_not: str) -> Shortcut:
        run: Callable[[], object] = option.run if option.enabled else partial(self.refuse, why_not)
        return Shortcut(action, option.label, run)

    def _step(self, step: int) -> None:
        cursor = self.study.cursor
        self.go_to(cursor.previous if step < 0 else next(iter(self.study.tree.children(cursor)), None))

    def _to_line_end(self) -> None:
        self.go_to(self.study.tree.line_end(self.study.cursor))

    def _change_row(self, step: int) -> None:
        self.go_to(self.panel.moves.neighbour(step), looking_back=True)

    def _to_turn(self, step: int) -> None:
        """To the position before the next turning point. From the round's end, to the one that matters most."""
        analyst = self.analyst
        if node := analyst.story.before_next_turn(analyst.ply_in_story, step):
            self.go_to(self._narrator().on_cursor().leads_to or node)
        else:
            self.refuse(_("Working out the grade…") if analyst.judge.reviewing else _("No move turned this round"))

    def _show_me(self) -> None:
        """The better line. While one line is being shown, the other."""
        card = self._narrator().on_cursor()
        others = [
            each
            for each in card.showings
            if not (self.demonstration and self._showing and each.move == self._showing.move)
        ]
        if showings := others or card.showings:
            self._show(showings[-1])
        else:
            self.go_to(card.leads_to)

    def _show(self, showing: Showing) -> None:
        self._stop_moving()
        self._showing = showing
        line = self.analyst.judge.line(showing.start, showing.move)
        start, told = _on_board(self.study.at(showing.start)), showing.explanation
        self.demonstrate(told.line if told else line, start, showing.tone, cues(told) if told else None)
        if self.demonstration:
            self.demonstration.pause = READING_PAUSE
        self._refresh()

    def _move(self) -> None:
        self.board.skip()
        self.moving = True

    def _stop_moving(self) -> None:
        self.moving = False
        self.board.reset_input()

    def _open_menu(self) -> None:
        best = next((BestLabel(each.move, each.name) for each in self.panel.best), None)
        other_rounds = [option for index, option in enumerate(self._rounds()) if index != self.study.round_index]
        self.commands.open_menu(best, [*other_rounds, *self.menu_options()])


def _is_for_study(event: Input) -> bool:
    """The rest works on every screen."""
    if isinstance(event, Press):
        return event.action not in (Action.RULES, Action.PASTE)
    return isinstance(event, Click | Release | Hover | Scroll)


def _on_board(study: Study) -> Match:
    """Both sides are people here, so that either can be moved for."""
    return replace(study.match_at_cursor, players=(Player(), Player()))
