"""How good a position of Yoté or Choko is."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Evaluator
from ludoteca.games.common.ai.patterns import PiecesPatterns
from ludoteca.games.common.ai.terms import faded, material, pursuit
from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.games.yote.rules import YoteState
from ludoteca.primitives.bits import count


@final
class YoteEvaluator(Evaluator):
    def evaluate(self, state: State) -> i64:
        board = cast(YoteState, state)
        lead = material(board)
        # A jump takes two pieces, and one move seldom parries two threats.
        if board.jump_landings(board.own, board.enemy):
            threats: i64 = 130
        else:
            against = count(board.jump_landings(board.enemy, board.own))
            threats = -90 if against > 1 else -15 * against
        # A piece in hand is safe, and can block or attack anywhere.
        reserve = min(board.own_hand, i64(3)) - min(board.enemy_hand, i64(3))
        room = count(board.grid.spread(board.own)) - count(board.grid.spread(board.enemy))
        return faded(board, lead + threats + 10 * reserve + 2 * room + 2 * pursuit(board, lead))


@final
class YotePatterns(PiecesPatterns):
    def threats(self, board: PiecesState, pieces: i64, prey: i64, hand: i64) -> i64:
        return count(cast(YoteState, board).jump_landings(pieces, prey))
