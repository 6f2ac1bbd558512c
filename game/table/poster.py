"""What stands for a title away from its table. The menu needs no more of a title's view than this."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.core import language
from game.core.language import _
from game.core.registry import TITLES
from game.core.rules import AnyRules
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import Colour

POSTER_AREA = FRect(0, 0, 264, 224)


class Poster(NamedTuple):
    """A title's `view/poster.py` exports one as `POSTER`."""

    tint: Colour
    tagline: str
    """Untranslated."""
    draw: Callable[[Canvas, float], None]
    """Draws a looping picture inside `POSTER_AREA`, at a time given in seconds."""
    emblem: str = "icons/play"
    """The art that stands for the game where there is no room for the picture."""


def poster_of(game: str) -> Poster:
    poster: Poster = TITLES[game].part("view.poster", "POSTER")
    return poster


def draw_poster(canvas: Canvas, game: str, rect: FRect, seconds: float = 0) -> None:
    with canvas.fitted(POSTER_AREA, rect):
        poster_of(game).draw(canvas, seconds)


def other_name(rules: AnyRules) -> str:
    """The game's name in the script that the player is not reading."""
    name = language.catalog("zh-Hant" if language.current() == "en" else "en").gettext(rules.name)
    return "" if name == _(rules.name) else name
