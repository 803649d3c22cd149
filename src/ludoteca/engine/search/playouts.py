"""Uniformly random games, played as the searches play them."""

from __future__ import annotations

from mypy_extensions import i64

from ludoteca.core.state import OVER, State
from ludoteca.primitives.rng import Rng


def play_out(state: State, rng: Rng) -> i64:
    """Play to the end with no journal, and return how many actions that took."""
    state.stop_telling()
    actions: i64 = 0
    while state.player != OVER:
        state.advance(state.pick(rng.roll()))
        actions += 1
    return actions


def play_many(start: State, rng: Rng, games: i64) -> i64:
    state = start.copy()
    actions: i64 = 0
    for _ in range(games):
        state.copy_from(start)
        actions += play_out(state, rng)
    return actions
