"""A match on its way out: to the clipboard, to a text file, or to a GIF."""

import io
from collections.abc import Iterator
from functools import partial

from game.core.language import _
from game.core.match import Match
from game.core.match_file import file_name, write_match
from game.storage.exports import create_export, export_folder
from game.ui.app import App
from game.ui.input import clipboard
from game.ui.widgets.dialog import Dialog, Option, Waiting


def copy_match(app: App, match: Match) -> None:
    copied = clipboard.copy(write_match(match))
    app.toasts.show(_("The record is on the clipboard") if copied else _("The clipboard cannot be reached"))


def share(app: App, match: Match) -> None:
    options = [
        Option(_("Copy the record"), lambda: copy_match(app, match)),
        Option(_("Export as text"), lambda: export(app, file_name(match), write_match(match).encode(errors="replace"))),
        Option(_("Export as a GIF"), lambda: app.push(GifExport(app, match))),
        Option(_("Cancel")),
    ]
    app.push(Dialog(app, _("Share"), options=options))


class GifExport(Waiting):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app, _("Drawing the GIF…"))
        self._match = match
        self._gif = io.BytesIO()

    def work(self) -> Iterator[float]:
        # Pillow is slow to load, and nothing else in the window needs it.
        from game.table.pictures import write_gif

        return write_gif(self._match, self._gif)

    def finish(self) -> None:
        export(self.app, file_name(self._match).removesuffix(".txt") + ".gif", self._gif.getvalue())


class Exporting(Dialog):
    """Stays until the file is written, so that a failure is never missed."""

    def __init__(self, app: App, name: str, content: bytes) -> None:
        super().__init__(app, _("Exporting…"))
        self._writing = app.store.ask(partial(_write, name, content))

    def back(self) -> None:
        """There is no way back from a write that has begun."""

    def update(self) -> None:
        super().update()
        if self._writing.done():
            self.app.replace(self, Dialog(self.app, *self._writing.result(), [Option(_("OK"))]))


def export(app: App, name: str, content: bytes) -> None:
    app.push(Exporting(app, name, content))


def _write(name: str, content: bytes) -> tuple[str, str]:
    """Returns a title and a text that tell how it went."""
    try:
        return _("Exported"), str(create_export(name, content))
    except OSError as error:
        cause = _("Cannot write {file}: {cause}").format(file=export_folder() / name, cause=error.strerror)
        return _("Not exported"), cause
