"""What a world is drawn with: the visible area, scenery, gradients, glows and the ambient clock."""

import threading

import pygame
import pytest
from pygame import Color, FRect, Surface

from game.ui.gfx.ambient import Ambient
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.live_canvas import scenery_cache
from game.ui.gfx.theme import CREAM, SHEET
from tests.desktop import wait_for


def draw_world(canvas):
    canvas.gradient(canvas.visible, ("#402070", "#ff9070", "#106080"), stops=(0, 0.2, 1))
    canvas.glow((640, 100), 300, "#ffe0a0", stretch=(1, 0.5), alpha=0.8)
    canvas.svg('<path d="M100 600Q640 300 1180 600Z" fill="#40a060"/>', FRect(100, 440, 1080, 160))
    canvas.circle(canvas.visible.topleft, 200, stroke=CREAM, width=9, alpha=0.5)
    canvas.art("konigsberg/walker-0-calm", (640, 400), 90, angle=15, flip=True)
    canvas.text("Inn", (300, 300))


def drawn(canvas, draw):
    with canvas.frame():
        draw(canvas)
    return pygame.image.tobytes(canvas.surface, "RGB")


def blank(size=(640, 360), **options):
    return Canvas(Surface(size, 0, 32), **options)


@pytest.mark.parametrize(
    ("size", "visible"), [((640, 360), SHEET), ((840, 360), (-200, 0, 1680, 720)), ((640, 480), (0, -120, 1280, 960))]
)
def test_a_window_of_another_shape_shows_more(size, visible):
    canvas = blank(size)
    assert canvas.visible == FRect(visible)
    with canvas.slid(30):
        assert canvas.visible == FRect(visible)


@pytest.mark.parametrize("size", [(640, 360), (840, 360), (640, 480)])
def test_scenery_is_one_opaque_image_of_what_its_parts_would_give(size):
    canvas = blank(size)
    assert drawn(canvas, lambda canvas: canvas.scenery(draw_world)) == drawn(blank(size), draw_world)
    assert [(blit.image.size, blit.image.get_masks()[3]) for blit in canvas._blits] == [(size, 0)]


def test_scenery_is_made_once_for_each_size_even_while_it_slides():
    calls = []

    def draw(canvas):
        calls.append(canvas.size)

    for size in [(64, 36), (64, 36), (64, 48)]:
        canvas = blank(size)
        for distance in (100, -40, 0):
            with canvas.frame(), canvas.slid(distance):
                canvas.scenery(draw, fill="#ff0000")
            assert pygame.transform.average_color(canvas.surface)[:3] == (255, 0, 0)
    assert calls == [(64, 36), (64, 48)]


def test_in_a_window_a_plain_fill_shows_until_the_scenery_is_made():
    allowed = threading.Event()

    def draw(canvas):
        allowed.wait(20)
        canvas.rect(canvas.visible, "#0000ff")

    def show(canvas):
        canvas.scenery(draw, fill="#ff0000")

    canvas = blank((64, 36), threaded=True)
    assert drawn(canvas, show) == b"\xff\0\0" * 64 * 36
    allowed.set()
    wait_for(lambda: drawn(canvas, show) == b"\0\0\xff" * 64 * 36)


def test_scenery_that_was_prepared_is_there_in_its_first_frame():
    scenery_cache.clear()
    canvas = blank((700, 360), threaded=True)
    with canvas.frame(), canvas.preparing():
        canvas.scenery(draw_world)
    wait_for(lambda: not scenery_cache.busy)
    shown = drawn(blank((700, 360), threaded=True), lambda canvas: canvas.scenery(draw_world))
    assert shown == drawn(blank((700, 360)), draw_world)


def test_a_gradient_passes_through_its_stops_and_a_glow_fades_to_nothing():
    canvas = blank()
    with canvas.frame():
        canvas.gradient(SHEET, ("#000000", "#ff0000", "#0000ff"), stops=(0.25, 0.5, 1))
        canvas.glow((200, 80), 60, "#00ff00")
    expected = {
        (639, 89): "#000000",
        (639, 180): "#ff0000",
        (0, 359): "#0000ff",
        (100, 40): "green",
        (129, 40): "black",
    }
    for pixel, colour in expected.items():
        assert tuple(canvas.surface.get_at(pixel)) == pytest.approx(tuple(Color(colour)), abs=6)


@pytest.mark.parametrize(("full", "steps", "count"), [(True, 60, 9), (False, 20, 5)])
def test_ambient_motion_is_less_in_software_and_stops_at_rest(full, steps, count):
    ambient = Ambient()
    ambient.full = full

    def times_in_a_second(resting):
        return len({ambient.advance(1 / 60, resting) or ambient.time for _tick in range(60)})

    times_in_a_second(False)
    assert (times_in_a_second(False), ambient.moving) == (pytest.approx(steps, abs=1), True)
    times_in_a_second(True)
    assert (times_in_a_second(True), ambient.moving, ambient.count(9)) == (1, False, count)
