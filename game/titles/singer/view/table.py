"""Singer's Dash at the table."""

from game.core.language import N_
from game.table.view import View
from game.titles.singer.view.board import SingerBoard
from game.titles.singer.view.editor import SingerDraft
from game.titles.singer.view.input import POINTS, ROUTES

VIEW = View(
    SingerBoard,
    (ROUTES, POINTS),
    keep_or_clear=(N_("Keep the pillars"), N_("Clear the stage")),
    editor=SingerDraft.of,
)
