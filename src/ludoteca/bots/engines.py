"""A game's strongest search, with all that is known of the game. It remembers from move to move."""

from __future__ import annotations

import math
from functools import lru_cache
from typing import NamedTuple

from ludoteca.bots.knowledge import Knowledge, knowledge_of
from ludoteca.core.game import Game
from ludoteca.core.parts import learned_of
from ludoteca.core.state import State
from ludoteca.engine.evaluation.network import SCALE, Network
from ludoteca.engine.heuristics import rollout_of
from ludoteca.engine.search.alphabeta import DEEPEST, AlphaBeta
from ludoteca.engine.search.mcts import Mcts
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

_VISITS_TO_EXPAND = 4
_LONGEST_LINE = 24


class Variation(NamedTuple):
    actions: list[int]
    value: float
    """From -1 to 1, for the seat to act."""
    depth: int


def tree_search(state: State, rng: Rng, visits_to_expand: int = _VISITS_TO_EXPAND) -> Mcts:
    return Mcts(state, rng, 0.9, rollout_of(state.game), True, visits_to_expand)


class Engine:
    def __init__(self, game: Game, knowledge: Knowledge | None = None) -> None:
        self.game = game
        weights, self.tablebase = knowledge or knowledge_of(game)
        evaluator = Network(learned_of(game).patterns(), weights) if weights else game.evaluator()
        self.search = AlphaBeta(game.start(), evaluator, self.tablebase) if evaluator else None
        """A game with no evaluation is searched by playouts."""
        self._scale = int(SCALE) if weights else game.clear_lead

    def best(self, state: State, budget: Budget, rng: Rng) -> tuple[int, float]:
        """An action, and its value."""
        if self.search:
            action = self.search.choose(state, budget, rng)
            return action, math.tanh(self.search.ranked[0][1] / self._scale)
        tree = tree_search(state, rng)
        action = tree.choose(budget)
        return action, tree.value_of(action)

    def variations(
        self, state: State, budget: Budget, lines: int = 1, deepest: int = DEEPEST
    ) -> list[Variation]:
        if self.search:
            self.search.choose(state, budget, Rng(1), min(deepest, DEEPEST), lines)
            return self.latest(state)
        tree = tree_search(state, Rng(1))
        tree.choose(budget)
        found = tree.lines()[:lines]
        return [Variation(line, tree.value_of(line[0]), len(line)) for line in found]

    def latest(self, state: State) -> list[Variation]:
        """What alpha-beta has found so far."""
        assert self.search
        search, depth = self.search, max(int(self.search.depth), 1)
        return [
            Variation(
                search.line(state, action, _LONGEST_LINE), math.tanh(score / self._scale), depth
            )
            for action, score in search.ranked
        ]


@lru_cache(maxsize=2)
def _kept(game: Game, knowledge: Knowledge) -> Engine:
    return Engine(game, knowledge)


def shared_engine(game: Game) -> Engine:
    """For a process that serves many tables in turn. What a search leaves helps at any of them."""
    return _kept(game, knowledge_of(game))
