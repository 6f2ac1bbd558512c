"""Tri-Rhombus at the table."""

from game.table.view import View
from game.titles.rhombus.view.board import RhombusBoard
from game.titles.rhombus.view.editor import RhombusDraft
from game.titles.rhombus.view.input import GAINS

VIEW = View(RhombusBoard, (GAINS,), editor=RhombusDraft.of)
