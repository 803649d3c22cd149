"""Deals and throws at a table."""

from __future__ import annotations

import random

from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.parts import betting_of
from ludoteca.core.state import CHANCE, State
from ludoteca.core.text import Text
from ludoteca.engine.draws import draw


def play_chance(state: State, source: random.Random) -> list[str]:
    """Play for as long as chance is to act."""
    names = []
    while state.player == CHANCE:
        action = draw(state, source)
        names.append(state.action_name(action))
        state.advance(action)
    return names


def play_on(state: State, real_dice: bool, source: random.Random) -> list[str]:
    """Play what follows by itself. With real dice that is only picking them up."""
    if not real_dice:
        return play_chance(state, source)
    if not must_pick_up(state):
        return []
    state.play(throw := str(betting_of(state.game).throw_action))
    return [throw]


def must_pick_up(state: State) -> bool:
    """Whether the seat to act is to ask for a throw."""
    throw = betting_of(state.game).throw_action
    return (
        state.player >= 0 and throw is not None and state.allows(state.game.action_numbers[throw])
    )


def require_real_dice(game: Game) -> None:
    if betting_of(game).throw_action is None:
        raise LudotecaError("no_referee", Text("Only the dice games have a referee mode."))
