"""Chooses attacks, retreats and advances, by trying them on copies of the battle."""

from __future__ import annotations

import math
from typing import Final, final

from mypy_extensions import i64

from ludoteca.core.state import OVER
from ludoteca.games.four_hours.ai.evaluation import WIN, Judge
from ludoteca.games.four_hours.rules.state import ADVANCE, JOINING, RETREAT, Battle
from ludoteca.games.four_hours.rules.terrain import ATTACK, END, FACES, NOWHERE, ROLL, SOVIET, STAY
from ludoteca.primitives.bits import lowest
from ludoteca.primitives.rng import Rng

_EVERYONE: Final[i64] = -1


def spare(battle: Battle) -> Battle:
    twin = Battle(battle.game, battle.terrain, battle.explain)
    twin.copy_from(battle)
    twin.telling = False
    return twin


@final
class Tactician:
    def __init__(self, battle: Battle, judge: Judge) -> None:
        self._judge: Final = judge
        self._trial: Final = spare(battle)
        self._step: Final = spare(battle)

    def value(self, battle: Battle, fought: i64) -> float:
        """For the Soviets."""
        if battle.player == OVER:
            return 2 * WIN if battle.winner == SOVIET else -2 * WIN
        return self._judge.judge(battle.field, battle.side, battle.round, fought)

    def best_step(self, battle: Battle) -> i64:
        """Of a retreat or an advance."""
        best, chosen, step = -math.inf, STAY, self._step
        for action in battle.legal_actions():
            step.copy_from(battle)
            step.telling = False
            step.advance(action)
            value = self.value(step, step.fought)
            merit = value if battle.player == SOVIET else -value
            if merit > best:
                best, chosen = merit, action
        return chosen

    def best_attack(self, battle: Battle) -> i64:
        """Weighs every target and every group that could attack it, over all faces of the die."""
        sign = 1.0 if battle.side == SOVIET else -1.0
        is_named = battle.phase == JOINING
        best, chosen = -math.inf if is_named else sign * self.value(battle, _EVERYONE), END
        enemies = battle.hexes_of(battle.field.army(1 - battle.side))
        for target in [int(battle.target)] if is_named else enemies:
            if not is_named and not battle.may_attack(target):
                continue
            for group in self._groups(battle, target):
                if battle.differential(target, battle.attackers | group) < 0:
                    continue
                merit = sign * self._expectation(battle, target, battle.attackers | group)
                if merit > best + 1e-9:
                    best, chosen = merit, self._first_step(battle, target, group)
        return chosen

    def _groups(self, battle: Battle, target: i64) -> list[int]:
        """The largest first, since more attackers seldom do worse."""
        groups = [0]
        for at in battle.hexes_of(battle.reserves(target)):
            groups = [group | int(battle.field.units_on(at)) for group in groups] + groups
        return groups

    def _first_step(self, battle: Battle, target: i64, group: i64) -> i64:
        if battle.phase != JOINING:
            return ATTACK + target
        return battle.terrain.first_with + battle.field.at[lowest(group)] if group else ROLL

    def _expectation(self, battle: Battle, target: i64, attackers: i64) -> float:
        total, trial, differential = 0.0, self._trial, battle.differential(target, attackers)
        known: dict[int, float] = {}
        for face in range(FACES):
            result = int(battle.terrain.result(face, differential))
            if result not in known:
                trial.copy_from(battle)
                trial.telling = False
                self._fight(trial, target, attackers, face)
                known[result] = self.value(trial, trial.fought)
            total += known[result]
        return total / 6

    def _fight(self, battle: Battle, target: i64, attackers: i64, face: i64) -> None:
        battle.target, battle.attackers = target, attackers
        battle.advance(face)
        while battle.phase in (RETREAT, ADVANCE):
            battle.advance(self.best_step(battle))

    def quick_attack(self, battle: Battle) -> i64:
        """The judge's own first attack, with all who can join."""
        if battle.phase == JOINING:
            return self._first_step(battle, battle.target, battle.reserves(battle.target))
        self.value(battle, battle.fought)
        target = self._judge.best_target
        return ATTACK + target if target != NOWHERE and battle.may_attack(target) else END

    def fight_out(self, battle: Battle, dice: Rng) -> None:
        """Play a combat phase quickly, and end the turn."""
        while battle.player != OVER:
            if self.quick_attack(battle) == END:
                battle.advance(END)
                return
            judge = self._judge
            self._fight(battle, judge.best_target, judge.best_attackers, dice.below(FACES))
