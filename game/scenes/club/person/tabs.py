"""What the tabs of a person's page have in common."""

from typing import Protocol

from pygame import FRect

from game.ui.gfx.canvas import Canvas
from game.ui.widgets.basic import Widget, row_of

AREA = FRect(348, 100, 900, 548)
GAP = 12


class Tab(Protocol):
    label: str
    """Untranslated."""
    icon: str

    def widgets(self) -> list[Widget]: ...

    def draw(self, canvas: Canvas, focused: Widget | None) -> None: ...


def grid(columns: int, rows: int) -> list[FRect]:
    """`AREA` in equal cells, row by row."""
    pitch = (AREA.height + GAP) / rows
    lines = (FRect(AREA.left, AREA.top + row * pitch, AREA.width, pitch - GAP) for row in range(rows))
    return [cell for line in lines for cell in row_of(columns, line, GAP)]
