"""The rules of Fanorona. Each step along a line is three actions: plain, approach, withdrawal."""

from __future__ import annotations

from typing import Any, Final, cast, final

from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.core.position import PositionText
from ludoteca.core.state import State
from ludoteca.games.common.rules.pieces import PiecesState, Setup
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, mix, shifted
from ludoteca.primitives.geometry import NO_POINT
from ludoteca.primitives.tensor_writer import TensorWriter

SUFFIXES: Final = ["", "A", "W"]
PLAIN: Final[i64] = 0
APPROACH: Final[i64] = 1
WITHDRAWAL: Final[i64] = 2


@final
class FanoronaState(PiecesState):
    def __init__(self, game: Game, setup: Setup, same_direction: bool) -> None:
        super().__init__(game, setup)
        self.same_direction: Final = same_direction
        self.visited: i64 = 0
        """The points that the capturing piece has left in this turn."""
        self.heading: i64 = 0
        """The offset of its last step."""

    def _movers(self) -> i64:
        return self.own if self.active == NO_POINT else bit(self.active)

    def _barred_heading(self) -> i64:
        return i64(0) if self.same_direction else self.heading

    def can_capture(self) -> bool:
        return self.capture_points(self._movers(), self.enemy) != 0

    def capture_points(self, movers: i64, enemy: i64) -> i64:
        """The points to which one of these pieces could step, and capture."""
        grid, barred, free = self.grid, self._barred_heading(), self.empty() & ~self.visited
        found: i64 = 0
        # Both ways along each of the four lines at once.
        for direction in range(i64(0), i64(8), 2):
            step = grid.step(direction)
            if step != barred:
                found |= (movers & grid.exits[direction]) << step & (
                    enemy >> step | enemy << 2 * step
                )
            if -step != barred:
                found |= (movers & grid.exits[direction + 1]) >> step & (
                    enemy << step | enemy >> 2 * step
                )
        return found & free

    def list_actions(self, actions: Actions) -> None:
        self._list_captures(actions)
        if self.active != NO_POINT:
            actions.add(self.moves.word)
        elif actions.count == 0:
            self.moves.list_steps(self.own, self.empty(), actions)

    def _list_captures(self, actions: Actions) -> None:
        movers, free, enemy = self._movers(), self.empty() & ~self.visited, self.enemy
        barred = self._barred_heading()
        for forth in range(i64(0), i64(8), 2):
            step = self.grid.step(forth)
            landings = (movers & self.grid.exits[forth]) << step & free
            approaches, withdrawals = landings & enemy >> step, landings & enemy << 2 * step
            if approaches | withdrawals and step != barred:
                self.moves.list_arrivals(approaches, step, actions, APPROACH)
                self.moves.list_arrivals(withdrawals, step, actions, WITHDRAWAL)
            landings = (movers & self.grid.exits[forth + 1]) >> step & free
            approaches, withdrawals = landings & enemy << step, landings & enemy >> 2 * step
            if approaches | withdrawals and -step != barred:
                self.moves.list_arrivals(approaches, -step, actions, APPROACH)
                self.moves.list_arrivals(withdrawals, -step, actions, WITHDRAWAL)

    def advance(self, action: i64) -> None:
        if action == self.moves.word:
            self._end_chain()
            return
        origin, target = self.moves.origins[action], self.moves.targets[action]
        self.slide(origin, target)
        if action % 3 == PLAIN:
            self.end_turn(False)
            return
        self.enemy &= ~self._victims(action)
        self.active = target
        self.visited |= bit(origin)
        self.heading = target - origin
        if not self.can_capture():
            self._end_chain()

    def _victims(self, action: i64) -> i64:
        """The unbroken run of enemies beyond the landing point, or behind the point left."""
        origin, target = self.moves.origins[action], self.moves.targets[action]
        if action % 3 == WITHDRAWAL:
            origin, target = target, origin
        run: i64 = 0
        next_in_line = shifted(bit(target), target - origin) & self.enemy
        while next_in_line:
            run |= next_in_line
            next_in_line = shifted(next_in_line, target - origin) & self.enemy
        return run

    def _end_chain(self) -> None:
        self.visited = 0
        self.heading = 0
        self.end_turn(True)

    def why_illegal(self, action: i64) -> str:
        if action == self.moves.word:
            return "nothing_to_stop"
        fault = self.why_not_journey(action)
        if fault:
            return fault
        origin, target = self.moves.origins[action], self.moves.targets[action]
        if self.visited & bit(target):
            return "already_visited"
        if target - origin == self.heading and not self.same_direction:
            return "same_direction"
        if action % 3 != PLAIN:
            return "nothing_approached" if action % 3 == APPROACH else "nothing_behind"
        return "capture_compulsory" if self.active == NO_POINT else "capture_or_stop"

    def describe(self, seat: int | None) -> dict[str, Any]:
        return {**super().describe(seat), "visited": self.grid.names(self.visited)}

    def write_cells(self, seat: i64, out: TensorWriter) -> None:
        super().write_cells(seat, out)
        out.put_points(self.visited, self.grid)

    def write_memory(self, seat: i64, out: TensorWriter) -> None:
        came_from = i64(0) if self.active == NO_POINT else bit(self.active - self.heading)
        out.put_points(came_from, self.grid)

    def write_fields(self, fields: dict[str, str]) -> None:
        if self.active != NO_POINT:
            fields["from"] = self.grid.name(self.active - self.heading)
            fields["visited"] = ",".join(self.grid.names(self.visited))

    def read_fields(self, written: PositionText) -> None:
        if self.active != NO_POINT:
            origin = self.take_point(written, "from", self.grid.neighbours[self.active])
            if origin == NO_POINT or not self.empty() & bit(origin):
                raise written.bad_field("from")
            self.heading = self.active - origin
            self.visited = bit(origin) | self.take_points(written, "visited", self.empty())

    def can_go_on(self) -> bool:
        return self.can_capture()

    def copy_from(self, source: State) -> None:
        super().copy_from(source)
        other = cast(FanoronaState, source)
        self.visited = other.visited
        self.heading = other.heading

    def key(self) -> i64:
        key = super().key()
        return mix(key, self.visited | (self.heading + 16) << 52) if self.visited else key
