"""Proves wins, for two seats with no chance and no secrets.

Only failures are remembered from one path to another. A win is always followed to the end of the
game along its own path, so neither a repetition nor the quiet limit can make a proof false.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ludoteca.core.state import OVER, State
from ludoteca.engine.search.alphabeta import POSITIONS_PER_ITERATION
from ludoteca.engine.search.transpositions import EXACT, MISSING, TranspositionTable, depth_of
from ludoteca.primitives.budget import Budget

LONGEST_PROOF: Final[i64] = 40
"""In the winner's turns."""

_NO_ACTION: Final[i64] = -1
_MOST_PLIES: Final[i64] = 200


@final
class Prover:
    def __init__(self, root: State, winner: i64, budget: Budget) -> None:
        self.action: i64 = _NO_ACTION
        """After a proof, if the winner is to act: how it starts."""
        self._root: Final = root
        self._winner: Final = winner
        self._budget: Final = budget
        self._failures: Final = TranspositionTable()
        self._children: Final[list[State]] = []
        self._deciders: Final[list[int]] = []
        """For each ply, the action that settled it last."""
        self._positions: i64 = 0
        self._stopped = False

    def turns_to_win(self) -> i64:
        """The turns within which the winner is sure to have won, or 0 if that was not proved."""
        for turns in range(1, LONGEST_PROOF + 1):
            self._failures.make_room(4 * self._positions)
            if self._wins(self._root, turns, 0):
                self.action = self._deciders[0]
                return turns
            if self._stopped:
                break
        return 0

    def _wins(self, state: State, turns: i64, ply: i64) -> bool:
        is_winners = state.player == self._winner
        if (is_winners and turns == 0) or ply == _MOST_PLIES:
            return False
        key = state.key()
        entry = self._failures.find(key) if key else MISSING
        if entry != MISSING and depth_of(entry) >= turns:
            return False
        if ply == len(self._children):
            self._children.append(state.copy())
            self._deciders.append(_NO_ACTION)
        wins = self._is_settled(state, turns, ply, is_winners) == is_winners
        if self._stopped:
            return False
        if key and not wins:
            self._failures.keep(key, EXACT, turns, 0, 0)
        return wins

    def _is_settled(self, state: State, turns: i64, ply: i64, is_winners: bool) -> bool:
        """Whether the seat to act has an action that gets it its way."""
        child, actions = self._children[ply], state.legal_actions()
        if self._deciders[ply] in actions:
            actions.remove(self._deciders[ply])
            actions.insert(0, self._deciders[ply])
        for action in actions:
            self._positions += 1
            if self._positions % POSITIONS_PER_ITERATION == 0 and not self._budget.spend():
                self._stopped = True
            if self._stopped:
                return False
            child.copy_from(state)
            child.advance(action)
            if child.player == OVER:
                wins = child.payoff(self._winner) > 0
            else:
                is_spent = is_winners and child.player != self._winner
                wins = self._wins(child, turns - 1 if is_spent else turns, ply + 1)
            if wins == is_winners:
                self._deciders[ply] = action
                return True
        return False
