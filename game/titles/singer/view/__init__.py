"""Singer's Dash on screen."""

from game.core.language import N_
from game.table.view import View
from game.titles.singer.view.board import SingerBoard
from game.titles.singer.view.editor import SingerDraft
from game.titles.singer.view.input import POINTS, ROUTES
from game.titles.singer.view.poster import draw_poster

VIEW = View(
    SingerBoard,
    "#4f2259",
    N_("Three legs to the mic"),
    draw_poster,
    (ROUTES, POINTS),
    keep_or_clear=(N_("Keep the pillars"), N_("Clear the stage")),
    editor=SingerDraft.of,
    emblem="singer/emblem",
)
