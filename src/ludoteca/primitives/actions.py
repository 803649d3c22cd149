"""A reusable list of action numbers, so that a search allocates nothing as it goes."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64, mypyc_attr

from ludoteca.primitives.bits import count, lowest, nth_member, zeros

_HALF: Final[i64] = 1 << 31
_EMPTY: Final = zeros(32)


@final
@mypyc_attr(free_list_len=1)
class Actions:
    def __init__(self, defers: bool = False) -> None:
        """One that `defers` keeps sets whole, and answers only `count` and `nth`.

        A playout wants one action of the many, so it need not spell them all out.
        """
        self.items = _EMPTY[:]
        self.count: i64 = 0
        self._defers: Final = defers
        self._used: i64 = 0

    def clear(self) -> None:
        self.count = 0
        self._used = 0

    def add(self, action: i64) -> None:
        if self._defers:
            self._defer(1, ~action)
            return
        if self.count == len(self.items):
            self._grow()
        self.items[self.count] = action
        self.count += 1

    def add_each(self, points: i64, numbers: vec[i64], row: i64) -> None:
        """For each of the points, the action at `numbers[row + point]`."""
        if self._defers:
            self._defer(points, row)
            return
        while points:
            self.add(numbers[row + lowest(points)])
            points &= points - 1

    def _defer(self, points: i64, row: i64) -> None:
        """A set has two entries: its points, and then the count before it, above its row.

        A lone action is a set of one point, with the action's complement for a row.
        """
        used = self._used
        if used == len(self.items):
            self._grow()
        items = self.items
        items[used], items[used + 1] = points, (self.count << 32) + row
        self._used = used + 2
        self.count += count(points)

    def _grow(self) -> None:
        self.items = extend(self.items, zeros(len(self.items)))

    def nth(self, index: i64, numbers: vec[i64]) -> i64:
        place: i64 = 0
        for entry in range(i64(3), self._used, 2):
            # It adds two for each set that begins at or before the index, with no branch.
            place += (self.items[entry] - (index << 32) - _HALF) >> 63 & 2
        before = (self.items[place + 1] + _HALF) >> 32
        row = self.items[place + 1] - (before << 32)
        return ~row if row < 0 else numbers[row + nth_member(self.items[place], index - before)]

    def holds(self, action: i64) -> bool:
        for index in range(self.count):
            if self.items[index] == action:
                return True
        return False

    def ascending(self) -> list[int]:
        actions = [0] * self.count
        previous: i64 = -1
        in_order = True
        for index in range(self.count):
            action = self.items[index]
            in_order = in_order and action > previous
            previous = action
            actions[index] = action
        if not in_order:
            actions.sort()
        return actions
