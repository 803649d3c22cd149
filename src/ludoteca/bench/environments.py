"""Self-play loops that take an observation and a mask at each step, and play at random."""

from __future__ import annotations

import random
from importlib.util import find_spec

from ludoteca.bench.timing import Workload
from ludoteca.core.game import Game

GAMES_IN_A_BATCH = 1024


def our_loops(game: Game) -> dict[str, Workload]:
    """Those whose libraries are installed."""
    makers = {"steps": ("numpy", _batched), "pettingzoo": ("pettingzoo", _pettingzoo)}
    return {name: make(game) for name, (library, make) in makers.items() if find_spec(library)}


def _batched(game: Game) -> Workload:
    import numpy as np

    from ludoteca.adapters.vector import VectorEnv

    env = VectorEnv(game.id, GAMES_IN_A_BATCH, 1, **game.options)  # type: ignore[arg-type]
    rng, latest = np.random.default_rng(1), env.reset()

    def step() -> int:
        nonlocal latest
        legal, counts = np.flatnonzero(latest.masks), latest.masks.sum(axis=1)
        chosen = counts.cumsum() - 1 - (rng.random(env.count) * counts).astype(int)
        latest = env.step(legal[chosen] % game.num_actions)
        return env.count

    return step


def _pettingzoo(game: Game) -> Workload:
    from ludoteca.adapters.pettingzoo import env

    table, choice = env(game.id, **game.options), random.Random(1).choice  # type: ignore[arg-type]
    table.reset(seed=1)

    def play() -> int:
        steps = 0
        table.reset()
        for _ in table.agent_iter():
            seen, _, terminated, truncated, _ = table.last()
            if terminated or truncated:
                break
            table.step(choice(seen["action_mask"].nonzero()[0].tolist()))
            steps += 1
        return steps

    return play


def openspiel_loop(name: str) -> Workload:
    import pyspiel

    game, choice = pyspiel.load_game(name), random.Random(1).choice

    def play() -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.observation_tensor()
            state.legal_actions_mask()
            state.apply_action(choice(state.legal_actions()))
        return int(state.move_number())

    return play
