"""`review`: a grade for each move of each record."""

import argparse

from game.analysis.background import Resources
from game.analysis.grades import Note
from game.analysis.review import Review
from game.cli.answers import add_source, answer_each
from game.cli.thinking import add_lead, check_lead, rounded, shared_engine
from game.core.round import AnyRound
from game.core.rules import AnyRules
from game.search.team import cores


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_lead(parser)
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    return answer_each(options.file, lambda played: _answer(played, options.lead))


def _answer(played: AnyRound, lead: int | None) -> dict[str, object]:
    check_lead(played, lead)
    review = Review(played, lead, Resources(threads=cores()))
    while not review.done():
        review.advance(shared_engine(played.rules))
    return {
        "moves": [_written(note, played.rules) for note in review.notes if note],
        "turning_points": [index + 1 for index in review.turning_points],
    }


def _written(note: Note, rules: AnyRules) -> dict[str, object]:
    return {
        "move": rules.write(note.move),
        "grade": note.grade,
        "better": None if note.better is None else rules.write(note.better),
        "proved": note.proved,
        "standing": rounded(note.standing, 3),
        "lost": note.points_lost,
        "remark": note.reason.words(),
    }
