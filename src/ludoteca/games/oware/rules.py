"""The rules of Oware.

A row is one integer with a byte for each of its six pits, so a sowing is two additions.
"""

from __future__ import annotations

from typing import Any, Final, cast, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.core.options import parse_count
from ludoteca.core.position import bad_position
from ludoteca.core.state import NOBODY, State
from ludoteca.core.text import Text
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import members, mix
from ludoteca.primitives.rng import scaled
from ludoteca.primitives.tensor_writer import TensorWriter

PIT_NAMES: Final = "ABCDEFabcdef"
SEEDS: Final = 48
HALF: Final = SEEDS // 2
LONGEST_QUIET: Final = 100
"""A tensor counts the turns since a capture up to this."""

_ONE_IN_EACH: Final[i64] = 0x010101010101
_GATHER_BYTES: Final[i64] = 0x0102040810204080
# A position comes back only when all twelve pits have been sown from.
_SHORTEST_CYCLE: Final[i64] = 12


def sown_pits(pit: int, seeds: int) -> list[int]:
    """Where the seeds fall, in order. Sowing skips the pit that it came from."""
    return [(pit + 1 + seed % 11) % 12 for seed in range(seeds)]


def seeds_in(row: i64, pit: i64) -> i64:
    return row >> (8 * pit) & 255


def row_total(row: i64) -> i64:
    return (row * _ONE_IN_EACH) >> 40 & 255


def _row_of(pits: list[int]) -> i64:
    return sum(seeds << (8 * pit) for pit, seeds in enumerate(pits))


def _pits_with_seeds(row: i64) -> i64:
    filled = (row + 127 * _ONE_IN_EACH) >> 7 & _ONE_IN_EACH
    return (filled * _GATHER_BYTES) >> 56 & 63


# Tables for each `64 * pit + seeds`, with the sower's row as pits 0 to 5.
_PATHS: Final = [sown_pits(pit, seeds) for pit in range(6) for seeds in range(64)]
_SOWN_NEAR: Final = vec[i64]([sum(1 << 8 * pit for pit in path if pit < 6) for path in _PATHS])
_SOWN_FAR: Final = vec[i64]([sum(1 << 8 * (pit - 6) for pit in path if pit > 5) for path in _PATHS])
# The last seed's pit, as a row with one seed in it. Any on the sower's side is beyond the row.
_LAST_PIT: Final = vec[i64]([1 << 8 * (max([0, *path][-1] - 6, -1) % 7) for path in _PATHS])

# For each set of pits, at `8 * set`: its members, and in the last place how many they are.
_MEMBERS: Final = vec[i64](
    [
        entry
        for pits in range(64)
        for entry in [
            *([pit for pit in range(6) if pits >> pit & 1] + [0] * 7)[:7],
            pits.bit_count(),
        ]
    ]
)


def _harvest(row: i64, last: i64) -> i64:
    """What is left of the opponent's row: twos and threes are taken, from the last pit back."""
    while row & 254 * last == 2 * last and last:
        row &= ~(3 * last)
        last >>= 8
    return row


def read_position(text: str) -> tuple[list[int], int]:
    """The twelve pits and the two stores, and the seat to move."""
    *fields, side = text.removesuffix(" repeated").split("-")
    counts = [count for count in map(parse_count, fields) if count is not None]
    if len(fields) != 14 or len(counts) != 14 or side not in ("S", "N"):
        raise bad_position(Text("it needs 12 pits, 2 stores and S or N, separated by -"))
    return counts, "SN".index(side)


_LISTS: Final = [[6 * seat + pit for pit in members(pits)] for pits in range(64) for seat in (0, 1)]
"""Ready for Python callers, to whom building a list costs more than the rules do."""


