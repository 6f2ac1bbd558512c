"""Stops of the tour: My games, sharing and importing."""

from unittest.mock import patch

from game.core.language import _
from game.core.match import Match
from game.scenes.exporting import ExportDialog, GifExport
from game.storage import notices
from game.ui.dialog import WaitingDialog
from tests.matches import whole_match
from tests.tour.staging import AGAINST_BOT, GAMES, LONG_PATH, NAMED, NAMELESS, clear_toasts, midway, press, visit


def library(driver):
    app = driver.app
    visit(driver, app.routes.my_games())
    yield "my games, empty"
    for players in (NAMED, AGAINST_BOT, NAMELESS):
        for game in GAMES:
            app.store.save(Match(midway(game).rounds, players))
            app.store.save(Match(whole_match(game).rounds, players, assisted=True))
    app.store.flush()
    screen = visit(driver, app.routes.my_games())
    driver.key("delete")
    clear_toasts(app)
    yield "my games"
    driver.pad("rightshoulder")
    yield "my games, second page"
    driver.pad("rightshoulder")
    yield "my games, last page"
    driver.pad("a")
    yield "a saved match"
    press(driver, "Share")
    yield "share"
    with patch.object(ExportDialog, "update"):
        press(driver, "Export as text")
        yield "exporting"
    driver.until(lambda: not isinstance(driver.scene, ExportDialog))
    yield "exported"
    app.pop()
    with patch.object(WaitingDialog, "update"):
        app.push(WaitingDialog(app.ui, GifExport(app.ui, app.store, screen.boards[0].match)))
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
