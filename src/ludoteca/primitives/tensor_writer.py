"""Lets a state write its tensor as whole numbers, one cell after another."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from ludoteca.primitives.bits import lowest
from ludoteca.primitives.geometry import Grid


@final
class TensorWriter:
    def __init__(self, length: i64) -> None:
        self.numbers: Final = vec[i16](memoryview(bytes(2 * length)).cast("h"))
        self.at: i64 = 0

    def put(self, number: i64) -> None:
        self.numbers[self.at] = i16(number)
        self.at += 1

    def put_set(self, members: i64, length: i64) -> None:
        while members:
            self.numbers[self.at + lowest(members)] = 1
            members &= members - 1
        self.at += length

    def put_points(self, points: i64, grid: Grid) -> None:
        for rank in range(grid.ranks):
            self.put_set(points >> (rank * grid.stride) & ((i64(1) << grid.files) - 1), grid.files)
