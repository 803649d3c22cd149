"""A count of the nodes in some fixed searches. It depends on no clock, machine or build."""

from __future__ import annotations

import math

from ludoteca.core.game import Game
from ludoteca.core.state import OVER
from ludoteca.engine.heuristics import rollout_of, strategy_of
from ludoteca.engine.search.alphabeta import AlphaBeta
from ludoteca.engine.search.mcts import Mcts
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

_ACTIONS_IN, _DEPTH, _PLAYOUTS = 8, 4, 100


def node_count(game: Game) -> int:
    """0 for a game whose bots use neither search."""
    if strategy_of(game):
        return 0
    state, rng = game.new_state(), Rng(1)
    for _ in range(_ACTIONS_IN):
        after = state.copy()
        after.play(after.pick(rng.roll()))
        if after.player == OVER:
            break
        state = after
    tree = Mcts(state, rng, math.sqrt(2), rollout_of(game), solve=True)
    tree.choose(Budget(None, _PLAYOUTS))
    if not (evaluator := game.evaluator()):
        return int(tree.nodes)
    search = AlphaBeta(state, evaluator)
    search.choose(state, Budget(None, None), rng, _DEPTH)
    return int(tree.nodes + search.positions)
