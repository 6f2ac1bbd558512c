"""A hint: the best move that a search finds, and why."""

from dataclasses import dataclass
from typing import Any

from game.bots.engine import AnyEngine, Limits, Verdict
from game.core.language import _, ngettext
from game.core.round import AnyRound
from game.core.rules import Result

HINT_SECONDS = 1.0


@dataclass(frozen=True)
class Hint:
    move: Any
    reason: str
    """A few translated words, such as “Wins in 3”."""


def find_hint(engine: AnyEngine, played: AnyRound, limits: Limits, lead: int | None) -> Hint:
    best, *others = engine.rank(played, limits, lead)
    win = engine.winning_reason(played, best) or _win(played, best)
    reason = win or engine.reason(played, best) or _plain_reason(played, best, others)
    return Hint(best.move, reason)


def _win(played: AnyRound, best: Verdict[Any]) -> str | None:
    if best.proved is not Result.won_by(played.position.seat):
        return None
    if best.moves_to_win is None:
        return _("Forces a win")
    return ngettext("Wins in {count} move", "Wins in {count} moves", best.moves_to_win).format(count=best.moves_to_win)


def _plain_reason(played: AnyRound, best: Verdict[Any], others: list[Verdict[Any]]) -> str:
    """What can be said of a move in any game."""
    lost = Result.won_by(played.position.seat.other)
    if not others:
        return _("The only move")
    if best.proved is lost:
        return _("Best play beats every move, so try this one")
    if all(other.proved is lost for other in others):
        return _("Every other move loses")
    if best.proved is Result.BOTH_WIN:
        return _("Keeps the shared win in reach")
    if best.proved is Result.DRAW:
        return _("Holds the draw")
    return _("Looks best, as far as the search can see")
