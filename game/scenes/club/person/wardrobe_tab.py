"""A person's rewards: those that can be put on or taken off, and how many stars the others take."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.club.person import Person
from game.club.rewards import REWARDS, Reward, put_on
from game.core.language import N_, _, ngettext
from game.scenes.club.person.tabs import grid
from game.scenes.people.rewards import draw_reward
from game.table.figures.cast import avatar
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import CREAM, DIM, GOOD, NIGHT, PANEL, RAISED
from game.ui.widgets.basic import Custom, Widget
from game.ui.widgets.cards import draw_card, draw_tick

CELLS = grid(4, 4)


class WardrobeTab:
    label = N_("Wardrobe")
    icon = "hat"

    def __init__(
        self, person: Person, stars: int, dress: Callable[[frozenset[str]], object], tell: Callable[[str], object]
    ) -> None:
        """`dress` is given the person's new outfit, and `tell` the reason why a reward cannot be put on."""
        self._person = person
        self._stars = stars
        self._dress = dress
        self._tell = tell

    def widgets(self) -> list[Widget]:
        return [
            Custom(cell, _(reward.name), partial(self._toggle, reward), partial(self._draw_reward, reward))
            for cell, reward in zip(CELLS, REWARDS, strict=True)
        ]

    def draw(self, canvas: Canvas, focused: Widget | None) -> None:
        """Its widgets are all that there is."""

    def _toggle(self, reward: Reward) -> None:
        outfit, short = self._person.outfit, reward.stars - self._stars
        if reward.id in outfit:
            self._dress(outfit - {reward.id})
        elif short <= 0:
            self._dress(put_on(outfit, reward))
        else:
            words = ngettext(
                "{count} more star on the Journey earns it.", "{count} more stars on the Journey earn it.", short
            )
            self._tell(words.format(count=short))

    def _draw_reward(self, reward: Reward, canvas: Canvas, rect: FRect, focus: float) -> None:
        earned, is_on = reward.stars <= self._stars, reward.id in self._person.outfit
        draw_card(canvas, rect, focus, fill=RAISED if earned else PANEL, radius=18)
        with canvas.placed(alpha=1 if earned else 0.45):
            draw_reward(canvas, reward, avatar(self._person.avatar), (rect.centerx, rect.top + 50), 88)
        name_at = rect.centerx, rect.bottom - 17
        canvas.text(_(reward.name), name_at, 18, CREAM if earned else DIM, bold=True, width=rect.width - 20)
        if is_on:
            canvas.rect(rect, radius=18, stroke=GOOD, width=3, alpha=1 - focus)
            draw_tick(canvas, (rect.right - 20, rect.top + 20), True, NIGHT)
        elif not earned:
            canvas.art("icons/lock", (rect.left + 22, rect.top + 21), 22)
            canvas.art("star", (rect.right - 20, rect.top + 20), 20)
            canvas.text(str(reward.stars), (rect.right - 33, rect.top + 21), 18, align="right")
