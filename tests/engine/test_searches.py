"""Each search against plain minimax, which is slow but evidently right."""

import gc

import pytest

import ludoteca
from ludoteca.engine.search.alphabeta import WIN, AlphaBeta
from ludoteca.engine.search.mcts import MOST_NODES, Mcts
from ludoteca.engine.search.transpositions import (
    AT_MOST,
    MISSING,
    TranspositionTable,
    action_of,
    bound_of,
    depth_of,
    score_of,
)
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng
from tests.support.rules import at, random_states
from tests.support.wager import Wager


def after(state, action):
    child = state.copy()
    child.play(action)
    return child


def minimax(state, seat, turns=None, evaluate=None):
    if state.player == ludoteca.OVER:
        return state.outcome().returns[seat] * WIN
    if turns == 0:
        return evaluate(state) * (1 if state.player == seat else -1)
    children = [after(state, action) for action in state.legal_actions()]
    values = [
        minimax(child, seat, turns and turns - (child.player != state.player), evaluate)
        for child in children
    ]
    return max(values) if state.player == seat else min(values)


@pytest.mark.parametrize(("turns", "lines"), [(1, 1), (2, 1), (3, 1), (3, 3)])
def test_alpha_beta_finds_the_minimax_score(turns, lines):
    game = ludoteca.load("oware", "abapa")
    for state in list(random_states(game, 3))[:25]:
        search = AlphaBeta(state, game.evaluator())
        search.choose(state, Budget(None, None), Rng(1), turns, lines)
        evaluate = game.evaluator().evaluate
        scores = {
            action: minimax(after(state, action), state.player, turns - 1, evaluate)
            for action in state.legal_actions()
        }
        assert [score for _, score in search.ranked] == sorted(scores.values())[::-1][:lines]
        assert all(scores[action] == score for action, score in search.ranked)


def test_what_one_search_leaves_shortens_the_next():
    state, game = at("oware", actions="C d"), ludoteca.load("oware")
    search, counts = AlphaBeta(state, game.evaluator()), []
    for _ in range(2):
        search.choose(state, Budget(None, None), Rng(1), 6)
        counts.append(search.positions)
    assert counts[1] < counts[0] / 2


def test_both_searches_play_short_endings_perfectly():
    game = ludoteca.load("fanorona", size="3x3", quiet_limit=3)
    states = [state for seed in range(8) for state in list(random_states(game, seed))[2:-1]]
    assert len(states) > 15
    for state in states:
        best = minimax(state, state.player)
        by_alpha_beta = AlphaBeta(state, game.evaluator()).choose(state, Budget(None, 500), Rng(1))
        by_solver = Mcts(state, Rng(1), 1.0, solve=True).choose(Budget(None, 3000))
        for action in (by_alpha_beta, by_solver):
            assert minimax(after(state, action), state.player) == best


def test_the_solver_stops_once_it_has_a_proof():
    budget = Budget(None, 10**6)
    Mcts(at("fanorona", ".../.../w.b w", size="3x3"), Rng(1), 1.0, solve=True).choose(budget)
    assert budget.spent == 1


def test_plain_uct_makes_one_playout_for_each_iteration():
    search = Mcts(at("ultimate"), Rng(1), 1.4)
    search.choose(Budget(None, 200))
    visits = [child.visits for child in search.tree.children]
    assert (sum(visits), min(visits)) == (200, 1)


def test_uct_weighs_chance_by_its_odds():
    search = Mcts(Wager(players=2).new_state(), Rng(1), 1.4)
    search.choose(Budget(None, 900))
    visits = {child.action: child.visits for child in search.tree.children}
    assert 1.6 < visits[0] / visits[1] < 2.5


@pytest.mark.once
def test_the_tree_stops_growing():
    search = Mcts(at("ultimate"), Rng(1), 1.4)
    search.choose(Budget(None, 400_000))
    assert MOST_NODES <= search.nodes <= MOST_NODES + 81


def test_the_table_keeps_its_entries_as_it_grows():
    table = TranspositionTable()
    table.keep(2**61 + 5, AT_MOST, -2, -WIN, 1234)
    table.make_room(50_000)
    entry = table.find(2**61 + 5)
    found = bound_of(entry), depth_of(entry), score_of(entry), action_of(entry)
    assert (found, table.find(5)) == ((AT_MOST, -2, -WIN, 1234), MISSING)


def test_the_trees_nodes_are_known_to_the_collector():
    """Python frees a long chain through the collector's header, so each node must have one."""
    assert gc.is_tracked(Mcts(at("oware"), Rng(1), 1.0).tree)
