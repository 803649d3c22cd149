"""The bots. `easy` is rash, `medium` has sound habits, and `hard` tries its plans out first."""

from __future__ import annotations

from typing import Final, final

from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.engine.heuristics import Strategy
from ludoteca.games.porradaria.ai.estimates import Estimates, is_match_point, standing
from ludoteca.games.porradaria.ai.habits import Plan, plans_for, usual_plan
from ludoteca.games.porradaria.rules.attacks import SHORTEST_ATTACK
from ludoteca.games.porradaria.rules.cards import ADD, NONE, TAKE
from ludoteca.games.porradaria.rules.guessing import Guesser
from ludoteca.games.porradaria.rules.lineups import punch
from ludoteca.games.porradaria.rules.table import CHOOSING, DECIDING, Table
from ludoteca.games.porradaria.rules.terms import CHOOSE, DRAW, LAY
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

_EASY_BLUR: Final = 300
"""How far `easy` misjudges a plan, where a token is worth about 200."""
_EASY_LAPSES: Final = 25
"""How many actions in 100 it plays without thinking."""
_MOST_PLANS: Final = 8
_MOST_GUESSES: Final = 600
_TURNS_AHEAD: Final = 10
_WIN: Final = 700
_DOUBT: Final = 500
"""About the spread of one playout's verdict. Evidence must outweigh it to change a habit."""
_COMBO_RARITY: Final = 5


@final
class PorradariaStrategy(Strategy):
    def choose(self, guess: State, seat: int, level: str, rng: Rng, budget: Budget) -> int:
        assert isinstance(guess, Table)
        if guess.phase == CHOOSING:
            return _character(guess, rng)
        feel = Estimates(guess)
        if level == "hard":
            return _Trial(guess, feel, rng).choose(budget)
        if level == "easy" and not _could_win_now(guess):
            if rng.below(100) < _EASY_LAPSES:
                return guess.pick(rng.roll())
            plans = plans_for(guess, feel)
            looks = [plan.promise + int(rng.below(2 * _EASY_BLUR)) for plan in plans]
            return plans[looks.index(max(looks))].actions[0]
        return usual_plan(guess, feel).actions[0]


def _character(table: Table, rng: Rng) -> int:
    """Any that is about as good as the best, so that matches differ."""
    taken = table.chosen()
    free = [number for number in range(len(table.deck.characters)) if number not in taken]
    ratings: list[int] = []
    for number in free:
        character = table.deck.characters[number]
        combo = character.points if character.effect in (ADD, TAKE) else 0
        ratings.append(character.strength + combo // _COMBO_RARITY)
    good = [number for place, number in enumerate(free) if ratings[place] + 1 >= max(ratings)]
    return table.terms.action(CHOOSE, good[rng.below(len(good))])


def _could_win_now(table: Table) -> bool:
    seat: int = table.player
    opponents = table.opponents_of(seat)
    within_reach = SHORTEST_ATTACK if seat == table.turn else 0
    is_cornered = len(opponents) == 1 and len(table.hands[opponents[0]]) <= within_reach
    return is_match_point(table, seat) or is_cornered


@final
class _Trial:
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
        usual = plans[0]
        sums = [0] * len(plans)
        guesses = 0
        while guesses < _MOST_GUESSES and self._agreed(plans) == NONE:
            verdicts = self._try_each(plans, guesser, budget)
            if len(verdicts) < len(plans):
                break
            guesses += 1
            sums = [total + verdicts[place] for place, total in enumerate(sums)]
            leader = max(sums)
            kept = [p for p in range(len(plans)) if not _is_clear(leader - sums[p], guesses, 2)]
            plans, sums = [plans[place] for place in kept], [sums[place] for place in kept]
        if plans[0] is usual and not _is_clear(2 * (max(sums) - sums[0]), guesses + 8, 1):
            return usual.actions[0]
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

    def _try_each(self, plans: list[Plan], guesser: Guesser, budget: Budget) -> list[int]:
        self._guess(guesser)
        seed = int(self._rng.roll())
        verdicts: list[int] = []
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

    def _play_out(self, plan: Plan, draws: Rng) -> int:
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
        return _verdict(table, self._seat)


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


def _is_clear(gap: int, guesses: int, spreads: int) -> bool:
    return gap * gap > guesses * (spreads * _DOUBT) ** 2


def _attack_punch(table: Table) -> int:
    return punch(table.deck, table.fighter(table.attack), table.attack.cards, True)


def _verdict(table: Table, seat: int) -> int:
    if table.player == OVER:
        return _WIN * int(table.payoff(seat))
    if not table.is_in(seat):
        return -_WIN
    rivals = [standing(table, other) for other in table.opponents_of(seat)]
    lead = standing(table, seat) - (max(rivals) + sum(rivals) // len(rivals)) // 2
    return max(-_WIN, min(_WIN, lead))
