"""Where the units stand, and so where they may go."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.games.four_hours.rules.terrain import NOWHERE, POINTS, Terrain
from ludoteca.primitives.bits import bit


@final
class Field:
    def __init__(self, terrain: Terrain) -> None:
        self.terrain: Final = terrain
        self.at = vec[i64]([NOWHERE] * terrain.units)
        self._stacks = vec[i64]([0] * (2 * terrain.size))
        """For each side and hex, how many units."""
        self._zones = vec[i64]([0] * (2 * terrain.size))
        """For each side and hex, how many units touch it."""
        self._reach: Final = vec[vec[i64]]([terrain.start] * terrain.units)
        self._reach_known: i64 = 0
        """The set of the units whose `_reach` still holds. A friend's move does not change it."""
        for unit in range(terrain.units):
            self.place(unit, terrain.start[unit])

    def place(self, unit: i64, to: i64) -> None:
        """A unit placed `NOWHERE` is destroyed."""
        origin = self.at[unit]
        if origin != to:
            self._count(unit, origin, -1)
            self._count(unit, to, 1)
            self.at[unit] = to
            soviets = bit(self.terrain.soviets) - 1
            self._reach_known &= (soviets if soviets & bit(unit) else ~soviets) & ~bit(unit)

    def _count(self, unit: i64, at: i64, change: i64) -> None:
        if at == NOWHERE:
            return
        terrain = self.terrain
        row = terrain.side_of(unit) * terrain.size
        self._stacks[row + at] += change
        for way in range(6 * at, 6 * at + 6):
            if terrain.around[way] != NOWHERE:
                self._zones[row + terrain.around[way]] += change

    def copy_from(self, source: Field) -> None:
        for unit in range(self.terrain.units):
            self.place(unit, source.at[unit])

    def stack(self, side: i64, at: i64) -> i64:
        return self._stacks[side * self.terrain.size + at]

    def in_zone_of(self, side: i64, at: i64) -> bool:
        return self._zones[side * self.terrain.size + at] > 0

    def has_room(self, side: i64, at: i64) -> bool:
        return self.stack(1 - side, at) == 0 and self.stack(side, at) < self.terrain.room

    def defence(self, side: i64, at: i64) -> i64:
        return self.stack(side, at) << self.terrain.forest[at]

    def army(self, side: i64) -> i64:
        """The set of its units that are left."""
        units: i64 = 0
        for unit in range(self.terrain.first_unit(side), self.terrain.after_last_unit(side)):
            if self.at[unit] != NOWHERE:
                units |= bit(unit)
        return units

    def units_on(self, at: i64) -> i64:
        units: i64 = 0
        for unit in range(self.terrain.units):
            if self.at[unit] == at:
                units |= bit(unit)
        return units

    def touching(self, side: i64, at: i64) -> i64:
        """The set of a side's units next to a hex."""
        terrain = self.terrain
        units: i64 = 0
        if self.in_zone_of(side, at):
            for unit in range(terrain.first_unit(side), terrain.after_last_unit(side)):
                if self.at[unit] != NOWHERE and terrain.distance(self.at[unit], at) == 1:
                    units |= bit(unit)
        return units

    def is_refuge(self, side: i64, at: i64) -> bool:
        """Whether a unit may retreat into it."""
        if at == NOWHERE or self.terrain.forest[at]:
            return False
        return self.has_room(side, at) and not self.in_zone_of(1 - side, at)

    def can_retreat(self, side: i64, origin: i64) -> bool:
        for way in range(6 * origin, 6 * origin + 6):
            if self.is_refuge(side, self.terrain.around[way]):
                return True
        return False

    def within_reach(self, unit: i64) -> vec[i64]:
        """Its own hex, and then all that it could get to if its friends made room."""
        if not self._reach_known & bit(unit):
            self._reach[unit] = self._explore(self.at[unit], 1 - self.terrain.side_of(unit))
            self._reach_known |= bit(unit)
        return self._reach[unit]

    def _explore(self, origin: i64, enemy: i64) -> vec[i64]:
        terrain = self.terrain
        spent, found = terrain.unreached[:], terrain.unreached[:]
        spent[origin], found[0] = 0, origin
        many: i64 = 1
        # A hex costs the same from every side, so the first way to it, in this order, is the best.
        for points in range(POINTS):
            for index in range(many):
                at = found[index]
                in_zone = spent[at] == points and self.in_zone_of(enemy, at)
                if spent[at] != points or (in_zone and at != origin):
                    continue
                for way in range(6 * at, 6 * at + 6):
                    to = terrain.around[way]
                    is_nearer = to != NOWHERE and points + terrain.cost[to] < spent[to]
                    if is_nearer and self.may_step(enemy, to, in_zone):
                        spent[to], found[many] = points + terrain.cost[to], to
                        many += 1
        return found[:many]

    def may_step(self, enemy: i64, to: i64, from_zone: bool) -> bool:
        if self.terrain.cost[to] == 0 or self.stack(enemy, to):
            return False
        return not (from_zone and self.in_zone_of(enemy, to))
