"""Stops of the tour: the coach, after a match and during one."""

from game.core.match import Player
from game.scenes.play.tutor import ThinkAgain, question
from tests.losses import counted_searches, lost_match
from tests.tour.staging import GAMES, LONGEST_NAMES, press, sit, visit


def coach(driver):
    app = driver.app
    for game in GAMES:
        with counted_searches():
            visit(driver, app.routes.summary(lost_match(game, Player(LONGEST_NAMES[0]))))
        yield f"{game}, summary"
        press(driver, "Retry")
        moment = driver.scene.moment
        yield f"{game}, retry"
        driver.scene.play(moment.decision.explanation.better)
        driver.tick()
        driver.scene.end_demonstration()
        yield f"{game}, found"
        press(driver, "And my own move?")
        yield f"{game}, the move in the game"
        table = sit(driver, moment.start)
        choice, move = moment.decision.choice, moment.decision.move
        app.push(ThinkAgain(table, move, question(choice, move, costs_star=True), bool))
        yield f"{game}, think again"
