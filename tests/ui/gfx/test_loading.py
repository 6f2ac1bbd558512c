"""In a window, a new screen's images are made on a thread while the last screen stays up."""

import threading

import pygame
import pytest
from pygame import Surface

from game.ui.gfx import image_cache, images, live_canvas
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.compositor import Compositor
from game.ui.gfx.theme import SHEET
from tests.desktop import wait_for
from tests.driver import Driver
from tests.ui.gfx.test_scenery import blank, draw_world, drawn


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


@pytest.fixture
def threads(monkeypatch):
    """The name of the thread that rasterised each SVG."""
    names, rasterise = [], images.rasterise

    def noted(*arguments):
        names.append(threading.current_thread().name)
        return rasterise(*arguments)

    monkeypatch.setattr(images, "rasterise", noted)
    return names


@pytest.mark.parametrize("slice_seconds", [0, 60])
def test_the_old_screen_stays_until_the_new_one_is_whole(driver, threads, monkeypatch, slice_seconds):
    monkeypatch.setattr(live_canvas, "LOADING_SLICE", slice_seconds)
    monkeypatch.setattr(live_canvas, "SCENERY_WAIT", 60)
    app = driver.app
    app.change_settings(reduced_motion=True)
    app.window.go_live()
    wait_for(lambda: driver.draw().loading, False)
    menu = pixels(app.window.canvas.surface)
    threads.clear()

    app.push(scene := app.routes.setup("clock"))
    while driver.draw().loading:
        assert pixels(app.window.canvas.surface) == menu
        driver.tick()
    assert (scene.age, "MainThread" in threads) == (0, False)
    loaded = pixels(app.window.canvas.surface)
    app.window.canvas = Canvas(Surface(SHEET.size, 0, 32), app.window.ambient)
    assert loaded == pixels(driver.draw().surface) != menu


def test_what_is_prepared_does_not_show_and_is_made_on_the_thread(threads):
    def prepare(canvas):
        with canvas.preparing():
            draw_world(canvas)

    canvas = blank(threaded=True)
    assert not any(drawn(canvas, prepare))
    wait_for(lambda: canvas._images.busy, False)
    picture = drawn(canvas, draw_world)
    assert (len(threads) > 0, "MainThread" in threads) == (True, False)
    assert picture == drawn(blank(), draw_world)


def test_what_may_lag_keeps_its_last_picture_until_the_thread_has_made_the_new_one(threads):
    def dot(canvas):
        canvas.circle(SHEET.center, 50, "#ffffff")

    def lagging(draw):
        return lambda canvas: canvas.when_ready("it", lambda: draw(canvas))

    canvas = blank(threaded=True)
    before = drawn(canvas, lagging(dot))
    threads.clear()
    assert any(before)
    assert drawn(canvas, lagging(draw_world)) == before
    wait_for(lambda: drawn(canvas, lagging(draw_world)) == before, False)
    assert (len(threads) > 0, "MainThread" in threads) == (True, False)


def test_a_key_is_prepared_once_while_every_frame_asks_for_it():
    canvas, calls = blank(threaded=True), []
    for key in "aab":
        drawn(canvas, lambda canvas, key=key: canvas.prepare(key, lambda: calls.append(key)))
    assert calls == ["a", "b"]


def test_what_is_prepared_in_every_frame_is_not_evicted(threads, monkeypatch):
    def dot(canvas):
        canvas.circle(SHEET.center, 50, "#ffffff")

    def prepare(canvas):
        canvas.prepare("dot", lambda: dot(canvas))

    monkeypatch.setattr(image_cache, "BUDGET", 0)
    canvas = blank(threaded=True)
    drawn(canvas, prepare)
    wait_for(lambda: canvas._images.busy, False)
    drawn(canvas, prepare)
    threads.clear()
    assert (any(drawn(canvas, dot)), threads) == (True, [])
    drawn(canvas, lambda canvas: None)
    assert (any(drawn(canvas, dot)), threads) == (True, ["MainThread"])


def test_an_svg_that_moves_and_a_ring_that_grows_are_each_rasterised_once(threads):
    canvas = blank()
    for step in range(5):
        with canvas.frame(), canvas.placed((100 + 3.3 * step, 100)):
            canvas.svg('<rect width="90" height="90" fill="#fff"/>', pygame.FRect(0, 0, 90, 90))
            canvas.circle((400, 300), 80, stroke="#ffffff", zoom=0.5 + step / 8)
        assert canvas._blits[1].image.width == pytest.approx(canvas.scale * 162 * (0.5 + step / 8), abs=2)
    assert len(threads) == 2


def test_a_screen_that_slides_is_recalled_in_its_new_place():
    canvas, calls = blank(), []

    def dot():
        calls.append(canvas.circle((100, 100), 10, "#ffffff"))

    for distance in (40, 20, 0):
        with canvas.frame(), canvas.slid(distance):
            canvas.recall("dot", dot)
        assert canvas.surface.get_at(canvas.to_pixel((100 + distance, 100))) == pygame.Color("white")
    assert len(calls) == 1


@pytest.mark.parametrize(("size", "drawn_at"), [((2560, 1440), (2560, 1440)), ((3840, 2160), (1920, 1080))])
def test_software_draws_a_large_window_at_a_capped_size_and_the_pointer_still_hits(size, drawn_at):
    driver = Driver(size)
    try:
        driver.app.window.go_live()
        assert driver.app.window.canvas.size == drawn_at
        assert driver.app.window.to_sheet(size) == SHEET.size
    finally:
        driver.close()


def test_a_capped_picture_is_enlarged_wherever_it_changes():
    window = Surface((640, 360), 0, 32)
    canvas = Canvas(Compositor(window, enlargement=2))
    for x in (100, 233, 1270):
        with canvas.frame():
            canvas.scenery(draw_world)
            canvas.circle((x, x / 2), 90, "#ff0000")
        assert pixels(window) == pixels(pygame.transform.scale(canvas.surface, window.size))


@pytest.mark.parametrize("leftwards", [False, True])
def test_a_wipe_goes_from_the_snapshot_to_the_new_picture(leftwards):
    canvas = blank()
    drawn(canvas, lambda canvas: canvas.rect(SHEET, "#ff0000"))
    canvas.take_snapshot()
    ends = []
    for progress in (0, 0.5, 1):
        with canvas.frame():
            canvas.rect(SHEET, "#0000ff")
            canvas.wipe_snapshot(progress, leftwards)
        left_right = [canvas.surface.get_at((x, 9)).b for x in (20, 620)]
        ends.append(left_right[::-1] if leftwards else left_right)
    assert ends == [[0, 0], [255, 0], [255, 255]]
