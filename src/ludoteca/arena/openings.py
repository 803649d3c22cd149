"""The first actions of a pair of games: varied, and fair to both sides."""

from __future__ import annotations

from ludoteca.bots.engines import Engine
from ludoteca.core.game import Game
from ludoteca.core.state import OVER, State
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

_MOST_TRIES = 100
_GLANCE, _STUDY = 30, 1000
_ABOUT_EVEN = 0.2


def _at_random(game: Game, length: int, rng: Rng) -> tuple[list[int], State]:
    state, actions = game.new_state(), []
    for _ in range(length):
        trial = state.copy()
        trial.play(action := trial.pick(rng.roll()))
        if trial.player == OVER:
            break
        state = trial
        actions.append(action)
    return actions, state


def _lead(engine: Engine, state: State, iterations: int) -> float:
    return abs(engine.best(state, Budget(None, iterations), Rng(1))[1])


def draw_opening(game: Game, length: int, rng: Rng) -> list[int]:
    """Where captures are compulsory, a few random actions often decide the game, and the pair
    would then be split whoever played it. So a board game's is drawn until one looks even."""
    if not length or not game.is_board_game:
        return _at_random(game, length, rng)[0]
    engine, tried = Engine(game), []
    for _ in range(_MOST_TRIES):
        actions, state = _at_random(game, length, rng)
        lead = _lead(engine, state, _GLANCE)
        if lead < _ABOUT_EVEN and (lead := _lead(engine, state, _STUDY)) < _ABOUT_EVEN:
            return actions
        tried.append((lead, actions))
    return min(tried)[1]
