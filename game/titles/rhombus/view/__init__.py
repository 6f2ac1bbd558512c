"""Tri-Rhombus on screen."""

from game.core.language import N_
from game.titles.rhombus.view.board import RhombusBoard
from game.titles.rhombus.view.picker import GAINS
from game.titles.rhombus.view.poster import draw_poster
from game.ui.board import View

VIEW = View(RhombusBoard, "#21406b", N_("Flat tiles, solid cubes"), draw_poster, (GAINS,))
