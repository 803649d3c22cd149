"""How good a position of Alquerque or Fetaix is."""

from __future__ import annotations

from typing import cast, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Evaluator
from ludoteca.games.alquerque.rules import GRID, AlquerqueState, jumpers_among
from ludoteca.games.common.ai.endgames import PiecesEndgames
from ludoteca.games.common.ai.patterns import PiecesPatterns
from ludoteca.games.common.ai.terms import faded, material, pursuit
from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.primitives.bits import bit, count, lowest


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


class AlquerquePatterns(PiecesPatterns):
    def threats(self, board: PiecesState, pieces: i64, prey: i64, hand: i64) -> i64:
        return count(
            jumpers_among(pieces, cast(AlquerqueState, board).mullahs, prey, board.empty())
        )

    def unsettled(self, state: State) -> bool:
        return cast(AlquerqueState, state).jumpers() != 0


def _facing_up(points: i64, mover: i64) -> i64:
    if mover == 0:
        return points
    turned: i64 = 0
    for rank in range(GRID.ranks):
        turned = turned << GRID.stride | points >> rank * GRID.stride & 31
    return turned


@final
class FetaixPatterns(AlquerquePatterns):
    def read(self, state: State, codes: vec[i64]) -> None:
        board = cast(AlquerqueState, state)
        own, enemy = _facing_up(board.own, board.mover), _facing_up(board.enemy, board.mover)
        mullahs = _facing_up(board.mullahs, board.mover)
        self.read_lines(own, enemy, codes)
        self.read_counts(board, codes)
        codes[self.slots - 2], codes[self.slots - 1] = own & mullahs, enemy & mullahs

    def mirror(self, state: State, symmetry: i64) -> None:
        super().mirror(state, symmetry)
        board = cast(AlquerqueState, state)
        board.mullahs = self.image(board.mullahs, symmetry)


@final
class FetaixEndgames(PiecesEndgames):
    """A variant has a bit for the side to move, and one for each piece: is it a mullah?"""

    def variants(self, size: i64) -> i64:
        return 2 * bit(size)

    def variant_of(self, board: PiecesState) -> i64:
        variant, place, pieces = board.mover, i64(1), board.own | board.enemy
        while pieces:
            variant |= (cast(AlquerqueState, board).mullahs >> lowest(pieces) & 1) << place
            place, pieces = place + 1, pieces & (pieces - 1)
        return variant

    def set_variant(self, board: PiecesState, variant: i64) -> None:
        mullahs, pieces = i64(0), board.own | board.enemy
        board.mover = variant & 1
        while pieces:
            variant >>= 1
            mullahs |= (variant & 1) << lowest(pieces)
            pieces &= pieces - 1
        cast(AlquerqueState, board).mullahs = mullahs
