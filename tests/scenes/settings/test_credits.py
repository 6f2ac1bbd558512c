import pytest

from game.app import launch
from game.core.licences import FOLDER, works
from game.scenes.settings.credits import CreditsScene
from game.ui.input.actions import Scroll


@pytest.fixture
def credits(driver):
    driver.choose("Settings")
    driver.choose("Credits")
    return driver


def test_credits_name_the_designer_the_fonts_and_the_libraries(credits):
    for words in ("尹卂 (Ejsoon)", "Fredoka", "Noto Sans CJK", "pygame-ce", "Pymunk", "model-written"):
        assert credits.shows(words)
    assert all(written.fits for written in credits.draw().written)


def test_a_licence_can_be_read_from_end_to_end(credits):
    credits.choose("Fredoka, Noto Sans CJK")
    credits.key("up")
    assert credits.shows("The Fredoka Project Authors")
    credits.scene.handle(Scroll(3))
    assert not credits.shows("The Fredoka Project Authors")
    credits.pad(*["rightshoulder"] * 9)
    assert credits.shows("OTHER DEALINGS IN THE FONT SOFTWARE.")
    credits.key("escape")
    assert isinstance(credits.scene, CreditsScene)


def test_the_saved_file_holds_every_licence(credits, home):
    credits.choose("Save all the licences")
    saved = (home / "exports" / "oddboard-licences.txt").read_text(encoding="utf-8")
    assert credits.scene.card.text == f"Saved as {home / 'exports' / 'oddboard-licences.txt'}"
    assert all(file.read_text(encoding="utf-8").strip() in saved for file in FOLDER.glob("*.txt"))
    assert all(work.home in saved for work in works())


@pytest.mark.parametrize("compiled", [True, False])
def test_the_window_says_once_that_uncompiled_bots_are_weaker(compiled, monkeypatch):
    said = []
    monkeypatch.setattr(launch, "COMPILED", compiled)
    monkeypatch.setattr(launch.loop, "run", lambda app, after_first_picture: said.extend(app.toasts.waiting))
    assert launch.launch("en") == 0
    assert said == ([] if compiled else ["The search is not compiled, so the bots are weaker."])
