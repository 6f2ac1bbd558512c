"""A transposition table: one word about each position, as far as there is room."""

import mmap

MOST_ENTRIES = 1 << 19
LEAST_ENTRIES = 1 << 8
NODES_AN_ENTRY = 8
ENTRY_BYTES = 16


class TranspositionTable:
    """A new entry always replaces the old. Each search has its own table, so no answer depends on an earlier one."""

    def __init__(self, nodes: int) -> None:
        entries = min(max(1 << (nodes // NODES_AN_ENTRY).bit_length(), LEAST_ENTRIES), MOST_ENTRIES)
        # The system clears each page when the search first touches it, and so without the GIL.
        self.words = memoryview(mmap.mmap(-1, entries * ENTRY_BYTES)).cast("Q")
        self.mask = entries - 1

    def find(self, key: int) -> int:
        """The position's entry, or 0."""
        slot = (key & self.mask) * 2
        return self.words[slot + 1] if self.words[slot] == key else 0

    def store(self, key: int, entry: int) -> None:
        slot = (key & self.mask) * 2
        self.words[slot] = key
        self.words[slot + 1] = entry
