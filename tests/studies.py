"""Studies for tests, and a way to compare them that does not rest on their text."""

from game.analysis.study_file import each_game
from tests.matches import DEAL

ANNOTATED = f"""\
# Oddboard study
# match
# date: 2026-12-25
clock {DEAL} 5 3 4
# study of round 1
# at the start: A fair deal.
# move 2 (3): Too slow.
# line A, instead of move 2 (3): 7 4 1
#   line A, move 3 (4): 妙手
#   line A1, instead of move 4 (1): 2 pass
#     line A1.1, instead of move 5 (pass): 11
# line B, after move 3 (4): 12
"""


def read(text):
    problems = []
    return list(each_game(text, problems)), problems


def study_of(text=ANNOTATED):
    (study,), problems = read(text)
    assert problems == []
    return study


def shape(study):
    """Depth first, with each node's ply, which together fix the tree and the order of its variations."""
    return [
        [(node.ply, node.last_move, tree.comment(node), tree.was_played(node)) for node in tree.walk()]
        for tree in study.trees
    ]
