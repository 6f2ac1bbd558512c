"""Königsberg at the table."""

from game.table.view import View
from game.titles.konigsberg.view.board import KonigsbergBoard
from game.titles.konigsberg.view.boats import RANGE
from game.titles.konigsberg.view.editor import KonigsbergDraft
from game.titles.konigsberg.view.input import WARNING

VIEW = View(KonigsbergBoard, (WARNING, RANGE), editor=KonigsbergDraft)
