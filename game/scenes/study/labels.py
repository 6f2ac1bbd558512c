"""Verdicts and grades in a few characters."""

from collections.abc import Sequence
from typing import Any

from game.analysis.grades import Grade
from game.analysis.stakes import Stake, lead_of
from game.analysis.verdict import Verdict
from game.core.language import N_, _
from game.core.match import Match
from game.core.rules import Result, Seat
from game.table.marks import Tone
from game.table.values import Basis, Value
from game.ui.gfx.theme import BAD, CREAM

GRADE_NAMES = {
    Grade.BEST: N_("Best"),
    Grade.INACCURACY: N_("Inaccuracy"),
    Grade.MISTAKE: N_("Mistake"),
    Grade.BLUNDER: N_("Blunder"),
}
SIGNS = {Grade.INACCURACY: "?!", Grade.MISTAKE: "?", Grade.BLUNDER: "??"}
SIGN_COLOURS = {Grade.INACCURACY: CREAM, Grade.MISTAKE: "#ffc9a3", Grade.BLUNDER: BAD}
ABOUT_EVEN = 0.2
"""The standings within this of 0."""


def values_of(verdicts: Sequence[Verdict[Any]], match: Match) -> dict[Any, Value]:
    """For the side to move, in what is at stake. A margin includes earlier rounds and any head start."""
    seat, stake = match.round.position.seat, Stake.of(match.rules, match.lead)
    lead = lead_of(seat, match.carried) or 0
    widest = max((verdict.margin for verdict in verdicts if verdict.margin is not None), default=0)
    values = {}
    for verdict in verdicts:
        if result := stake.result(verdict):
            values[verdict.move] = _result(result, seat, verdict.moves_to_win if stake is Stake.ROUND else None)
        elif verdict.margin is None:
            values[verdict.move] = _estimate(verdict.standing)
        else:
            values[verdict.move] = _margin(verdict.margin + lead, verdict.margin_proved, widest - verdict.margin)
    return values


def _result(result: Result, seat: Seat, moves_to_win: int | None) -> Value:
    if result.winner is seat:
        text = _("Wins in {count}").format(count=moves_to_win) if moves_to_win else _("Wins")
        return Value(text, Tone.GOOD, Basis.RESULT, _("W"))
    if result.winner is not None:
        text = _("Loses in {count}").format(count=moves_to_win) if moves_to_win else _("Loses")
        return Value(text, Tone.BAD, Basis.RESULT, _("L"))
    if result is Result.BOTH_LOSE:
        return Value(_("Both lose"), Tone.BAD, Basis.RESULT)
    if result is Result.BOTH_WIN:
        return Value(_("Both win"), Tone.NEUTRAL, Basis.RESULT)
    return Value(_("Draws"), Tone.NEUTRAL, Basis.RESULT, "=")


def _estimate(standing: float) -> Value:
    if abs(standing) < ABOUT_EVEN:
        return Value(_("Unclear"), Tone.NEUTRAL, Basis.ESTIMATE, "?")
    if standing > 0:
        return Value(_("Looks good"), Tone.GOOD, Basis.ESTIMATE, _("Good?"))
    return Value(_("Looks bad"), Tone.BAD, Basis.ESTIMATE, _("Bad?"))


def _margin(points: float, proved: bool, points_lost: float) -> Value:
    """Its colour compares it with the best move, since in a poor position every number is negative."""
    tone = Tone.GOOD if points_lost < 0.25 else Tone.NEUTRAL if points_lost < 1 else Tone.BAD
    if not proved:
        guess = _signed(points, 1)
        return Value(_("About {points}").format(points=guess), tone, Basis.ESTIMATE, guess)
    words = _("Ends {points}") if round(points) else _("Ends level")
    return Value(words.format(points=_signed(points, 0)), tone, Basis.MARGIN, _signed(points, 0))


def _signed(number: float, places: int) -> str:
    if round(number, places) == 0:
        return f"{0:.{places}f}"
    return f"{number:+.{places}f}".replace("-", "−")
