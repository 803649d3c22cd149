"""The engine's speed on each game, and OpenSpiel's on the two games that it shares with us."""

from __future__ import annotations

import math
import random
import subprocess
import sys
from dataclasses import dataclass
from importlib.util import find_spec
from statistics import median
from time import perf_counter

from ludoteca.bench.environments import openspiel_loop, our_loops
from ludoteca.bench.timing import ROUNDS, Workload, rates
from ludoteca.bots import bot
from ludoteca.core.build import COMPILED
from ludoteca.core.game import Game
from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.engine.search.playouts import play_many
from ludoteca.games import load
from ludoteca.primitives.rng import Rng

SIMULATIONS = 10_000 if COMPILED else 200
"""The size of each search, where it is compared with OpenSpiel's or there is time for it."""
_SMALLEST_SEARCH = 100

# The preset that makes our game the same as OpenSpiel's, and its name there.
_IN_OPENSPIEL = {"oware": ("abapa", "oware"), "ultimate": (None, "ultimate_tic_tac_toe")}


@dataclass(frozen=True)
class Speed:
    game: str
    rules: str | None
    ours: dict[str, float]
    openspiel: dict[str, float]
    share_of_oware: float
    """Its playouts' actions a second, over Oware's in the same rounds."""

    @property
    def ratios(self) -> dict[str, float]:
        return {name: self.ours[name] / theirs for name, theirs in self.openspiel.items()}


def has_openspiel() -> bool:
    return find_spec("pyspiel") is not None


def measure(game_id: str, seconds: float) -> Speed:
    """Rates a second: `simulations` of MCTS, `games` from a Python loop, playouts' `actions`,
    and the `steps` of `VectorEnv` and of the `pettingzoo` environment."""
    rules, their_name = _IN_OPENSPIEL.get(game_id, (None, None))
    game = load(game_id, rules)
    ours = _our_workloads(game, SIMULATIONS if their_name else _size_for(game, seconds / ROUNDS))
    ours |= our_loops(game)
    theirs = _their_workloads(their_name) if their_name and has_openspiel() else {}
    yardstick = _our_workloads(load("oware", "abapa"), SIMULATIONS)["actions"]
    found = rates(
        {**ours, "oware": yardstick, **{f"their {name}": work for name, work in theirs.items()}},
        seconds,
    )
    return Speed(
        game_id,
        rules,
        {name: found[name] for name in ours},
        {name: found[f"their {name}"] for name in theirs},
        found["actions"] / found["oware"],
    )


def import_milliseconds() -> float:
    """How long `import ludoteca` takes in a new interpreter."""
    timed = "import time; t = time.perf_counter(); import ludoteca; print(time.perf_counter() - t)"
    runs = [subprocess.check_output([sys.executable, "-c", timed]) for _ in range(ROUNDS)]
    return 1000 * median(map(float, runs))


def _size_for(game: Game, seconds: float) -> int:
    """A game with long playouts gets smaller searches, so that they end in about the time given."""
    started = perf_counter()
    play_many(game.new_state(), Rng(1), 10)
    return max(min(int(10 * seconds / (perf_counter() - started)), SIMULATIONS), _SMALLEST_SEARCH)


def _first_choice(game: Game) -> State:
    """There is nothing to search while chance deals."""
    state, dealer = game.new_state(), bot("random", seed=1)
    while state.player == CHANCE or len(state.legal_actions()) == 1:
        state.play(dealer.choose(state))
    return state


def _our_workloads(game: Game, simulations: int) -> dict[str, Workload]:
    player = bot("mcts", seed=1, iterations=simulations)
    choice = random.Random(1).choice
    rng, start = Rng(1), _first_choice(game)

    def search() -> int:
        player.choose(start)
        return simulations

    def random_game() -> int:
        state = game.new_state()
        while state.player != OVER:
            state.play(choice(state.legal_actions()))
        return 1

    return {
        "simulations": search,
        "games": random_game,
        "actions": lambda: play_many(game.new_state(), rng, simulations // 100),
    }


def _their_workloads(name: str) -> dict[str, Workload]:
    import pyspiel

    game = pyspiel.load_game(name)
    player = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=1),
        uct_c=math.sqrt(2),
        max_simulations=SIMULATIONS,
        max_memory_mb=1000,
        solve=False,
        seed=1,
        verbose=False,
    )
    choice = random.Random(1).choice

    def search() -> int:
        player.step(game.new_initial_state())
        return SIMULATIONS

    def random_game() -> int:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choice(state.legal_actions()))
        return 1

    return {"simulations": search, "games": random_game, "steps": openspiel_loop(name)}
