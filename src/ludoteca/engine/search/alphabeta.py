"""Alpha-beta with iterative deepening, for two seats with no chance and no secrets.

Depth counts turns, not actions, so a chain of captures is always followed to its end.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.core.state import OVER, State
from ludoteca.engine.evaluation.network import Network
from ludoteca.engine.heuristics import Evaluator
from ludoteca.engine.search.ordering import NO_ACTION, Ply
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
from ludoteca.engine.tablebase.endgames import UNKNOWN, Tablebase
from ludoteca.primitives.bits import mix, zeros
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

WIN: Final[i64] = 30_000
"""The score of a win now. Each action before it takes one off."""
DEEPEST: Final = 60
POSITIONS_PER_ITERATION: Final = 32
"""About the cost of one playout, so that `iterations` means a like effort in every search."""

_MOST_PLIES: Final[i64] = 160
DECIDED: Final[i64] = WIN - 2 * _MOST_PLIES
_LONGEST_EXCHANGE: Final[i64] = 3
_FIRST_LOOK: Final[i64] = 2000
"""Whatever the budget, so many positions may go to finishing the first depth."""

# With a learned evaluation. A search may beat it by these margins, so near the leaves.
_MARGIN: Final[i64] = 100
_MARGIN_FOR_A_TURN: Final[i64] = 60
_PRUNED_DEPTH: Final[i64] = 6
# From this depth it orders the actions, and one that is late or poor is searched less far.
_JUDGED_DEPTH: Final[i64] = 3
_LATENESS_FOR_A_TURN: Final[i64] = 450
_DEFICIT_FOR_A_TURN: Final[i64] = 150
_LOGARITHMS: Final = vec[i64]([round(16 * math.log(number or 1)) for number in range(256)])


@final
class AlphaBeta:
    """It lasts a game, and what it learns in one search helps the next."""

    def __init__(
        self, start: State, evaluator: Evaluator, tablebase: Tablebase | None = None
    ) -> None:
        self.blur: i64 = 0
        """Each action at the root is misjudged by up to this, as a weaker player would."""
        self.oversight: i64 = 0
        """How many replies in 100 go unseen."""
        self.ranked: list[tuple[int, int]] = []
        """After a search: the best actions, each with its score."""
        self.on_depth: Callable[[], object] | None = None
        self.depth: i64 = 0
        self.positions: i64 = 0
        self._evaluator: Final = evaluator
        self._is_selective: Final = isinstance(evaluator, Network)
        """A learned evaluation foretells a search well enough to prune by."""
        self._tablebase: Final = tablebase
        self._table: Final = TranspositionTable()
        self._plies: Final = [Ply(start)]
        self._cutoffs: Final = zeros(2 * start.num_actions)
        self._budget = Budget(None, None)
        self._all_positions: i64 = 0
        self._salt: i64 = 0
        self._floor: i64 = 0
        self._stopped = False

    def choose(
        self, root: State, budget: Budget, rng: Rng, deepest: i64 = DEEPEST, lines: i64 = 1
    ) -> i64:
        """The best action found. So many `lines` get exact scores."""
        self._begin(budget, rng)
        actions = root.legal_actions()
        for index in range(len(actions) - 1, 0, -1):
            other = rng.below(index + 1)
            actions[index], actions[other] = actions[other], actions[index]
        errors = {action: int(rng.below(self.blur + 1)) for action in actions}
        self.ranked = [(actions[0], 0)]
        for depth in range(1, deepest + 1):
            self._floor = -min(depth - 1, _LONGEST_EXCHANGE)
            self._table.make_room(self._all_positions + 2 * self.positions)
            ranked = self._rank(root, actions, errors, depth, lines)
            if ranked and (lines == 1 or not self._stopped):
                self.ranked = ranked
            if self._stopped:
                break
            self.depth = depth
            if self.on_depth is not None:
                self.on_depth()
            if all([WIN - abs(score) <= depth + 1 for _, score in ranked]):  # noqa: C419
                break
        return self.ranked[0][0]

    def line(self, root: State, first: int, longest: int) -> list[int]:
        """An action, and the best play after it as far as the table remembers."""
        state, actions = root.copy(), [first]
        state.advance(first)
        while state.player != OVER and len(actions) < longest:
            entry = self._table.find(state.key()) if state.key() else MISSING
            if entry == MISSING or not state.allows(action_of(entry)):
                break
            actions.append(action_of(entry))
            state.advance(action_of(entry))
        return actions

    def _begin(self, budget: Budget, rng: Rng) -> None:
        self._all_positions += self.positions
        self._budget, self._stopped, self.depth, self.positions = budget, False, 0, 0
        self._salt = rng.roll()
        self._table.age()
        for index in range(len(self._cutoffs)):
            self._cutoffs[index] >>= 2

    def _rank(
        self, root: State, actions: list[int], errors: dict[int, int], depth: i64, lines: i64
    ) -> list[tuple[int, int]]:
        """Bring the best actions to the front, keeping the earlier favourites next."""
        ranked: list[tuple[int, int]] = []
        for index, action in enumerate(list(actions)):
            alpha, score = -WIN, WIN
            if index >= lines:
                rival, alpha = ranked[-1]
                if -DECIDED < alpha < DECIDED:
                    alpha += errors[rival] - errors[action]
                score = self._try(root, action, depth, 0, alpha, alpha + 1)
            if score > alpha:
                score = self._try(root, action, depth, 0, alpha, WIN)
            if self._stopped:
                break
            if score > alpha or index < lines:
                place = len([other for _, other in ranked[: lines - 1] if other >= score])
                ranked = [*ranked[:place], (action, int(score)), *ranked[place : lines - 1]]
                actions.insert(place, actions.pop(index))
        return ranked

    def _try(self, state: State, action: i64, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        """The score of an action, for the seat that plays it."""
        child = self._after(state, action, ply)
        if child.player == OVER:
            payoff = child.payoff(state.player)
            return i64(0) if payoff == 0 else WIN - ply - 1 if payoff > 0 else ply + 1 - WIN
        if child.player == state.player:
            return self._search(child, depth, ply + 1, alpha, beta)
        evaluator, tablebase = self._evaluator, self._tablebase
        known = UNKNOWN if tablebase is None else tablebase.score(child, depth <= 1)
        if known != UNKNOWN:
            # Among draws, keep to those that give the opponent trouble.
            return -_nearer(known, -ply - 1) if known else -(evaluator.evaluate(child) >> 3)
        if depth <= 1:
            if depth - 1 <= self._floor or not evaluator.unsettled(child):
                return -evaluator.evaluate(child)
        elif (
            self._is_selective and beta == alpha + 1 and depth <= _PRUNED_DEPTH and alpha < DECIDED
        ):
            hope = _MARGIN + _MARGIN_FOR_A_TURN * depth - evaluator.evaluate(child)
            if hope <= alpha and not evaluator.unsettled(child):
                return hope
        return -self._search(child, depth - 1, ply + 1, -beta, -alpha)

    def _after(self, state: State, action: i64, ply: i64) -> State:
        self.positions += 1
        if self.positions & (POSITIONS_PER_ITERATION - 1) == 0 and not self._budget.spend():
            self._stopped = self.depth > 0 or self.positions > _FIRST_LOOK
        child = self._plies[ply].child
        child.copy_from(state)
        child.advance(action)
        return child

    def _search(self, state: State, depth: i64, ply: i64, alpha: i64, beta: i64) -> i64:
        if ply >= _MOST_PLIES:
            return self._evaluator.evaluate(state)
        key = state.key()
        favourite = NO_ACTION
        entry = self._table.find(key) if key else MISSING
        if entry != MISSING:
            favourite = action_of(entry)
            known = _nearer(score_of(entry), -ply)
            if depth_of(entry) >= depth and _settles(bound_of(entry), known, alpha, beta):
                return known

        if ply == len(self._plies):
            self._plies.append(Ply(state))
        level = self._plies[ply]
        level.list_actions(state, self._cutoffs)
        if self.oversight:
            level.overlook(mix(key, self._salt), self.oversight)
        has_favourite = level.put_first(favourite)
        if level.actions.count == 1 and self._evaluator.unsettled(state):
            # A forced capture is no choice, and costs no depth.
            depth += 1
        is_judged = self._is_selective and depth >= _JUDGED_DEPTH and level.actions.count > 1
        best = -WIN
        bound = AT_MOST
        for index in range(level.actions.count):
            if is_judged and index == (1 if has_favourite else 0):
                self._judge_actions(state, index, ply)
            action = favourite if has_favourite and index == 0 else level.next_best(index)
            score = alpha + 1
            if index:
                reduction = self._reduction(depth, index, is_judged, level.promises[index] - alpha)
                if reduction and is_judged and self._is_sacrifice(state, action, ply):
                    reduction = 0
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

    def _judge_actions(self, state: State, start: i64, ply: i64) -> None:
        """Far from the leaves, the evaluation is worth its cost as a prior for each action."""
        level = self._plies[ply]
        for index in range(start, level.actions.count):
            child = self._after(state, level.actions.items[index], ply)
            if child.player == OVER:
                level.promises[index] = WIN * child.payoff(state.player)
            elif child.player == state.player:
                level.promises[index] = DECIDED
            else:
                level.promises[index] = -self._evaluator.evaluate(child)

    def _is_sacrifice(self, state: State, action: i64, ply: i64) -> bool:
        """Offering a capture looks poor to the evaluation, whatever combination it begins."""
        child = self._plies[ply].child
        child.copy_from(state)
        child.advance(action)
        return child.player == 1 - state.player and self._evaluator.unsettled(child)

    def _reduction(self, depth: i64, index: i64, is_judged: bool, surplus: i64) -> i64:
        """Late actions seldom matter: look less far, and again only if one surprises."""
        if not is_judged:
            return 1 if depth >= 3 and index >= 3 else 0
        late = _LOGARITHMS[depth & 255] * _LOGARITHMS[(index + 1) & 255] // _LATENESS_FOR_A_TURN
        poor = min(-surplus // _DEFICIT_FOR_A_TURN, i64(2)) if surplus <= 0 else i64(-1)
        return max(min(late + poor, depth - 2), i64(0))


def _nearer(score: i64, plies: i64) -> i64:
    """A win or loss as seen from `plies` further down the tree."""
    if score >= DECIDED:
        return score + plies
    return score - plies if score <= -DECIDED else score


def _settles(bound: i64, score: i64, alpha: i64, beta: i64) -> bool:
    if bound == AT_LEAST:
        return score >= beta
    return bound == EXACT or score <= alpha
