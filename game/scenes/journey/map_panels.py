"""What lies over a map: the chapter's sign, the stars and rewards, and the card of a stop."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect, Vector2

from game.bots.levels import bot_name
from game.club.rewards import Reward, next_reward
from game.core.language import _, ngettext
from game.core.registry import TITLES
from game.learn.journey import STARS, Chapter, Stop
from game.scenes.journey.map_stops import kind_icon
from game.scenes.people.rewards import draw_reward
from game.table.figures.cast import Look, animal
from game.table.figures.figure import draw_portrait
from game.table.poster import draw_poster, poster_of
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, CREAM, DIM, GOOD, NIGHT, RAISED
from game.ui.input.actions import do_nothing
from game.ui.widgets.basic import Button, row_of
from game.ui.widgets.cards import draw_card

SIGN = FRect(16, 14, 424, 70)
ARROWS = {-1: FRect(SIGN.left + 10, 25, 44, 50), 1: FRect(SIGN.right - 54, 25, 44, 50)}
PURSE = FRect(944, 14, 320, 70)
TOTAL_STAR = Vector2(PURSE.left + 32, PURSE.centery)
GIFT = FRect(456, 14, 472, 70)
GIFT_PICTURE = Vector2(GIFT.left + 44, GIFT.centery)
PUT_ON = FRect(GIFT.right - 156, 25, 144, 50)
CARD = FRect(150, 580, 980, 126)
PLAY = FRect(CARD.right - 172, CARD.top + 28, 154, 72)
WORDS = FRect(CARD.left + 22, CARD.top + 8, PLAY.left - CARD.left - 38, CARD.height - 16)
NEW_GAME = FRect(CARD.left + 14, CARD.bottom - 142, 153, 130)
"""A poster, which stands out above the card."""


@dataclass
class WalkingButton(Button):
    """While it has the focus, left and right walk along the trail."""

    walk: Callable[[int], object] = do_nothing

    def nudge(self, step: int) -> bool:
        self.walk(step)
        return True


def draw_sign(canvas: Canvas, chapter: Chapter, chapters: int, stars: int) -> None:
    draw_card(canvas, SIGN)
    canvas.text(str(chapter.name), (SIGN.centerx, SIGN.top + 24), 28, bold=True, width=SIGN.width - 124)
    which = _("Chapter {number} of {count}").format(number=chapter.number, count=chapters)
    canvas.text(which, (SIGN.centerx + 14, SIGN.top + 53), 17, DIM, align="right")
    canvas.art("star", (SIGN.centerx + 38, SIGN.top + 52), 18)
    canvas.text(f"{stars}/{STARS * len(chapter.stops)}", (SIGN.centerx + 51, SIGN.top + 53), 17, DIM, align="left")


def draw_arrow(way: int, closed: bool, canvas: Canvas, rect: FRect, focus: float) -> None:
    Button(rect, "", do_nothing).draw(canvas, focus)
    x, y = rect.centerx, rect.centery - 3
    canvas.line([(x - 4 * way, y - 9), (x + 5 * way, y), (x - 4 * way, y + 9)], NIGHT if focus > 0.5 else CREAM, 4)
    if closed:
        canvas.art("icons/lock", (rect.right - 3, rect.bottom - 8), 22)


def draw_signpost(canvas: Canvas, words: str) -> None:
    """A tag under the arrow that leads to the next chapter."""
    x, top = ARROWS[1].centerx, SIGN.bottom + 18
    tag = FRect(0, top, measure(words, 20, True) + 32, 40)
    tag.left = max(SIGN.left, SIGN.right - tag.width)
    canvas.polygon([(x - 11, top + 1), (x, top - 13), (x + 11, top + 1)], GOOD, stroke=NIGHT)
    canvas.rect(tag, GOOD, radius=14, stroke=NIGHT)
    canvas.text(words, tag.center, 20, NIGHT, bold=True)


def draw_purse(total: int, look: Look, canvas: Canvas, rect: FRect, focus: float) -> None:
    """All the person's stars, and the next thing that stars will earn."""
    draw_card(canvas, rect, focus)
    canvas.art("star", TOTAL_STAR, 38)
    canvas.text(str(total), (rect.left + 80, rect.centery), 30, bold=True, width=52)
    left, reward = rect.left + 114, next_reward(total)
    if not reward:
        canvas.text(_("Wardrobe"), (left + 66, rect.centery), 20, bold=True, width=130)
        canvas.art("icons/hat", (rect.right - 40, rect.centery), 48)
        return
    bar = FRect(left, rect.top + 42, 72, 12)
    canvas.text(_(reward.name), (left, rect.top + 23), 17, bold=True, align="left", width=138)
    canvas.rect(bar, NIGHT, radius=6)
    canvas.rect(FRect(bar.topleft, (bar.width * total / reward.stars, bar.height)), GOOD, radius=6)
    canvas.art("star", (bar.right + 16, bar.centery - 1), 17)
    canvas.text(str(reward.stars), (bar.right + 28, bar.centery), 17, DIM, align="left")
    draw_reward(canvas, reward, look, (rect.right - 36, rect.centery), 60)


