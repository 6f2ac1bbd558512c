"""Finds every kind of scene, so that neither the tour nor the monkey can leave one out unnoticed."""

import pkgutil
from importlib import import_module

import game.scenes
from game.scenes.backdrop import FairScene
from game.scenes.ending import Ending
from game.scenes.learn.endings import ExerciseEnding
from game.scenes.play.rows_dialog import RowsDialog
from game.table.scene import TableScene
from game.ui.coming import Coming
from game.ui.dialog import Overlay
from game.ui.scene import Scene

BASES = {Overlay, TableScene, FairScene, Ending, ExerciseEnding, RowsDialog, Coming}
"""None is a screen of its own. `Coming` only keeps a place, and is never drawn."""


def every_screen():
    for module in pkgutil.walk_packages(game.scenes.__path__, "game.scenes."):
        import_module(module.name)
    kinds = [Scene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    return {kind for kind in kinds[1:] if kind.__module__.startswith("game.")} - BASES
