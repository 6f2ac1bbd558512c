"""Studies of random variations and comments, for tests and measurements."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from game.analysis.study import Study
from game.analysis.tree import Node, Tree, TreeBuilder
from game.core.match import Match

COMMENTS = ("Too slow.", "The only move that holds.", "這一手太急了")
BRANCHING = 0.2
"""How often a move begins a new variation."""
COMMENTED = 0.15


def random_study(match: Match, random: Random, moves: int, comments: Sequence[str] = COMMENTS) -> Study:
    """With that many new moves in each round, and the cursor anywhere."""
    trees = tuple(_random_tree(played, random, moves, comments) for played in match.rounds)
    index = random.randrange(len(trees))
    return replace(Study.of(match), trees=trees).at(random.choice(list(trees[index].walk())), index)


def _random_tree(played: Node, random: Random, moves: int, comments: Sequence[str]) -> Tree:
    builder, nodes = TreeBuilder(played), played.history()
    known, node = set(nodes), played
    while len(nodes) <= played.ply + moves:
        if node.outcome or random.random() < BRANCHING:
            node = random.choice(nodes)
            continue
        node = builder.add(node, random.choice(node.legal_moves))
        if node not in known:
            known.add(node)
            nodes.append(node)
    for node in nodes:
        if random.random() < COMMENTED:
            builder.comment(node, random.choice(comments))
    return builder.build()
