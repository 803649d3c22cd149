"""Playouts for Ultimate that do not overlook a win."""

from __future__ import annotations

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Rollout
from ludoteca.games.ultimate.rules import ALL_NINE, HAS_LINE, UltimateState, nth, size

COMPLETERS: Final = vec[i64](
    [sum(1 << place for place in range(9) if HAS_LINE[nine | 1 << place]) for nine in range(512)]
)
"""For each set of marks, the places that would give it a line."""


def winning_cell(board: UltimateState) -> i64:
    """An action that makes a line of regions, or -1."""
    side = 9 * board.mover
    deciders = COMPLETERS[board.won >> side & ALL_NINE] & board.playable_regions()
    for place in range(size(deciders)):
        region = nth(deciders, place)
        cells = COMPLETERS[board.marks[region] >> side & ALL_NINE] & board.free_cells(region)
        if cells:
            return 9 * region + nth(cells, 0)
    return -1


@final
class UltimateRollout(Rollout):
    def pick(self, state: State, roll: i64) -> i64:
        board = cast(UltimateState, state)
        action = winning_cell(board)
        return action if action >= 0 else board.pick(roll)
