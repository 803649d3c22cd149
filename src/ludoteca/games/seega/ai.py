"""How good a Seega position is."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Evaluator
from ludoteca.games.common.ai.patterns import PiecesPatterns
from ludoteca.games.common.ai.terms import material, pursuit
from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.games.seega.rules import GRID, SeegaState
from ludoteca.primitives.bits import count

# A corner cannot be enclosed, and the rim only along its length.
_CORNERS: Final[i64] = GRID.set_of(["a1", "e1", "a5", "e5"])
_RIM: Final[i64] = GRID.points & ~(GRID.exits[0] & GRID.exits[1] & GRID.exits[2] & GRID.exits[3])


def _threats(board: SeegaState, pieces: i64, prey: i64) -> i64:
    """How many of the empty points within reach would enclose a piece."""
    return count(board.jump_landings(pieces, prey) & GRID.spread(pieces))


def _safety(pieces: i64) -> i64:
    supported = count(pieces & GRID.stepped(pieces, 0)) + count(pieces & GRID.stepped(pieces, 2))
    return 6 * count(pieces & _CORNERS) + 5 * count(pieces & _RIM) + 3 * supported


@final
class SeegaEvaluator(Evaluator):
    def evaluate(self, state: State) -> i64:
        board = cast(SeegaState, state)
        score = _safety(board.own) - _safety(board.enemy)
        if board.own_hand:
            return score
        # More pieces wins at the quiet limit, so a lead does not fade as it does elsewhere.
        lead = material(board)
        threats = 60 * min(_threats(board, board.own, board.enemy), i64(1))
        threats -= 20 * _threats(board, board.enemy, board.own)
        return score + lead + threats + pursuit(board, lead)


@final
class SeegaPatterns(PiecesPatterns):
    def threats(self, board: PiecesState, pieces: i64, prey: i64, hand: i64) -> i64:
        return _threats(cast(SeegaState, board), pieces, prey)
