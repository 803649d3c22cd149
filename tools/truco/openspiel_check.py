"""Solves a small hand of Truco by our solver and by OpenSpiel's CFR. OpenSpiel judges both."""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path
from typing import Any

import pyspiel
from open_spiel.python.algorithms import best_response, cfr, expected_game_score, exploitability
from open_spiel.python.policy import Policy

from ludoteca.adapters import openspiel
from ludoteca.arena.running import Where
from ludoteca.bots.strategy_files import read_solution
from ludoteca.engine.regret.policy import Solution
from ludoteca.games.truco.ai.solved.odds import odds_of
from ludoteca.games.truco.game import Truco
from ludoteca.games.truco.rules.cards import NO_CARD
from ludoteca.training.strategies import Solving
from tools.truco.best_response import hand_value


def small_hand(cards: int, raises: int, hiding: bool) -> Any:
    openspiel.register()
    options = {"players": 2, "mineiro": True, "single_hand": True}
    return pyspiel.load_game(
        "ludoteca_truco", {**options, "cards": cards, "raises": raises, "hiding": hiding}
    )


def solved(game: Truco, deals: int) -> Solution:
    with tempfile.TemporaryDirectory() as folder:
        solving = Solving(game, deals, 0, Path(folder))
        solving.run(Where(1), lambda *_: None)
        return read_solution(solving.path, game)


class Ours(Policy):  # type: ignore[misc]
    """It is asked through the rules' own states, so OpenSpiel sees none of the solver's tree."""

    def __init__(self, game: Any, solution: Solution) -> None:
        super().__init__(game, [0, 1])
        self._solution = solution

    def action_probabilities(self, state: Any, player_id: int | None = None) -> dict[int, float]:
        odds = odds_of(state.game_state, self._solution)
        return {action: odds.get(action, 0.0) for action in state.legal_actions()}


def responses(game: Any, solution: Solution) -> tuple[list[float], list[float]]:
    """A best response's points from each seat: by OpenSpiel, and by ours."""
    ours, start = Ours(game, solution), game.new_initial_state()
    return (
        [best_response.BestResponsePolicy(game, seat, ours).value(start) for seat in (0, 1)],
        [hand_value(game.game, solution, (0, 0), seat, NO_CARD, []) for seat in (0, 1)],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cards", type=int, default=7)
    parser.add_argument("--raises", type=int, default=1)
    parser.add_argument("--iterations", type=int, default=30, help="of OpenSpiel's CFR+")
    asked = parser.parse_args()
    game = small_hand(asked.cards, asked.raises, hiding=False)
    solution, theirs = solved(game.game, 1_000_000), cfr.CFRPlusSolver(game)
    print("Best responses, by OpenSpiel and by ours:", *responses(game, solution), flush=True)
    for _ in range(asked.iterations):
        theirs.evaluate_and_update_policy()
    for name, policy in (("ours", Ours(game, solution)), ("CFR+", theirs.average_policy())):
        value = expected_game_score.policy_value(game.new_initial_state(), [policy] * 2)[0]
        loss = exploitability.exploitability(game, policy)
        print(f"{name}: the first seat gets {value:+.4f}; exploitability {loss:.4f}", flush=True)


if __name__ == "__main__":
    main()
