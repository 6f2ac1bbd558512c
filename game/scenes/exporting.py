"""The Share dialog, for any screen: a position or a game as text, a diagram, or a GIF."""

import io
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import PurePath
from typing import Any, NamedTuple

from pygame import FRect

from game.analysis.study import Study
from game.analysis.study_file import reads_back_whole, write_study
from game.core.language import _, in_sequence
from game.core.match import Match
from game.core.match_file import file_name, write_match
from game.core.record import position_record
from game.storage.exports import Receipt, export, export_folder, show_export_folder
from game.storage.store import Store
from game.table.diagram import PAGE, Diagram
from game.table.marks import Mark, MoveMark
from game.ui.dialog import ROW, Option, Overlay, WaitingDialog, draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import BAD, DIM, GOOD, NIGHT, RAISED, SHEET, box
from game.ui.input import clipboard
from game.ui.scene import Ui
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.toasts import Toasts

CARD = box((SHEET.centerx, 340), 800, 560)
PREVIEW = FRect(CARD.left + 32, CARD.top + 88, 340 * PAGE.width / PAGE.height, 340)
BUTTONS = FRect(PREVIEW.right + 32, PREVIEW.top + 6, CARD.right - PREVIEW.right - 64, 6 * ROW)
REPORT = FRect(PREVIEW.left, PREVIEW.bottom + 16, CARD.width - 64, 96)
FOLDER = box((REPORT.right - 92, REPORT.centery), 156, 48)


class BestLabel(NamedTuple):
    """The best move at a study's cursor."""

    move: Any
    name: str


def share(ui: Ui, store: Store, game: Match | Study, best: BestLabel | None = None) -> None:
    ui.stack.push(ShareDialog(ui, store, game, best))


def copy_game(toasts: Toasts, game: Match | Study) -> None:
    toasts.show(_warned(_copy(_text_of(game), _("The record is on the clipboard")), game).text)


class _Subject(NamedTuple):
    """What a match or a study gives to each way of sharing."""

    position: Match
    film: Match
    """The moves of the GIF."""
    name: PurePath
    """Of its files, without a suffix."""

    @staticmethod
    def of(game: Match | Study) -> "_Subject":
        match = game if isinstance(game, Match) else game.match
        name = PurePath(file_name(match)).with_suffix("")
        if isinstance(game, Match):
            return _Subject(match, match, name)
        position = match if game.cursor is match.round else game.match_at_cursor
        on_played_line = game.tree.was_played(game.cursor) and game.tree.played.ply
        film = match if on_played_line else game.at(game.tree.line_end(game.cursor)).match_at_cursor
        return _Subject(position, film, name.with_name(f"{name}-study"))


