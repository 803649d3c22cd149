"""The rules of Ultimate tic-tac-toe.

Regions, and the cells of a region, are numbered 0 to 8 from the south-west, so a set of either is
nine bits. An action is `9 * region + cell`.
"""

from __future__ import annotations

from typing import Any, Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from ludoteca.core.game import Game
from ludoteca.core.position import PositionText, bad_position, write_position
from ludoteca.core.state import NOBODY, State
from ludoteca.core.text import Text
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, count, members, mix
from ludoteca.primitives.geometry import point_name
from ludoteca.primitives.rng import scaled
from ludoteca.primitives.tensor_writer import TensorWriter

ALL_NINE: Final[i64] = 511
ANYWHERE: Final[i64] = -1
REGION_NAMES: Final = ["sw", "s", "se", "w", "c", "e", "nw", "n", "ne"]
LINES: Final = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124]


def action_at(file: int, rank: int) -> int:
    return 9 * (rank // 3 * 3 + file // 3) + rank % 3 * 3 + file % 3


def cell_names() -> list[str]:
    named = {
        action_at(file, rank): point_name(file, rank) for file in range(9) for rank in range(9)
    }
    return [named[action] for action in range(81)]


HAS_LINE: Final = vec[bool]([any(nine & line == line for line in LINES) for nine in range(512)])
_MEMBERS: Final = vec[u8](
    b"".join([bytes(members(nine)).ljust(9, b"\0") + bytes([count(nine)]) for nine in range(512)])
)
"""For each set, at `10 * set`: its members, and in the last place how many they are."""
_LISTS: Final = [
    [9 * region + cell for cell in members(free)] for free in range(512) for region in range(9)
]
"""Ready for Python callers, to whom building a list costs more than the rules do."""


def size(nine: i64) -> i64:
    return i64(_MEMBERS[10 * nine + 9])


def nth(nine: i64, index: i64) -> i64:
    return i64(_MEMBERS[10 * nine + index])


def _region_of(action: i64) -> i64:
    """A division by nine, at less cost."""
    return action * 57 >> 9


@final
class UltimateState(State):
    """Seat 0's part of `marks[region]` and of `won` is the low nine bits, seat 1's the next."""

    def __init__(self, game: Game, tiebreak: bool) -> None:
        super().__init__(game)
        self.tiebreak: Final = tiebreak
        self.mover: i64 = 0
        self.marks: Final = vec[i64]([0] * 9)
        self.won: i64 = 0
        self.closed: i64 = 0
        self.sent_to: i64 = ANYWHERE
        self.room: i64 = 81
        """How many cells are free in the open regions."""

    def free_cells(self, region: i64) -> i64:
        marks = self.marks[region]
        return ~(marks | marks >> 9) & ALL_NINE

    def playable_regions(self) -> i64:
        return ALL_NINE & ~self.closed if self.sent_to == ANYWHERE else bit(self.sent_to)

    def legal_actions(self) -> list[int]:
        region = self.sent_to
        if self.player < 0 or region == ANYWHERE:
            return super().legal_actions()
        return _LISTS[9 * self.free_cells(region) + region].copy()

    def list_actions(self, actions: Actions) -> None:
        regions = self.playable_regions()
        for place in range(size(regions)):
            region = nth(regions, place)
            free = self.free_cells(region)
            for index in range(size(free)):
                actions.add(9 * region + nth(free, index))

    def allows(self, action: i64) -> bool:
        region = _region_of(action)
        is_free = self.free_cells(region) >> (action - 9 * region)
        return is_free & (self.playable_regions() >> region) & 1 == 1

    def pick(self, roll: i64) -> i64:
        region = self.sent_to
        if region != ANYWHERE:
            free = self.free_cells(region)
            return 9 * region + nth(free, scaled(roll, size(free)))
        index = scaled(roll, self.room)
        for region in range(i64(9)):
            free = self.free_cells(region) & (self.closed >> region & 1) - 1
            if index < size(free):
                break
            index -= size(free)
        return 9 * region + nth(free, index)

    def advance(self, action: i64) -> None:
        region = _region_of(action)
        cell = action - 9 * region
        side = -self.mover & 9
        marks = self.marks[region] | bit(cell + side)
        self.marks[region] = marks
        self.room -= 1
        self.mover = 1 - self.mover
        self.player = self.mover
        if HAS_LINE[marks >> side & ALL_NINE]:
            self.won |= bit(region + side)
            self._close(region)
        elif (marks | marks >> 9) & ALL_NINE == ALL_NINE:
            self._close(region)
        self.sent_to = ANYWHERE if self.closed & bit(cell) else cell

    def _close(self, region: i64) -> None:
        self.closed |= bit(region)
        self.room -= size(self.free_cells(region))
        crosses, noughts = self.won & ALL_NINE, self.won >> 9
        if HAS_LINE[crosses] or HAS_LINE[noughts]:
            self.finish(0 if HAS_LINE[crosses] else 1, "three_regions")
        elif self.closed == ALL_NINE:
            lead = size(crosses) - size(noughts)
            if self.tiebreak and lead:
                self.finish(0 if lead > 0 else 1, "more_regions")
            else:
                self.finish(NOBODY, "all_closed")

    def why_illegal(self, action: i64) -> str:
        region = _region_of(action)
        if not self.free_cells(region) >> (action - 9 * region) & 1:
            return "cell_taken"
        return "region_closed" if self.closed >> region & 1 else "wrong_region"

    def _symbol(self, both: i64, place: i64) -> str:
        return "x" if both >> place & 1 else "o" if both >> (place + 9) & 1 else "."

    def _ranks(self) -> list[str]:
        cells = [self._symbol(self.marks[action // 9], action % 9) for action in range(81)]
        return ["".join([cells[action_at(file, rank)] for file in range(9)]) for rank in range(9)]

    def describe(self, seat: int | None) -> dict[str, Any]:
        drawn = self.closed & ~(self.won | self.won >> 9)
        playable = self.playable_regions() if self.player >= 0 else 0
        return {
            "ranks": self._ranks(),
            "regions": {
                name: "-" if drawn >> region & 1 else self._symbol(self.won, region)
                for region, name in enumerate(REGION_NAMES)
            },
            "open": [REGION_NAMES[region] for region in members(playable)],
        }

    def write_cells(self, seat: i64, out: TensorWriter) -> None:
        own, other = 9 * seat, 9 - 9 * seat
        self._write_marks(own, out)
        self._write_marks(other, out)
        out.put_set(self.won >> own & ALL_NINE, 9)
        out.put_set(self.won >> other & ALL_NINE, 9)
        out.put_set(self.closed & ~(self.won | self.won >> 9), 9)
        out.put_set(self.playable_regions() if self.player >= 0 else i64(0), 9)

    def _write_marks(self, side: i64, out: TensorWriter) -> None:
        for first in range(i64(0), i64(9), 3):
            three_ranks: i64 = 0
            for place in range(i64(3)):
                nine = self.marks[first + place] >> side
                three_ranks |= (nine & 0o7 | (nine & 0o70) << 6 | (nine & 0o700) << 12) << 3 * place
            out.put_set(three_ranks, 27)

    def position(self) -> str:
        region = "" if self.sent_to == ANYWHERE else REGION_NAMES[self.sent_to]
        return write_position(self._ranks(), "xo"[self.mover], {"region": region})

    def set_position(self, text: str) -> None:
        written = PositionText(text, 9, 9, "xo.", "xo")
        sent_to = written.take("region")
        written.finish()
        self.mover = written.seat
        self.player = written.seat
        for rank, symbols in enumerate(written.ranks):
            for file, symbol in enumerate(symbols):
                if symbol != ".":
                    place, cell = divmod(action_at(file, rank), 9)
                    self.marks[place] |= bit(cell + 9 * "xo".index(symbol))
                    self.room -= 1
        for region in range(9):
            for side in (0, 9):
                if HAS_LINE[self.marks[region] >> side & ALL_NINE]:
                    self.won |= bit(region + side)
        crosses, noughts = self.won & ALL_NINE, self.won >> 9
        if crosses & noughts or (HAS_LINE[crosses] and HAS_LINE[noughts]):
            raise bad_position(Text("both sides have a line"))
        for region in range(9):
            if (crosses | noughts) >> region & 1 or not self.free_cells(region):
                self._close(region)
        if sent_to:
            if sent_to not in REGION_NAMES or self.closed >> REGION_NAMES.index(sent_to) & 1:
                raise written.bad_field("region")
            self.sent_to = REGION_NAMES.index(sent_to)

    def dump(self) -> Any:
        return self.position()

    def restore(self, dumped: Any) -> None:
        self.set_position(dumped)

    def copy_from(self, source: State) -> None:
        other = cast(UltimateState, source)
        self.copy_turn(other)
        self.mover = other.mover
        self.won = other.won
        self.closed = other.closed
        self.sent_to = other.sent_to
        self.room = other.room
        marks = self.marks
        for region in range(i64(9)):
            marks[region] = other.marks[region]

    def key(self) -> i64:
        """What lies in a closed region no longer matters."""
        key = mix(
            0, self.won | self.closed << 18 | (self.sent_to + 1) << 27 | (self.mover + 1) << 31
        )
        for first in range(i64(0), i64(9), 3):
            three: i64 = 0
            for region in range(first, first + 3):
                three = three << 18 | self.marks[region] & ((self.closed >> region & 1) - 1)
            key = mix(key, three)
        return key
