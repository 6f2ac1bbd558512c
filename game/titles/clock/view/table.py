"""Chaos Clock at the table."""

from game.table.view import View
from game.titles.clock.view.board import ClockBoard
from game.titles.clock.view.editor import ClockDraft
from game.titles.clock.view.input import PREVIEW

VIEW = View(ClockBoard, (PREVIEW,), editor=ClockDraft)
