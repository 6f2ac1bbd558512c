"""The solver's memory: a hash table that starts small, grows to a fixed limit, and never forgets."""

import mmap
import sys
from contextlib import suppress

import cython

if not cython.compiled:
    from game.search.kernel import Budget, bit, mix

    def prefetch_word(entries: memoryview, index: int) -> None:
        """The twin of what transposition.pxd defines. Plain Python has no use for it."""


FIRST_BITS = 12
MOST_BITS = 24
"""128 MB, and 32 MB more while it grows to that."""
STATE_SHIFT = 62
KEY_BITS = bit(STATE_SHIFT) - 1
COOLING_BITS = 15 * bit(48)


def words(count: int) -> memoryview:
    """Zeroed 64-bit words, which take no memory until they are used."""
    return memoryview(_memory(count)).cast("Q")


def scattered_words(count: int) -> memoryview:
    """Zeroed words that will be used in no order, which is much faster on huge pages."""
    memory = _memory(count)
    if sys.platform == "linux":
        with suppress(OSError):
            memory.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(memory).cast("Q")


def _memory(count: int) -> mmap.mmap:
    return mmap.mmap(-1, 8 * count, access=mmap.ACCESS_COPY)


class TranspositionTable:
    """From a whole key, of 62 bits and not 0, to a state of two bits. A key that it lacks has the state 0."""

    def __init__(self) -> None:
        self.bits = FIRST_BITS
        self.entries = words(1 << self.bits)
        self.room = 1 << self.bits - 1

    def first_index(self, key: int) -> int:
        """Where the search for a key starts.

        Positions that differ only in the cooling piece are often met together, so they share a cache line. With the
        hash's top bits as the index, growing reads and writes in order.
        """
        return (mix(key & ~COOLING_BITS) >> 64 - self.bits) ^ (key >> 48 & 7)

    def find(self, key: int) -> int:
        index = self.first_index(key)
        while self.entries[index] and self.entries[index] & KEY_BITS != key:
            index = index + 1 & bit(self.bits) - 1
        return index

    def prefetch(self, key: int) -> None:
        """Start fetching a key's entry from memory. Several fetches take little longer than one."""
        prefetch_word(self.entries, self.first_index(key))

    def get(self, key: int) -> int:
        return self.entries[self.find(key)] >> STATE_SHIFT

    def put(self, key: int, state: int) -> None:
        """A new key needs `room`."""
        index = self.find(key)
        self.room -= not self.entries[index]
        self.entries[index] = key | state << STATE_SHIFT

    def grow(self, budget: Budget) -> bool:
        """Make room. False, with nothing changed, if there can be no more or the budget runs out."""
        if self.bits == MOST_BITS:
            return False
        old = self.entries
        self.entries = scattered_words(4 << self.bits)
        self.bits += 2
        with cython.nogil:
            for index in range(1 << self.bits - 2):
                if not index & 1023 and not budget.spend():
                    break
                if old[index]:
                    self.entries[self.find(old[index] & KEY_BITS)] = old[index]
        if budget.spent:
            self.entries = old
            self.bits -= 2
            return False
        # It is kept half empty, for speed, until it can grow no more.
        self.room += (6 if self.bits == MOST_BITS else 3) << self.bits - 3
        return True
