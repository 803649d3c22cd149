"""The features of a game of pieces: what stands on each rank and file, and a few counts."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.evaluation.patterns import Patterns
from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, count, lowest, members
from ludoteca.primitives.geometry import MOST_POINTS, Grid

_WINDOW: Final[i64] = 5
"""So many points in a row make one feature."""
_CONTENTS: Final[i64] = 3**5
_MOST_LEFT: Final[i64] = 23

# Where each kind of feature begins.
_POINTS: Final[i64] = 0
_LEFT: Final[i64] = _POINTS + 4 * MOST_POINTS
_LEAD: Final[i64] = _LEFT + _MOST_LEFT * _MOST_LEFT
_HANDS: Final[i64] = _LEAD + 2 * _MOST_LEFT
_QUIET: Final[i64] = _HANDS + 2 * 16
_THREATS: Final[i64] = _QUIET + 3 * 8
_ROOM: Final[i64] = _THREATS + 16
_WINDOWS: Final[i64] = _ROOM + 2 * 16


def _symmetries(grid: Grid, is_facing: bool) -> list[list[int]]:
    """Where each point goes, under each reflection or turn that keeps the lines."""
    files, ranks, stride = int(grid.files), int(grid.ranks), int(grid.stride)
    found = []
    for symmetry in range(2 if is_facing else 8 if files == ranks else 4):
        image = [0] * MOST_POINTS
        for point in members(grid.points):
            rank, file = divmod(point, stride)
            file = files - 1 - file if symmetry & 1 else file
            rank = ranks - 1 - rank if symmetry & 2 else rank
            image[point] = file * stride + rank if symmetry & 4 else rank * stride + file
        found.append(image)
    return found


class PiecesPatterns(Patterns):
    """The first slots are the ranks and the files, and the last are the counts."""

    def __init__(self, grid: Grid, is_facing: bool = False) -> None:
        """Pieces that face one way can be crowned, and the board is not the same upside down."""
        ranks = [int(grid.rank(rank)) for rank in range(grid.ranks)]
        first_file = sum([1 << rank * int(grid.stride) for rank in range(grid.ranks)])
        lines = ranks + [first_file << file & int(grid.points) for file in range(grid.files)]
        starts = [int(_WINDOWS)]
        for line in lines:
            windows = max(line.bit_count() - int(_WINDOW), 0) + 1
            starts.append(starts[-1] + windows * int(_CONTENTS))
        images = _symmetries(grid, is_facing)
        super().__init__(len(lines) + (4 if is_facing else 2), starts[-1], len(images))
        self._grid: Final = grid
        self._lines: Final = vec[i64](lines)
        self._starts: Final = vec[i64](starts)
        self._first_file: Final[i64] = first_file
        self._images: Final = vec[i64]([point for image in images for point in image])

    # Where a game differs from the others.

    def threats(self, board: PiecesState, pieces: i64, prey: i64, hand: i64) -> i64:
        """How many ways these pieces would have to capture, if it were their turn."""
        return 0

    def room(self, board: PiecesState, pieces: i64) -> i64:
        return count(board.grid.spread(pieces) & board.empty())

    # What they share.

    def read(self, state: State, codes: vec[i64]) -> None:
        board = cast(PiecesState, state)
        self.read_lines(board.own, board.enemy, codes)
        self.read_counts(board, codes)

    def read_lines(self, own: i64, enemy: i64, codes: vec[i64]) -> None:
        """The enemy's pieces stand one bit above the mover's on a file, and nine on a rank."""
        grid, first_file = self._grid, self._first_file
        first_rank = bit(grid.files) - 1
        for rank in range(grid.ranks):
            start = rank * grid.stride
            codes[rank] = own >> start & first_rank | (enemy >> start & first_rank) << 9
        for file in range(grid.files):
            codes[grid.ranks + file] = own >> file & first_file | (enemy >> file & first_file) << 1

    def read_counts(self, board: PiecesState, codes: vec[i64]) -> None:
        first = len(self._lines)
        own, enemy = count(board.own) + board.own_hand, count(board.enemy) + board.enemy_hand
        standing = 0 if own < enemy else 1 if own == enemy else 2
        quiet = 8 * standing + 8 * board.quiet // board.setup.quiet_limit
        codes[first] = (
            own | enemy << 8 | board.own_hand << 16 | board.enemy_hand << 24 | quiet << 32
        )
        by_own = self.threats(board, board.own, board.enemy, board.own_hand)
        by_enemy = self.threats(board, board.enemy, board.own, board.enemy_hand)
        own, enemy = self.room(board, board.own), self.room(board, board.enemy)
        threats = 4 * min(by_own, i64(3)) + min(by_enemy, i64(3))
        codes[first + 1] = threats | min(own, i64(15)) << 8 | min(enemy, i64(15)) << 16

    def list_features(self, slot: i64, code: i64, features: Actions) -> None:
        first = len(self._lines)
        one, other = code & 255, code >> 8 & 255
        if slot < first:
            self._list_line(slot, code, features)
        elif slot == first:
            features.add(_LEFT + one * _MOST_LEFT + other)
            features.add(_LEAD + _MOST_LEFT + one - other)
            features.add(_HANDS + (code >> 16 & 15))
            features.add(_HANDS + 16 + (code >> 24 & 15))
            features.add(_QUIET + (code >> 32))
        elif slot == first + 1:
            features.add(_THREATS + one)
            features.add(_ROOM + other)
            features.add(_ROOM + 16 + (code >> 16))
        else:
            # A game with crowned pieces has a slot for each side's.
            while code:
                features.add(_POINTS + 4 * lowest(code) + slot - first)
                code &= code - 1

    def _list_line(self, slot: i64, code: i64, features: Actions) -> None:
        points, is_rank = self._lines[slot], slot < self._grid.ranks
        origin = slot * self._grid.stride if is_rank else slot - self._grid.ranks
        window, contents, length = self._starts[slot], i64(0), i64(0)
        while points:
            point = lowest(points)
            points &= points - 1
            both = code >> (point - origin)
            content = (both & 1) + 2 * (both >> (9 if is_rank else 1) & 1)
            if content and is_rank:
                features.add(_POINTS + 4 * point + content - 1)
            contents, length = (3 * contents + content) % _CONTENTS, length + 1
            if length >= _WINDOW or not points:
                features.add(window + contents)
                window += _CONTENTS

    def mirror(self, state: State, symmetry: i64) -> None:
        board = cast(PiecesState, state)
        board.own, board.enemy = self.image(board.own, symmetry), self.image(board.enemy, symmetry)

    def image(self, points: i64, symmetry: i64) -> i64:
        image: i64 = 0
        while points:
            image |= bit(self._images[symmetry * MOST_POINTS + lowest(points)])
            points &= points - 1
        return image
