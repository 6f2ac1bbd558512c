"""A verdict on every walk. The work is shared out in passes that double, so that no hard walk starves the rest."""

import math
from dataclasses import replace

from game.analysis.verdict import Verdict
from game.titles.konigsberg.engine.solver import NO_WIN, UNKNOWN
from game.titles.konigsberg.engine.survey import Survey, merit, proved
from game.titles.konigsberg.rules import Walk

FIRST_PASS_NODES = 50
"""For each walk."""
BIAS, PROOF_WEIGHT, DISPROOF_WEIGHT = 4.57, 0.9, -2.13
"""The log-odds that a walk does not lose, from the logarithms of the numbers of the opponent's unfinished attack.

`python -m tools.levels.fit_konigsberg_estimate` fits them.
"""
SUREST_GUESS = 0.98


def estimate(proof: int, disproof: int) -> float:
    odds = BIAS + PROOF_WEIGHT * math.log(proof) + DISPROOF_WEIGHT * math.log(disproof)
    return SUREST_GUESS * math.tanh(odds / 2)


def rank(survey: Survey, known: dict[Walk, Verdict[Walk]], best: Verdict[Walk] | None) -> list[Verdict[Walk]]:
    """`known` and `best` are what the book has."""
    mover, budget = survey.mover, survey.budget
    verdicts = {walk: proved(walk, mover, mover.other, 0) for walk in survey.legal}
    verdicts |= {walk: Verdict(walk, estimate(1, max(count, 1))) for walk, count in survey.replies.items()}
    verdicts |= known
    # One best walk is much cheaper to find than a verdict on each, and it is what a hint needs.
    if best := best or survey.solve():
        verdicts = {walk: _no_better(verdict, best) for walk, verdict in verdicts.items()} | {best.move: best}

    nodes = FIRST_PASS_NODES
    while not budget.spent and (unsettled := [walk for walk in survey.replies if not verdicts[walk].proved]):
        for walk in sorted(unsettled, key=survey.replies.__getitem__):
            if not budget.spent:
                verdicts[walk] = _probe(survey, verdicts[walk], budget.nodes + nodes)
        nodes *= 2

    for walk, verdict in verdicts.items():
        if verdict.standing == 1 and verdict is not best and walk not in known:
            verdicts[walk] = _quickened(survey, verdict)
    if best:
        verdicts = {walk: _no_better(verdict, best) for walk, verdict in verdicts.items()}
    ranked = sorted(verdicts.values(), key=lambda each: (merit(each), each is best, -len(each.move)), reverse=True)
    if best and ranked[0].proved is best.proved:
        ranked[0] = replace(ranked[0], optimal=True)
    return ranked


def _probe(survey: Survey, verdict: Verdict[Walk], until: int) -> Verdict[Walk]:
    walk, mover = verdict.move, survey.mover
    loss = survey.attack(mover.other, until=until, after=walk)
    if loss == UNKNOWN:
        return verdict if survey.budget.spent else Verdict(walk, estimate(*survey.solver.numbers()))
    if loss != NO_WIN:
        return proved(walk, mover, mover.other, loss)
    win = survey.attack(mover, until=until, after=walk)
    if win == UNKNOWN:
        # It does not lose, and draws are rare.
        return Verdict(walk, SUREST_GUESS)
    return proved(walk, mover, None) if win == NO_WIN else proved(walk, mover, mover, win)


def _quickened(survey: Survey, win: Verdict[Walk]) -> Verdict[Walk]:
    while win.moves_to_win and win.moves_to_win > 1 and not survey.budget.spent:
        if (moves := survey.attack(survey.mover, win.moves_to_win - 1, after=win.move)) < 0:
            break
        win = replace(win, moves_to_win=moves)
    return win


def _no_better(verdict: Verdict[Walk], best: Verdict[Walk]) -> Verdict[Walk]:
    """What is proved of the position holds for each of its walks: in a lost one, they all lose as soon or sooner."""
    if best.standing == -1 and merit(verdict) > merit(best):
        return replace(best, move=verdict.move)
    return verdict if verdict.proved else replace(verdict, standing=min(verdict.standing, best.standing))
