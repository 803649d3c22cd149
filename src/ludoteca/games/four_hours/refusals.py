"""Which rule forbids an action."""

from __future__ import annotations

from ludoteca.games.four_hours.rules.state import (
    ADVANCE,
    COMBAT,
    JOINING,
    MOVEMENT,
    RETREAT,
    Battle,
)
from ludoteca.games.four_hours.rules.terrain import ATTACK, NOWHERE, ROLL

_WRONG_PHASE = (
    "still_moving",
    "movement_over",
    "attack_named",
    "die_rolling",
    "must_retreat",
    "must_advance",
)


def why_illegal(battle: Battle, action: int) -> str:
    terrain, phase = battle.terrain, battle.phase
    if action >= terrain.first_move:
        unit, to = divmod(int(action - terrain.first_move), int(terrain.size))
        if phase == MOVEMENT:
            return _why_no_move(battle, unit, to)
        if phase == RETREAT and battle.retreating & -battle.retreating == 1 << unit:
            return _why_no_retreat(battle, unit, to)
    elif action >= terrain.first_with and phase == JOINING:
        return _why_no_joining(battle, action - terrain.first_with)
    elif ATTACK <= action < terrain.first_with and phase == COMBAT:
        return _why_no_attack(battle, action - ATTACK)
    elif action == ROLL and phase == JOINING:
        return "too_few_attackers"
    if phase == COMBAT and action < terrain.first_move:
        return "no_attack_named"
    return _WRONG_PHASE[min(phase, ADVANCE)]


def _why_no_room(battle: Battle, side: int, to: int) -> str | None:
    if battle.field.stack(1 - side, to):
        return "enemy_hex"
    return None if battle.field.has_room(side, to) else "no_room"


def _why_no_move(battle: Battle, unit: int, to: int) -> str:
    terrain, origin = battle.terrain, battle.field.at[unit]
    if terrain.side_of(unit) != battle.side:
        return "not_your_unit"
    if origin == NOWHERE:
        return "unit_destroyed"
    if battle.moved >> unit & 1:
        return "already_moved"
    if to == origin:
        return "same_hex"
    if not terrain.cost[to]:
        return "forest_closed"
    if refusal := _why_no_room(battle, battle.side, to):
        return refusal
    unopposed = battle.game.start()
    assert isinstance(unopposed, Battle)
    for other in range(terrain.units):
        unopposed.field.place(other, origin if other == unit else NOWHERE)
    return "zone_in_the_way" if to in unopposed.field.within_reach(unit) else "too_far"


def _why_no_retreat(battle: Battle, unit: int, to: int) -> str:
    if battle.terrain.distance(battle.field.at[unit], to) != 1:
        return "retreat_one_hex"
    if battle.terrain.forest[to]:
        return "retreat_to_forest"
    return _why_no_room(battle, battle.player, to) or "retreat_to_zone"


def _why_no_attack(battle: Battle, target: int) -> str:
    if not battle.field.stack(1 - battle.side, target):
        return "no_enemy_there"
    return (
        "already_fought" if battle.field.units_on(target) & battle.fought else "too_few_attackers"
    )


def _why_no_joining(battle: Battle, at: int) -> str:
    if not battle.field.stack(battle.side, at):
        return "not_your_unit"
    if battle.terrain.distance(at, battle.target) != 1:
        return "not_touching"
    return "already_joined" if battle.field.units_on(at) & battle.attackers else "already_fought"
