"""Oware's endgames, by the seeds in play. A value is the seeds that the mover will still net."""

from __future__ import annotations

from math import comb
from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import OVER, State
from ludoteca.engine.evaluation.network import HIGHEST
from ludoteca.engine.tablebase.endgames import OUTSIDE, Endgames
from ludoteca.games.oware.rules import HALF, OwareState, row_total, seeds_in

_BEFORE: Final = vec[i64]([comb(seeds + pit, pit + 1) for pit in range(12) for seeds in range(32)])
"""At `32 * pit + seeds`: the ways to have fewer seeds than that in the pits up to this one."""


@final
class OwareEndgames(Endgames):
    def __init__(self) -> None:
        super().__init__(False, HALF)

    def count(self, size: i64) -> i64:
        return _BEFORE[32 * 11 + size + 1]

    def number(self, state: State, size: i64) -> i64:
        board = cast(OwareState, state)
        near_total = row_total(board.near)
        if near_total + row_total(board.far) > size:
            return OUTSIDE
        number: i64 = 0
        near: i64 = 0
        far = near_total
        for pit in range(i64(6)):
            near += seeds_in(board.near, pit)
            far += seeds_in(board.far, pit)
            number += _BEFORE[32 * pit + near] + _BEFORE[32 * (pit + 6) + far]
        return number

    def place(self, number: i64, state: State) -> bool:
        board = cast(OwareState, state)
        board.near = board.far = board.near_store = board.far_store = board.seen_length = 0
        seeds: i64 = HALF
        for pit in range(i64(11), i64(-2), -1):
            with_the_next = seeds
            while seeds and (pit < 0 or _BEFORE[32 * pit + seeds] > number):
                seeds -= 1
            number -= _BEFORE[32 * pit + seeds] if pit >= 0 else i64(0)
            if pit < 5:
                board.near |= (with_the_next - seeds) << 8 * (pit + 1)
            elif pit < 11:
                board.far |= (with_the_next - seeds) << 8 * (pit - 5)
        board.start_turn()
        return board.player != OVER

    def gain(self, state: State, seat: i64) -> i64:
        board = cast(OwareState, state)
        if board.player == OVER:
            return board.score(seat) - board.score(1 - seat)
        return board.store(seat) - board.store(1 - seat)

    def is_final(self, state: State) -> bool:
        """Only after a capture is there no earlier position to repeat."""
        return cast(OwareState, state).seen_length == 0

    def score(self, state: State, value: i64) -> i64:
        """Never a sure win, since a repetition can end the game first. Stored seeds are safest."""
        board = cast(OwareState, state)
        stored = board.near_store - board.far_store
        lead = stored + value
        if lead == 0:
            return 0
        return (HIGHEST if lead > 0 else -HIGHEST) + 300 * lead + 10 * stored
