import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

from game.core import language

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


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
