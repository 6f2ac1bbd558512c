"""SDL's renderer, on Mesa's OpenGL in a virtual X server. It must draw what the compositor draws, or give way to it."""

from contextlib import closing
from pathlib import Path
from random import Random

import numpy as np
import pygame
import pytest
from pygame._sdl2 import sdl2

from game.bench.engines import random_round
from game.core.record import write_record
from game.core.registry import TITLES
from game.ui.gfx import gpu_check
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.renderer import GpuOutput
from tests.desktop import SCREEN, Desktop, Program, wait_for
from tests.driver import Driver
from tests.ui.gfx.test_scenery import draw_world

SIZE = (960, 540)
FAILURE = "The graphics card did not work"


@pytest.fixture(scope="module")
def desktop():
    with Desktop() as desktop, pytest.MonkeyPatch.context() as patch:
        pygame.display.quit()
        patch.setenv("DISPLAY", desktop.display)
        patch.setenv("SDL_VIDEODRIVER", "x11")
        patch.setenv("SDL_FRAMEBUFFER_ACCELERATION", "0")
        yield desktop
        pygame.display.quit()


@pytest.fixture
def driver(desktop):
    with closing(Driver(SIZE, speed=3.0, graphics="gpu")) as driver:
        assert driver.app.window.accelerated, "Mesa's OpenGL is needed: libgl1 and libgl1-mesa-dri"
        yield driver


def errors(one, other):
    """For each pixel, its largest difference in any channel."""
    first, second = (pygame.surfarray.array3d(surface).astype(int) for surface in (one, other))
    return np.abs(first - second).max(axis=2)


def by_both(driver):
    """The same moment of the program, drawn by the renderer and by the compositor."""
    window = driver.app.window
    on_gpu, canvas = driver.draw().surface, window.canvas
    window.canvas = Canvas(pygame.Surface(SIZE, 0, 32), window.ambient)
    in_software = driver.draw().surface
    window.canvas = canvas
    return on_gpu, in_software


def assert_alike(one, other):
    """The GPU turns and stretches art itself, by exact angles, so the edges of such art may differ."""
    assert errors(one, other).mean() < 2
    small = (pygame.transform.smoothscale_by(surface, 1 / 6) for surface in (one, other))
    assert (errors(*small) > 48).mean() < 0.001


def test_without_turned_art_every_pixel_is_the_compositors_to_within_rounding(driver):
    pictures = []
    for canvas in (driver.app.window.canvas, Canvas(pygame.Surface(SIZE, 0, 32))):
        with canvas.frame(), canvas.slid(30):
            canvas.scenery(draw_world)
            with canvas.clipped(pygame.FRect(-100, 200, 700, 300)):
                canvas.circle((500, 300), 200, "#ff0000", stroke="#ffffff", alpha=0.6)
                canvas.text("棋 Oddboard", (500, 210), 60)
            canvas.veil(0.3)
        pictures.append(canvas.surface)
    assert errors(*pictures).max() <= gpu_check.TOLERANCE


@pytest.mark.parametrize("game", TITLES)
def test_a_table_looks_the_same_at_rest_and_in_motion(driver, game):
    played = random_round(TITLES[game].rules, Random(1))
    table = driver.play(write_record(played.previous))
    driver.tick(30)
    assert_alike(*by_both(driver))
    table.play(played.last_move)
    for _frame in range(3):
        driver.tick(5)
        assert_alike(*by_both(driver))


def test_a_transition_starts_from_the_last_screen(driver):
    driver.tick(30)
    menu = driver.draw().surface
    driver.app.push(driver.app.routes.settings())
    assert errors(driver.draw().surface, menu).max() <= gpu_check.TOLERANCE
    driver.tick(30)
    assert_alike(*by_both(driver))


def test_mesas_software_opengl_is_not_chosen_unless_it_is_forced(driver, monkeypatch):
    assert "llvmpipe" in gpu_check.opengl_renderer()
    monkeypatch.setattr(gpu_check, "may_have_gpu", lambda: True)
    driver.app.change_settings(graphics="auto")
    assert (driver.app.window.accelerated, driver.shows(FAILURE)) == (False, False)


@pytest.mark.parametrize(("least_rate", "chosen"), [(1, True), (1e15, False)])
def test_a_driver_of_another_name_is_chosen_if_it_is_fast_enough(driver, monkeypatch, least_rate, chosen):
    monkeypatch.setattr(gpu_check, "may_have_gpu", lambda: True)
    monkeypatch.setattr(gpu_check, "opengl_renderer", lambda: "")
    monkeypatch.setattr(gpu_check, "FILL_LAYERS", 2)
    monkeypatch.setattr(gpu_check, "LEAST_FILL_RATE", least_rate)
    driver.app.change_settings(graphics="auto")
    assert driver.app.window.accelerated == chosen


def test_a_renderer_that_draws_the_test_picture_wrong_is_not_used_even_if_forced(driver, monkeypatch):
    driver.app.change_settings(graphics="software")
    upload = GpuOutput.upload
    monkeypatch.setattr(GpuOutput, "upload", lambda self, image: upload(self, pygame.transform.flip(image, 0, 1)))
    driver.app.change_settings(graphics="gpu")
    driver.tick(30)
    assert (driver.app.window.accelerated, driver.shows(FAILURE)) == (False, True)


@pytest.mark.parametrize("call", ["upload", "swap"])
def test_after_a_failure_in_mid_match_software_takes_over_and_the_match_goes_on(driver, monkeypatch, call):
    def fail(*_arguments):
        raise sdl2.error("The device was lost")

    window = driver.app.window
    driver.play("konigsberg DABFEIH")
    monkeypatch.setattr(GpuOutput, call, fail)
    driver.draw()
    window.show()
    driver.app.handle(pygame.event.get())
    driver.tick(30)
    assert (window.accelerated, window.visible, window.canvas.size, driver.shows(FAILURE)) == (False, True, SIZE, True)
    driver.type_move("GJIFBED")
    assert driver.record == "konigsberg DABFEIH GJIFBED"


def test_full_screen_outlasts_a_change_of_output(driver):
    def size():
        driver.app.handle(pygame.event.get())
        return driver.app.window.canvas.size

    driver.app.change_settings(fullscreen=True)
    wait_for(size, SCREEN)
    for graphics in ("software", "gpu"):
        driver.app.change_settings(graphics=graphics)
        wait_for(size, SCREEN)
        assert (driver.app.window.accelerated, driver.app.window.visible) == (graphics == "gpu", True)


def test_the_picture_comes_back_after_the_driver_has_lost_its_textures(driver):
    driver.tick(30)
    before, old = driver.draw().surface, driver.app.window.canvas
    driver.post(pygame.RENDER_DEVICE_RESET)
    assert driver.draw() is not old
    assert errors(driver.draw().surface, before).max() == 0


def test_the_real_program_is_played_and_resized_on_the_renderer(desktop, tmp_path):
    (tmp_path / "settings.json").write_text('{"speed": 3, "graphics": "gpu", "window": [160, 140, 640, 360, false]}')
    program = Program(desktop, tmp_path, "play", "konigsberg")
    try:
        assert "libGLX_mesa" in Path(f"/proc/{program.process.pid}/maps").read_text()
        desktop.type("/DABFEIH\r")
        wait_for(program.games, ["konigsberg DABFEIH"])
        desktop.run("xdotool", "windowsize", program.window, 800, 600)
        wait_for(lambda: program.picture().getbbox(), (0, 0, 800, 600))
        desktop.run("wmctrl", "-i", "-c", program.window)
        assert program.ending() == (0, "")
    finally:
        program.process.kill()
