"""The ideas behind a puzzle's solution. They need no search, since every other move is known to fail."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

from game.analysis.explanations import Explanation
from game.analysis.ideas import Findings, Idea, Remark, follows, merit, plain_gain, playbook_of
from game.analysis.reasons import Reason
from game.core.language import N_
from game.core.round import AnyRound, Round
from game.learn.puzzles import Puzzle

_LAST_MOVE = Reason(N_("Your last move"))
_BEFORE_REPLY = Reason(N_("Before the reply, your move"))
_WINS = Remark(Reason(N_("This move wins the round.")))
_DEEP = Remark(Reason(N_("Only that move wins in time. Its point comes later.")))


def telling_ideas(played: AnyRound, move: Any) -> list[Idea[Any]]:
    """The ideas that the move follows, and that the most tempting other move does not. The best fitting is first."""
    playbook = playbook_of(played.rules)
    found = playbook.findings(played, move)
    others = [playbook.findings(played, other) for other in played.legal_moves if other != move]
    followed = (idea for idea in found if follows(found, idea))
    telling = [idea for idea in followed if others and not follows(_most_tempting(others, idea), idea)]

    def fit(idea: Idea[Any]) -> float:
        return idea.weight * max(found[idea].size, 1) * sum(not follows(other, idea) for other in others)

    return sorted(telling, key=fit, reverse=True)


def is_typical(puzzle: Puzzle) -> bool:
    """Whether its idea fits its first move best, and is not outshone by a plain gain."""
    start, move = puzzle.start, puzzle.solution[0]
    best = next(iter(telling_ideas(start, move)), None)
    if best is None or best.id != puzzle.idea:
        return False
    return best.plain or not plain_gain(playbook_of(start.rules).findings(start, move))


def explain_right(puzzle: Puzzle, played: AnyRound, move: Any, replies: Sequence[Any]) -> Explanation:
    """Why a move is right. It tells nothing of the moves that are still to be found."""
    playbook = playbook_of(played.rules)
    found, line = playbook.findings(played, move), (move, *replies)
    gains = [idea for idea, finding in found.items() if finding.follows and finding.size]
    gains.sort(key=lambda idea: -idea.weight * found[idea].size)
    if puzzle.moves_left(played) == 1:
        # A move that wins is explained by what it gains, not by what it avoids.
        ideas, plain = gains[:1], _WINS
    else:
        telling = sorted(telling_ideas(played, move), key=lambda idea: idea.id != puzzle.idea)
        ideas, plain = telling or gains, _DEEP
    if not ideas:
        return Explanation(plain, line)
    scoring = plain_gain(found)
    gain = found[scoring].remark if scoring and not ideas[0].plain else None
    # The sentence is read after the replies, which may have changed a count that it gives.
    is_outdated = reduce(Round.play, line, played).score != played.play(move).score
    subject = _BEFORE_REPLY if is_outdated and puzzle.moves_left(played) > 1 else _LAST_MOVE
    return Explanation(found[ideas[0]].remark, line, ideas[0], subject=subject, gain=gain)


def explain_wrong(puzzle: Puzzle, played: AnyRound, move: Any, refutation: Sequence[Any]) -> Explanation | None:
    """A fault of the move itself that the solution's move is free of. It never speaks of that move."""
    playbook = playbook_of(played.rules)
    right = puzzle.solution[played.ply - puzzle.start.ply]
    found, better = playbook.findings(played, move), playbook.findings(played, right)

    def punished(idea: Idea[Any]) -> bool:
        return bool(refutation) and found[idea].replies[:1] == tuple(refutation[:1])

    faults = [idea for idea in found if not found[idea].follows and (idea not in better or better[idea].follows)]
    faults = [idea for idea in faults if punished(idea) or follows(better, idea)]
    if not faults:
        return None
    idea = max(faults, key=lambda idea: (punished(idea), idea.weight * found[idea].size))
    return Explanation(found[idea].remark, (move, *(found[idea].replies or refutation)), idea, follows=False)


def explain_refutation(tried: AnyRound, refutation: Sequence[Any]) -> Explanation:
    """For a wrong try that breaks no idea: the score at the round's end, or else that the reply refutes it."""
    player, end = tried.history()[-2].position.seat, tried
    replies = []
    for move in refutation:
        if end.to_move is not player:
            replies.append(end.rules.write(move))
        end = end.play(move)
    score = {"own": end.score[player], "other": end.score[player.other]}
    if end.rules.rounds > 1 and end.outcome:
        reason = Reason(N_("{move} lets the round end with {own} for you and {other} for {opponent}."), score)
    elif end.rules.rounds > 1:
        reason = Reason(N_("{move} lets {opponent} reply so that you cannot win in time."))
    elif replies:
        reason = Reason(N_("{move} fails, since {opponent} replies “{reply}”."), {"reply": " ".join(replies)})
    else:
        reason = Reason(N_("{move} lets the round end too soon."))
    return Explanation(Remark(reason), (tried.last_move, *refutation), follows=False)


def _most_tempting(moves: list[Findings], unknown: Idea[Any]) -> Findings:
    """To someone who knows every idea but that one."""
    return max(moves, key=lambda findings: merit({idea: each for idea, each in findings.items() if idea != unknown}))
