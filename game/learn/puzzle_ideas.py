"""The ideas behind a puzzle's solution. They need no search, since every other move is known to fail."""

from typing import Any

from game.analysis.explanations import Explainer, Explanation
from game.analysis.ideas import Findings, Idea, follows, merit, playbook_of
from game.analysis.verdict import Verdict
from game.core.round import AnyRound
from game.learn.puzzles import Puzzle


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


def explain_turn(puzzle: Puzzle, played: AnyRound, move: Any) -> Explanation:
    """Why the solution's move is right, or what a wrong one lacks. `played` is on the solution, with the player due."""
    line = tuple(puzzle.rest_of_solution(played) or ())
    playbook = playbook_of(played.rules)
    found, idea = playbook.findings(played, line[0]), playbook.idea(puzzle.idea)
    if move == line[0] and idea and idea in telling_ideas(played, move):
        return Explanation(found[idea].remark, line, idea)
    wrong = (Verdict(other, -1) for other in played.legal_moves if other != line[0])
    # With a lead of 0, the standings alone decide the grades.
    return Explainer(played, [Verdict(line[0], 1, line=line), *wrong], lead=0).explain(move)


def _most_tempting(moves: list[Findings], unknown: Idea[Any]) -> Findings:
    """To someone who knows every idea but that one."""
    return max(moves, key=lambda findings: merit({idea: each for idea, each in findings.items() if idea != unknown}))
