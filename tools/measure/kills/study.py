"""A study of several parts grows. It must come back whole, with every move that was shown."""

from contextlib import closing
from pathlib import Path
from random import Random

from game.analysis.study import Study
from game.scenes.study.notebook import Notebook
from game.storage.listing import Category
from game.storage.store import Store
from tools.measure.kills.killing import Tell
from tools.measure.random_matches import random_match
from tools.measure.random_studies import random_study

FIRST_MOVES = 200


def play(folder: Path, random: Random, tell: Tell) -> None:
    store = Store(folder)
    study = _latest(store) or random_study(random_match("clock", random), random, FIRST_MOVES)
    notebook = Notebook(study, store.studies.save)
    while True:
        node = random.choice([node for node in notebook.study.tree.walk() if not node.outcome])
        notebook.go_to(node)
        notebook.play(random.choice(node.legal_moves))
        if notebook.saving:
            notebook.saving.result()
            tell(notebook.study.tree.move_count)


def check(folder: Path, told: list[int]) -> list[str]:
    with closing(Store(folder)) as store:
        study = _latest(store)
        moves = study.tree.move_count if study else 0
        faults = store.take_notices()
        if moves < max(told, default=0):
            faults.append(f"A study was saved with {max(told)} moves, but has {moves}")
        if store.count(None, Category.STUDIES) > 1:
            faults.append("A study became two")
        return faults


def _latest(store: Store) -> Study | None:
    return next((store.studies.load(summary.id) for summary in store.page(None, 0, 1, Category.STUDIES)), None)
