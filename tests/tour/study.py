"""Stops of the tour: looking back at a game."""

from dataclasses import replace
from itertools import cycle

from tests.driver import PAD
from tests.matches import whole_match
from tests.tour.staging import AGAINST_BOT, GAMES, NAMED, visit


def study(driver):
    app = driver.app
    for game, players in zip(GAMES, cycle((NAMED, AGAINST_BOT)), strict=False):
        match = replace(whole_match(game), players=players)
        review = visit(driver, app.routes.review(match))
        for ply in range(1, 14) if game == "rhombus" else [1]:
            review.go_to(ply)
            yield f"{game}, review of move {ply + 1}"
        review.go_to(match.round.ply)
        app.devices.current = PAD
        yield f"{game}, end of the review"
