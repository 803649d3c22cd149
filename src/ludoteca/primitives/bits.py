"""Sets of up to 60 points, held as the bits of one integer.

An `i64` wraps when compiled and grows when interpreted. Its low bits are the same either way, so
every product here is masked before it is used.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

_DE_BRUIJN: Final[i64] = 0x03F79D71B4CB0A89
_LOW_62: Final[i64] = (1 << 62) - 1
_SPREAD: Final[i64] = 0x1E3779B97F4A7C15


def _index_table() -> vec[i64]:
    table = vec[i64]([0] * 64)
    for index in range(i64(62)):
        table[(_DE_BRUIJN << index) >> 58 & 63] = index
    return table


_INDEX: Final = _index_table()


def zeros(length: i64) -> vec[i64]:
    return vec[i64](memoryview(bytes(8 * length)).cast("q"))


def bit(point: i64) -> i64:
    return i64(1) << point


def lowest(points: i64) -> i64:
    """The first point of a set that is not empty."""
    return _INDEX[((points & -points) * _DE_BRUIJN) >> 58 & 63]


def count(points: i64) -> i64:
    """With no loop, whose length the processor would often guess wrong."""
    points -= points >> 1 & 0x0555555555555555
    points = (points & 0x0333333333333333) + (points >> 2 & 0x0333333333333333)
    return ((points + (points >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56 & 127


def members(points: i64) -> list[int]:
    found: list[int] = []
    while points:
        found.append(lowest(points))
        points &= points - 1
    return found


def shifted(points: i64, offset: i64) -> i64:
    """The set moved by `offset`. The caller masks away what falls off the board."""
    return points << offset if offset > 0 else points >> -offset


def mix(key: i64, value: i64) -> i64:
    """Fold `value` into a hash. `key` is a constant, or what `mix` has returned."""
    key = ((key ^ value) * _SPREAD) & _LOW_62
    return key ^ (key >> 29)
