"""The rules of Seega: fill the board in pairs, then capture by enclosing."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit
from ludoteca.primitives.geometry import NO_POINT, square_grid

GRID: Final = square_grid(5, 5)
CENTRE: Final[i64] = GRID.set_of(["c3"])


@final
class SeegaState(PiecesState):
    def list_actions(self, actions: Actions) -> None:
        if self.own_hand:
            self.moves.list_placements(self.empty() & ~CENTRE, actions)
            return
        self.moves.list_steps(self.own, self.empty(), actions)
        if actions.count == 0:
            actions.add(self.moves.word)

    def advance(self, action: i64) -> None:
        origin, target = self.moves.origins[action], self.moves.targets[action]
        if action == self.moves.word:
            self.end_turn(False)
        elif origin == NO_POINT:
            self.place(target)
            self.quiet = 0
            # The seat that places last also moves first.
            if self.own_hand % 2 == 0 and (self.own_hand or self.enemy_hand):
                self.end_turn(True)
        else:
            self.slide(origin, target)
            enclosed = self._enclosed(target)
            self.enemy &= ~enclosed
            self.end_turn(enclosed != 0)

    def _enclosed(self, point: i64) -> i64:
        """The enemies next to a point that have one of the mover's pieces right behind them."""
        piece, own, up = bit(point), self.own, self.grid.stride
        along = piece << 1 & own >> 1 | piece >> 1 & own << 1
        return (along | piece << up & own >> up | piece >> up & own << up) & self.enemy

    def can_act(self) -> bool:
        return True

    def end_quietly(self) -> None:
        self.finish_by_count("quiet_count")

    def why_illegal(self, action: i64) -> str:
        if action == self.moves.word:
            return "cannot_pass"
        if self.moves.origins[action] == NO_POINT:
            return self.why_not_placement(action) or "centre_closed"
        return "must_place" if self.own_hand else self.why_not_journey(action)
