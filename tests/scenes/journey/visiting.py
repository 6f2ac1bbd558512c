"""Plays the Journey's stops through the real scenes."""

from game.scenes.journey.traveller import Traveller, shipped_journey


def stop_named(id):
    return next(stop for chapter in shipped_journey() for stop in chapter.stops if stop.id == id)


def enter(driver, id, on_stars=lambda stars: None):
    return driver.open(driver.app.routes.journey_stop(stop_named(id), on_stars))


def stars(driver, id):
    return Traveller(driver.app.store.progress).stars(stop_named(id))


def wait(driver):
    """Until there is something to do."""
    table = driver.table
    driver.until(lambda: driver.scene is not table or (table.at_rest and (table.open_to_moves or table.widgets())))
    driver.tick()


def right_move(table):
    return table.visit.stop.witness_move(table.match.round) if hasattr(table, "visit") else table.right_move()


def step(driver, right=True):
    table = driver.table
    if table.widgets():
        driver.key("return")
    else:
        best = right_move(table)
        table.play(best if right else next(move for move in table.match.round.legal_moves if move != best))
    wait(driver)


def play_out(driver, right=True):
    while driver.scene is driver.table:
        step(driver, right)