@final
class OwareState(State):
    """`near` is the row of `mover`, the seat whose turn it is or would be; `far` is the other."""

    def __init__(self, game: Game, feeding: bool, leftovers: bool, grand_slam: bool) -> None:
        super().__init__(game)
        self.feeding: Final = feeding
        self.leftovers: Final = leftovers
        self.grand_slam: Final = grand_slam
        self.mover: i64 = 0
        self.near: i64 = 4 * _ONE_IN_EACH
        self.far: i64 = 4 * _ONE_IN_EACH
        self.near_store: i64 = 0
        self.far_store: i64 = 0
        self.playable: i64 = 63
        # The rows of every earlier position since the last capture, two entries for each.
        self.seen = vec[i64]()
        self.seen_length: i64 = 0

    def legal_actions(self) -> list[int]:
        return [] if self.player < 0 else _LISTS[self.playable << 1 | self.mover].copy()

    def list_actions(self, actions: Actions) -> None:
        entry = 8 * self.playable
        for index in range(_MEMBERS[entry + 7]):
            actions.add(6 * self.mover + _MEMBERS[entry + index])

    def allows(self, action: i64) -> bool:
        return (self.playable << (6 * self.mover)) >> action & 1 == 1

    def pick(self, roll: i64) -> i64:
        entry = 8 * self.playable
        return 6 * self.mover + _MEMBERS[entry + scaled(roll, _MEMBERS[entry + 7])]

    def advance(self, action: i64) -> None:
        pit = action - 6 * self.mover
        seeds = seeds_in(self.near, pit)
        sowing = 64 * pit + seeds
        near = self.near - (seeds << (8 * pit)) + _SOWN_NEAR[sowing]
        sown = self.far + _SOWN_FAR[sowing]
        far = self._after_capture(sown, sowing)
        store = self.near_store
        if far == sown:
            self._remember(self.near, self.far)
        else:
            store += row_total(sown - far)
            self.seen_length = 0
        self.near, self.far = far, near
        self.near_store, self.far_store = self.far_store, store
        self.mover = 1 - self.mover
        self.start_turn()

    def _after_capture(self, sown: i64, sowing: i64) -> i64:
        left = _harvest(sown, _LAST_PIT[sowing])
        return left if left or self.grand_slam else sown

    def start_turn(self) -> None:
        self.player = self.mover
        self.playable = _pits_with_seeds(self.near)
        if self.feeding and (self.far == 0 or self.grand_slam):
            feeders = self._feeders()
            if feeders or self.far == 0:
                self.playable = feeders
        if self.far_store > HALF or self.near_store > HALF:
            self._count_seeds("majority")
        elif self.playable == 0:
            self._count_seeds("cannot_feed" if self.near else "no_seeds")
        elif self._is_repeated():
            self._count_seeds("repetition")

    def _feeders(self) -> i64:
        """The pits whose sowing leaves the opponent a seed."""
        feeders: i64 = 0
        for pit in range(i64(6)):
            seeds = seeds_in(self.near, pit)
            sowing = 64 * pit + seeds
            if seeds and self._after_capture(self.far + _SOWN_FAR[sowing], sowing):
                feeders |= i64(1) << pit
        return feeders

    def _remember(self, near: i64, far: i64) -> None:
        length = self.seen_length
        if length == len(self.seen):
            self.seen = append(append(self.seen, near), far)
        else:
            seen = self.seen
            seen[length], seen[length + 1] = near, far
        self.seen_length = length + 2

    def _is_repeated(self) -> bool:
        index = self.seen_length - 2 * _SHORTEST_CYCLE
        while index >= 0:
            if self.seen[index] == self.near and self.seen[index + 1] == self.far:
                return True
            index -= 4
        return False

    def _count_seeds(self, reason: str) -> None:
        lead = self.score(0) - self.score(1)
        self.finish(NOBODY if lead == 0 else 0 if lead > 0 else 1, reason)

    def row(self, seat: i64) -> i64:
        return self.near if seat == self.mover else self.far

    def store(self, seat: i64) -> i64:
        return self.near_store if seat == self.mover else self.far_store

    def score(self, seat: i64) -> i64:
        """What the seat would score if the game ended now."""
        return self.store(seat) + (row_total(self.row(seat)) if self.leftovers else i64(0))

    def pits(self) -> list[int]:
        return [int(seeds_in(self.row(seat), pit)) for seat in range(2) for pit in range(6)]

    def why_illegal(self, action: i64) -> str:
        if action // 6 != self.mover:
            return "not_your_pit"
        return "must_feed" if seeds_in(self.near, action % 6) else "empty_pit"

    def describe(self, seat: int | None) -> dict[str, Any]:
        stores = [self.store(0), self.store(1)]
        scores = [self.score(0), self.score(1)] if self.player < 0 else list(stores)
        return {"pits": self.pits(), "stores": stores, "scores": scores}

    def write_cells(self, seat: i64, out: TensorWriter) -> None:
        for pit in range(i64(12)):
            out.put(
                seeds_in(self.row(seat), pit) if pit < 6 else seeds_in(self.row(1 - seat), pit - 6)
            )
        out.put(self.store(seat))
        out.put(self.store(1 - seat))

    def write_memory(self, seat: i64, out: TensorWriter) -> None:
        repeats: i64 = 0
        if self.seen_length >= 2 * (_SHORTEST_CYCLE - 1):
            for action in self.legal_actions():
                trial = self.copy()
                trial.advance(action)
                repeats |= i64(trial.reason == "repetition") << (action + 6 * seat) % 12
        out.put_set(repeats, 12)
        out.put(min(self.seen_length // 2, LONGEST_QUIET))

    def position(self) -> str:
        counts = [*self.pits(), int(self.store(0)), int(self.store(1))]
        repeated = " repeated" if self.player < 0 and self.reason == "repetition" else ""
        return "-".join([*map(str, counts), "SN"[self.mover]]) + repeated

    def set_position(self, text: str) -> None:
        counts, mover = read_position(text)
        if sum(counts) != SEEDS:
            raise bad_position(Text("it has {seeds} seeds instead of 48", seeds=sum(counts)))
        rows = [_row_of(counts[:6]), _row_of(counts[6:12])]
        self.mover = mover
        self.near, self.far = rows[mover], rows[1 - mover]
        self.near_store, self.far_store = counts[12 + mover], counts[13 - mover]
        self.start_turn()
        if text.endswith(" repeated"):
            self._count_seeds("repetition")

    def dump(self) -> Any:
        return self.position(), [int(self.seen[index]) for index in range(self.seen_length)]

    def restore(self, dumped: Any) -> None:
        self.set_position(dumped[0])
        self.seen = vec[i64](dumped[1])
        self.seen_length = len(self.seen)

    def copy_from(self, source: State) -> None:
        other = cast(OwareState, source)
        self.copy_turn(other)
        self.mover = other.mover
        self.near = other.near
        self.far = other.far
        self.near_store = other.near_store
        self.far_store = other.far_store
        self.playable = other.playable
        self.seen_length = other.seen_length
        if len(self.seen) < other.seen_length:
            self.seen = other.seen[:]
        else:
            for index in range(other.seen_length):
                self.seen[index] = other.seen[index]

    def key(self) -> i64:
        return mix(mix(0, self.near | self.near_store << 48 | (self.mover + 1) << 56), self.far)
