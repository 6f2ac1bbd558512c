"""Königsberg on screen."""

from game.core.language import N_
from game.table.view import View
from game.titles.konigsberg.view.board import KonigsbergBoard
from game.titles.konigsberg.view.boats import RANGE
from game.titles.konigsberg.view.editor import KonigsbergDraft
from game.titles.konigsberg.view.input import WARNING
from game.titles.konigsberg.view.poster import draw_poster

VIEW = View(
    KonigsbergBoard,
    "#17495e",
    N_("Mind the bridges"),
    draw_poster,
    (WARNING, RANGE),
    editor=KonigsbergDraft,
    emblem="konigsberg/emblem",
)
