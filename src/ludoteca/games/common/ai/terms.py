"""The part of an evaluation that holds for every game of pieces on points."""

from __future__ import annotations

from mypy_extensions import i64

from ludoteca.games.common.rules.pieces import PiecesState
from ludoteca.primitives.bits import count
from ludoteca.primitives.geometry import Grid


def material(board: PiecesState) -> i64:
    """The mover's lead in pieces. It counts for more as the board clears, so trading pays."""
    own = count(board.own) + board.own_hand
    enemy = count(board.enemy) + board.enemy_hand
    return (own - enemy) * (100 + 2 * (2 * board.setup.pieces - own - enemy))


def faded(board: PiecesState, score: i64) -> i64:
    """A score that shrinks as the quiet limit nears, so that the leader makes progress."""
    patience = 2 * board.setup.quiet_limit
    if score < 0:
        return -(-score * (patience - board.quiet) // patience)
    return score * (patience - board.quiet) // patience


def pursuit(board: PiecesState, lead: i64) -> i64:
    """A reward for the leader's being near the other side's pieces."""
    if lead == 0:
        return 0
    if lead > 0:
        return -_distance(board.grid, board.own, board.enemy)
    return _distance(board.grid, board.enemy, board.own)


def _distance(grid: Grid, hunters: i64, prey: i64) -> i64:
    """The steps that the hunters are from the prey, added up, the last two apart."""
    reached = grid.spread(grid.spread(prey))
    total: i64 = 0
    while prey and hunters & ~reached:
        total += count(hunters & ~reached)
        reached = grid.spread(reached)
    return total
