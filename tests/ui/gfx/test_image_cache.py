from game.ui.gfx import image_cache
from game.ui.gfx.image_cache import ImageCache


def test_a_stretched_sprite_is_not_made_again_in_a_frame_that_is_over_budget(monkeypatch):
    monkeypatch.setattr(image_cache, "BUDGET", 0)
    cache = ImageCache(1280 * 720)
    stretched = cache.transformed("star", 0, (40, 40), (50, 30), 0)
    cache.trim([stretched])
    assert cache.transformed("star", 0, (40, 40), (50, 30), 0) is stretched
