"""Sets of up to 60 points, held as the bits of one integer.

An `i64` wraps when compiled and grows when interpreted. Its low bits are the same either way, so
every product here is masked before it is used.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

_DE_BRUIJN: Final[i64] = 0x03F79D71B4CB0A89
_LOW_62: Final[i64] = (1 << 62) - 1
_SEVEN_ONES: Final[i64] = 0x01010101010101
_SPREAD: Final[i64] = 0x1E3779B97F4A7C15


def _index_table() -> vec[i64]:
    table = vec[i64]([0] * 64)
    for index in range(i64(62)):
        table[(_DE_BRUIJN << index) >> 58 & 63] = index
    return table


_INDEX: Final = _index_table()
_MEMBERS_OF_BYTES: Final = vec[u8](
    b"".join([bytes([n for n in range(8) if byte >> n & 1]).ljust(8, b"\0") for byte in range(256)])
)


def zeros(length: i64) -> vec[i64]:
    return vec[i64](memoryview(bytes(8 * length)).cast("q"))


def bit(point: i64) -> i64:
    # The mask spares the compiled shift a check of its range.
    return i64(1) << (point & 63)


def lowest(points: i64) -> i64:
    """The first point of a set that is not empty."""
    return _INDEX[((points & -points) * _DE_BRUIJN) >> 58 & 63]


def _byte_counts(points: i64) -> i64:
    points -= points >> 1 & 0x0555555555555555
    points = (points & 0x0333333333333333) + (points >> 2 & 0x0333333333333333)
    return (points + (points >> 4)) & 0x0F0F0F0F0F0F0F0F


def count(points: i64) -> i64:
    """With no loop, whose length the processor would often guess wrong."""
    return _byte_counts(points) * 0x0101010101010101 >> 56 & 127


def nth_member(points: i64, index: i64) -> i64:
    """With no loop either: running counts of the bytes show which byte holds it."""
    totals = _byte_counts(points) * _SEVEN_ONES & 255 * _SEVEN_ONES
    passed = ((index + 128) * _SEVEN_ONES - totals) >> 7 & _SEVEN_ONES
    start = passed * _SEVEN_ONES >> 45 & 56
    index -= totals << 8 >> start & 255
    return start + i64(_MEMBERS_OF_BYTES[8 * (points >> start & 255) + index])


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
