"""A transposition table: one word about each position, as far as there is room."""

import mmap

MOST_ENTRIES = 1 << 19
LEAST_ENTRIES = 1 << 8
NODES_AN_ENTRY = 8
ENTRY_BYTES = 16


class TranspositionTable:
    """A new entry always replaces the old. Each search has a new table, so no answer depends on an earlier one.

    Threads share a table without a lock. A slot holds the entry, and the key XOR the entry, so a slot that two threads
    wrote at once matches no key.
    """

    def __init__(self, nodes: int) -> None:
        entries = min(max(1 << (nodes // NODES_AN_ENTRY).bit_length(), LEAST_ENTRIES), MOST_ENTRIES)
        # The system clears each page when the search first touches it, and so without the GIL.
        self.words = memoryview(mmap.mmap(-1, entries * ENTRY_BYTES)).cast("Q")
        self.mask = entries - 1

    def find(self, key: int) -> int:
        """The position's entry, or 0."""
        slot = (key & self.mask) * 2
        entry = self.words[slot + 1]
        return entry if self.words[slot] ^ entry == key else 0

    def store(self, key: int, entry: int) -> None:
        slot = (key & self.mask) * 2
        self.words[slot] = key ^ entry
        self.words[slot + 1] = entry
