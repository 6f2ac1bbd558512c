"""The standings between matches. After a result its points pop up, and the rows slide to their new places."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.club.party import Member, Party
from game.club.schedule import next_fixture, waiting_next
from game.club.standings import Place, standings
from game.core.controller import TICK
from game.core.language import _
from game.core.match import Side
from game.scenes.club.party.figures import draw_boost, member_look
from game.scenes.club.party.words import member_name, played_label
from game.table.figures.figure import draw_portrait
from game.table.figures.poses import Mood
from game.ui.dialog import draw_dialog
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.motion import ease_in_out, phase
from game.ui.gfx.text import measure
from game.ui.gfx.theme import AMBER, CREAM, DIM, GOOD, NIGHT, RAISED, box
from game.ui.widgets.basic import Custom, Widget
from game.ui.widgets.cards import draw_badge

CARD = FRect(812, 44, 420, 596)
ROWS = FRect(CARD.left + 12, CARD.top + 74, CARD.width - 24, 450)
TALLEST_ROW = 76
TWO_LINES = 48
"""The height that a row needs for a second line."""
SLIDE_AFTER, SLIDE_SECONDS = 0.5, 0.6
GAIN_SECONDS = 3.5


class ScoreTable:
    def __init__(self, party: Party) -> None:
        self._places = self._before = standings(party)
        self._age = GAIN_SECONDS
        self.show(party, animated=False)

    def show(self, party: Party, animated: bool) -> None:
        fixture = next_fixture(party)
        self._playing = fixture.members if fixture else ()
        self._waiting = waiting_next(party)
        if (places := standings(party)) != self._places:
            self._before, self._places = self._places, places
            self._age = 0 if animated else SLIDE_AFTER + SLIDE_SECONDS

    def update(self) -> None:
        self._age += TICK

    def widgets(self, choose: Callable[[Member], object]) -> list[Widget]:
        return [
            Custom(
                self._row(index), member_name(place.member), partial(choose, place.member), partial(self._draw, place)
            )
            for index, place in enumerate(self._places)
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_dialog(canvas, CARD, _("Standings"))

    def _row(self, index: float) -> FRect:
        pitch = min(TALLEST_ROW, ROWS.height // len(self._places))
        return FRect(ROWS.left, ROWS.top + pitch * index, ROWS.width, pitch - 5)

    def _draw(self, place: Place, canvas: Canvas, rect: FRect, focus: float) -> None:
        member = place.member
        earlier = next((each for each in self._before if each.member.id == member.id), None)
        gain = place.points - earlier.points if earlier and self._age < GAIN_SECONDS else 0
        if earlier:
            to_go = 1 - ease_in_out(phase(self._age, SLIDE_AFTER, SLIDE_SECONDS))
            rect = rect.move(0, (self._row(self._before.index(earlier)).top - rect.top) * to_go)
        ink = CREAM if member.present else DIM
        canvas.rect(rect, RAISED if member.id in self._playing else NIGHT, radius=14)
        canvas.rect(rect, radius=14, stroke=AMBER, width=3, alpha=focus)
        if any(each.played for each in self._places):
            canvas.text(
                str(place.rank), (rect.left + 22, rect.centery), 22, AMBER if place.rank == 1 else DIM, bold=True
            )
        mood, size = Mood.CHEER if gain else Mood.CALM, min(58, rect.height - 2)
        draw_portrait(canvas, member_look(member), (rect.left + 68, rect.centery), size, mood, lit=member.present)
        if member.boost:
            draw_boost(canvas, (rect.left + 88, rect.bottom - 14))
        canvas.text(str(place.points), (rect.right - 30, rect.centery), 28, ink, bold=True)
        left, right = rect.left + 104, self._draw_tag(canvas, member, gain, rect)
        two_lines = rect.height >= TWO_LINES
        at = left, rect.centery - 10 * two_lines
        canvas.text(member_name(member), at, 21, ink, bold=True, align="left", width=right - left, elide=True)
        if two_lines:
            canvas.text(played_label(place.played), (left, rect.centery + 13), 16, DIM, align="left")

    def _draw_tag(self, canvas: Canvas, member: Member, gain: int, row: FRect) -> float:
        """Returns where the room for the name ends."""
        right = row.right - 58
        if gain:
            words, fill = f"+{gain}", GOOD
        elif member.id in self._playing:
            draw_badge(canvas, Side(self._playing.index(member.id)), (right - 16, row.centery), 26)
            return right - 36
        elif member.id in self._waiting:
            words, fill = _("Get ready"), CREAM
        elif not member.present:
            words, fill = _("Has left"), DIM
        else:
            return right
        width = measure(words, 16, True) + 18
        tag = box((right - width / 2, row.centery), width, 26)
        canvas.rect(tag, fill, radius=13)
        canvas.text(words, tag.center, 16, NIGHT, bold=True)
        return tag.left - 6
