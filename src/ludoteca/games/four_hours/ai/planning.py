"""Plans a whole turn's movement, by moving one unit at a time in its head and judging the field."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from ludoteca.games.four_hours.ai.evaluation import Judge
from ludoteca.games.four_hours.rules.field import Field
from ludoteca.games.four_hours.rules.state import Battle
from ludoteca.games.four_hours.rules.terrain import NOWHERE, SOVIET
from ludoteca.primitives.bits import lowest, members
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

_JUDGEMENTS_IN_AN_ITERATION: Final[i64] = 32
_HOTTEST: Final = 0.25


@final
class Plan:
    def __init__(self, places: list[int], merit: float) -> None:
        self.places: Final = places
        """Where each unit of either side is to stand."""
        self.merit: Final = merit
        """For the side that moves."""


@final
class Planner:
    def __init__(self, battle: Battle, judge: Judge, rng: Rng, budget: Budget) -> None:
        self.has_time = True
        self._judge: Final = judge
        self._rng: Final = rng
        self._budget: Final = budget
        self._field: Final = Field(battle.terrain)
        self._judged: i64 = 0

    def anneal(self, battle: Battle, steps: i64) -> Plan:
        """Early on it accepts a worse field, since a gain may take two units moving."""
        field, side = self._field, battle.side
        field.copy_from(battle.field)
        units = members(field.army(side) & ~battle.moved)
        options = [field.within_reach(unit) for unit in units]
        merit = self._merit(battle)
        best = Plan([int(at) for at in field.at], merit)
        for step in range(steps if units else 0):
            if not self._spend():
                break
            index = self._rng.below(len(units))
            unit, hexes = i64(units[index]), options[index]
            origin, to = field.at[unit], hexes[self._rng.below(len(hexes))]
            if to == origin or not field.has_room(side, to):
                continue
            field.place(unit, to)
            tried = self._merit(battle)
            heat = _HOTTEST * (1 - float(step) / float(steps)) ** 2
            if tried - merit < heat * math.log(float(self._rng.below(1000) + 1) / 1000):
                field.place(unit, origin)
                continue
            merit = tried
            if merit > best.merit:
                best = Plan([int(at) for at in field.at], merit)
        return best

    def _merit(self, battle: Battle) -> float:
        value = self._judge.judge(self._field, battle.side, battle.round, 0)
        return value if battle.side == SOVIET else -value

    def _spend(self) -> bool:
        self._judged += 1
        if self.has_time and self._judged % _JUDGEMENTS_IN_AN_ITERATION == 0:
            self.has_time = self._budget.spend()
        return self.has_time


def next_move(battle: Battle, plan: Plan) -> i64:
    """`NOWHERE` once it is done. Units left over would only swap places, and all are alike."""
    units = battle.field.army(battle.side) & ~battle.moved
    while units:
        unit = lowest(units)
        units &= units - 1
        to: i64 = plan.places[unit]
        if to != battle.field.at[unit] and battle.field.has_room(battle.side, to):
            return battle.terrain.move(unit, to)
    return NOWHERE
