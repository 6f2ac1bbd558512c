"""Chaos Clock on screen."""

from game.core.language import N_
from game.table.view import View
from game.titles.clock.view.board import ClockBoard
from game.titles.clock.view.editor import ClockDraft
from game.titles.clock.view.input import PREVIEW
from game.titles.clock.view.poster import draw_poster

VIEW = View(
    ClockBoard,
    "#332c73",
    N_("Race, or win together"),
    draw_poster,
    (PREVIEW,),
    editor=ClockDraft,
    emblem="clock/emblem",
)
