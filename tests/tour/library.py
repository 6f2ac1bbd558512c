"""Stops of the tour: My games, sharing and importing."""

from unittest.mock import patch

from game.analysis.study import Study
from game.core.language import _
from game.core.match import Match
from game.scenes.study_loading import StudyLoading
from game.storage import notices
from game.ui.dialog import WaitingDialog
from tests.matches import whole_match
from tests.tour.staging import AGAINST_BOT, GAMES, LONG_PATH, NAMED, NAMELESS, clear_toasts, midway, press, visit


def library(driver):
    app = driver.app
    visit(driver, app.routes.my_games())
    yield "my games, empty"
    press(driver, "Studies")
    yield "my games, no studies"
    for players in (NAMED, AGAINST_BOT, NAMELESS):
        for game in GAMES:
            app.store.save(Match(midway(game).rounds, players))
            app.store.save(Match(whole_match(game).rounds, players, assisted=True))
    app.store.studies.save(Study.of(Match(midway(GAMES[0]).rounds)))
    for game in GAMES:
        study = Study.of(Match(midway(game).rounds, NAMED))
        study = study.after(study.cursor.legal_moves[0])
        app.store.studies.save(study.with_tree(study.tree.with_comment(study.cursor, "!")))
    app.store.flush()
    visit(driver, app.routes.my_games())
    driver.key("delete")
    clear_toasts(app)
    yield "my games"
    driver.pad("a")
    yield "a saved study"
    with patch.object(StudyLoading, "update"):
        press(driver, "Share")
        yield "reading a study"
    driver.tick(2)
    yield "share a study"
    app.pop()
    driver.pad("rightshoulder")
    yield "my games, second page"
    driver.pad("rightshoulder", "rightshoulder")
    yield "my games, last page"
    driver.pad("a")
    yield "a saved match"
    press(driver, "Share")
    yield "share"
    press(driver, "Save the game as text")
    driver.until(lambda: not driver.scene.writing)
    yield "share, with a file saved"
    with patch.object(WaitingDialog, "update"):
        press(driver, "Save a GIF")
        yield "drawing a GIF"
    app.go_home()
    app.importer.load("chess e4\nclock 1,2\nsinger d4 d5\nrhombus bT0,0 bT9,9")
    with patch.object(WaitingDialog, "update"):
        yield "reading a file"
    driver.tick(10)
    yield "problems in a file"
    for name in ("CANNOT_SAVE", "DAMAGED"):
        app.go_home()
        clear_toasts(app)
        fields = dict.fromkeys(("folder", "file", "copy"), LONG_PATH)
        app.toasts.show(_(getattr(notices, name)).format(cause="Permission denied", **fields))
        yield f"notice {name.lower()}"
