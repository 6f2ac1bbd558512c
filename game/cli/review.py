"""`review`: a grade for each move of each record."""

import argparse

from game.analysis.grades import Note
from game.analysis.review import Review
from game.cli.answers import add_source, answer_each
from game.cli.thinking import add_lead, check_lead, shared_engine
from game.core.round import AnyRound
from game.core.rules import AnyRules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_lead(parser)
    add_source(parser)


def run(options: argparse.Namespace) -> int:
    return answer_each(options.file, lambda played: _answer(played, options.lead))


def _answer(played: AnyRound, lead: int | None) -> dict[str, object]:
    check_lead(played, lead)
    review = Review(played, lead)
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
        "standing": round(note.standing, 3) or 0.0,  # Never -0.0.
        "lost": note.points_lost,
        "remark": note.reason.words(),
    }
