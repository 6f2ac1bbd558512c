"""Stops of the tour: studying a game."""

from dataclasses import replace
from itertools import cycle

from game.analysis.study import Study
from game.core.match import Match
from game.scenes.study.new_study import offer_new_study
from tests.driver import PAD
from tests.matches import whole_match
from tests.tour.staging import AGAINST_BOT, GAMES, NAMED, press, visit


def study(driver):
    app = driver.app
    offer_new_study(app.ui, app.routes, app.store)
    yield "a new study"
    for game, players in zip(GAMES, cycle((NAMED, AGAINST_BOT)), strict=False):
        match = replace(whole_match(game), players=players)
        scene = visit(driver, app.routes.study(Study.of(match)), PAD)
        yield f"{game}, end of the study"
        line = scene.study.tree.as_played
        for ply in range(1, 9) if game == "rhombus" else [1]:
            scene.go_to(line[ply])
            scene.board.skip()
            yield f"{game}, study of move {ply + 1}"
        for _move in range(2):
            scene.play(scene.study.cursor.legal_moves[0])
            scene.board.skip()
            if scene.study.cursor.outcome:
                break
        scene.notebook.comment("A comment that is long enough to need a second line in the list of moves")
        scene.go_to(line[1])
        yield f"{game}, a variation"
    driver.pad("y")
    driver.tick()
    yield "show me"
    driver.pad("b", "a")
    driver.tick()
    yield "making a move in a study"
    if driver.scene.moving:
        driver.pad("start")
    driver.pad("start")
    yield "the study's menu"
    press(driver, "Controls")
    yield "the study's controls"
    app.pop()
    press(driver, "Play from here")
    yield "play on"
    visit(driver, app.routes.study(Study.of(Match(line[:1]))))
    yield "an empty study"
