"""The endgames of a game of pieces, with none in hand. A value counts down the turns to a win."""

from __future__ import annotations

from math import comb
from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import OVER, State
from ludoteca.engine.search.alphabeta import WIN
from ludoteca.engine.tablebase.endgames import OUTSIDE, UNKNOWN, WON, Endgames
from ludoteca.games.common.rules.pieces import PiecesState, Setup
from ludoteca.primitives.bits import bit, count, lowest, members
from ludoteca.primitives.geometry import MOST_POINTS, NO_POINT

_LARGEST: Final = 8
_CHOICES: Final = vec[i64](
    [comb(points, pieces) for pieces in range(_LARGEST + 1) for points in range(MOST_POINTS)]
)


class PiecesEndgames(Endgames):
    """Positions come by size, then by the mover's share of the pieces, then by where they stand."""

    def __init__(self, setup: Setup, counts_at_quiet_limit: bool = False) -> None:
        super().__init__(True, _LARGEST)
        self._counts_at_quiet_limit: Final = counts_at_quiet_limit
        points = members(setup.moves.grid.points)
        self._points: Final = vec[i64](points)
        self._places: Final = vec[i64](
            [points.index(point) if point in points else 0 for point in range(MOST_POINTS)]
        )
        firsts = [0]
        for size in range(_LARGEST + 1):
            for own in range(_LARGEST):
                numbers = 0
                if min(own, size - own) > setup.lose_at:
                    numbers = comb(len(points), own) * comb(len(points), size - own)
                firsts.append(firsts[-1] + numbers * int(self.variants(size)))
        self._firsts: Final = vec[i64](firsts)

    # For a game whose positions have more to them.

    def variants(self, size: i64) -> i64:
        return 1

    def variant_of(self, board: PiecesState) -> i64:
        return 0

    def set_variant(self, board: PiecesState, variant: i64) -> None:
        pass

    # What they share.

    def count(self, size: i64) -> i64:
        return self._firsts[(size + 1) * _LARGEST]

    def number(self, state: State, size: i64) -> i64:
        board = cast(PiecesState, state)
        pieces = count(board.own | board.enemy)
        if pieces > size or board.own_hand or board.enemy_hand or board.active != NO_POINT:
            return OUTSIDE
        own = count(board.own)
        number = self.variant_of(board) * self._ways(own) + self._rank(board.own)
        number = number * self._ways(pieces - own) + self._rank(board.enemy)
        return self._firsts[pieces * _LARGEST + own] + number

    def place(self, number: i64, state: State) -> bool:
        board, group = cast(PiecesState, state), i64(0)
        while self._firsts[group + 1] <= number:
            group += 1
        own, number = group % _LARGEST, number - self._firsts[group]
        enemy = group // _LARGEST - own
        board.enemy = self._set_ranked(number % self._ways(enemy), enemy)
        number //= self._ways(enemy)
        board.own = self._set_ranked(number % self._ways(own), own)
        if board.own & board.enemy:
            return False
        board.own_hand = board.enemy_hand = board.quiet = 0
        self.set_variant(board, number // self._ways(own))
        board.start_turn(True)
        return board.player != OVER

    def gain(self, state: State, seat: i64) -> i64:
        return WON * state.payoff(seat) if state.player == OVER else i64(0)

    def score(self, state: State, value: i64) -> i64:
        if value == 0:
            return UNKNOWN if self._counts_at_quiet_limit else i64(0)
        board, turns = cast(PiecesState, state), WON + 1 - max(value, -value)
        if board.quiet + turns >= board.setup.quiet_limit:
            return UNKNOWN
        return WIN - turns if value > 0 else turns - WIN

    def _ways(self, pieces: i64) -> i64:
        return _CHOICES[pieces * MOST_POINTS + len(self._points)]

    def _rank(self, points: i64) -> i64:
        """Among all sets of as many points, in the combinatorial number system."""
        rank: i64 = 0
        row: i64 = 0
        while points:
            row += MOST_POINTS
            rank += _CHOICES[row + self._places[lowest(points)]]
            points &= points - 1
        return rank

    def _set_ranked(self, rank: i64, pieces: i64) -> i64:
        points, place = i64(0), len(self._points) - 1
        for left in range(pieces, 0, -1):
            while _CHOICES[left * MOST_POINTS + place] > rank:
                place -= 1
            rank -= _CHOICES[left * MOST_POINTS + place]
            points |= bit(self._points[place])
        return points
