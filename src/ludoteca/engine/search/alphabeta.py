"""Alpha-beta with iterative deepening, for two seats with no chance and no secrets.

Depth counts turns, not actions, so a chain of captures is always followed to its end.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import OVER, State
from ludoteca.engine.heuristics import Evaluator
from ludoteca.engine.search.transpositions import (
    AT_LEAST,
    AT_MOST,
    EXACT,
    MISSING,
    TranspositionTable,
    action_of,
    bound_of,
    depth_of,
    score_of,
)
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

WIN: Final[i64] = 30_000
"""The score of a win now. Each action before it takes one off."""
DEEPEST: Final = 60
POSITIONS_PER_ITERATION: Final = 32
"""About the cost of one playout, so that `iterations` means a like effort in every search."""

_MOST_PLIES: Final[i64] = 160
_DECIDED: Final[i64] = WIN - 2 * _MOST_PLIES
_LONGEST_EXCHANGE: Final[i64] = 3
_NO_ACTION: Final[i64] = -1


@final
class _Ply:
    """The working space of one level of the tree."""

    def __init__(self, state: State) -> None:
        self.child: Final = state.copy()
        self.actions: Final = Actions()
        self.killer: i64 = _NO_ACTION


@final
class AlphaBeta:
    def __init__(self, root: State, evaluator: Evaluator, budget: Budget) -> None:
        self.score: i64 = 0
        self.depth: i64 = 0
        self.positions: i64 = 0
        self._root: Final = root
        self._evaluator: Final = evaluator
        self._budget: Final = budget
        self._table: Final = TranspositionTable()
        self._plies: Final = [_Ply(root)]
        self._cutoffs: Final = vec[i64]([0] * (2 * root.num_actions))
        self._floor: i64 = 0
        self._stopped = False

    def choose(self, rng: Rng, deepest: i64 = DEEPEST, blur: i64 = 0) -> i64:
        """The best action found. Each is misjudged by up to `blur`, as a weaker player would."""
        actions = self._root.legal_actions()
        for index in range(len(actions) - 1, 0, -1):
            other = rng.below(index + 1)
            actions[index], actions[other] = actions[other], actions[index]
        errors = {action: int(rng.below(blur + 1)) for action in actions}
        for depth in range(1, deepest + 1):
            self._floor = -min(depth - 1, _LONGEST_EXCHANGE)
            self._table.make_room(4 * self.positions)
            self._rank(actions, errors, depth)
            if self._stopped:
                break
            self.depth = depth
            if WIN - abs(int(self.score)) <= depth + 1:
                break
        return actions[0]

    def _rank(self, actions: list[int], errors: dict[int, int], depth: i64) -> None:
        """Bring the best action to the front, keeping the earlier favourites next."""
        best = -2 * WIN
        for index, action in enumerate(list(actions)):
            error: i64 = errors[action] if -_DECIDED < best < _DECIDED or index == 0 else 0
            alpha = max(best - error, -WIN)
            score = alpha + 1
            if index:
                score = self._try(self._root, action, depth, 0, alpha, alpha + 1)
            if score > alpha:
                score = self._try(self._root, action, depth, 0, alpha, WIN)
            if self._stopped:
                return
            if index == 0 or score > alpha:
                self.score = score
                best = score + errors[action] if -_DECIDED < score < _DECIDED else score
                actions.insert(0, actions.pop(index))

    def _try(self, state: State, action: i64, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """The score of an action, for the seat that plays it."""
        self.positions += 1
        if self.positions & (POSITIONS_PER_ITERATION - 1) == 0 and not self._budget.spend():
            self._stopped = True
        child = self._plies[ply].child
        child.copy_from(state)
        child.advance(action)
        if child.player == OVER:
            payoff = child.payoff(state.player)
            return 0 if payoff == 0 else WIN - ply - 1 if payoff > 0 else ply + 1 - WIN
        if child.player == state.player:
            return self._search(child, depth, ply + 1, alpha, beta)
        if depth <= 1 and (depth - 1 <= self._floor or not self._evaluator.unsettled(child)):
            return -self._evaluator.evaluate(child)
        return -self._search(child, depth - 1, ply + 1, -beta, -alpha)

    def _search(self, state: State, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        if ply >= _MOST_PLIES:
            return self._evaluator.evaluate(state)
        key = state.key()
        favourite = _NO_ACTION
        entry = self._table.find(key) if key else MISSING
        if entry != MISSING:
            favourite = action_of(entry)
            known = _nearer(score_of(entry), -ply)
            if depth_of(entry) >= depth and _settles(bound_of(entry), known, alpha, beta):
                return known

        if ply == len(self._plies):
            self._plies.append(_Ply(state))
        level = self._plies[ply]
        level.actions.clear()
        state.list_actions(level.actions)
        if level.actions.count == 1 and self._evaluator.unsettled(state):
            # A forced capture is no choice, and costs no depth.
            depth += 1
        best = -WIN
        bound = AT_MOST
        for index in range(level.actions.count):
            action = self._next_best(level, index, favourite, state.player)
            score = alpha + 1
            if index:
                # Late actions seldom matter: look less far, and again only if one surprises.
                reduction: i64 = 1 if depth >= 3 and index >= 3 else 0
                score = self._try(state, action, depth - reduction, ply, alpha, alpha + 1)
                if score > alpha and reduction:
                    score = self._try(state, action, depth, ply, alpha, alpha + 1)
            if index == 0 or alpha < score < beta:
                score = self._try(state, action, depth, ply, alpha, beta)
            if self._stopped:
                return 0
            if score > best:
                best = score
                if score > alpha or index == 0:
                    favourite = action
            if score >= beta:
                bound = AT_LEAST
                level.killer = action
                self._cutoffs[2 * action + state.player] += max(depth, i64(1)) * max(depth, i64(1))
                break
            if score > alpha:
                alpha = score
                bound = EXACT
        if key:
            self._table.keep(key, bound, depth, _nearer(best, ply), favourite)
        return best

    def _next_best(self, level: _Ply, start: i64, favourite: i64, seat: i64) -> i64:
        """Move the most promising of the actions still untried to `start`, and return it."""
        actions = level.actions
        chosen = start
        most: i64 = -1
        for index in range(start, actions.count):
            action = actions.items[index]
            if action == favourite:
                chosen = index
                break
            promise = i64(1) << 40 if action == level.killer else self._cutoffs[2 * action + seat]
            if promise > most:
                most = promise
                chosen = index
        action = actions.items[chosen]
        actions.items[chosen] = actions.items[start]
        actions.items[start] = action
        return action


def _nearer(score: i64, plies: i64) -> i64:
    """A win or loss as seen from `plies` further down the tree."""
    if score >= _DECIDED:
        return score + plies
    return score - plies if score <= -_DECIDED else score


def _settles(bound: i64, score: i64, alpha: i64, beta: i64) -> bool:
    if bound == AT_LEAST:
        return score >= beta
    return bound == EXACT or score <= alpha
