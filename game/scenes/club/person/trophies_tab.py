"""A person's trophies: those won, and how near the others are."""

from collections.abc import Iterable

from pygame import FRect

from game.club.trophies import Deeds, Trophy, trophies
from game.core.language import N_, _
from game.core.registry import TITLES
from game.scenes.club.person.tabs import grid
from game.scenes.learn.shelf import Shelf
from game.storage.progress import Kind, Progress
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.theme import AMBER, CREAM, DIM, GOOD, NIGHT, PANEL, RAISED, SIDE_SHADES, box
from game.ui.widgets.basic import Widget
from game.ui.widgets.cards import draw_card, draw_tick

CELLS = grid(4, 3)


class TrophiesTab:
    label = N_("Trophies")
    icon = "trophy"

    def __init__(self, progress: Progress, shelves: Iterable[Shelf], parties_won: int) -> None:
        ratings = (step.rating for game in TITLES for step in progress.history(game))
        deeds = Deeds(
            progress.results(),
            TITLES,
            settled=any(not rating.provisional for rating in ratings),
            courses=sum(bool(shelf.lessons()) and all(map(shelf.is_done, shelf.lessons())) for shelf in shelves),
            puzzles=len(progress.keys(Kind.PUZZLE)),
            daily_puzzles=progress.keys(Kind.DAILY),
            parties=parties_won,
        )
        self.trophies = trophies(deeds)

    def widgets(self) -> list[Widget]:
        return []

    def draw(self, canvas: Canvas, focused: Widget | None) -> None:
        for cell, trophy in zip(CELLS, self.trophies, strict=True):
            _draw_trophy(canvas, cell, trophy)


def _draw_trophy(canvas: Canvas, cell: FRect, trophy: Trophy) -> None:
    draw_card(canvas, cell, fill=RAISED if trophy.earned else PANEL, radius=18)
    medal = cell.centerx, cell.top + 48
    if trophy.earned:
        canvas.glow(medal, 60, AMBER, alpha=0.45)
        canvas.circle(medal, 36, SIDE_SHADES[0].dark, stroke=AMBER, width=5)
        draw_tick(canvas, (cell.right - 20, cell.top + 20), True, NIGHT)
    else:
        canvas.circle(medal, 36, NIGHT, stroke=RAISED, width=3)
    canvas.art(f"icons/{trophy.icon}", medal, 44, alpha=1 if trophy.earned else 0.3)
    ink = CREAM if trophy.earned else DIM
    canvas.text(_(trophy.name), (cell.centerx, cell.top + 104), 20, ink, bold=True, width=cell.width - 20)
    goal = FRect(cell.left + 10, cell.top + 120, cell.width - 20, 46)
    canvas.paragraph(_(trophy.goal), goal, 16, ink, align="centre")
    if trophy.done and not trophy.earned:
        canvas.text(f"{trophy.done}/{trophy.needed}", (cell.right - 12, cell.top + 20), 16, DIM, align="right")
        bar = box((cell.right - 36, cell.top + 37), 48, 6)
        canvas.rect(bar, NIGHT, radius=3)
        canvas.rect(FRect(bar.topleft, (bar.width * trophy.done / trophy.needed, bar.height)), GOOD, radius=3)
