"""What a lesson or a puzzle is part of, such as a course. It is told how each goes, and decides what comes next."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.language import N_
from game.core.match import Player
from game.table.scene import TableScene
from game.ui.gfx.canvas import Canvas


class Effort(NamedTuple):
    """What an exercise has taken so far, on this visit."""

    slips: int = 0
    hints: int = 0


class Series:
    """Given to `Routes.exercise`. As it stands it is a series of one, which goes back to the screen that opened it."""

    skip_label = N_("Skip this one")
    """Untranslated. Empty if nothing may be skipped."""
    after_slip_label = N_("Try again")
    """Untranslated: of the button that follows a wrong try."""
    gives_hints = True
    shows_caption = True
    """Whether the exercise has its own line in the heading, such as the person's puzzle rating."""
    player: Player | None = None
    """Whose lessons or puzzles they are, if not the current person's."""
    untaught: frozenset[str] = frozenset()
    """The ids of the lessons that are still to come, whose terms a board may leave out."""
    corner: Callable[[Canvas], object] | None = None
    """As `TableScene.corner`."""

    def heading(self) -> str:
        """A line under the game's name."""
        return ""

    def note_slip(self) -> None:
        """A try has been judged wrong."""

    def after_slip(self, table: TableScene, effort: Effort) -> None:
        """The wrong try has been taken back. It may open a dialog or an ending over the table."""

    def note_hint(self) -> None:
        """A hint has been shown."""

    def note_solved(self, table: TableScene, effort: Effort) -> None:
        """It may open an ending over the table."""

    def go_on(self, table: TableScene) -> None:
        """The player has chosen Next, or to skip."""
        table.ui.stack.leave(table)
