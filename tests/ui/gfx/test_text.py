import pygame
import pytest
from pygame import Surface

from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import SMALLEST_TEXT


def written(text, scale=1, **how):
    canvas = Canvas(Surface((round(1280 * scale), round(720 * scale)), 0, 32))
    with canvas.frame():
        canvas.text(text, (640, 360), 24, **how)
    return canvas


@pytest.mark.parametrize("scale", [0.5, 1, 1.5])
@pytest.mark.parametrize("text", ["Königsberg, illicit WAVY", "尹卂 (Ejsoon) 的正位"])
def test_text_is_drawn_as_wide_as_it_is_measured(text, scale):
    assert written(text, scale).written[0].rect.width == pytest.approx(scale * measure(text, 24), rel=0.02)


@pytest.mark.parametrize("scale", [0.5625, 0.65, 0.9])
def test_text_at_a_size_between_whole_pixels_is_no_wider_than_it_is_measured(scale):
    text = "This move leaves your opponent no safe dash at all"
    assert 0.92 < written(text, scale).written[0].rect.width / (scale * measure(text, 24)) < 1.02


def test_a_line_shrinks_to_fit_before_it_is_cut():
    text = "The quick brown fox"
    shrunk, cut = (written(text, width=measure(text, 24) * share).written[0] for share in (0.8, 0.4))
    assert (shrunk.text, shrunk.size, shrunk.fits) == (text, 19, True)
    assert (cut.text[-1], cut.size, cut.fits) == ("…", SMALLEST_TEXT, False)


@pytest.mark.parametrize("control", ["\0", "\n", "\ud800", "\u202e"])
def test_what_cannot_be_printed_is_a_space(control):
    odd, plain = (pygame.image.tobytes(written(f"a{between}b").surface, "RGB") for between in (control, " "))
    assert odd == plain