def draw_gift(canvas: Canvas, reward: Reward, look: Look) -> None:
    draw_card(canvas, GIFT, 1, fill=RAISED, accent=GOOD)
    draw_reward(canvas, reward, look, GIFT_PICTURE, 60)
    canvas.text(_("Your stars have earned"), (GIFT.left + 86, GIFT.top + 21), 17, GOOD, align="left", width=220)
    canvas.text(_(reward.name), (GIFT.left + 86, GIFT.top + 46), 24, bold=True, align="left", width=220)


def draw_stop_card(canvas: Canvas, stop: Stop, stars: frozenset[int]) -> None:
    draw_card(canvas, CARD)
    about = f"{_(TITLES[stop.game].rules.name)} · {stop.kind.label}"
    about_width, y = measure(about, 17), WORDS.top + 16
    canvas.text(str(stop.title), (WORDS.left, y), 26, bold=True, align="left", width=WORDS.width - about_width - 50)
    canvas.text(about, (WORDS.right, y), 17, DIM, align="right")
    canvas.art(kind_icon(stop), (WORDS.right - about_width - 18, y), 24)
    canvas.paragraph(str(stop.story), FRect(WORDS.left, WORDS.top + 33, WORDS.width, 48), 18, middle=True)
    for index, cell in enumerate(row_of(STARS, FRect(WORDS.left, WORDS.bottom - 26, WORDS.width, 24), 6)):
        canvas.art("star" if index in stars else "star-hollow", (cell.left + 11, cell.centery - 1), 23)
        goal = str(stop.goals[index])
        canvas.text(goal, (cell.left + 28, cell.centery), 18, AMBER, bold=True, align="left", width=cell.width - 28)


def draw_closed_card(canvas: Canvas, before: Chapter, stars_short: int) -> None:
    """The two ways to open the chapter that follows `before`."""
    draw_card(canvas, CARD)
    canvas.art("icons/lock", (WORDS.left + 40, WORDS.centery), 72)
    left, width = WORDS.left + 100, WORDS.width - 100
    beat = _("Beat {animal} to open this chapter").format(animal=bot_name(before.number))
    at_once = _("You may go straight to the last stop of {chapter}.").format(chapter=before.name)
    stars = ngettext(
        "Or earn {count} more star, at any stop.", "Or earn {count} more stars, at any stops.", stars_short
    )
    canvas.text(beat, (left, WORDS.top + 22), 28, bold=True, align="left", width=width)
    canvas.text(at_once, (left, WORDS.top + 60), 18, align="left", width=width)
    canvas.text(stars.format(count=stars_short), (left, WORDS.top + 88), 18, AMBER, align="left", width=width)


def draw_next_chapter_card(canvas: Canvas, chapter: Chapter, new_game: str | None) -> None:
    """Its animal calls the player on, beside the poster of any new game."""
    draw_card(canvas, CARD, 1, fill=RAISED, accent=GOOD)
    left, heading = WORDS.left, _("Next: {chapter}").format(chapter=chapter.name)
    if new_game:
        canvas.rect(NEW_GAME.inflate(10, 10), poster_of(new_game).tint, radius=16, stroke=NIGHT, width=3)
        draw_poster(canvas, new_game, NEW_GAME, canvas.ambient.time)
        left = NEW_GAME.right + 18
        heading = _("Next, a new game: {game}").format(game=_(TITLES[new_game].rules.name))
    draw_portrait(canvas, animal(chapter.number), (left + 42, WORDS.centery + 12), 80)
    words = FRect(left + 98, WORDS.top + 44, WORDS.right - left - 98, 60)
    canvas.text(heading, (words.left, WORDS.top + 22), 26, GOOD, bold=True, align="left", width=words.width)
    canvas.paragraph(str(chapter.greeting), words, 19, middle=True)
