"""A person's record against each of the others and each animal that they have met, in all games together."""

from collections import defaultdict
from typing import NamedTuple

from pygame import FRect

from game.bots.levels import bot_name
from game.club.person import Person
from game.club.results import Rung, animal_met, rung_of
from game.core.language import N_, _
from game.core.match import BOT_LEVELS
from game.scenes.club.person.games_tab import record_in_words
from game.scenes.club.person.tabs import AREA, grid
from game.storage.people import People
from game.table.figures.cast import Look, animal, person_look
from game.table.figures.figure import draw_portrait
from game.table.figures.poses import Mood
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, BLUE, DIM, NIGHT, box
from game.ui.widgets.basic import Button, Widget
from game.ui.widgets.cards import draw_card

CELLS = grid(2, 5)


class Rival(NamedTuple):
    name: str
    look: Look
    rung: Rung


class RivalsTab:
    label = N_("Rivals")
    icon = "person"

    def __init__(self, people: People, person: Person) -> None:
        rivals = [*_other_people(people, person), *_animals(people, person)]
        rivals.sort(key=lambda rival: -sum(rival.rung))
        room = len(CELLS) - (len(rivals) > len(CELLS))
        self._pages = [rivals[start : start + room] for start in range(0, len(rivals), room)]
        """The one that is shown comes first."""

    def widgets(self) -> list[Widget]:
        return [Button(box(CELLS[-1].center, 200, 56), _("More"), self._turn_page)] if len(self._pages) > 1 else []

    def draw(self, canvas: Canvas, focused: Widget | None) -> None:
        if self._pages:
            for cell, rival in zip(CELLS, self._pages[0], strict=False):
                _draw_rival(canvas, cell, rival)
        else:
            draw_card(canvas, AREA)
            words = _("Your record against the animals and other people is kept here.")
            canvas.paragraph(words, AREA.inflate(-340, -40), 22, DIM, align="centre", middle=True)

    def _turn_page(self) -> None:
        self._pages.append(self._pages.pop(0))


def _other_people(people: People, person: Person) -> list[Rival]:
    records = people.progress(person.id).rivals()
    others = (other for other in people.everyone if other.id != person.id)
    return [Rival(other.label, person_look(other), records.get(other.id, Rung())) for other in others]


def _animals(people: People, person: Person) -> list[Rival]:
    met = defaultdict(list)
    for result in people.progress(person.id).results():
        met[animal_met(result)].append(result)
    return [Rival(bot_name(level), animal(level), rung_of(met[level])) for level in BOT_LEVELS if level in met]


def _draw_rival(canvas: Canvas, cell: FRect, rival: Rival) -> None:
    rung = rival.rung
    wins, losses = rung.all_wins, rung.losses
    draw_card(canvas, cell, radius=18)
    mood = Mood.GLOAT if losses > wins else Mood.WORRY if wins > losses else Mood.CALM
    draw_portrait(canvas, rival.look, (cell.left + 52, cell.centery), 78, mood)
    words = FRect(cell.left + 104, cell.top, cell.width - 122, cell.height)
    canvas.text(rival.name, (words.left, words.top + 27), 22, bold=True, align="left", width=words.w - 124, elide=True)
    outright = Rung(wins=wins, shared_wins=rung.shared_wins, draws=rung.draws, losses=losses)
    canvas.text(record_in_words(outright), (words.left, words.bottom - 22), 17, DIM, align="left", width=words.width)
    if rung != Rung():
        canvas.text(f"{wins} – {losses}", (words.right, words.top + 27), 26, bold=True, align="right", width=120)
    bar = FRect(words.left, words.centery, words.width, 8)
    canvas.rect(bar, BLUE if losses else NIGHT, radius=4)
    if wins:
        canvas.rect(FRect(bar.topleft, (bar.width * wins / (wins + losses), bar.height)), AMBER, radius=4)
