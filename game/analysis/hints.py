"""A hint: the best move that a search finds for what is at stake, and why."""

from collections.abc import Sequence
from concurrent.futures import CancelledError
from dataclasses import dataclass, replace
from typing import Any

from game.analysis.engine import AnyEngine
from game.analysis.explanations import Explainer, Explanation
from game.analysis.ideas import Remark, playbook_of
from game.analysis.live import LiveAnalysis
from game.analysis.reasons import Reason, counted_reason
from game.analysis.sight import BEGINNER, EXPERT
from game.analysis.stakes import Stake
from game.analysis.verdict import Verdict
from game.core.language import N_
from game.core.round import AnyRound
from game.core.rules import Result

HINT_SECONDS = 0.8
"""The longest pass of a hint's analysis. With those before it, a hint takes about a second at most."""
_LAST_RESORT = Remark(Reason(N_("Against best play you cannot win. This way nobody does.")))


@dataclass(frozen=True)
class Hint:
    move: Any
    explanation: Explanation
    outcome: Reason | None = None
    """What is proved of the move, if anything."""
    losing: bool = False
    """Whether even this move is proved to lose what is at stake."""
    caveat: Reason | None = None
    """Why the move lets the opponent score, where they were already threatening to."""


def settled_verdicts(engine: AnyEngine, analysis: LiveAnalysis) -> Sequence[Verdict[Any]]:
    """Take the analysis only as far as a hint needs. Raises `CancelledError` if it is cancelled first."""
    stake = Stake.of(analysis.played.rules, analysis.lead)
    while not analysis.done() and not _settles_hint(analysis.verdicts, stake):
        analysis.advance(engine)
    if not analysis.verdicts:
        raise CancelledError
    return analysis.verdicts


def _settles_hint(verdicts: Sequence[Verdict[Any]], stake: Stake) -> bool:
    """Whether every move is proved and, if the best one ends in a win, that is counted."""
    if not verdicts or not all(map(stake.is_proved, verdicts)):
        return False
    best = verdicts[0]
    return best.moves_to_win is not None or (best.proved is not None and best.proved.winner is None)


def hint_from(
    engine: AnyEngine, played: AnyRound, verdicts: Sequence[Verdict[Any]], lead: int | None, level: int = EXPERT
) -> Hint:
    """`level` is the one that the player is held to."""
    stake = Stake.of(played.rules, lead)
    seat = played.position.seat
    won = Result.won_by(seat)
    explainer = Explainer(played, verdicts, lead)
    if level <= BEGINNER and engine.hides_solution(played):
        move = next(verdict.move for verdict in verdicts if stake.result(verdict) is not won)
        explanation = explainer.virtue(move)
        return Hint(move, replace(explanation, line=explanation.line[:1]))
    best = verdicts[0]
    losing = stake.is_lost(best, seat) and stake.best_is_proved(verdicts, seat)
    if losing and best.proved is Result.BOTH_LOSE:
        # While the round goes on, the opponent may still slip.
        equals = (each for each in verdicts if each.proved is best.proved)
        best = next((each for each in equals if not played.play(each.move).outcome), best)
        if played.play(best.move).outcome:
            return Hint(best.move, Explanation(_LAST_RESORT, (best.move,)), Reason(N_("You both lose at once")), True)
    outcome: Reason | None
    if losing:
        outcome = _loss(played, best, stake)
    elif stake.result(best) is won:
        outcome = _win(played, best, stake)
    elif stake is Stake.MARGIN and best.margin_proved:
        outcome = _margin(best)
    else:
        outcome = _other_proof(played, verdicts, stake)
    return Hint(best.move, explainer.praise(best.move), outcome, losing, _caveat(played, best.move))


def _caveat(played: AnyRound, move: Any) -> Reason | None:
    playbook = playbook_of(played.rules)
    findings = playbook.findings(played, move).values()
    if any(finding.concedes and finding.replies for finding in findings) and playbook.threats(played):
        return Reason(N_("Your opponent can still score, but no defence looks better"))
    return None


def _win(played: AnyRound, best: Verdict[Any], stake: Stake) -> Reason:
    if stake is Stake.MATCH:
        ends = played.play(best.move).outcome
        return Reason(N_("Wins the match") if ends else N_("Forces a win of the match"))
    if best.moves_to_win is None:
        return Reason(N_("Forces a win"))
    return counted_reason("Wins in {count} move", "Wins in {count} moves", best.moves_to_win)


def _loss(played: AnyRound, best: Verdict[Any], stake: Stake) -> Reason:
    if best.proved is Result.BOTH_LOSE:
        return Reason(N_("With best play, both lose from here"))
    every_move_ends = all(played.play(move).outcome for move in played.legal_moves)
    if stake is Stake.MATCH:
        if every_move_ends:
            return Reason(N_("The match is lost, whatever you play"))
        return Reason(N_("The match is lost against best play, and this looks the best chance"))
    if every_move_ends:
        return Reason(N_("The round is lost, whatever you play"))
    return Reason(N_("The round is lost against best play, and this looks the best chance"))


def _margin(best: Verdict[Any]) -> Reason:
    points = round(best.margin or 0)
    if points > 0:
        return counted_reason(
            "With best play, you end the round {count} point ahead",
            "With best play, you end the round {count} points ahead",
            points,
        )
    if points < 0:
        return counted_reason(
            "With best play, you end the round {count} point behind",
            "With best play, you end the round {count} points behind",
            -points,
        )
    return Reason(N_("With best play, the round ends level"))


def _other_proof(played: AnyRound, verdicts: Sequence[Verdict[Any]], stake: Stake) -> Reason | None:
    best, *others = verdicts
    lost = Result.won_by(played.position.seat.other)
    result = stake.result(best)
    if others and all(stake.result(other) is lost for other in others):
        return Reason(N_("Every other move loses the match") if stake is Stake.MATCH else N_("Every other move loses"))
    if result is Result.BOTH_WIN:
        return Reason(N_("Keeps the shared win in reach"))
    if result is Result.DRAW:
        return Reason(N_("Holds the match to a draw") if stake is Stake.MATCH else N_("Holds the draw"))
    return None
