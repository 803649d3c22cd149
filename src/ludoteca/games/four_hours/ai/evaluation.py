"""Judges a field at the end of a side's movement: its attacks, the enemy's answer, the clock."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.games.four_hours.rules.field import Field
from ludoteca.games.four_hours.rules.terrain import (
    AD,
    AMERICAN,
    DD,
    DR,
    FACES,
    LAST_COLUMN,
    NOWHERE,
    POINTS,
    SOVIET,
    Terrain,
)
from ludoteca.primitives.bits import count, lowest

WIN: Final = 10.0
"""What the Soviets' victory is worth, where a unit is worth about 1."""

_AMERICAN_UNIT: Final = 1.2
_TOWN_IN_ATTACK: Final = 2.0
_LATER_THREATS: Final = 0.35
"""The enemy cannot strike everywhere, so all but its best blow count for this much."""
_FAR: Final[i64] = 999
_SIGHT: Final[i64] = 2 * POINTS


@final
class Judge:
    def __init__(self, terrain: Terrain) -> None:
        self._terrain: Final = terrain
        self._odds: Final = vec[float]([0.0] * (4 * FACES))
        for column in range(LAST_COLUMN + 1):
            for face in range(FACES):
                self._odds[4 * column + terrain.result(face, column)] += 1 / 6
        self._effort: Final = vec[i64]([0] * terrain.size)
        """The movement points that the enemy needs to get to each hex."""
        self._queue: Final = vec[i64]([0] * (8 * terrain.size))
        self._town_of: Final = vec[i64]([NOWHERE] * terrain.size)
        self._stormed: Final = vec[float]([0.0] * len(terrain.towns))
        """The chance that this turn's attack clears each town."""
        self._lost: Final = vec[float]([0.0] * 2)
        self._field = Field(terrain)
        self._walks: Final = vec[i64]([0] * (len(terrain.towns) * terrain.size))
        """For each town, the points from each hex to it with no enemy in the way."""
        for unit in range(terrain.units):
            self._field.place(unit, NOWHERE)
        for town in range(len(terrain.towns)):
            self._town_of[terrain.towns[town]] = town
            self._field.place(0, terrain.towns[town])
            self._spread(SOVIET, _FAR)
            for at in range(terrain.size):
                self._walks[town * terrain.size + at] = self._effort[at]
        self.best_target: i64 = NOWHERE
        self.best_attackers: i64 = 0
        """The attack that the latest judgement would make first."""

    def judge(self, field: Field, side: i64, hour: i64, fought: i64) -> float:
        """For the Soviets. `side` has moved, and its units that have not `fought` may attack."""
        self._field = field
        turns_left = self._terrain.rounds - hour
        is_last = side == AMERICAN and turns_left == 0
        self._lost[SOVIET] = self._lost[AMERICAN] = 0.0
        self._attack(side, fought, is_last)
        if not is_last:
            self._spread(1 - side, POINTS if side == SOVIET else _SIGHT)
            self._lost[side] += self._exposure(side)
        soviets = float(count(field.army(SOVIET))) - self._lost[SOVIET]
        americans = float(count(field.army(AMERICAN))) - self._lost[AMERICAN]
        none, one, spread = 1.0, 0.0, 0.0
        for town in range(len(self._terrain.towns)):
            chance = self._town_chance(town, side, turns_left)
            one = one * (1 - chance) + none * chance
            none *= 1 - chance
            spread += chance
        worth_of_units = 0.05 if turns_left == 0 else 0.6 if turns_left == 1 else 1.0
        material = worth_of_units * (soviets - _AMERICAN_UNIT * americans)
        return WIN * (1 - none - one) + material + 0.3 * spread

    def _chance(self, differential: i64, result: i64) -> float:
        return self._odds[4 * min(differential, LAST_COLUMN) + result]

    def _attack(self, side: i64, fought: i64, is_last: bool) -> None:
        """Makes the best attack with all who can join, and then the next best with the rest."""
        field, enemy = self._field, 1 - side
        free, targets = field.army(side) & ~fought, field.army(enemy) & ~fought
        for town in range(len(self._terrain.towns)):
            self._stormed[town] = 0.0
            if not is_last and field.stack(side, self._terrain.towns[town]):
                holders = field.units_on(self._terrain.towns[town])
                free &= ~holders if count(holders) == 1 else -1
        self.best_target = NOWHERE
        while targets and free:
            best, chosen, joined, rest = 0.0, NOWHERE, i64(0), targets
            while rest:
                at = field.at[lowest(rest)]
                rest &= rest - 1
                attackers = field.touching(side, at) & free
                if attackers and (gain := self._gain(enemy, at, count(attackers), False)) > best:
                    best, chosen, joined = gain, at, attackers
            if chosen == NOWHERE:
                return
            self._gain(enemy, chosen, count(joined), True)
            if self.best_target == NOWHERE:
                self.best_target, self.best_attackers = chosen, joined
            free &= ~joined
            targets &= ~field.units_on(chosen)

    def _gain(self, enemy: i64, at: i64, attackers: i64, is_made: bool) -> float:
        field = self._field
        column = attackers - field.defence(enemy, at)
        if column < 0:
            return 0.0
        cleared = self._chance(column, DD) + self._chance(column, DR)
        kills = self._chance(column, DD) if field.can_retreat(enemy, at) else cleared
        kills *= float(field.stack(enemy, at))
        losses = (self._chance(column, AD) + 0.15 * (1 - cleared)) * float(attackers)
        town = self._town_of[at]
        if is_made:
            self._lost[enemy] += kills
            self._lost[1 - enemy] += losses
            if town != NOWHERE:
                self._stormed[town] = cleared
        return kills - losses + (0.05 if town == NOWHERE else _TOWN_IN_ATTACK) * cleared

    def _spread(self, side: i64, limit: i64) -> None:
        """Finds `_effort` for a side. A zone ends a move, and so uses up the turn's points."""
        terrain, field, effort, queue = self._terrain, self._field, self._effort, self._queue
        for at in range(terrain.size):
            effort[at] = _FAR
        length: i64 = 0
        for unit in range(terrain.first_unit(side), terrain.after_last_unit(side)):
            if field.at[unit] != NOWHERE and effort[field.at[unit]]:
                effort[field.at[unit]], queue[length] = 0, field.at[unit]
                length += 1
        index: i64 = 0
        while index < length:
            at = queue[index]
            index += 1
            in_zone = field.in_zone_of(1 - side, at)
            spent = (effort[at] + POINTS - 1) & -POINTS if in_zone else effort[at]
            if spent >= limit:
                continue
            for way in range(6 * at, 6 * at + 6):
                to = terrain.around[way]
                if to == NOWHERE or spent + terrain.cost[to] >= effort[to]:
                    continue
                if field.may_step(1 - side, to, in_zone) and length < len(queue):
                    effort[to], queue[length] = spent + terrain.cost[to], to
                    length += 1

    def _threat(self, side: i64, at: i64) -> i64:
        """How many could attack a hex of this side's in the coming turn."""
        terrain, field = self._terrain, self._field
        places: i64 = 0
        for way in range(6 * at, 6 * at + 6):
            if terrain.around[way] != NOWHERE and self._effort[terrain.around[way]] <= POINTS:
                places += terrain.room
        near: i64 = 0
        for unit in range(terrain.first_unit(1 - side), terrain.after_last_unit(1 - side)):
            if places and field.at[unit] != NOWHERE:
                near += 1 if terrain.distance(field.at[unit], at) <= POINTS + 1 else 0
        return min(places, near)

    def _dislodged(self, side: i64, at: i64) -> float:
        column = self._threat(side, at) - max(self._field.defence(side, at), 1)
        return 0.0 if column < 0 else self._chance(column, DD) + self._chance(column, DR)

    def _is_open_to_enemy(self, at: i64, way: i64) -> bool:
        to = self._terrain.around[6 * at + way % 6]
        return to != NOWHERE and self._effort[to] <= POINTS

    def _cut_off(self, side: i64, at: i64, attackers: i64) -> float:
        """How likely it is that the enemy can close every way of retreat."""
        chance = 1.0
        for way in range(i64(6)):
            to = self._terrain.around[6 * at + way]
            if to == NOWHERE or self._terrain.forest[to] or not self._field.has_room(side, to):
                continue
            if self._is_open_to_enemy(at, way):
                chance *= 0.9 if attackers > 1 else 0.6
            elif self._is_open_to_enemy(at, way + 1) or self._is_open_to_enemy(at, way + 5):
                chance *= 0.8 if attackers > 1 else 0.5
            else:
                return 0.0
        return chance

    def _exposure(self, side: i64) -> float:
        """How many units it can expect to lose in the coming turn."""
        field, units = self._field, self._field.army(side)
        worst, total = 0.0, 0.0
        while units:
            at = field.at[lowest(units)]
            units &= units - 1
            attackers = self._threat(side, at)
            column = attackers - field.defence(side, at)
            if column >= 0:
                trapped = self._chance(column, DR) * self._cut_off(side, at, attackers)
                loss = max(self._chance(column, DD) + trapped - self._chance(column, AD), 0.0)
                worst, total = max(worst, loss * float(field.stack(side, at))), total + loss
        return worst + _LATER_THREATS * (total - worst)

    def _town_chance(self, town: i64, side: i64, turns_left: i64) -> float:
        """That the Soviets have it at the end. They have `turns_left` more turns."""
        field, at = self._field, self._terrain.towns[town]
        stormed, is_theirs = self._stormed[town], field.stack(SOVIET, at) > 0
        if side == SOVIET:
            taken = 1.0 if is_theirs else stormed
            held = taken * (1 - 0.85 * self._dislodged(SOVIET, at)) if taken else 0.0
            return self._in_the_end(town, held, turns_left)
        if turns_left == 0:
            return 1 - stormed if is_theirs else 0.0
        if is_theirs:
            taken = 1 - 0.5 * stormed
        elif field.stack(AMERICAN, at):
            taken = 0.8 * self._dislodged(AMERICAN, at)
        else:
            taken = 0.95 if self._effort[at] <= POINTS else 0.0
        kept = 1 - 0.18 * min(self._pressure(town, AMERICAN, 1), 3.0)
        chance = self._in_the_end(town, taken * kept, turns_left - 1)
        is_screened = not taken and not field.stack(AMERICAN, at) and self._effort[at] > _SIGHT
        return 0.7 * chance if is_screened else chance

    def _pressure(self, town: i64, side: i64, turns: i64) -> float:
        """A side's units that could get to a town in time, the nearer counting for more."""
        terrain, horizon, pressure = self._terrain, POINTS * turns + 2, 0.0
        for unit in range(terrain.first_unit(side), terrain.after_last_unit(side)):
            if self._field.at[unit] != NOWHERE:
                walk = self._walks[town * terrain.size + self._field.at[unit]]
                if walk < horizon:
                    pressure += 1 - 0.6 * float(walk) / float(horizon)
        return pressure

    def _in_the_end(self, town: i64, held: float, turns_left: i64) -> float:
        if turns_left == 0:
            return held
        attack = self._pressure(town, SOVIET, turns_left)
        defence = self._pressure(town, AMERICAN, turns_left)
        defence += 0.7 * float(self._field.stack(AMERICAN, self._terrain.towns[town]))
        later = attack * attack / (attack * attack + 2.0 * defence * defence + 1.0)
        later *= 0.7 if turns_left == 1 else 0.9
        return later + held * (1 - later) * (0.65 if turns_left == 1 else 0.4)
