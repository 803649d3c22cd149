"""Monte Carlo tree search: plain UCT, or UCT with a solver that proves wins, draws and losses."""

from __future__ import annotations

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.engine.heuristics import Rollout
from ludoteca.engine.search.playouts import play_out
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

MOST_NODES: Final[i64] = 600_000
"""The tree stops growing here, at about 60 MB, and its leaves go on collecting playouts."""
UNPROVED: Final[i64] = -2

_UNVISITED: Final = 1e9
# Most nodes have had few visits, and these cost less to look up than to compute.
_FEW_VISITS: Final[i64] = 1024
_ROOTS_OF_LOGS: Final = vec[float]([math.sqrt(math.log(n + 2)) for n in range(_FEW_VISITS)])


@final
class Node:
    """A position. Its figures are for `seat`, who played `action` to reach it."""

    def __init__(self, action: i64, seat: i64) -> None:
        self.action: Final = action
        self.seat: Final = seat
        self.visits: i64 = 0
        self.mean = 0.0
        self.doubt = _UNVISITED
        """One over the square root of the visits, kept so that selection need not compute it."""
        self.proof: i64 = UNPROVED
        self.children = vec[Node]()
        self.untried: i64 = 0
        """How many actions have no child yet. Most never get one."""
        self.next_untried: i64 = 0
        """Where they begin, in the search's list of them."""
        self.seat_to_act: i64 = CHANCE


@final
class Mcts:
    def __init__(
        self,
        root: State,
        rng: Rng,
        exploration: float,
        rollout: Rollout | None = None,
        solve: bool = False,
        visits_to_expand: i64 = 1,
    ) -> None:
        self.tree: Final = Node(0, CHANCE)
        self.nodes: i64 = 1
        self._root: Final = root
        self._state: Final = root.copy()
        self._rng: Final = rng
        self._exploration: Final = exploration
        self._rollout: Final = rollout
        self._solve: Final = solve and root.game.seats == 2
        self._visits_to_expand: Final = visits_to_expand
        self._actions: Final = Actions()
        self._untried = vec[i64]()
        self._path: Final = [self.tree]
        self._expand(self.tree, root)
        self._add_children(self.tree)

    def choose(self, budget: Budget) -> i64:
        self._iterate()
        while budget.spend() and not self._is_solved():
            self._iterate()
        best = self.tree.children[0]
        for child in self.tree.children:
            if _merit(child) > _merit(best):
                best = child
        if best.proof != 1 and best.mean < 0:
            for child in self.tree.children:
                if child.proof == 0:
                    return child.action
        return best.action

    def value_of(self, action: i64) -> float:
        """After `choose`: what an action is worth to the seat that plays it."""
        [child] = [child for child in self.tree.children if child.action == action]
        return child.mean if child.proof == UNPROVED else float(child.proof)

    def lines(self) -> list[list[int]]:
        """After `choose`: the most visited way on from each action, the best first."""
        lines = []
        for node in sorted(self.tree.children, key=_merit, reverse=True):
            line = [int(node.action)]
            while len(node.children):
                node = max(node.children, key=_merit)
                line.append(node.action)
            lines.append(line)
        return lines

    def _is_solved(self) -> bool:
        return self._solve and _best_proof(self.tree) != UNPROVED

    def _iterate(self) -> None:
        state = self._state
        state.copy_from(self._root)
        node = self.tree
        length: i64 = 1
        while state.player != OVER and node.proof == UNPROVED:
            if len(node.children) == 0:
                if node.visits < self._visits_to_expand or self.nodes >= MOST_NODES:
                    break
                self._expand(node, state)
            node = self._draw(node, state) if state.player == CHANCE else self._select(node)
            state.advance(node.action)
            if length == len(self._path):
                self._path.append(node)
            else:
                self._path[length] = node
            length += 1
        if self._solve and state.player == OVER and node.seat != CHANCE:
            payoff = state.payoff(node.seat)
            if -1 <= payoff <= 1:
                node.proof = payoff
        if node.proof == UNPROVED:
            self._play_out(state)
        self._back_up(length, node, state)

    def _expand(self, node: Node, state: State) -> None:
        actions = self._actions
        actions.clear()
        state.list_actions(actions)
        node.children = vec[Node](capacity=actions.count)
        node.untried, node.next_untried = actions.count, len(self._untried)
        node.seat_to_act = state.player
        # They are tried in order, so the order is shuffled.
        untried = self._untried
        for left in range(actions.count, 0, -1):
            index = self._rng.below(left)
            untried = append(untried, actions.items[index])
            actions.items[index] = actions.items[left - 1]
        self._untried = untried
        self.nodes += actions.count
        if state.player == CHANCE:
            self._add_children(node)

    def _add_child(self, node: Node) -> Node:
        child = Node(self._untried[node.next_untried], node.seat_to_act)
        node.children = append(node.children, child)
        node.untried, node.next_untried = node.untried - 1, node.next_untried + 1
        return child

    def _add_children(self, node: Node) -> None:
        while node.untried:
            self._add_child(node)

    def _select(self, node: Node) -> Node:
        if node.untried:
            return self._add_child(node)
        if node.visits < _FEW_VISITS:
            curiosity = self._exploration * _ROOTS_OF_LOGS[node.visits]
        else:
            curiosity = self._exploration * math.sqrt(math.log(float(node.visits + 2)))
        chosen: i64 = 0
        highest = -math.inf
        children = node.children
        for index in range(len(children)):
            if children[index].proof == UNPROVED:
                promise = children[index].mean + curiosity * children[index].doubt
            else:
                promise = float(children[index].proof)
            if promise > highest:
                highest = promise
                chosen = index
        return children[chosen]

    def _draw(self, node: Node, state: State) -> Node:
        action = state.pick(self._rng.roll())
        index: i64 = 0
        while node.children[index].action != action:
            index += 1
        return node.children[index]

    def _play_out(self, state: State) -> None:
        rng = self._rng
        rollout = self._rollout
        if rollout is None:
            play_out(state, rng)
        else:
            while state.player != OVER:
                state.advance(rollout.pick(state, rng.roll()))

    def _back_up(self, length: i64, leaf: Node, state: State) -> None:
        proving = leaf.proof != UNPROVED
        for index in range(length - 1, -1, -1):
            node = self._path[index]
            node.visits += 1
            if node.seat == CHANCE:
                proving = False
                continue
            if leaf.proof == UNPROVED:
                reward = state.payoff(node.seat)
            else:
                reward = leaf.proof if node.seat == leaf.seat else -leaf.proof
            visits = float(node.visits)
            node.mean += (float(reward) - node.mean) / visits
            node.doubt = 1.0 / math.sqrt(visits)
            if proving and node is not leaf:
                best = _best_proof(node)
                proving = best != UNPROVED
                if proving:
                    node.proof = best if node.seat_to_act == node.seat else -best


def _best_proof(node: Node) -> i64:
    """What the seat to act at a node can force, if that is known."""
    best: i64 = -1
    open_question = node.untried > 0
    for child in node.children:
        if child.proof == 1:
            return 1
        open_question = open_question or child.proof == UNPROVED
        best = max(best, child.proof)
    return UNPROVED if open_question else best


def _merit(node: Node) -> float:
    """Proved wins first and proved losses last; between them, the most visited."""
    standing = float(node.visits) + node.mean / (1.0 + abs(node.mean)) / 2
    return standing if node.proof == UNPROVED else standing + 1e12 * float(node.proof)
