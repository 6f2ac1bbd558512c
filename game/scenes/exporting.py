"""Exporting, for any screen: a match to the clipboard, to a text file or to a GIF, and any other file."""

import io
from collections.abc import Iterator
from functools import partial

from game.core.language import _
from game.core.match import Match
from game.core.match_file import file_name, write_match
from game.storage.exports import create_export, export_folder
from game.storage.store import Store
from game.ui.dialog import Card, Dialog, Option, Overlay, WaitingDialog
from game.ui.gfx.canvas import Canvas
from game.ui.input import clipboard
from game.ui.scene import Ui
from game.ui.widgets.toasts import Toasts


def copy_match(toasts: Toasts, match: Match) -> None:
    copied = clipboard.copy(write_match(match))
    toasts.show(_("The record is on the clipboard") if copied else _("The clipboard cannot be reached"))


def share(ui: Ui, store: Store, match: Match) -> None:
    def export_text() -> None:
        export(ui, store, file_name(match), write_match(match).encode(errors="replace"))

    def export_gif() -> None:
        ui.stack.push(WaitingDialog(ui, GifExport(ui, store, match)))

    options = [
        Option(_("Copy the record"), lambda: copy_match(ui.toasts, match)),
        Option(_("Export as text"), export_text),
        Option(_("Export as a GIF"), export_gif),
        Option(_("Cancel")),
    ]
    ui.stack.push(Dialog(ui, _("Share"), options=options))


class GifExport:
    """The work of a waiting dialog."""

    def __init__(self, ui: Ui, store: Store, match: Match) -> None:
        self.title = _("Drawing the GIF…")
        self._ui = ui
        self._store = store
        self._match = match
        self._gif = io.BytesIO()

    def steps(self) -> Iterator[float]:
        # Pillow is slow to load, and nothing else in the window needs it.
        from game.table.pictures import write_gif

        return write_gif(self._match, self._gif)

    def finish(self) -> None:
        name = file_name(self._match).removesuffix(".txt") + ".gif"
        export(self._ui, self._store, name, self._gif.getvalue())


class ExportDialog(Overlay):
    """Stays until the file is written, so that a failure is never missed."""

    def __init__(self, ui: Ui, store: Store, name: str, content: bytes) -> None:
        super().__init__(ui)
        self.card = Card(_("Exporting…"))
        self._writing = store.ask(partial(_write, name, content))

    def back(self) -> None:
        """Does nothing, as a write that has begun cannot be cancelled."""

    def update(self) -> None:
        super().update()
        if self._writing.done():
            title, text = self._writing.result()
            self.ui.stack.replace(self, Dialog(self.ui, title, text, [Option(_("OK"))]))

    def draw(self, canvas: Canvas) -> None:
        self.card.draw(canvas)


def export(ui: Ui, store: Store, name: str, content: bytes) -> None:
    ui.stack.push(ExportDialog(ui, store, name, content))


def _write(name: str, content: bytes) -> tuple[str, str]:
    """Returns a title and a text that tell how it went."""
    try:
        return _("Exported"), str(create_export(name, content))
    except OSError as error:
        cause = _("Cannot write {file}: {cause}").format(file=export_folder() / name, cause=error.strerror)
        return _("Not exported"), cause
