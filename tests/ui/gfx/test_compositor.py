"""A frame that is patched must be the frame that drawing everything would give."""

import math
from random import Random

import pygame
import pytest
from pygame import Surface

from game.bench.engines import random_round
from game.core.controller import TICK
from game.core.match import Match
from game.core.registry import TITLES
from game.ui.director import REST_AFTER
from game.ui.gfx import images
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.compositor import Compositor
from game.ui.gfx.draw_list import Blit
from game.ui.gfx.image_cache import BUDGET, ImageCache
from game.ui.gfx.theme import CREAM
from game.ui.widgets.cards import draw_card


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def drawn_plainly(blits, size):
    surface = Surface(size, 0, 32)
    for image, x, y, alpha, area, _transform in blits:
        surface.set_clip(area)
        image.set_alpha(alpha if alpha < 255 or image.get_masks()[3] else None)
        surface.blit(image, (x, y))
    return pixels(surface)


@pytest.mark.parametrize("game", TITLES)
def test_over_a_transition_a_last_move_and_its_celebration(driver, game):
    driver.resize((640, 400))
    played = random_round(TITLES[game].rules, Random(1))
    driver.draw()
    driver.app.push(table := driver.app.routes.match(Match((played.previous,), id="seed")))
    table.play(played.last_move)
    while driver.scene is table or driver.scene.age < 1.5:
        canvas = driver.draw()
        assert pixels(canvas.surface) == drawn_plainly(canvas._blits, (640, 400))
        driver.tick(3)


@pytest.mark.parametrize("patch_cost", [0, 5000])
def test_over_random_changes_to_a_pile(monkeypatch, patch_cost):
    monkeypatch.setattr("game.ui.gfx.compositor.RECT_COST", patch_cost)
    random, size = Random(0), (48, 48)
    ground, *sheets = (Surface(size, 0, 32), *(Surface((side, side), pygame.SRCALPHA) for side in (3, 5, 9, 20, 44)))
    for sheet in sheets:
        sheet.fill([random.randrange(60, 256) for _channel in range(4)])

    def any_blit():
        sheet, corner = random.choice(sheets), random.choices(range(-4, 44, 4), k=2)
        whole = sheet.get_rect(topleft=corner)
        area = random.choice([whole, whole, whole.clip(8, 8, 20, 30)])
        return Blit(sheet, *corner, random.choice([90, 255]), tuple(area))

    surface, pile = Surface(size, 0, 32), [any_blit() for _each in range(24)]
    compositor = Compositor(surface)
    for _frame in range(1500):
        # Mostly near the top, so that the bottom gets flattened.
        one, other = (-1 - int(len(pile) * random.random() ** 3) for _each in range(2))
        pile[one], pile[other] = random.choice(
            [(any_blit(), pile[other]), (pile[other], pile[one]), (pile[other], pile[other])]
        )
        blits = [Blit(ground, 0, 0, 255, (0, 0, *size)), *pile[: random.choice([22, 24, 24])]]
        compositor.draw(blits)
        assert pixels(surface) == drawn_plainly(blits, size)


@pytest.mark.parametrize("game", TITLES)
def test_what_is_recalled_is_what_would_be_drawn(driver, monkeypatch, game):
    driver.resize((640, 360))
    played = random_round(TITLES[game].rules, Random(1))
    driver.app.push(table := driver.app.routes.match(Match((played.history()[max(0, played.ply - 3)],))))
    for move in played.moves[-3:]:
        table.play(move)
        for _frame in range(12):
            driver.tick(2)
            recalled = pixels(driver.draw().surface), driver.texts()
            with monkeypatch.context() as patch:
                patch.setattr(Canvas, "recall", lambda _canvas, _key, draw: draw())
                assert (pixels(driver.draw().surface), driver.texts()) == recalled
            driver.draw()


@pytest.mark.parametrize("size", [(1280, 720), (1999, 1200)])
def test_shapes_drawn_without_their_unseen_middles_look_the_same(monkeypatch, size):
    drawn = []
    for worth in (1, math.inf):
        monkeypatch.setattr("game.ui.gfx.canvas_base.WORTH_SKIPPING", worth)
        canvas = Canvas(Surface(size, 0, 32))
        with canvas.frame():
            draw_card(canvas, pygame.FRect(32, 124, 220, 456), 0.7)
            canvas.circle((640, 360), 200, stroke=CREAM, width=9)
        drawn.append((len(canvas._blits), pixels(canvas.surface)))
    assert (drawn[0][0], drawn[1][0], drawn[0][1] == drawn[1][1]) == (14, 5, True)


