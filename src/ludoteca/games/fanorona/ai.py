"""How good a Fanorona position is."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Evaluator
from ludoteca.games.common.ai.patterns import PiecesPatterns
from ludoteca.games.common.ai.terms import faded, material, pursuit
from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.games.fanorona.rules import FanoronaState
from ludoteca.primitives.bits import count


@final
class FanoronaEvaluator(Evaluator):
    def evaluate(self, state: State) -> i64:
        board = cast(FanoronaState, state)
        exits = board.grid.exits
        strong_points = exits[4] & exits[5]
        lead = material(board)
        footing = count(board.own & strong_points) - count(board.enemy & strong_points)
        return faded(board, lead + 6 * footing + 3 * pursuit(board, lead))

    def unsettled(self, state: State) -> bool:
        return cast(FanoronaState, state).can_capture()


@final
class FanoronaPatterns(PiecesPatterns):
    def threats(self, board: PiecesState, pieces: i64, prey: i64, hand: i64) -> i64:
        return count(cast(FanoronaState, board).capture_points(pieces, prey))

    def unsettled(self, state: State) -> bool:
        return cast(FanoronaState, state).can_capture()
