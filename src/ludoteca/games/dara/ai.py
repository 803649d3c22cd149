"""How good a Dara position is."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Evaluator
from ludoteca.games.common.ai.patterns import PiecesPatterns
from ludoteca.games.common.ai.terms import faded, material
from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.games.dara.rules import ALONG, UP, DaraState, completing
from ludoteca.primitives.bits import count


def _threats(pieces: i64, empty: i64) -> i64:
    """The empty points where a piece from the side would make three."""
    rows = completing(pieces, ALONG) & (pieces << UP | pieces >> UP)
    columns = completing(pieces, UP) & (pieces << ALONG | pieces >> ALONG)
    return count((rows | columns) & empty)


def _shape(board: DaraState, pieces: i64) -> i64:
    empty = board.empty()
    pairs = count(pieces & pieces << ALONG) + count(pieces & pieces << UP)
    room = count(board.grid.spread(pieces) & empty)
    return 4 * pairs + 3 * room + 6 * count(board.in_lines(pieces))


@final
class DaraEvaluator(Evaluator):
    def evaluate(self, state: State) -> i64:
        board = cast(DaraState, state)
        own, enemy = _threats(board.own, board.empty()), _threats(board.enemy, board.empty())
        if board.own_hand:
            threats = 12 * (own - enemy)
        else:
            threats = (60 if own else 0) + 20 * own - 25 * enemy
        shape = _shape(board, board.own) - _shape(board, board.enemy)
        return faded(board, material(board) + threats + shape)


@final
class DaraPatterns(PiecesPatterns):
    def threats(self, board: PiecesState, pieces: i64, prey: i64, hand: i64) -> i64:
        return _threats(pieces, board.empty())
