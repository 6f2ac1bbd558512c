"""The clouds that lie over a closed chapter, and part when it is first entered; and the words in its sky."""

from pygame import FRect

from game.core.language import _
from game.learn.journey import Chapter
from game.scenes.journey.lands import Land, Prop
from game.scenes.journey.props import placed, styled
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import ease_in, overshoot, phase
from game.ui.gfx.theme import AMBER, NIGHT, SHEET

OPENING_SECONDS = 2.8
CLOUDS = ((110, 330), (400, 250), (250, 560), (560, 470), (790, 330), (900, 590), (1230, 560))
CLOUD_SCALE = 3
CLOUD_BOUNDS = FRect(-200, -160, 400, 166)


def draw_clouds(canvas: Canvas, land: Land, parted: float = 0) -> None:
    """`parted` is from 0 to 1."""
    canvas.veil(0.35 * (1 - parted))
    markup = styled(placed(land, Prop("cloud", 0, 0, CLOUD_SCALE)))
    for x, y in CLOUDS:
        way = 1 if x > SHEET.centerx else -1
        with canvas.placed((x + way * 700 * ease_in(parted), y)):
            canvas.svg(markup, CLOUD_BOUNDS, alpha=0.85 * (1 - parted**3))


def draw_opening(canvas: Canvas, land: Land, chapter: Chapter, seconds: float, still: bool) -> None:
    """The clouds part, and the chapter's name stands in the sky."""
    if not still:
        draw_clouds(canvas, land, phase(seconds, 0.2, 1.4))
    _draw_headline(canvas, _("Chapter {number}").format(number=chapter.number), str(chapter.name), seconds, still)


def draw_closing(canvas: Canvas, chapter: Chapter, seconds: float, still: bool) -> None:
    _draw_headline(canvas, str(chapter.name), _("Chapter complete!"), seconds, still)


def _draw_headline(canvas: Canvas, small: str, large: str, seconds: float, still: bool) -> None:
    zoom = 1 if still else 0.5 + 0.5 * overshoot(phase(seconds, 0, 0.4))
    with canvas.placed((SHEET.centerx, 220), alpha=1 - phase(seconds, OPENING_SECONDS - 0.4, 0.4)):
        canvas.glow((0, -14), 460, NIGHT, stretch=(1, 0.26), alpha=0.6)
        canvas.text(small, (0, -58), 30, AMBER, bold=True, outline=NIGHT)
        canvas.text(large, (0, 0), 72, bold=True, outline=NIGHT, width=1100, zoom=zoom)
