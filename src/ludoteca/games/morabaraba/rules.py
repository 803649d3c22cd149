"""The rules of Morabaraba, on the Sotho board of 25 points."""

from __future__ import annotations

from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.core.position import PositionText
from ludoteca.core.state import State
from ludoteca.games.common.rules.pieces import Setup
from ludoteca.games.mills.rules import MillsState
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, count, lowest, members, mix
from ludoteca.primitives.geometry import MOST_POINTS, Grid, drawn_grid
from ludoteca.primitives.tensor_writer import TensorWriter

MILL_NAMES: Final = [
    *("a1-d1-g1", "b2-d2-f2", "c3-d3-e3", "c5-d5-e5", "b6-d6-f6", "a7-d7-g7"),
    *("a1-a4-a7", "b2-b4-b6", "c3-c4-c5", "e3-e4-e5", "f2-f4-f6", "g1-g4-g7"),
    *("a4-b4-c4", "e4-f4-g4", "d1-d2-d3", "d5-d6-d7", "c4-d4-e4", "d3-d4-d5"),
]
GRID: Final[Grid] = drawn_grid(7, 7, [*MILL_NAMES, "a1-b2", "g1-f2", "a7-b6", "g7-f6"])
MILLS: Final = vec[i64]([GRID.set_of(name.split("-")) for name in MILL_NAMES])
_MILLS_THROUGH: Final = vec[i64](
    [
        sum(1 << mill for mill in range(len(MILL_NAMES)) if MILLS[mill] & bit(point))
        for point in range(MOST_POINTS)
    ]
)
"""For each point, a set of mills by their number."""


def _full(pieces: i64, mills: i64) -> i64:
    """Those of a set of mills that these pieces fill."""
    full: i64 = 0
    while mills:
        mill = lowest(mills)
        if not MILLS[mill] & ~pieces:
            full |= bit(mill)
        mills &= mills - 1
    return full


@final
class MorabarabaState(MillsState):
    def __init__(self, game: Game, setup: Setup, reform: bool) -> None:
        super().__init__(game, setup)
        self.reform: Final = reform
        # The mills that each side's previous move broke. They are kept only when it matters.
        self.own_broken: i64 = 0
        self.enemy_broken: i64 = 0

    def lines(self, pieces: i64) -> list[int]:
        return [int(mill) for mill in MILLS if pieces & mill == mill]

    def in_lines(self, pieces: i64) -> i64:
        points: i64 = 0
        for mill in MILLS:
            if pieces & mill == mill:
                points |= mill
        return points

    def earns_removal(self, origin: i64, target: i64) -> bool:
        return _full(self.own, _MILLS_THROUGH[target]) != 0

    def can_fly(self) -> bool:
        return self.own_hand == 0 and count(self.own) == 3

    def list_moves(self, actions: Actions) -> None:
        moves, empty, pieces = self.moves, self.empty(), self.own
        anywhere = empty if self.can_fly() else i64(0)
        while pieces:
            origin = lowest(pieces)
            targets = anywhere | empty & self.grid.neighbours[origin]
            if self.own_broken:
                targets &= ~self._reforming(origin)
            moves.list_journeys(origin, targets, actions)
            pieces &= pieces - 1

    def _reforming(self, origin: i64) -> i64:
        """The points where this piece would complete a mill that was just broken."""
        points: i64 = 0
        mills = self.own_broken
        while mills:
            missing = MILLS[lowest(mills)] & ~(self.own ^ bit(origin))
            if count(missing) == 1:
                points |= missing
            mills &= mills - 1
        return points

    def slide(self, origin: i64, target: i64) -> None:
        if not self.reform:
            self.own_broken = _full(self.own, _MILLS_THROUGH[origin])
        super().slide(origin, target)

    def end_turn(self, eventful: bool) -> None:
        self.own_broken, self.enemy_broken = self.enemy_broken, self.own_broken
        super().end_turn(eventful)

    def can_act(self) -> bool:
        if self.own_broken and not self.own_hand:
            actions = Actions()
            self.list_moves(actions)
            return actions.count > 0
        return super().can_act() or self.can_fly()

    def why_not_move(self, action: i64) -> str:
        origin, target = self.moves.origins[action], self.moves.targets[action]
        if self.can_fly() or self.grid.neighbours[origin] & bit(target):
            return "mill_just_broken"
        return "cannot_fly"

    def _broken_by(self, seat: i64) -> i64:
        return self.own_broken if seat == self.mover else self.enemy_broken

    def _broken_names(self, seat: i64) -> list[str]:
        return [MILL_NAMES[mill] for mill in members(self._broken_by(seat))]

    def describe(self, seat: int | None) -> dict[str, Any]:
        return {**super().describe(seat), "broken": [self._broken_names(0), self._broken_names(1)]}

    def write_cells(self, seat: i64, out: TensorWriter) -> None:
        super().write_cells(seat, out)
        out.put_set(self._broken_by(seat), len(MILLS))
        out.put_set(self._broken_by(1 - seat), len(MILLS))

    def symbols(self) -> str:
        return "wb.-"

    def write_fields(self, fields: dict[str, str]) -> None:
        for seat in range(2):
            fields[f"broken{seat}"] = ",".join(self._broken_names(seat))

    def read_fields(self, written: PositionText) -> None:
        if not self.reform:
            known = {name: 1 << mill for mill, name in enumerate(MILL_NAMES)}
            self.own_broken = sum(set(written.take_list(f"broken{self.mover}", known)))
            self.enemy_broken = sum(set(written.take_list(f"broken{1 - self.mover}", known)))

    def copy_from(self, source: State) -> None:
        super().copy_from(source)
        other = cast(MorabarabaState, source)
        self.own_broken = other.own_broken
        self.enemy_broken = other.enemy_broken

    def key(self) -> i64:
        return mix(super().key(), self.own_broken | self.enemy_broken << 20)
