"""How good a position of Alquerque or Fetaix is."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Evaluator
from ludoteca.games.alquerque.rules import AlquerqueState
from ludoteca.games.common.ai import faded, material, pursuit
from ludoteca.primitives.bits import count


def _advance(board: AlquerqueState, seat: i64) -> i64:
    """Mullahs, plain pieces on their way to become one, and those that guard the home rank."""
    pieces = board.pieces(seat)
    plain = pieces & ~board.mullahs
    home, beyond_the_middle = (4, 1) if seat else (0, 3)
    return (
        150 * count(pieces & board.mullahs)
        + 14 * count(plain & board.grid.rank(beyond_the_middle))
        + 8 * count(plain & board.grid.rank(home))
    )


@final
class AlquerqueEvaluator(Evaluator):
    def evaluate(self, state: State) -> i64:
        board = cast(AlquerqueState, state)
        lead = material(board)
        if board.fetaix:
            lead += _advance(board, board.mover) - _advance(board, 1 - board.mover)
        room = count(board.grid.spread(board.own)) - count(board.grid.spread(board.enemy))
        capture_due = 90 if board.jumpers() else 0
        return faded(board, lead + capture_due + 3 * room + 3 * pursuit(board, lead))

    def unsettled(self, state: State) -> bool:
        return cast(AlquerqueState, state).jumpers() != 0
