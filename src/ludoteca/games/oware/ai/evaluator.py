"""How good an Oware position is, by a few terms chosen by hand."""

from __future__ import annotations

from typing import Final, cast, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Evaluator
from ludoteca.games.oware.rules import SEEDS, OwareState, row_total, seeds_in


def _worth_of_pit(seeds: int) -> int:
    if seeds == 0:
        return -22
    if seeds <= 2:
        return -14
    # A pit that sows a whole lap, a kroo, threatens several pits at once.
    return 40 if seeds >= 12 else 0


_PIT_WORTH: Final = vec[i64]([_worth_of_pit(seeds) for seeds in range(SEEDS + 1)])


@final
class OwareEvaluator(Evaluator):
    def evaluate(self, state: State) -> i64:
        board = cast(OwareState, state)
        score = 100 * (board.near_store - board.far_store)
        score += (12 if board.leftovers else 4) * (row_total(board.near) - row_total(board.far))
        for pit in range(i64(6)):
            score += _PIT_WORTH[seeds_in(board.near, pit)] - _PIT_WORTH[seeds_in(board.far, pit)]
        return score
