"""How good a Morabaraba position is."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Evaluator
from ludoteca.games.common.ai.patterns import PiecesPatterns
from ludoteca.games.common.ai.terms import faded, material
from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.games.morabaraba.rules import GRID, MILLS, MorabarabaState
from ludoteca.primitives.bits import count, lowest


def _reach(pieces: i64) -> i64:
    reach: i64 = 0
    while pieces:
        reach |= GRID.neighbours[lowest(pieces)]
        pieces &= pieces - 1
    return reach


def _prospects(board: MorabarabaState, pieces: i64, hand: i64, first_threat: i64) -> i64:
    """Mills made, mills that one action would make, and room to move."""
    empty = board.empty()
    neighbours = board.grid.neighbours
    goes_anywhere = hand > 0 or count(pieces) == 3
    score: i64 = 0
    for mill in MILLS:
        missing = mill & ~pieces
        if missing == 0:
            score += 12
        elif missing & (missing - 1) == 0 and missing & empty:
            score += 8
            if goes_anywhere or neighbours[lowest(missing)] & pieces & ~mill:
                score += 18 + first_threat
                first_threat = 0
    return score + 6 * count(_reach(pieces) & empty)


@final
class MorabarabaEvaluator(Evaluator):
    def evaluate(self, state: State) -> i64:
        board = cast(MorabarabaState, state)
        own = _prospects(board, board.own, board.own_hand, 55)
        enemy = _prospects(board, board.enemy, board.enemy_hand, 0)
        return faded(board, material(board) + own - enemy)


@final
class MorabarabaPatterns(PiecesPatterns):
    def threats(self, board: PiecesState, pieces: i64, prey: i64, hand: i64) -> i64:
        empty, goes_anywhere = board.empty(), hand > 0 or count(pieces) == 3
        points: i64 = 0
        for mill in MILLS:
            missing = mill & ~pieces
            is_open = missing & (missing - 1) == 0 and missing & empty != 0
            if is_open and (goes_anywhere or GRID.neighbours[lowest(missing)] & pieces & ~mill):
                points |= missing
        return count(points)

    def room(self, board: PiecesState, pieces: i64) -> i64:
        return count(_reach(pieces) & board.empty())