class ShareDialog(Overlay):
    """Stays open, and says what came of the last choice."""

    def __init__(self, ui: Ui, store: Store, game: Match | Study, best: BestLabel | None = None) -> None:
        super().__init__(ui)
        self._store = store
        self._game = game
        self._subject = _Subject.of(game)
        self._diagram = Diagram(self._subject.position)
        self._best = best
        self._marks: tuple[Mark, ...] = ()
        """The best move, once it is asked for. The text then names it too."""
        self._receipt: Receipt | None = None
        self._has_saved = False
        self.writing: Future[Receipt] | None = None

    def widgets(self) -> list[Widget]:
        ways = {
            _("Copy the position"): self._copy_position,
            _("Copy the game"): self._copy_game,
            _("Save the game as text"): self._save_text,
            _("Save this diagram"): self._save_diagram,
            _("Save a GIF"): self._draw_gif,
        }
        if self._best:
            ways[_("Leave out the best move") if self._marks else _("Add the best move")] = self._toggle_best
        ways[_("Done")] = self.back
        options = [Option(label, partial(self._unless_writing, run), closes=False) for label, run in ways.items()]
        pitch = BUTTONS.height / len(options)
        rects = (BUTTONS.move_to(height=pitch - 8, top=BUTTONS.top + index * pitch) for index in range(len(options)))
        folder = [Button(FOLDER, _("Open folder"), self._open_folder)] if self._has_saved else []
        return [*map(self.button, rects, options), *folder]

    def back(self) -> None:
        self._unless_writing(super().back)

    def update(self) -> None:
        super().update()
        if self.writing and self.writing.done():
            self._receipt, self.writing = self.writing.result(), None
            self._has_saved |= self._receipt.succeeded

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, CARD, _("Share"))
        self._diagram.draw(canvas, PREVIEW)
        canvas.rect(PREVIEW.inflate(4, 4), radius=4, stroke=RAISED)
        canvas.rect(REPORT, NIGHT, radius=16)
        if self.writing:
            text, ink = _("Saving…"), DIM
        elif self._receipt:
            text, ink = self._receipt.text, GOOD if self._receipt.succeeded else BAD
        else:
            text, ink = _("Text that is pasted into Oddboard opens as the same game or position."), DIM
        words = REPORT.inflate(-28, -10)
        if self._has_saved:
            words.width = FOLDER.left - 12 - words.left
        canvas.paragraph(text, words, 19, ink, align="centre", middle=True, elide=True)

    def _unless_writing(self, run: Callable[[], object]) -> None:
        """A write is seen to its end, so that a failure is never missed."""
        if not self.writing:
            run()

    @property
    def _with_best(self) -> Match | Study:
        game = self._game
        if not (self._best and self._marks and isinstance(game, Study)):
            return game
        comment = in_sequence(game.tree.comment(game.cursor), _("Best: {move}").format(move=self._best.name))
        return game.with_tree(game.tree.with_comment(game.cursor, comment.strip()))

    def _toggle_best(self) -> None:
        self._marks = (MoveMark(self._best.move),) if self._best and not self._marks else ()
        self._diagram = Diagram(self._subject.position, self._marks)

    def _open_folder(self) -> None:
        try:
            show_export_folder()
        except OSError:
            self._receipt = Receipt(False, _("Cannot open {folder} from here").format(folder=export_folder()))

    def _copy_position(self) -> None:
        self._receipt = _copy(position_record(self._subject.position.round), _("The position is on the clipboard"))

    def _copy_game(self) -> None:
        self._receipt = _warned(_copy(_text_of(self._with_best), _("The record is on the clipboard")), self._game)

    def _save_text(self) -> None:
        name, game = f"{self._subject.name}.txt", self._with_best
        self.writing = self._store.ask(lambda: _warned(export(name, _text_of(game).encode(errors="replace")), game))

    def _save_diagram(self) -> None:
        self._save(".png", partial(_diagram_of, self._subject.position, self._marks))

    def _draw_gif(self) -> None:
        self.ui.stack.push(WaitingDialog(self.ui, GifDrawing(self._subject.film, partial(self._save, ".gif"))))

    def _save(self, suffix: str, content: Callable[[], bytes]) -> None:
        """The content is made on the disk thread too."""
        self.writing = self._store.ask(lambda: export(f"{self._subject.name}{suffix}", content()))


class GifDrawing:
    """The work of a waiting dialog."""

    def __init__(self, match: Match, save: Callable[[Callable[[], bytes]], object]) -> None:
        self.title = _("Drawing the GIF…")
        self._match = match
        self._save = save
        self._gif = io.BytesIO()

    def steps(self) -> Iterator[float]:
        # Pillow is slow to load, and only `pictures` needs it.
        from game.table.pictures import write_gif

        return write_gif(self._match, self._gif)

    def finish(self) -> None:
        self._save(self._gif.getvalue)


def _text_of(game: Match | Study) -> str:
    return write_match(game) if isinstance(game, Match) else write_study(game)


def _warned(receipt: Receipt, game: Match | Study) -> Receipt:
    """A study can grow beyond what an import takes."""
    if receipt.succeeded and isinstance(game, Study) and not reads_back_whole(game):
        warning = _("This study is too large or too deeply nested to be loaded whole again.")
        return Receipt(False, in_sequence(warning, receipt.text))
    return receipt


def _diagram_of(match: Match, marks: Sequence[Mark]) -> bytes:
    from game.table.pictures import write_diagram

    png = io.BytesIO()
    write_diagram(match, png, marks)
    return png.getvalue()


def _copy(text: str, message: str) -> Receipt:
    return Receipt(True, message) if clipboard.copy(text) else Receipt(False, _("The clipboard cannot be reached"))
