"""Finds likely puzzles of Tri-Rhombus with its kernel, since its readable rules would take most of a miner's time."""

from collections.abc import Collection, Iterator
from random import Random

from game.core.record import position_record, read_record
from game.core.round import AnyRound, Round
from game.core.rules import Step
from game.search.alphabeta import Search
from game.search.kernel import Budget
from game.search.limits import Limits
from game.search.scored import ScoredState
from game.titles.rhombus.engine import RhombusEngine
from game.titles.rhombus.lattice import Tile
from game.titles.rhombus.rules import RULES, TILES, Position
from tools.levels.puzzle_proofs import Unproved
from tools.levels.puzzle_scout import SLIPS_TRIED, Scout


class RhombusScout(Scout):
    """Every round lasts 36 tiles, so a win in so many moves is a win with that many left in hand."""

    _engine: RhombusEngine

    def starts(self, random: Random, level: int, lengths: Collection[int]) -> Iterator[AnyRound]:
        """Only those with one winning move, as position texts."""
        tiles = self._round(random, level)
        plies = [ply for ply in range(TILES) if (TILES + 1 - ply) // 2 in lengths]
        for ply in random.sample(plies, len(plies)):
            before = Position(tuple(tiles[: ply - 1]))
            state = self._engine.board(_at(before))
            moves = state.legal_moves()
            for move in random.sample(moves, min(len(moves), SLIPS_TRIED)):
                state.push(move)
                has_one_win = self._has_one_win(state)
                state.pop()
                if has_one_win:
                    start = Position((*before.tiles, self._engine.decode(before, move)))
                    yield read_record(position_record(_at(start)))

    def winning_moves(self, played: AnyRound, moves: int) -> Iterator[Tile]:
        wins = self._wins(self._engine.board(played))
        return (self._engine.decode(played.position, move) for move in wins)

    def _round(self, random: Random, level: int) -> list[Tile]:
        tiles: list[Tile] = []
        while len(tiles) < TILES:
            tiles.append(self._engine.choose(_at(Position(tuple(tiles))), level, random, Limits(nodes=self._nodes), 0))
        return tiles

    def _has_one_win(self, state: ScoredState) -> bool:
        try:
            return len(self._wins(state)) == 1
        except Unproved:
            return False

    def _wins(self, state: ScoredState) -> list[int]:
        moves, search = state.legal_moves(), Search(state, Budget(Limits(nodes=self._nodes)), True)
        found = search.search_root(moves, [0] * len(moves), state.length_left(), True)
        if len(found) < len(moves):
            raise Unproved
        return [move for move, (sign, _settled) in zip(moves, found, strict=True) if sign > 0]


def _at(position: Position) -> AnyRound:
    return Round(RULES, Step(position))
