"""Tri-Rhombus on screen."""

from game.core.language import N_
from game.table.view import View
from game.titles.rhombus.view.board import RhombusBoard
from game.titles.rhombus.view.editor import RhombusDraft
from game.titles.rhombus.view.input import GAINS
from game.titles.rhombus.view.poster import draw_poster

VIEW = View(
    RhombusBoard,
    "#1c5450",
    N_("Flat tiles, solid cubes"),
    draw_poster,
    (GAINS,),
    editor=RhombusDraft.of,
    emblem="rhombus/emblem",
)
