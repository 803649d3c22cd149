"""A reusable list of action numbers, so that a search allocates nothing as it goes."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ludoteca.primitives.bits import count, lowest

_USUAL_LENGTH: Final = 32


@final
@mypyc_attr(free_list_len=1)
class Actions:
    def __init__(self, defers: bool = False) -> None:
        """One that `defers` keeps sets whole, and answers only `count` and `nth`.

        A playout wants one action of the many, so it need not spell them all out.
        """
        self.items = vec[i64](capacity=_USUAL_LENGTH)
        self.count: i64 = 0
        self._defers: Final = defers
        self._used: i64 = 0

    def clear(self) -> None:
        self.count = 0
        self._used = 0

    def add(self, action: i64) -> None:
        self._store(action)
        if self._defers:
            self._store(0)
        self.count += 1

    def add_each(self, points: i64, numbers: vec[i64], row: i64) -> None:
        """For each of the points, the action at `numbers[row + point]`."""
        if not self._defers:
            while points:
                self.add(numbers[row + lowest(points)])
                points &= points - 1
        elif points:
            self._store(row)
            self._store(points)
            self.count += count(points)

    def nth(self, index: i64, numbers: vec[i64]) -> i64:
        place: i64 = 0
        while True:
            row_or_action, points = self.items[place], self.items[place + 1]
            size = count(points) if points else 1
            if index < size:
                for _ in range(index):
                    points &= points - 1
                return numbers[row_or_action + lowest(points)] if points else row_or_action
            index -= size
            place += 2

    def _store(self, value: i64) -> None:
        if self._used < len(self.items):
            self.items[self._used] = value
        else:
            self.items = append(self.items, value)
        self._used += 1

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
