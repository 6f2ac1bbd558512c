"""What can be done to a study, as options for its keys and its menus."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

from game.analysis.study import COMMENT_LENGTH
from game.core.language import _
from game.core.match import Match
from game.core.round import AnyRound
from game.scenes.exporting import BestLabel, share
from game.scenes.routes import Routes
from game.scenes.study.dialogs import PlayOnDialog, Practice, StudyMenu
from game.scenes.study.new_study import saved_study
from game.scenes.study.notebook import Notebook
from game.storage.store import Store
from game.table.scene import TableScene
from game.table.view import view_of
from game.ui.dialog import Option
from game.ui.scene import Ui
from game.ui.text_entry import TextEntry


class Commands:
    def __init__(self, ui: Ui, routes: Routes, store: Store, notebook: Notebook, changed: Callable[[], object]) -> None:
        """`changed` is called after each edit."""
        self._ui = ui
        self._routes = routes
        self._store = store
        self._notebook = notebook
        self._changed = changed
        self._practice: TableScene | None = None

    def open_menu(self, best: BestLabel | None, more: Sequence[Option]) -> None:
        ui, store, study = self._ui, self._store, self._notebook.study
        has_editor = view_of(study.match.rules.id).editor is not None
        options = [
            Option(_("Resume")),
            Option(_("Leave"), partial(ui.stack.leave, ui.stack.screen)),
            self._play_on,
            Option(_("Edit board"), self._open_editor, has_editor),
            Option(_("Share"), partial(share, ui, store, study, best)),
            *self._edits,
            Option(_("Hide values") if store.settings.move_values else _("Show values"), self._toggle_values),
            *more,
        ]
        ui.stack.push(StudyMenu(ui, _("Study"), options))

    def open_move_menu(self) -> None:
        title = _("Move {number}").format(number=self._notebook.study.cursor.ply)
        self._ui.stack.push(StudyMenu(self._ui, title, [*self._edits, self._play_on]))

    @property
    def delete(self) -> Option:
        return Option(_("Delete"), partial(self._edit, self._notebook.delete), self._notebook.can_delete)

    @property
    def undo(self) -> Option:
        return Option(_("Undo edit"), partial(self._edit, self._notebook.undo), self._notebook.can_undo)

    @property
    def redo(self) -> Option:
        return Option(_("Redo edit"), partial(self._edit, self._notebook.redo), self._notebook.can_redo)

    def take_in_practice(self) -> bool:
        """Once a practice match is left, its moves join the study. Returns whether there was one."""
        practice, study = self._practice, self._notebook.study
        if practice is None or practice in self._ui.stack.scenes:
            return False
        self._practice = None
        for played in practice.match.rounds[study.round_index :][:1]:
            if played.history()[0].position == study.tree.root.position:
                self._notebook.add_line(played.moves)
        return True

    @property
    def _edits(self) -> list[Option]:
        study = self._notebook.study
        can_promote = study.tree.can_promote(study.cursor)
        promote = Option(_("Promote"), partial(self._edit, self._notebook.promote), can_promote)
        return [Option(_("Comment"), self._ask_for_comment), promote, self.delete, self.undo, self.redo]

    @property
    def _play_on(self) -> Option:
        return Option(_("Play from here"), self._choose_bot, not self._notebook.study.cursor.outcome)

    def _toggle_values(self) -> None:
        settings = self._store.settings
        self._store.save_settings(replace(settings, move_values=not settings.move_values))

    def _edit(self, edit: Callable[[], object]) -> None:
        edit()
        self._changed()

    def _ask_for_comment(self) -> None:
        study = self._notebook.study
        ply, old = study.cursor.ply, study.tree.comment(study.cursor)
        title = _("Comment on move {number}").format(number=ply) if ply else _("Comment on the start")

        def accept(text: str) -> None:
            self._edit(partial(self._notebook.comment, text))

        # A comment from a file may be longer than one that is typed, and must not be cut by opening it.
        self._ui.stack.push(TextEntry(self._ui, title, old, max(COMMENT_LENGTH, len(old)), accept))

    def _choose_bot(self) -> None:
        self._ui.stack.push(PlayOnDialog(self._ui, self._notebook.study.match_at_cursor, self._practise))

    def _practise(self, match: Match) -> None:
        self._practice = cast(TableScene, self._routes.match(match, Practice(self._ui)))
        self._ui.stack.push(self._practice)

    def _open_editor(self) -> None:
        self._ui.stack.push(self._routes.editor(self._notebook.study.cursor, self._study_position))

    def _study_position(self, played: AnyRound) -> None:
        self._ui.stack.replace(self._ui.stack.screen, self._routes.study(saved_study(self._store, played)))
