"""`review`: a grade for each move of each record."""

import argparse

from game.analysis.background import Resources
from game.analysis.explanations import Explainer
from game.analysis.grades import Note
from game.analysis.head_start import with_head_start
from game.analysis.review import Review
from game.cli.answers import add_source, answer_each
from game.cli.thinking import add_lead_or_head_start, check_head_start, check_lead, rounded, shared_engine
from game.core.round import AnyRound
from game.core.rules import AnyRules
from game.search.team import cores


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_lead_or_head_start(parser)
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    return answer_each(options.file, lambda played: _answer(played, options.lead, options.head_start))


def _answer(played: AnyRound, lead: int | None, head_start: int) -> dict[str, object]:
    check_lead(played, lead)
    check_head_start(played, head_start)
    review = Review(played, lead, Resources(threads=cores()))
    while not review.done():
        review.advance(shared_engine(played.rules))
    moves = []
    for before, verdicts, note in zip(played.history(), review.verdicts, review.notes, strict=False):
        if note:
            explanation = Explainer(before, verdicts, lead).explain(note.move)
            why = {"idea": explanation.idea and explanation.idea.id, "why": explanation.words()}
            moves.append(_written(note, played.rules, head_start) | why)
    return {
        "moves": moves,
        "turning_points": [index + 1 for index in review.turning_points],
    }


def _written(note: Note, rules: AnyRules, head_start: int) -> dict[str, object]:
    return {
        "move": rules.write(note.move),
        "grade": note.grade,
        "better": None if note.better is None else rules.write(note.better),
        "proved": note.proved,
        "standing": rounded(with_head_start(rules, note.standing, head_start), 3),
        "lost": note.points_lost,
        "remark": note.reason.words(),
    }
