"""How `hard` chooses: it guesses the unseen cards, and plays its best plans out on each guess."""

from __future__ import annotations

import math
from typing import Final, final

from ludoteca.core.state import CHANCE, OVER
from ludoteca.games.porradaria.ai.estimates import Estimates
from ludoteca.games.porradaria.ai.habits import Plan, plans_for, usual_plan
from ludoteca.games.porradaria.rules.cards import NONE
from ludoteca.games.porradaria.rules.guessing import Guesser
from ludoteca.games.porradaria.rules.lineups import punch
from ludoteca.games.porradaria.rules.table import DECIDING, Table
from ludoteca.games.porradaria.rules.terms import DRAW, LAY
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

_MOST_PLANS: Final = 8
_MOST_GUESSES: Final = 600
_TURNS_AHEAD: Final = 10
_WIN: Final = 700.0
_DOUBT: Final = 500.0
"""About the spread of one playout's verdict."""
_TRUST: Final = 16
"""A plan's promise counts for as much as this many guesses."""


@final
class Trial:
    """Plays each plan out on the same guesses and draws, and drops those that fall behind."""

    def __init__(self, table: Table, feel: Estimates, rng: Rng) -> None:
        self._table: Final = table
        self._seat: Final[int] = table.player
        self._feel: Final = feel
        self._rng: Final = rng
        self._world: Final = _copy(table)
        self._scratch: Final = _copy(table)

    def choose(self, budget: Budget) -> int:
        plans = _shortlist(plans_for(self._table, self._feel))
        if self._agreed(plans) != NONE:
            return self._agreed(plans)
        guesser = Guesser(self._table, self._seat, self._rng)
        sums = [_TRUST * plan.promise for plan in plans]
        guesses = 0
        while guesses < _MOST_GUESSES and self._agreed(plans) == NONE:
            verdicts = self._try_each(plans, guesser, budget)
            if len(verdicts) < len(plans):
                break
            guesses += 1
            sums = [total + verdicts[place] for place, total in enumerate(sums)]
            least = max(sums) - 2 * _DOUBT * math.sqrt(guesses + _TRUST)
            kept = [place for place in range(len(plans)) if sums[place] >= least]
            plans, sums = [plans[place] for place in kept], [sums[place] for place in kept]
        return plans[sums.index(max(sums))].actions[0]

    def _agreed(self, plans: list[Plan]) -> int:
        """An action that every plan could begin with: cards may be laid in any order."""
        verbs = self._table.terms.verbs
        first = plans[0].actions[0]
        if verbs[first] != LAY:
            return first if all(plan.actions[0] == first for plan in plans) else NONE
        for action in plans[0].actions:
            if verbs[action] == LAY and all(action in plan.actions for plan in plans):
                return action
        return NONE

    def _try_each(self, plans: list[Plan], guesser: Guesser, budget: Budget) -> list[float]:
        self._guess(guesser)
        seed = int(self._rng.roll())
        verdicts: list[float] = []
        for plan in plans:
            verdicts.append(self._play_out(plan, Rng(seed)))
            if not budget.spend():
                return []
        return verdicts

    def _guess(self, guesser: Guesser) -> None:
        """Those who attack by choice have good cards, so of two guesses it keeps the stronger."""
        self._world.copy_from(self._table)
        guesser.redeal(self._world)
        if self._table.turn != self._seat and self._table.pile:
            self._scratch.copy_from(self._table)
            guesser.redeal(self._scratch)
            if _attack_punch(self._scratch) > _attack_punch(self._world):
                self._world.copy_from(self._scratch)
        self._world.telling = False

    def _play_out(self, plan: Plan, draws: Rng) -> float:
        table = self._scratch
        table.copy_from(self._world)
        turns = 0
        for action in plan.actions:
            table.advance(action)
        while table.player != OVER and table.is_in(self._seat):
            if table.player == CHANCE:
                top = table.pile[0]
                table.advance(table.terms.action(DRAW, top[draws.below(len(top))]))
                continue
            turns += int(table.phase == DECIDING)
            if turns > _TURNS_AHEAD:
                break
            for action in usual_plan(table, self._feel).actions:
                table.advance(action)
        return self._verdict(table)

    def _verdict(self, table: Table) -> float:
        if table.player == OVER:
            return _WIN * int(table.payoff(self._seat))
        if not table.is_in(self._seat):
            return -_WIN
        return max(-_WIN, min(_WIN, self._feel.lead(table, self._seat)))


def _copy(table: Table) -> Table:
    twin = table.copy()
    assert isinstance(twin, Table)
    return twin


def _shortlist(plans: list[Plan]) -> list[Plan]:
    """The most promising, best first."""
    promises = [plan.promise for plan in plans]
    best: list[Plan] = []
    while plans and len(best) < _MOST_PLANS:
        place = promises.index(max(promises))
        promises.pop(place)
        best.append(plans.pop(place))
    return best


def _attack_punch(table: Table) -> int:
    return punch(table.deck, table.fighter(table.attack), table.attack.cards, True)
