"""The bots. `easy` is rash, `medium` has sound habits, and `hard` tries its plans out first."""

from __future__ import annotations

from typing import Final, final

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Strategy
from ludoteca.games.porradaria.ai.estimates import Estimates, is_match_point
from ludoteca.games.porradaria.ai.fitted import FITTED
from ludoteca.games.porradaria.ai.habits import plans_for, usual_plan
from ludoteca.games.porradaria.ai.trial import Trial
from ludoteca.games.porradaria.rules.attacks import SHORTEST_ATTACK
from ludoteca.games.porradaria.rules.cards import ADD, TAKE
from ludoteca.games.porradaria.rules.table import CHOOSING, Table
from ludoteca.games.porradaria.rules.terms import CHOOSE
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

_EASY_BLUR: Final = 300
"""How far `easy` misjudges a plan, where a token is worth about 200."""
_EASY_LAPSES: Final = 33
"""How many actions in 100 it plays without thinking."""
_COMBO_RARITY: Final = 5


@final
class PorradariaStrategy(Strategy):
    def choose(self, guess: State, seat: int, level: str, rng: Rng, budget: Budget) -> int:
        assert isinstance(guess, Table)
        if guess.phase == CHOOSING:
            return _character(guess, rng)
        feel = Estimates(guess, FITTED, level == "hard")
        if level == "hard":
            return Trial(guess, feel, rng).choose(budget)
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
