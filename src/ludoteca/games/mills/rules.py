"""Place the pieces, then move them; three in a line earns the removal of an enemy piece."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit
from ludoteca.primitives.geometry import NO_POINT
from ludoteca.primitives.tensor_writer import TensorWriter


class MillsState(PiecesState):
    """The active piece is the one that has just made a line."""

    # Where the games differ.

    def lines(self, pieces: i64) -> list[int]:
        """Each line that these pieces make, as a set of points."""
        raise NotImplementedError

    def in_lines(self, pieces: i64) -> i64:
        raise NotImplementedError

    def earns_removal(self, origin: i64, target: i64) -> bool:
        """Asked once the piece has arrived. A placement has no origin."""
        raise NotImplementedError

    def placeable(self) -> i64:
        return self.empty()

    def list_moves(self, actions: Actions) -> None:
        self.moves.list_steps(self.own, self.empty(), actions)

    def why_not_move(self, action: i64) -> str:
        """Asked of a move from one's own piece to an empty point."""
        return "out_of_reach"

    # What they share.

    def removable(self) -> i64:
        return self.enemy & ~self.in_lines(self.enemy) or self.enemy

    def list_actions(self, actions: Actions) -> None:
        if self.active != NO_POINT:
            self.moves.list_removals(self.removable(), actions)
        elif self.own_hand:
            self.moves.list_placements(self.placeable(), actions)
        else:
            self.list_moves(actions)

    def advance(self, action: i64) -> None:
        origin, target = self.moves.origins[action], self.moves.targets[action]
        if target == NO_POINT:
            self.enemy &= ~bit(origin)
            self.end_turn(True)
            return
        if origin == NO_POINT:
            self.place(target)
        else:
            self.slide(origin, target)
        if self.enemy and self.earns_removal(origin, target):
            self.active = target
        else:
            self.end_turn(origin == NO_POINT)

    def why_illegal(self, action: i64) -> str:
        fault = self.why_not_removal(action, self.active != NO_POINT)
        if fault or self.active != NO_POINT:
            return fault or "protected"
        if self.moves.origins[action] == NO_POINT:
            return self.why_not_placement(action) or "line_while_placing"
        if self.own_hand:
            return "must_place"
        return self.why_not_journey(action) or self.why_not_move(action)

    def can_go_on(self) -> bool:
        return self.enemy != 0 and self.in_lines(self.own) & bit(self.active) != 0

    def describe(self, seat: int | None) -> dict[str, Any]:
        lines = self.lines(self.pieces(0)) + self.lines(self.pieces(1))
        return {**super().describe(seat), "lines": [self.grid.names(line) for line in lines]}

    def write_cells(self, seat: i64, out: TensorWriter) -> None:
        super().write_cells(seat, out)
        in_lines: i64 = 0
        for line in self.lines(self.own) + self.lines(self.enemy):
            in_lines |= line
        out.put_points(in_lines, self.grid)
