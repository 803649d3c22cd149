"""The actions at one level of alpha-beta's tree, and the order in which they are tried."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import mix, zeros

NO_ACTION: Final[i64] = -1

_KILLERS_PROMISE: Final[i64] = 1 << 40


@final
class Ply:
    def __init__(self, state: State) -> None:
        self.child: Final = state.copy()
        self.actions: Final = Actions()
        self.promises = zeros(0)
        """For each action. The highest is tried first."""
        self.killer: i64 = NO_ACTION
        """The last action to cause a cutoff at this level."""

    def list_actions(self, state: State, cutoffs: vec[i64]) -> None:
        actions = self.actions
        actions.clear()
        state.list_actions(actions)
        if len(self.promises) < actions.count:
            self.promises = zeros(2 * actions.count)
        for index in range(actions.count):
            action = actions.items[index]
            is_killer = action == self.killer
            self.promises[index] = (
                _KILLERS_PROMISE if is_killer else cutoffs[2 * action + state.player]
            )

    def overlook(self, key: i64, share: i64) -> None:
        """Drop about so many actions in 100, and the same ones each time for one key."""
        for index in range(self.actions.count - 1, -1, -1):
            if self.actions.count > 1 and mix(key, self.actions.items[index]) % 100 < share:
                self.actions.count -= 1
                self._swap(index, self.actions.count)

    def put_first(self, action: i64) -> bool:
        """False if it is not among them."""
        for index in range(self.actions.count):
            if self.actions.items[index] == action:
                self._swap(0, index)
                return True
        return False

    def next_best(self, start: i64) -> i64:
        """Move the most promising of the actions still untried to `start`, and return it."""
        promises, chosen = self.promises, start
        for index in range(start + 1, self.actions.count):
            if promises[index] > promises[chosen]:
                chosen = index
        self._swap(start, chosen)
        return self.actions.items[start]

    def _swap(self, one: i64, other: i64) -> None:
        actions, promises = self.actions.items, self.promises
        actions[one], actions[other] = actions[other], actions[one]
        promises[one], promises[other] = promises[other], promises[one]
