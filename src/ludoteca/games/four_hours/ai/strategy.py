"""The generals. Each plans its whole movement at once, and then carries the plan out."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from ludoteca.core.state import OVER, State
from ludoteca.engine.heuristics import Strategy
from ludoteca.games.four_hours.ai.evaluation import Judge
from ludoteca.games.four_hours.ai.planning import Plan, Planner, next_move
from ludoteca.games.four_hours.ai.tactics import Tactician, spare
from ludoteca.games.four_hours.rules.state import COMBAT, JOINING, MOVEMENT, Battle
from ludoteca.games.four_hours.rules.terrain import END, NOWHERE, SOVIET, Terrain
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

_STEPS: Final = {"easy": 40, "medium": 600, "hard": 1500}
"""How many changes it tries in making one plan."""
_EASY_DEFENDERS_STEPS: Final = 6
"""Defending is much simpler, so as many steps would hold off `medium` half the time."""
_REPLY_STEPS: Final[i64] = 300
_MOST_PLANS: Final = 48
_MOST_TRIALS: Final = 500


@final
class _Candidate:
    def __init__(self, plan: Plan) -> None:
        self.plan: Final = plan
        self.total = 0.0
        self.trials: i64 = 0

    def promise(self) -> float:
        return self.total / float(self.trials)


@final
class General(Strategy):
    def __init__(self, terrain: Terrain) -> None:
        self._judge: Final = Judge(terrain)
        self._plan: Plan | None = None
        self._expected: object = None
        """The battle as it will be if the plan's latest move is made."""

    def choose(self, guess: State, seat: int, level: str, rng: Rng, budget: Budget) -> int:
        assert isinstance(guess, Battle)
        guess.telling = False
        tactician = Tactician(guess, self._judge)
        if guess.phase in (COMBAT, JOINING):
            return (
                tactician.quick_attack(guess) if level == "easy" else tactician.best_attack(guess)
            )
        if guess.phase != MOVEMENT:
            return tactician.best_step(guess)
        if self._plan is None or self._expected != guess.dump_play():
            planner = Planner(guess, self._judge, rng, budget)
            if level == "hard":
                self._plan = _best_against_replies(guess, planner, tactician, rng)
            elif level == "easy" and guess.side != SOVIET:
                self._plan = planner.anneal(guess, _EASY_DEFENDERS_STEPS)
            else:
                self._plan = planner.anneal(guess, _STEPS[level])
        move = next_move(guess, self._plan)
        if move == NOWHERE:
            return END
        guess.advance(move)
        self._expected = guess.dump_play()
        return move


def _best_against_replies(battle: Battle, planner: Planner, tactician: Tactician, rng: Rng) -> Plan:
    """Makes plan after plan, and tries the promising ones out against the enemy's replies."""
    trial, seed = spare(battle), int(rng.roll())
    candidates: dict[tuple[int, ...], _Candidate] = {}
    first, made = planner.anneal(battle, _STEPS["hard"]), 1
    candidates[tuple(sorted(first.places))] = _Candidate(first)
    for trials in range(_MOST_TRIALS):
        if made < _MOST_PLANS and made * made < 6 * (trials + 1):
            plan = planner.anneal(battle, _STEPS["hard"] // (1 + made % 3))
            candidates.setdefault(tuple(sorted(plan.places)), _Candidate(plan))
            made += 1
        chosen = _most_hopeful(list(candidates.values()))
        trial.copy_from(battle)
        # Every plan meets the same dice in its first trial, in its second, and so on.
        merit = _try(trial, chosen.plan, planner, tactician, Rng(seed + int(chosen.trials)))
        if not planner.has_time:
            break
        chosen.total += merit
        chosen.trials += 1
    best = next(iter(candidates.values()))
    for candidate in candidates.values():
        if candidate.trials and _with_doubt(candidate, -1.0) > _with_doubt(best, -1.0):
            best = candidate
    return best.plan


def _with_doubt(candidate: _Candidate, doubt: float) -> float:
    return candidate.promise() + 1.5 * doubt / math.sqrt(float(candidate.trials))


def _most_hopeful(candidates: list[_Candidate]) -> _Candidate:
    best = candidates[0]
    for candidate in candidates:
        if not candidate.trials:
            return candidate
        if _with_doubt(candidate, 1.5) > _with_doubt(best, 1.5):
            best = candidate
    return best


def _try(battle: Battle, plan: Plan, planner: Planner, tactician: Tactician, dice: Rng) -> float:
    side = battle.side
    while (move := next_move(battle, plan)) != NOWHERE:
        battle.advance(move)
    battle.advance(END)
    tactician.fight_out(battle, dice)
    if battle.player == OVER:
        return tactician.value(battle, 0) * (1.0 if side == SOVIET else -1.0)
    return -planner.anneal(battle, _REPLY_STEPS).merit
