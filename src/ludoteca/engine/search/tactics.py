"""Wins that need no judgement."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ludoteca.core.state import OVER, State

_MOST_POSITIONS: Final[i64] = 2000


def winning_action(state: State) -> int | None:
    """The first action of a shortest run that wins within this turn, if there is one."""
    seat = state.player
    frontier: list[tuple[State, int | None]] = [(state, None)]
    index: i64 = 0
    tried: i64 = 0
    child = state.copy()
    while index < len(frontier) and tried < _MOST_POSITIONS:
        parent, first = frontier[index]
        index += 1
        for action in parent.legal_actions():
            tried += 1
            child.copy_from(parent)
            child.advance(action)
            if child.player == OVER and child.payoff(seat) > 0:
                return action if first is None else first
            if child.player == seat:
                frontier.append((child.copy(), action if first is None else first))
    return None
