"""Solves the endgames of one size, given the smaller ones, by passing values back along moves.

Every value starts at zero and only moves away from it, so what is never forced stays at zero.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i32, i64, u8

from ludoteca.core.state import OVER, State
from ludoteca.engine.tablebase.endgames import BIAS, Tablebase
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import zeros

_TELL_EVERY: Final[i64] = 1 << 16


def _filled(value: int, length: int) -> vec[u8]:
    content = bytes([value]) * length
    return vec[u8](content)


@final
class Retrograde:
    def __init__(self, smaller: Tablebase, state: State) -> None:
        self._endgames: Final = smaller.endgames
        self._size: Final = smaller.size + 1
        self._first: Final = len(smaller.values)
        self._count: Final = smaller.endgames.count(self._size) - self._first
        self._values: Final = extend(smaller.values[:], _filled(BIAS, self._count))
        self._states: Final = [state.copy()]
        self._actions: Final[list[Actions]] = []
        self._exits: Final = _filled(0, self._count)
        """For each position, the best of the turns that end the game or lead to a smaller one."""
        self._starts: Final = zeros(self._count + 1)
        self._children = vec[i32]()
        """Where the other turns lead. Each position's begin at its place in `_starts`."""

    def solve(self, tell: Callable[[int], object]) -> Tablebase:
        """`tell` hears how many positions have been looked at."""
        for position in range(self._count):
            if self._endgames.place(self._first + position, self._states[0]):
                self._follow(position, 0)
            else:
                self._exits[position] = u8(BIAS)
            self._starts[position + 1] = len(self._children)
            if position % _TELL_EVERY == 0:
                tell(int(self._first + position))
        self._pass_back()
        return Tablebase(self._endgames, self._size, self._values)

    def _follow(self, position: i64, ply: i64) -> None:
        """Every way to finish the turn."""
        state = self._states[ply]
        if ply == len(self._actions):
            self._states.append(state.copy())
            self._actions.append(Actions())
        child, actions = self._states[ply + 1], self._actions[ply]
        actions.clear()
        state.list_actions(actions)
        for index in range(actions.count):
            child.copy_from(state)
            child.advance(actions.items[index])
            if child.player == state.player:
                self._follow(position, ply + 1)
                continue
            value = self._endgames.gain(child, state.player)
            if child.player != OVER:
                number = self._endgames.number(child, self._size)
                if number >= self._first:
                    self._children = append(self._children, i32(number - self._first))
                    continue
                value += self._before(number)
            self._exits[position] = u8(max(i64(self._exits[position]), value + BIAS))

    def _before(self, number: i64) -> i64:
        """What a position is worth to the seat that moves into it."""
        value = BIAS - i64(self._values[number])
        if value and self._endgames.counts_down:
            return value - 1 if value > 0 else value + 1
        return value

    def _pass_back(self) -> None:
        starts, parents = self._reversed()
        is_stale = _filled(1, self._count)
        has_changed = True
        while has_changed:
            has_changed = False
            for position in range(self._count):
                if is_stale[position]:
                    is_stale[position] = 0
                    if self._update(position):
                        has_changed = True
                        for index in range(starts[position], starts[position + 1]):
                            is_stale[i64(parents[index])] = 1

    def _update(self, position: i64) -> bool:
        best = i64(self._exits[position]) - BIAS
        for index in range(self._starts[position], self._starts[position + 1]):
            best = max(best, self._before(self._first + i64(self._children[index])))
        has_changed = best + BIAS != i64(self._values[self._first + position])
        self._values[self._first + position] = u8(best + BIAS)
        return has_changed

    def _reversed(self) -> tuple[vec[i64], vec[i32]]:
        """As `_starts` and `_children`, but for the positions that lead to each."""
        starts, parents = zeros(self._count + 1), self._children[:]
        for child in self._children:
            starts[i64(child)] += 1
        for position in range(self._count):
            starts[position + 1] += starts[position]
        for position in range(self._count):
            for index in range(self._starts[position], self._starts[position + 1]):
                target = i64(self._children[index])
                starts[target] -= 1
                parents[starts[target]] = i32(position)
        return starts, parents
