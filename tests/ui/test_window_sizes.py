from random import Random

import pygame
import pytest
from pygame import FRect, Surface

from game.bench.engines import random_round
from game.core.match import Match
from game.core.record import write_record
from game.core.registry import TITLES
from game.ui.director import TRANSITION
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import SHEET
from game.ui.window import SMALLEST

SIZES = {
    "200%": (2560, 1440),
    "laptop": (1366, 768),
    "ultrawide": (3440, 1440),
    "portrait": (1080, 1920),
    "smallest": SMALLEST,
}


def sheet_on(canvas):
    return FRect(canvas.to_pixel(SHEET.topleft), canvas.to_pixel(SHEET.size) - canvas.to_pixel(SHEET.topleft))


@pytest.mark.parametrize("size", SIZES.values(), ids=SIZES)
def test_everything_fits_and_the_pointer_hits_what_it_is_over(driver, size):
    driver.resize(size)
    canvas = driver.draw()
    sheet = sheet_on(canvas)
    assert canvas.surface.size == size
    assert FRect((0, 0), size).inflate(1, 1).contains(sheet)
    assert min(size[0] - sheet.width, size[1] - sheet.height) == pytest.approx(0, abs=1)
    assert all(sheet.contains(written.rect) and written.fits for written in canvas.written)

    # By where the words were really drawn.
    for label in ("More", "Chaos Clock", "Königsberg"):
        pixel = next(written.rect.center for written in canvas.written if written.text == label)
        driver.post(pygame.MOUSEMOTION, pos=pixel, buttons=(0, 0, 0))
        assert driver.scene.cursor.current(driver.scene.widgets()).label == label
    for corner in ("topleft", "bottomright"):
        assert driver.app.window.to_sheet(getattr(sheet, corner)).distance_to(getattr(SHEET, corner)) < 0.1


def test_where_a_point_is_two_pixels_the_pointer_and_the_caret_are_in_points(driver, monkeypatch):
    window = driver.app.window
    window.canvas = Canvas(Surface((2560, 1440), 0, 32))
    pixel = next(written.rect.center for written in driver.draw().written if written.text == "More")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=(pixel[0] // 2, pixel[1] // 2), button=pygame.BUTTON_LEFT)
    assert type(driver.scene).__name__ == "MoreDialog"

    carets = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", carets.append)
    window.mark_caret((2000, 1000))
    assert carets[0].topleft == (1000, 500)


@pytest.mark.parametrize("game", TITLES)
@pytest.mark.parametrize("size", [(860, 360), (540, 960)], ids=["ultrawide", "portrait"])
def test_the_margins_hold_the_world_and_nothing_else(driver, game, size):
    driver.resize(size)
    driver.app.toasts.show = lambda text, passing=False: None
    bare = Canvas(Surface(size, 0, 32), driver.app.window.ambient)
    played = random_round(TITLES[game].rules, Random(1))

    for before in (played.history()[0], played.previous):
        table = driver.app.routes.match(Match((before,)))
        driver.app.go_home(table)
        # Until the transition is over, the old screen shows in the margins.
        driver.app._transition_age = TRANSITION
        if before.ply:
            table.play(played.last_move)
            driver.tick()
        while not table.at_rest:
            seen = driver.draw().surface.copy()
            with bare.frame():
                table.board.draw_world(bare)
            seen.blit(bare.surface, (sheet := sheet_on(bare).inflate(2, 2)).topleft, sheet)
            stray = pygame.mask.from_threshold(seen, 0, (1, 1, 1, 255), bare.surface)
            stray.invert()
            assert stray.get_bounding_rects() == [], write_record(table.match.round)
            driver.tick(3)
