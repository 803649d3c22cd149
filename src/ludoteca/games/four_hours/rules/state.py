"""The rules of the battle: each turn is movement and then combat, until the clock runs out."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final, final

from mypy_extensions import i64

from ludoteca.core.game import Game
from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.engine.journal import StoriedState
from ludoteca.games.four_hours.rules.field import Field
from ludoteca.games.four_hours.rules.terrain import (
    AD,
    AMERICAN,
    AR,
    ATTACK,
    DD,
    END,
    FACES,
    NOWHERE,
    ROLL,
    SOVIET,
    STAY,
    Terrain,
)
from ludoteca.games.four_hours.scenario import RESULTS
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, count, lowest, members

MOVEMENT: Final[i64] = 0
COMBAT: Final[i64] = 1
JOINING: Final[i64] = 2
ROLLING: Final[i64] = 3
RETREAT: Final[i64] = 4
ADVANCE: Final[i64] = 5
PHASES: Final = ("movement", "combat", "joining", "rolling", "retreat", "advance")

TOWNS_TO_WIN: Final[i64] = 2


@final
class Battle(StoriedState):
    def __init__(self, game: Game, terrain: Terrain, explain: Callable[[Battle, int], str]) -> None:
        super().__init__(game)
        self.explain = explain
        self.terrain: Final = terrain
        self.field: Final = Field(terrain)
        self.round: i64 = 1
        self.side: i64 = SOVIET
        """Whose turn it is. The other side acts in it only to retreat."""
        self.phase: i64 = MOVEMENT
        self.moved: i64 = 0
        self.fought: i64 = 0
        """The units of both sides that have been in a combat this turn."""
        self.target: i64 = NOWHERE
        self.attackers: i64 = 0
        self.retreating: i64 = 0
        self.rolls: i64 = 0
        self.last_roll: tuple[i64, i64] = (0, 0)
        """Its face, from 0, and its differential."""

    def reserves(self, target: i64) -> i64:
        """The units that could join an attack on a hex."""
        return self.field.touching(self.side, target) & ~self.fought & ~self.attackers

    def differential(self, target: i64, attackers: i64) -> i64:
        return count(attackers) - self.field.defence(1 - self.side, target)

    def may_attack(self, target: i64) -> bool:
        if self.field.stack(1 - self.side, target) == 0:
            return False
        is_fresh = self.field.units_on(target) & self.fought == 0
        return is_fresh and self.differential(target, self.reserves(target)) >= 0

    def towns_held(self) -> i64:
        held: i64 = 0
        for town in self.terrain.towns:
            held += min(self.field.stack(SOVIET, town), 1)
        return held

    def list_actions(self, actions: Actions) -> None:
        terrain, field = self.terrain, self.field
        if self.phase == MOVEMENT:
            actions.add(END)
            self._list_moves(actions, field.army(self.side))
        elif self.phase == COMBAT:
            actions.add(END)
            for at in self.hexes_of(field.army(1 - self.side)):
                if self.may_attack(at):
                    actions.add(ATTACK + at)
        elif self.phase == JOINING:
            if self.differential(self.target, self.attackers) >= 0:
                actions.add(ROLL)
            for at in self.hexes_of(self.reserves(self.target)):
                actions.add(terrain.first_with + at)
        elif self.phase == ROLLING:
            for face in range(FACES):
                actions.add(face)
        elif self.phase == RETREAT:
            unit = lowest(self.retreating)
            for way in range(6 * field.at[unit], 6 * field.at[unit] + 6):
                if field.is_refuge(self.player, terrain.around[way]):
                    actions.add(terrain.move(unit, terrain.around[way]))
        else:
            actions.add(STAY)
            for attacker in members(self.attackers):
                actions.add(terrain.move(attacker, self.target))

    def allows(self, action: i64) -> bool:
        """A move needs only its own unit's reach, and not the whole army's."""
        number = action - self.terrain.first_move
        if self.phase != MOVEMENT or number < 0:
            return super().allows(action)
        moves = Actions()
        self._list_moves(moves, bit(number // self.terrain.size))
        return moves.holds(action)

    def hexes_of(self, units: i64) -> list[int]:
        hexes: list[int] = []
        while units:
            at = self.field.at[lowest(units)]
            hexes.append(at)
            units &= ~self.field.units_on(at)
        return hexes

    def _list_moves(self, actions: Actions, units: i64) -> None:
        units &= self.field.army(self.side) & ~self.moved
        while units:
            unit = lowest(units)
            units &= units - 1
            hexes = self.field.within_reach(unit)
            for index in range(1, len(hexes)):
                if self.field.has_room(self.side, hexes[index]):
                    actions.add(self.terrain.move(unit, hexes[index]))

    def advance(self, action: i64) -> None:
        terrain = self.terrain
        if action >= terrain.first_move:
            number = action - terrain.first_move
            self._move(number // terrain.size, number % terrain.size)
        elif action >= terrain.first_with:
            self.attackers |= self.field.units_on(action - terrain.first_with)
        elif action >= ATTACK:
            self.phase, self.target = JOINING, action - ATTACK
        elif action == ROLL:
            self.phase, self.player = ROLLING, CHANCE
        elif action < FACES:
            self._fight(action)
        elif action == STAY:
            self._end_combat()
        elif self.phase == MOVEMENT:
            self.phase = COMBAT
        else:
            self._end_turn()

    def _move(self, unit: i64, to: i64) -> None:
        if self.telling:
            names = self.terrain.hex_names
            event = "move" if self.phase == MOVEMENT else PHASES[self.phase]
            route = {"from": names[self.field.at[unit]], "to": names[to]}
            self.tell({"event": event, "unit": self.terrain.unit_names[unit], **route})
        self.field.place(unit, to)
        if self.phase == MOVEMENT:
            self.moved |= bit(unit)
        elif self.phase == RETREAT:
            self.retreating &= ~bit(unit)
            self._go_on_retreating()
        else:
            self._end_combat()

    def _fight(self, face: i64) -> None:
        defenders = self.field.units_on(self.target)
        differential = self.differential(self.target, self.attackers)
        result = self.terrain.result(face, differential)
        self.fought |= defenders | self.attackers
        self.rolls, self.last_roll = self.rolls + 1, (face, differential)
        if self.telling:
            sides = {"attackers": self.names(self.attackers), "defenders": self.names(defenders)}
            at = self.terrain.hex_names[self.target]
            self.tell({"event": "combat", "hex": at, **sides, **self._roll_view()})
        losers = self.attackers if result >= AR else defenders
        if result in (DD, AD):
            for unit in members(losers):
                self.field.place(unit, NOWHERE)
        else:
            self.retreating = losers
        self._go_on_retreating()

    def _go_on_retreating(self) -> None:
        while count(self.field.army(SOVIET)) >= 2:
            if not self.retreating:
                if self.field.stack(1 - self.side, self.target):
                    self._end_combat()
                else:
                    self.phase, self.player = ADVANCE, self.side
                return
            unit = lowest(self.retreating)
            owner = self.terrain.side_of(unit)
            if self.field.can_retreat(owner, self.field.at[unit]):
                self.phase, self.player = RETREAT, owner
                return
            self.tell({"event": "cut_off", "unit": self.terrain.unit_names[unit]})
            self.field.place(unit, NOWHERE)
            self.retreating &= ~bit(unit)
        self._end_combat()
        self.finish(AMERICAN, "army_destroyed")

    def _end_combat(self) -> None:
        self.phase, self.player = COMBAT, self.side
        self.target, self.attackers, self.retreating = NOWHERE, 0, 0

    def _end_turn(self) -> None:
        if self.side == AMERICAN and self.round == self.terrain.rounds:
            if self.towns_held() >= TOWNS_TO_WIN:
                self.finish(SOVIET, "towns_taken")
            else:
                self.finish(AMERICAN, "towns_saved")
            return
        self.round += self.side
        self.side = self.player = 1 - self.side
        self.phase, self.moved, self.fought = MOVEMENT, 0, 0
        if self.telling:
            self.tell({"event": "turn", "round": int(self.round), "seat": int(self.side)})

    def why_illegal(self, action: i64) -> str:
        return self.explain(self, action)

    def names(self, units: i64) -> list[str]:
        return [self.terrain.unit_names[unit] for unit in members(units)]

    def _roll_view(self) -> dict[str, Any]:
        face, differential = self.last_roll
        result = RESULTS[self.terrain.result(face, differential)]
        return {"differential": int(differential), "die": int(face) + 1, "result": result}

    def describe(self, seat: int | None) -> dict[str, Any]:
        terrain, field = self.terrain, self.field
        return {
            "round": int(self.round),
            "turn": int(self.side),
            "phase": "over" if self.player == OVER else PHASES[self.phase],
            "units": {
                name: None if field.at[unit] == NOWHERE else terrain.hex_names[field.at[unit]]
                for unit, name in enumerate(terrain.unit_names)
            },
            "moved": self.names(self.moved),
            "fought": self.names(self.fought),
            "target": None if self.target == NOWHERE else terrain.hex_names[self.target],
            "attackers": self.names(self.attackers),
            "retreating": self.names(self.retreating),
            "last_roll": self._roll_view() if self.rolls else None,
            "towns_held": int(self.towns_held()),
        }

    def copy_from(self, source: State) -> None:
        assert isinstance(source, Battle)
        self.copy_story(source)
        self.field.copy_from(source.field)
        self.round, self.side, self.phase = source.round, source.side, source.phase
        self.moved, self.fought, self.target = source.moved, source.fought, source.target
        self.attackers, self.retreating = source.attackers, source.retreating
        self.rolls, self.last_roll = source.rolls, source.last_roll

    def dump_play(self) -> Any:
        turn = self.round, self.side, self.phase, self.moved, self.fought
        combat = self.target, self.attackers, self.retreating, self.rolls, self.last_roll
        return [int(at) for at in self.field.at], turn, combat

    def restore_play(self, dumped: Any) -> None:
        for unit, at in enumerate(dumped[0]):
            self.field.place(unit, at)
        self.round, self.side, self.phase, self.moved, self.fought = dumped[1]
        self.target, self.attackers, self.retreating, self.rolls, self.last_roll = dumped[2]
