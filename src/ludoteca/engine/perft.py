"""Counts of the positions that the rules reach, to check them against published figures."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import OVER, State
from ludoteca.primitives.actions import Actions


def perft(state: State, depth: int) -> list[int]:
    """How many positions stand 1, 2, ... `depth` actions ahead."""
    counts = vec[i64]([0] * depth)
    if depth:
        _walk(state, 0, counts, [state.copy() for _ in counts], [Actions() for _ in counts])
    return [int(total) for total in counts]


def _walk(
    state: State, ply: i64, counts: vec[i64], spares: list[State], lists: list[Actions]
) -> None:
    if state.player == OVER:
        return
    actions = lists[ply]
    actions.clear()
    state.list_actions(actions)
    counts[ply] += actions.count
    if ply + 1 < len(counts):
        child = spares[ply]
        for index in range(actions.count):
            child.copy_from(state)
            child.advance(actions.items[index])
            _walk(child, ply + 1, counts, spares, lists)
