import pytest

from game.core.record import read_record
from game.core.registry import TITLES
from tests.vectors import rows

QUICK_COUNT = 40_000
"""The kernels' tests count the deeper trees."""


@pytest.mark.parametrize("game", TITLES)
def test_positions(game):
    for row in rows("positions", game):
        played = read_record(row["record"])
        assert {
            "record": row["record"],
            "to_move": None if played.to_move is None else str(played.to_move),
            "legal": sorted(map(played.rules.write, played.legal_moves)),
            "score": list(played.score),
            "result": played.outcome and played.outcome.result,
        } == row


def perft(rules, position, depth):
    moves = [] if rules.outcome(position) else rules.legal_moves(position)
    if depth == 0:
        return len(moves)
    return sum(perft(rules, rules.play(position, move).position, depth - 1) for move in moves)


@pytest.mark.parametrize("row", rows("perft"), ids=lambda row: row["record"])
def test_move_counts(row):
    played = read_record(row["record"])
    counts = [count for count in row["counts"] if count <= QUICK_COUNT]
    assert [perft(played.rules, played.position, depth) for depth in range(len(counts))] == counts
