"""Chance's actions by their exact odds, from a generator of the standard library's kind."""

from __future__ import annotations

from random import Random

from ludoteca.core.state import State


def draw(state: State, source: Random) -> int:
    actions = state.legal_actions()
    weights = [int(state.weight(action)) for action in actions]
    ticket, place = source.randrange(sum(weights)), 0
    while ticket >= weights[place]:
        ticket -= weights[place]
        place += 1
    return actions[place]
