"""Numbers the situations of a game in the order in which they are met."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ludoteca.primitives.bits import mix, zeros

ABSENT: Final[i64] = -1
_ROW_BITS: Final[i64] = 22
_ROWS: Final[i64] = (1 << 22) - 1


@final
class Index:
    """A hash table of plain integers, which is several times faster than a compiled `dict`."""

    def __init__(self, keys: vec[i64]) -> None:
        self.keys = keys[:]
        self._slots = vec[i64]()
        """A key, above its row plus 1."""
        self._spread()

    @staticmethod
    def can_hold(keys: list[int]) -> bool:
        return len(keys) < _ROWS and all(0 <= key < 1 << (63 - int(_ROW_BITS)) for key in keys)

    def find(self, key: i64) -> i64:
        return (self._slots[self._place_of(key)] & _ROWS) - 1

    def add(self, key: i64) -> i64:
        """The row for a key that is absent."""
        self.keys = append(self.keys, key)
        if 2 * len(self.keys) > len(self._slots):
            self._spread()
        else:
            self._slots[self._place_of(key)] = key << _ROW_BITS | len(self.keys)
        return len(self.keys) - 1

    def _place_of(self, key: i64) -> i64:
        slots = self._slots
        place = mix(0, key) >> 8 & (len(slots) - 1)
        while slots[place] and slots[place] >> _ROW_BITS != key:
            place = (place + 1) & (len(slots) - 1)
        return place

    def _spread(self) -> None:
        self._slots = zeros(2 << int(len(self.keys) + 64).bit_length())
        for row in range(len(self.keys)):
            key = self.keys[row]
            self._slots[self._place_of(key)] = key << _ROW_BITS | (row + 1)
