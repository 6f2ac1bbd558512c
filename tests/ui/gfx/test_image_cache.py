from pygame import FRect, Rect, Surface, mask

from game.ui.gfx import image_cache
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.image_cache import ImageCache
from game.ui.gfx.live_canvas import STRIP_HEIGHT


def test_a_stretched_sprite_is_not_made_again_in_a_frame_that_is_over_budget(monkeypatch):
    monkeypatch.setattr(image_cache, "BUDGET", 0)
    cache = ImageCache(1280 * 720)
    stretched = cache.transformed("star", 0, (40, 40), (50, 30), 0)
    cache.trim([stretched])
    assert cache.transformed("star", 0, (40, 40), (50, 30), 0) is stretched


def test_a_large_plain_rectangle_is_filled_exactly_and_needs_no_large_image():
    canvas, area = Canvas(Surface((1280, 720), 0, 32)), Rect(100, 50, 1000, 613)
    with canvas.frame():
        canvas.rect(FRect(area), "#ffffff", alpha=0.5)
    grey = mask.from_threshold(canvas.surface, (128, 128, 128), (3, 3, 3))
    assert (grey.get_bounding_rects(), grey.count()) == ([area], area.width * area.height)
    assert max(blit.image.height for blit in canvas._blits) == STRIP_HEIGHT


def test_an_animation_keeps_its_images_when_those_in_use_fill_the_budget(monkeypatch):
    monkeypatch.setattr(image_cache, "BUDGET", 8 * 2**20)
    cache, made = ImageCache(1280 * 720), []

    def make(name, side):
        made.append(name)
        return Surface((side, side))

    for pose in "abcabc":
        cache.trim([cache.get(make, "dialog", 1500), cache.get(make, pose, 100)])
    assert made == ["dialog", "a", "b", "c"]
