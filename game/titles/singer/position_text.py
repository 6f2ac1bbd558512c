"""A position of Singer's Dash as text: the pillars, each singer and its microphones, the score, and who is to move."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.core.language import _
from game.core.position_fields import read_fields, read_seat, write_fields
from game.core.rules import Illegal, Score, Seat, Unreadable
from game.titles.singer.stage import FILES, MICROPHONES, PILLARS, WINNING_SCORE, Cell

EXAMPLE = "d4f6c1e8a3h5/d2+a2/h8/0-0/second"
CENTRE_PILLARS = 2
_CELLS = "(?:[a-h][1-8])*"


class Setup(NamedTuple):
    """What a text says, which need not be consistent. Each pair is by seat."""

    pillars: tuple[Cell, ...]
    singers: tuple[Cell | None, Cell | None]
    microphones: tuple[frozenset[Cell], frozenset[Cell]]
    score: Score
    seat: Seat

    def __str__(self) -> str:
        first, second = (
            f"{singer or ''}+{_write_cells(sorted(microphones))}".removesuffix("+")
            for singer, microphones in zip(self.singers, self.microphones, strict=True)
        )
        return write_fields(_write_cells(self.pillars), first, second, f"{self.score[0]}-{self.score[1]}", self.seat)

    @property
    def due(self) -> Seat | None:
        """Who must be to move, while the stage is still being set."""
        return None if all(self.singers) else Seat((len(self.pillars) + any(self.singers)) % 2)


def read_setup(text: str) -> Setup:
    """Raises `Unreadable`, or `Illegal` for an inconsistent position."""
    pillars, first, second, score, seat = read_fields(text, EXAMPLE)
    if not re.fullmatch(_CELLS, pillars):
        raise Unreadable(_("A position begins with the pillars' cells, like d4f6c1e8a3h5"))
    first_singer, first_microphones = _read_player(first)
    second_singer, second_microphones = _read_player(second)
    singers, microphones = (first_singer, second_singer), (first_microphones, second_microphones)
    if not (points := re.fullmatch("([0-9]{1,3})-([0-9]{1,3})", score)):
        raise Unreadable(_("Write the score like 2-1"))
    centre_first = tuple(sorted(_read_cells(pillars), key=lambda cell: not cell.in_centre))
    setup = Setup(centre_first, singers, microphones, (int(points[1]), int(points[2])), read_seat(seat))
    _check_pieces(setup)
    _check_pillars(setup.pillars)
    _check_progress(setup)
    return setup


def pillar_clash(pillars: Sequence[Cell], cell: Cell) -> str | None:
    """Why a pillar cannot stand there with the others, if it cannot."""
    for pillar in pillars:
        if pillar.file == cell.file or pillar.rank == cell.rank:
            return _("Pillars cannot share a row or a column")
        if abs(pillar.file - cell.file) == abs(pillar.rank - cell.rank) == 1:
            return _("Pillars cannot touch at a corner")
    return None


def _write_cells(cells: Iterable[Cell]) -> str:
    return "".join(map(str, cells))


def _read_cells(text: str) -> list[Cell]:
    cells = [Cell(FILES.index(file), int(rank) - 1) for file, rank in re.findall("(.)(.)", text)]
    _check_apart(cells)
    return cells


def _read_player(field: str) -> tuple[Cell | None, frozenset[Cell]]:
    if not (parts := re.fullmatch(rf"([a-h][1-8])?(?:\+({_CELLS}))?", field)):
        raise Unreadable(_("Write a singer's cell, then + and its microphones, like d2+a2b5"))
    return next(iter(_read_cells(parts[1] or "")), None), frozenset(_read_cells(parts[2] or ""))


def _check_apart(cells: Iterable[Cell]) -> None:
    taken = set()
    for cell in cells:
        if cell in taken:
            raise Illegal(_("Two things stand on {cell}").format(cell=cell))
        taken.add(cell)


def _check_pieces(setup: Setup) -> None:
    # A singer may stand over a microphone.
    _check_apart([*setup.pillars, *filter(None, setup.singers)])
    _check_apart([*setup.pillars, *setup.microphones[0], *setup.microphones[1]])
    if (most := max(map(len, setup.microphones))) > MICROPHONES:
        raise Illegal(_("A player has 6 microphones, not {count}").format(count=most))
    if len(setup.pillars) > PILLARS:
        raise Illegal(_("The game has 6 pillars, not {count}").format(count=len(setup.pillars)))


def _check_pillars(pillars: Sequence[Cell]) -> None:
    """Pillars never move, so the rules for placing them always hold. They also keep a singer from being walled in."""
    for index, cell in enumerate(pillars):
        cause = pillar_clash(pillars[:index], cell)
        if not (cell.in_centre or cell.mid_edge):
            cause = _("A pillar stands in the centre 4×4, or on the middle four cells of an edge")
        if cause:
            raise Illegal(_("Pillar {cell}: {cause}").format(cell=cell, cause=cause))
    if sum(cell.in_centre for cell in pillars) != min(len(pillars), CENTRE_PILLARS):
        raise Illegal(_("Two pillars stand in the centre 4×4, and the rest on the edges"))


def _check_progress(setup: Setup) -> None:
    if max(setup.score) > WINNING_SCORE or min(setup.score) == WINNING_SCORE:
        raise Illegal(_("The round ends when one player has 5 points"))
    first, second = setup.singers
    has_dashed = any(setup.microphones) or any(setup.score) or bool(first and not first.in_corner)
    if (first or second or has_dashed) and len(setup.pillars) < PILLARS:
        raise Illegal(_("Singers enter only after all 6 pillars (now {count})").format(count=len(setup.pillars)))
    if (second or has_dashed) and not (first and second):
        raise Illegal(_("Both singers must be on the stage"))
    if setup.due not in (None, setup.seat):
        raise Illegal(_("The stage is set in turns, so the other player is to move"))
