"""The rules of Yoté and Choko: place, step or jump, and every jump takes a second piece."""

from __future__ import annotations

from typing import Any, Final, cast, final

from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.core.position import PositionText
from ludoteca.core.state import State
from ludoteca.games.common.rules.pieces import PiecesState, Setup
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit
from ludoteca.primitives.geometry import NO_POINT
from ludoteca.primitives.tensor_writer import TensorWriter

_FEW: Final[i64] = 3


@final
class YoteState(PiecesState):
    """The active piece is the one that has just jumped."""

    def __init__(self, game: Game, setup: Setup, multi_capture: bool) -> None:
        super().__init__(game, setup)
        self.multi_capture: Final = multi_capture
        self.removing = False

    def list_actions(self, actions: Actions) -> None:
        if self.removing:
            self.moves.list_removals(self.enemy, actions)
        elif self.active != NO_POINT:
            self._list_jumps(bit(self.active), actions)
            actions.add(self.moves.word)
        else:
            if self.own_hand:
                self.moves.list_placements(self.empty(), actions)
            self.moves.list_steps(self.own, self.empty(), actions)
            self._list_jumps(self.own, actions)

    def _list_jumps(self, pieces: i64, actions: Actions) -> None:
        moves, enemy, empty = self.moves, self.enemy, self.empty()
        for forth in range(i64(0), i64(4), 2):
            step = self.grid.step(forth)
            moves.list_arrivals((pieces << step & enemy) << step & empty, 2 * step, actions, 0)
            moves.list_arrivals((pieces >> step & enemy) >> step & empty, -2 * step, actions, 0)

    def advance(self, action: i64) -> None:
        origin, target = self.moves.origins[action], self.moves.targets[action]
        if action == self.moves.word:
            self.end_turn(True)
        elif origin == NO_POINT:
            self.place(target)
            self.end_turn(True)
        elif target == NO_POINT:
            self.removing = False
            self._capture(bit(origin))
        elif self.moves.passed[action]:
            self.slide(origin, target)
            self.active = target
            self.removing = self.enemy != self.moves.passed[action]
            self._capture(self.moves.passed[action])
        else:
            self.slide(origin, target)
            self.end_turn(False)

    def _capture(self, piece: i64) -> None:
        self.enemy &= ~piece
        if not self.can_go_on():
            self.end_turn(True)

    def can_go_on(self) -> bool:
        if self.removing:
            return self.enemy != 0
        return self.multi_capture and self.jump_landings(bit(self.active), self.enemy) != 0

    def is_drawn(self) -> bool:
        return self.left(0) <= _FEW and self.left(1) <= _FEW

    def can_act(self) -> bool:
        return super().can_act() or self.jump_landings(self.own, self.enemy) != 0

    def end_blocked(self) -> None:
        self.finish_by_count("blocked_count")

    def why_illegal(self, action: i64) -> str:
        fault = self.why_not_removal(action, self.removing)
        if fault:
            return fault
        if action == self.moves.word:
            return "nothing_to_stop"
        if self.moves.origins[action] == NO_POINT:
            return "capture_or_stop" if self.active != NO_POINT else self.why_not_placement(action)
        step = self.moves.passed[action] == 0
        return self.why_not_journey(action) or ("capture_or_stop" if step else "nothing_to_jump")

    def describe(self, seat: int | None) -> dict[str, Any]:
        return {**super().describe(seat), "removing": self.removing}

    def write_cells(self, seat: i64, out: TensorWriter) -> None:
        super().write_cells(seat, out)
        out.put(i64(self.removing))

    def write_fields(self, fields: dict[str, str]) -> None:
        fields["remove"] = "1" if self.removing else ""

    def read_fields(self, written: PositionText) -> None:
        if self.active != NO_POINT:
            self.removing = written.take_count("remove", 1) == 1

    def copy_from(self, source: State) -> None:
        super().copy_from(source)
        self.removing = cast(YoteState, source).removing

    def key(self) -> i64:
        return super().key() ^ (1 if self.removing else 0)
