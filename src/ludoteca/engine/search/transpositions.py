"""The transposition table: what alpha-beta has learnt about positions that it may meet again."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ludoteca.primitives.bits import zeros

AT_LEAST: Final[i64] = 1
AT_MOST: Final[i64] = 2
EXACT: Final[i64] = AT_LEAST | AT_MOST
MISSING: Final[i64] = 0

_SCORE_OFFSET: Final[i64] = 1 << 16
_DEPTH_OFFSET: Final[i64] = 64
_SMALLEST: Final[i64] = 1 << 10
_LARGEST: Final[i64] = 1 << 19


def bound_of(entry: i64) -> i64:
    return entry & 3


def depth_of(entry: i64) -> i64:
    return (entry >> 2 & 255) - _DEPTH_OFFSET


def score_of(entry: i64) -> i64:
    return (entry >> 10 & 0x1FFFF) - _SCORE_OFFSET


def action_of(entry: i64) -> i64:
    return entry >> 27 & 0x3FFFFFF


@final
class TranspositionTable:
    """Starts small, so that a short search pays nothing for it, and grows to 8 MB at most.

    Entries come in pairs. The first keeps the deepest of this search, and the second the latest.
    """

    def __init__(self) -> None:
        self._size: i64 = _SMALLEST
        self._slots = zeros(2 * _SMALLEST)
        self._age: i64 = 0

    def age(self) -> None:
        """Lets a new search replace what the last ones left."""
        self._age = (self._age + 1) & 255

    def find(self, key: i64) -> i64:
        slots, slot = self._slots, 2 * (key & (self._size - 2))
        if slots[slot] == key:
            return slots[slot + 1]
        return slots[slot + 3] if slots[slot + 2] == key else MISSING

    def keep(self, key: i64, bound: i64, depth: i64, score: i64, action: i64) -> None:
        entry = bound | (depth + _DEPTH_OFFSET) << 2 | (score + _SCORE_OFFSET) << 10 | action << 27
        self._put(key, entry | self._age << 53)

    def make_room(self, positions: i64) -> None:
        size = self._size
        while size < positions and size < _LARGEST:
            size *= 4 if size * 4 <= _LARGEST else 2
        if size > self._size:
            old = self._slots
            self._size = size
            self._slots = zeros(2 * size)
            for slot in range(len(old) - 2, -1, -2):
                if old[slot]:
                    self._put(old[slot], old[slot + 1])

    def _put(self, key: i64, entry: i64) -> None:
        slots, slot = self._slots, 2 * (key & (self._size - 2))
        held = slots[slot + 1]
        if slots[slot] != key and held >> 53 == self._age and depth_of(held) > depth_of(entry):
            slot += 2
        slots[slot] = key
        slots[slot + 1] = entry
