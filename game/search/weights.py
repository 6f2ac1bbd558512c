"""The learned weights of a game that is played for points, and their file. `tools.levels.train` writes it.

Each of a position's patterns has a row of 32 weights. The rows are added up, the sums are clipped, and each stage of a
round weighs them in its own way. A move has a pattern too, whose weight in the *policy* says how likely it is to be
best.
"""

import math
import sys
import zlib
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

UNITS = 32
"""The width of the network's hidden layer. scored.pxd repeats it."""
POLICY_SCALE = 256
"""The difference in two moves' policy weights that makes one e times as likely to be the best."""


class PatternTable(NamedTuple):
    """One kind of pattern. A pattern is numbered by its fields, like the digits of a number, highest first."""

    fields: tuple[int, ...]
    """How many values each field has."""
    factors: tuple[tuple[int, ...], ...] = ()
    """Groups of fields. In training, patterns that agree in a group share weight, so rare ones learn from others."""

    @property
    def size(self) -> int:
        return math.prod(self.fields)


@dataclass(frozen=True)
class Architecture:
    """What a game's weights describe."""

    position_tables: Sequence[PatternTable]
    """The network's inputs, numbered through all the tables in order."""
    stages: int
    """Each stage of a round has its own output weights."""
    move_table: PatternTable
    """The patterns of moves. The policy has a weight for each."""
    symmetries: Callable[[], list[list[int]]] = list
    """Gives what each position pattern becomes under each symmetry of the game, if any changes them."""

    @property
    def offsets(self) -> list[int]:
        """The number of each position table's first pattern, and then the count of them all."""
        return list(accumulate((table.size for table in self.position_tables), initial=0))

    @cached_property
    def outputs_start(self) -> int:
        return self.offsets[-1] * UNITS

    @property
    def policy_start(self) -> int:
        return self.outputs_start + self.stages * UNITS

    @property
    def size(self) -> int:
        return self.policy_start + self.move_table.size


class Weights(NamedTuple):
    architecture: Architecture
    data: bytes
    """Signed 16-bit integers in this machine's byte order: the input rows, the output rows, then the policy."""

    @staticmethod
    def zeros(architecture: Architecture) -> "Weights":
        """They judge a position by its score alone, and all moves alike."""
        return Weights(architecture, bytes(2 * architecture.size))

    @staticmethod
    def read(path: Path, architecture: Architecture) -> "Weights":
        try:
            data = zlib.decompress(path.read_bytes())
        except zlib.error as error:
            raise ValueError(f"{path} is damaged: {error}") from error
        # The kernel does not check its indices, so a file of another size must never reach it.
        if len(data) != 2 * architecture.size:
            raise ValueError(f"{path} does not fit this game's patterns")
        return Weights(architecture, _little_endian(data))

    def write(self, path: Path) -> None:
        draft = path.with_suffix(".new")
        draft.write_bytes(zlib.compress(_little_endian(self.data), 9))
        draft.replace(path)


class Calibration(NamedTuple):
    """How results relate to a search's value. The first two are spreads: the wider, the more even a chance is."""

    first_round: float
    """The margin that gives a standing of tanh(1) with a round to come."""
    last_round: float
    """In the terms of the game's own `standing`."""
    first_margin: float = 0
    """The margin that `first` has in an average round. The other side will have that seat in the next."""
    drift: float = 0
    """What `first` gains over a whole round beyond the search's value, in points. A game may ignore it."""


def _little_endian(data: bytes) -> bytes:
    """Convert between this machine's byte order and the file's, in either direction."""
    if sys.byteorder == "little":
        return data
    numbers = array("h", data)
    numbers.byteswap()
    return numbers.tobytes()
