"""The transposition table: what alpha-beta has learnt about positions that it may meet again."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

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
    return entry >> 27


@final
class TranspositionTable:
    """Starts small, so that a short search pays nothing for it, and grows to 8 MB at most."""

    def __init__(self) -> None:
        self._size: i64 = _SMALLEST
        self._slots = vec[i64]([0] * (2 * _SMALLEST))

    def find(self, key: i64) -> i64:
        slot = 2 * (key & (self._size - 1))
        return self._slots[slot + 1] if self._slots[slot] == key else MISSING

    def keep(self, key: i64, bound: i64, depth: i64, score: i64, action: i64) -> None:
        entry = bound | (depth + _DEPTH_OFFSET) << 2 | (score + _SCORE_OFFSET) << 10 | action << 27
        self._put(key, entry)

    def make_room(self, positions: i64) -> None:
        size = self._size
        while size < positions and size < _LARGEST:
            size *= 4 if size * 4 <= _LARGEST else 2
        if size > self._size:
            old = self._slots
            self._size = size
            self._slots = vec[i64]([0] * (2 * size))
            for slot in range(0, len(old), 2):
                if old[slot]:
                    self._put(old[slot], old[slot + 1])

    def _put(self, key: i64, entry: i64) -> None:
        slot = 2 * (key & (self._size - 1))
        self._slots[slot] = key
        self._slots[slot + 1] = entry
