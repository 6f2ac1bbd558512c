"""`analyse`: the value, the line and the reason of every legal move of each record."""

import argparse
from dataclasses import replace
from typing import Any

from game.analysis.explanations import Explainer
from game.analysis.head_start import with_head_start
from game.analysis.stakes import lead_of
from game.analysis.verdict import Verdict
from game.cli.answers import add_source, answer_each
from game.cli.thinking import (
    add_lead_or_head_start,
    add_ms,
    check_head_start,
    check_lead,
    rounded,
    search_seconds,
    shared_engine,
)
from game.core.round import AnyRound
from game.core.rules import AnyRules
from game.search.limits import Limits
from game.search.team import cores

DEFAULT_MS = 1000
WRITING_SECONDS = 0.015
"""Kept back for sorting and writing hundreds of lines."""
EXPLAINING_SECONDS = 0.0005
"""Kept back for explaining each move, up to `EXPLAINING_SHARE` of the time."""
EXPLAINING_SHARE = 0.4
UNSHOWN_PROOF = 0.99
"""Scales the standing of a move whose proof is left out, since 1 and -1 are for proved results."""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_ms(parser, DEFAULT_MS)
    add_lead_or_head_start(parser)
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    return answer_each(options.file, lambda played: _answer(played, options.ms, options.lead, options.head_start))


def _answer(played: AnyRound, ms: int, lead: int | None, head_start: int) -> dict[str, object]:
    check_lead(played, lead)
    check_head_start(played, head_start)
    if played.outcome:
        return {"moves": []}
    engine = shared_engine(played.rules)
    seconds = max(search_seconds(ms) - WRITING_SECONDS, search_seconds(ms) / 2)
    whole = Limits(seconds=seconds)
    explaining = min(EXPLAINING_SECONDS * len(played.legal_moves), EXPLAINING_SHARE * seconds)
    limits = Limits(seconds=seconds - explaining, threads=cores())
    verdicts = [_as_far_as_shown(verdict) for verdict in engine.analyse(played, limits, lead)]
    verdicts.sort(key=lambda verdict: -verdict.standing)
    explainer = Explainer(played, verdicts, lead)
    points = lead_of(played.position.seat, head_start) or 0
    shifted = (replace(each, standing=with_head_start(played.rules, each.standing, points)) for each in verdicts)
    moves = [_written(verdict, played.rules, lead) for verdict in shifted]
    for verdict, written in zip(verdicts, moves, strict=True):
        explanation = explainer.explain(verdict.move)
        written.update(idea=explanation.idea and explanation.idea.id, why=explanation.words())
        if whole.expired:
            break
    return {"moves": moves}


def _as_far_as_shown(verdict: Verdict[Any]) -> Verdict[Any]:
    """Every proved value comes with a line that ends in it. If time ran out before that line, give an estimate."""
    if verdict.line_proved or not verdict.proves_something:
        return verdict
    return replace(verdict, standing=verdict.standing * UNSHOWN_PROOF, proved=None, match=None, margin_proved=False)


def _written(verdict: Verdict[Any], rules: AnyRules, lead: int | None) -> dict[str, object]:
    # In a game of one round, the round is the match.
    match = verdict.match if rules.rounds > 1 else verdict.proved
    return {
        "move": rules.write(verdict.move),
        "value": verdict.proved or "unknown",
        "match": None if lead is None else match or "unknown",
        "margin": _written_margin(verdict),
        "margin_proved": verdict.margin_proved,
        "standing": rounded(verdict.standing, 3),
        "line": [rules.write(move) for move in verdict.line],
        "idea": None,
        "why": None,
    }


def _written_margin(verdict: Verdict[Any]) -> float | None:
    if verdict.margin is None:
        return None
    return round(verdict.margin) if verdict.margin_proved else rounded(verdict.margin, 2)
