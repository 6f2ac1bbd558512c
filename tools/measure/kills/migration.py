"""One copy of a format-1 data folder after another is opened. The one that the kill finds must still open whole."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from random import Random

from game.core.match_file import write_match
from game.core.registry import TITLES
from game.storage.progress import Kind
from game.storage.store import Store
from tools.measure.kills.killing import Tell

OLD_FOLDER = Path(__file__).parents[3] / "tests" / "storage" / "format-1" / "home"


def play(folder: Path, random: Random, tell: Tell) -> None:
    while True:
        copy = _old_copy(folder)
        tell(copy)
        Store(copy).close()


def check(folder: Path, told: list[Path]) -> list[str]:
    expected = _content(_old_copy(folder))
    faults = [f"{copy.name} did not open whole" for copy in told[-1:] if _content(copy) != expected]
    shutil.rmtree(folder)
    return faults


def _old_copy(folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    return shutil.copytree(OLD_FOLDER, Path(tempfile.mkdtemp(dir=folder)), dirs_exist_ok=True)


def _content(folder: Path) -> list[object]:
    with closing(Store(folder)) as store:
        return [
            [write_match(match) for match in store.page(None, 0, store.count())],
            [store.progress.ladder(game) for game in TITLES],
            [store.progress.keys(kind) for kind in Kind],
            [person.name for person in store.people.by_id.values()],
            store.take_notices(),
        ]
