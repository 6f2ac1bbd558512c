"""Which ideas a person's moves followed and missed in their latest matches, when it mattered."""

from collections.abc import Mapping
from typing import NamedTuple

from game.storage.progress import Progress

MATCHES_KEPT = 20
"""Of each game. So an old weakness is forgotten once it is mended."""


class Habit(NamedTuple):
    followed: int = 0
    missed: int = 0


def habits(progress: Progress, game: str) -> dict[str, Habit]:
    """By the idea's id. An idea that never came up is left out."""
    totals: dict[str, Habit] = {}
    for _match_id, counts in _kept(progress, game):
        for idea, (followed, missed) in counts.items():
            so_far = totals.get(idea, Habit())
            totals[idea] = Habit(so_far.followed + followed, so_far.missed + missed)
    return totals


def note_habits(progress: Progress, game: str, match_id: str, counts: Mapping[str, Habit]) -> None:
    """A match counts once: a second look at it takes the place of the first."""
    if counts:
        matches = dict(_kept(progress, game)) | {match_id: dict(counts)}
        progress.keep(_name(game), list(matches.items())[-MATCHES_KEPT:])


def _kept(progress: Progress, game: str) -> list[tuple[str, dict[str, Habit]]]:
    """Oldest first."""
    matches: list[tuple[str, dict[str, Habit]]] = progress.value(_name(game), [])
    return matches


def _name(game: str) -> str:
    return f"habits {game}"
