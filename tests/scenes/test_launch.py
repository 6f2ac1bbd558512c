import pytest

from game.app.launch import guarded
from game.scenes.home.menu import MenuScene
from game.storage import schema
from tests.matches import records_in

DEAL = "clock 8,6,1,11,9,10,12,7,4,2,3,5"


def test_an_unexpected_error_saves_the_match_writes_a_log_and_says_where(driver, home, capsys):
    seen = []

    def run(app):
        seen.append("".join(driver.texts()))
        if len(seen) == 1:
            driver.play(DEAL)
            driver.type_move("5")
            raise ZeroDivisionError("the cause")

    driver.app.quit()
    assert guarded(driver.app, bool, run) == 0
    (log,) = home.glob("*.log")
    assert "ZeroDivisionError: the cause" in log.read_text()
    assert str(log) in capsys.readouterr().err
    assert log.name in seen[1]
    assert "Your match is saved" in seen[1]
    assert isinstance(driver.app.scenes[0], MenuScene)
    assert records_in(driver.app.store) == [f"{DEAL} 5"]


@pytest.mark.parametrize("playing", [True, False])
def test_the_match_is_not_called_saved_when_it_is_not_or_there_is_none(driver, monkeypatch, capsys, playing):
    def run(app):
        if len(app.scenes) == 1:
            if playing:
                driver.play(f"{DEAL} 5")
            raise ZeroDivisionError

    monkeypatch.setattr(schema, "MIGRATIONS", schema.MIGRATIONS[:-1])
    driver.app.quit()
    guarded(driver.app, bool, run)
    said = capsys.readouterr().err
    assert ("is saved" in said, "could not be saved" in said) == (False, playing)
