r"""The map of Königsberg.

   A - B - C
  / \ / \ / \
 D - E - F - G
  \ / \ / \ /
   H - I - J
"""

from itertools import pairwise
from typing import NamedTuple, TypeAlias

Island: TypeAlias = str

ISLANDS = "ABCDEFGHIJ"
_LINES = ("ABC", "DEFG", "HIJ", "AD", "BEH", "CFI", "GJ", "DH", "AEI", "BFJ", "CG")
GAPS = tuple(gap for line in _LINES for gap in pairwise(line))
NEIGHBOURS = {here: sorted(b if a == here else a for a, b in GAPS if here in (a, b)) for here in ISLANDS}
DEEP_BRIDGES = 12


class Bridge(NamedTuple):
    tail: Island
    head: Island
    deep: bool

    def turned(self) -> "Bridge":
        return Bridge(self.head, self.tail, self.deep)
