import gc
import os
import sys
from pathlib import Path

# Containers often switch the cache of bytecode off. Each process that a test starts would then compile for seconds.
if sys.dont_write_bytecode:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ["PYTHONPYCACHEPREFIX"] = sys.pycache_prefix = str(Path(__file__).parents[1] / "build" / "bytecode")
    sys.dont_write_bytecode = False

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest
from hypothesis import settings

from game.core import language
from tests.kept_images import keep_images

LONGEST_FILES = ("test_real_window.py", "test_tour.py", "test_gpu.py", "test_monkey.py")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """A file stays on one worker, so a long one that began last would leave the other workers idle."""
    rank = {name: index for index, name in enumerate(LONGEST_FILES)}
    items.sort(key=lambda item: rank.get(item.path.name, len(rank)))


def pytest_collection_finish():
    """The modules, and the games that tests share, are never garbage, so the collector may look less often."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True, scope="session")
def kept_images():
    with pytest.MonkeyPatch.context() as patch:
        keep_images(patch)
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has its own data folder, and speaks English."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ODDBOARD_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    language.switch("en")
    return folder


@pytest.fixture
def driver():
    """The program at its menu, in a window that shows nowhere."""
    from tests.driver import Driver

    driver = Driver(speed=3.0)
    yield driver
    driver.close()
