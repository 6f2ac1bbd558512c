"""The base of the engines that search with a compiled kernel."""

from abc import abstractmethod
from typing import ClassVar

from game.analysis.engine import Engine
from game.core.round import Round
from game.core.rules import M, P
from game.search.kernel import SearchState


class KernelEngine(Engine[P, M]):
    """An engine whose game has a `SearchState`."""

    state_type: ClassVar[type[SearchState]]

    def board(self, played: Round[P, M]) -> SearchState:
        """The round's position, with the earlier ones that the endless-play ruling needs."""
        newest_first = list(played.repeatable())
        return self.state_type(newest_first[::-1])

    @abstractmethod
    def decode(self, position: P, packed: int) -> M:
        """The move of the readable rules that a packed move of this position stands for."""
