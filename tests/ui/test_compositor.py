"""A frame that is patched must be the frame that drawing everything would give."""

from random import Random

import pygame
import pytest
from pygame import Surface

from game.bots.bench import random_round
from game.core.match import Match
from game.core.registry import TITLES
from game.scenes.play import Play
from game.ui import images
from game.ui.compositor import Compositor, Stamp


def pixels(surface):
    return pygame.image.tobytes(surface, "RGB")


def drawn_plainly(stamps, size):
    surface = Surface(size, 0, 32)
    for image, x, y, alpha, clip in stamps:
        surface.set_clip(clip)
        image.set_alpha(alpha if alpha < 255 or image.get_masks()[3] else None)
        surface.blit(image, (x, y))
    return pixels(surface)


@pytest.mark.parametrize("game", TITLES)
def test_over_a_transition_a_last_move_and_its_celebration(driver, game):
    driver.app.window.resize((640, 400))
    played = random_round(TITLES[game].rules, Random(1))
    driver.draw()
    driver.app.push(table := Play(driver.app, Match((played.previous,), id="seed")))
    table.play(played.last_move)
    while driver.scene is table or driver.scene.age < 1.5:
        canvas = driver.draw()
        assert pixels(canvas.surface) == drawn_plainly(canvas._stamps, (640, 400))
        driver.tick(3)


def test_over_random_changes_to_a_pile():
    random, size = Random(0), (48, 48)
    ground, *sheets = (Surface(size, 0, 32), *(Surface((side, side), pygame.SRCALPHA) for side in (3, 5, 9, 20, 44)))
    for sheet in sheets:
        sheet.fill([random.randrange(60, 256) for _channel in range(4)])

    def any_stamp():
        clip = random.choice([None, None, (8, 8, 20, 30)])
        return Stamp(random.choice(sheets), *random.choices(range(-4, 44, 4), k=2), random.choice([90, 255]), clip)

    surface, pile = Surface(size, 0, 32), [any_stamp() for _each in range(24)]
    compositor = Compositor(surface)
    for _frame in range(1500):
        # Mostly near the top, so that the bottom gets flattened.
        one, other = (-1 - int(len(pile) * random.random() ** 3) for _each in range(2))
        pile[one], pile[other] = random.choice(
            [(any_stamp(), pile[other]), (pile[other], pile[one]), (pile[other], pile[other])]
        )
        stamps = [Stamp(ground, 0, 0, 255, None), *pile[: random.choice([22, 24, 24])]]
        compositor.present(stamps)
        assert pixels(surface) == drawn_plainly(stamps, size)


def test_a_screen_at_rest_is_not_drawn_again(driver):
    driver.choose("Settings")
    driver.tick(60)
    assert driver.draw().changed
    driver.tick(60)
    assert not driver.draw().changed


@pytest.mark.parametrize("shape", [(300, 200, 22, 2), (300, 40, 20, 0), (7, 90, 2, 3), (50, 50, 25, 1), (90, 1, 0, 0)])
def test_a_rectangle_made_from_its_corners_is_the_whole_one(shape):
    width, height, radius, margin = shape
    style = images.paint("#336699", "#ffffff" if margin else None, 2 * margin, 0)
    markup = f'<rect x="{margin}" y="{margin}" width="{width}" height="{height}" rx="{radius}" {style}/>'
    pair = images.rect_image(*shape, style), images.rasterise(markup, width + 2 * margin, height + 2 * margin)
    made, whole = (pygame.image.tobytes(image.premul_alpha(), "RGBA") for image in pair)
    assert max(abs(one - other) for one, other in zip(made, whole, strict=True)) <= 2


def test_the_cache_drops_the_longest_unused_but_never_what_is_on_screen():
    made = []

    def make(name):
        made.append(name)
        return Surface((images.BUDGET // 4 // 3000, 990))

    cache = images.ImageCache(1280 * 720)
    for frame in ["a", "b", "c", "a", "d", "a", "b", "wxyz", "wxyz"]:
        cache.trim([cache.get(make, name) for name in frame])
    assert "".join(made) == "abcdbwxyz"
