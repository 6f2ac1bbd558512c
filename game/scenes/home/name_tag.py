"""The name of the current person, beside their figure on the home screen. Pressing it asks who plays."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.club.person import Person
from game.core.language import _
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, NIGHT, RAISED
from game.ui.widgets.basic import Custom, Widget

TAG = FRect(252, 148, 152, 42)


def name_tag(person: Person, run: Callable[[], object]) -> Widget:
    return Custom(TAG, _("Change player"), run, partial(_draw, person.label))


def _draw(name: str, canvas: Canvas, rect: FRect, focus: float) -> None:
    radius, ink = rect.height / 2, AMBER if focus > 0.5 else CREAM
    canvas.halo(rect, AMBER, radius=radius, spread=12, alpha=0.5 * focus)
    canvas.rect(rect, NIGHT, radius=radius, stroke=RAISED, width=3)
    canvas.rect(rect, radius=radius, stroke=AMBER, width=3, alpha=focus)
    canvas.text(name, (rect.centerx - 10, rect.centery), 20, ink, bold=True, width=rect.width - 52, elide=True)
    x, y = rect.right - 22, rect.centery + 1
    canvas.line([(x - 6, y - 3), (x, y + 3), (x + 6, y - 3)], ink, 3)