@pytest.mark.parametrize(("size", "angle"), [((90, 112), 120), ((90, 112), 273), ((72, 90), 30), ((99, 90), 0)])
def test_a_pose_made_from_another_looks_like_one_made_afresh(size, angle):
    name = "konigsberg/walker-0-calm"
    posed, fresh = ImageCache(1).transformed(name, 0, (90, 112), size, angle), images.art_image(name, 0, *size, angle)
    assert posed.size == pytest.approx(fresh.size, abs=1)
    one, other = map(pygame.mask.from_surface, (posed, fresh))
    assert one.overlap_area(other, (0, 0)) > 0.96 * max(one.count(), other.count())


def test_a_snapshot_stays_whole_under_much_motion():
    surface, dot = Surface((48, 48), 0, 32), Surface((2, 2))
    surface.fill("red")
    compositor = Compositor(surface)
    snapshot, before = compositor.snapshot(), pixels(surface)
    still = [Blit(dot, x, 0, 255, (x, 0, 2, 2)) for x in range(20)]
    for alpha in (200, 100, 50):
        compositor.draw([*still, Blit(snapshot, 0, 0, alpha, (0, 0, 48, 48))])
    assert pixels(snapshot) == before


def test_a_screen_at_rest_is_not_drawn_again(driver):
    driver.choose("Settings")
    driver.tick(round((REST_AFTER + 1) / TICK))
    assert driver.draw().changed
    driver.tick(60)
    assert not driver.draw().changed


@pytest.mark.parametrize("shape", [(300, 200, 22, 2), (300, 40, 20, 0), (7, 90, 2, 3), (50, 50, 25, 1), (90, 1, 0, 0)])
def test_a_rectangle_made_from_its_corners_is_the_whole_one(shape):
    width, height, radius, margin = shape
    style = images.svg_style("#336699", "#ffffff" if margin else None, 2 * margin, 0)
    markup = f'<rect x="{margin}" y="{margin}" width="{width}" height="{height}" rx="{radius}" {style}/>'
    pair = images.rect_image(*shape, style), images.rasterise(markup, width + 2 * margin, height + 2 * margin)
    made, whole = (pygame.image.tobytes(image.premul_alpha(), "RGBA") for image in pair)
    assert max(abs(one - other) for one, other in zip(made, whole, strict=True)) <= 2


@pytest.mark.parametrize(("width", "height", "radius"), [(200, 200, 100), (201, 201, 101), (400, 131, 60)])
def test_a_large_shape_mirrored_from_one_corner_differs_only_in_its_antialiasing(width, height, radius):
    style = images.svg_style(None, "#ffffff", 6, 0)
    markup = f'<rect x="3" y="3" width="{width}" height="{height}" rx="{radius}" {style}/>'
    pair = images.rect_image(width, height, radius, 3, style), images.rasterise(markup, width + 6, height + 6)
    made, whole = (pygame.surfarray.array_alpha(image).astype(int) for image in pair)
    assert abs(made - whole).max() <= 255 // 5


def test_the_cache_drops_the_longest_unused_but_never_what_is_on_screen():
    made = []

    def make(name):
        made.append(name)
        return Surface((BUDGET // 4 // 3000, 990))

    cache = ImageCache(1280 * 720)
    for frame in ["a", "b", "c", "a", "d", "a", "b", "wxyz", "wxyz"]:
        cache.trim([cache.get(make, name) for name in frame])
    assert "".join(made) == "abcdbwxyz"


def test_an_enlarged_picture_is_painted_a_frame_before_it_reaches_the_window():
    window, red = Surface((8, 8)), Surface((4, 4))
    red.fill("red")
    output, blits = Compositor(window, 2), [Blit(red, 0, 0, 255, (0, 0, 4, 4))]
    assert not output.preload(blits)
    assert window.get_at((7, 7)) != red.get_at((0, 0))
    assert output.preload(blits)
    assert output.draw(blits)
    assert window.get_at((7, 7)) == red.get_at((0, 0))
    assert not output.draw(blits)
