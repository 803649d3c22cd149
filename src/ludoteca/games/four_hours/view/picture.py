"""The battle as it is shown: counters on a printed map, and the combat table lit as it is used."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ludoteca.core.state import State
from ludoteca.core.text import Plural, Text, Translator, joined, percent
from ludoteca.games.four_hours.rulebook import RESULT_NAMES
from ludoteca.games.four_hours.rules.state import (
    COMBAT,
    JOINING,
    MOVEMENT,
    RETREAT,
    ROLLING,
    Battle,
)
from ludoteca.games.four_hours.rules.terrain import ATTACK, END, LAST_COLUMN, ROLL, STAY
from ludoteca.games.four_hours.scenario import Hex, hex_name
from ludoteca.games.four_hours.view import story, terminal
from ludoteca.games.four_hours.view.sheet import Sheet
from ludoteca.presentation.description import listed
from ludoteca.presentation.panels import Guide, Panel, Tile
from ludoteca.presentation.parts import Narrator, Surroundings
from ludoteca.presentation.picture import Picture
from ludoteca.presentation.scene import Gesture, Layout, Mark, Pile, Scene, Toss
from ludoteca.primitives.bits import count

if TYPE_CHECKING:
    from ludoteca.games.four_hours.game import FourHours

_LONGEST_TURN = 80
"""In entries of the journal."""
_FACES = [f"die-{face}" for face in range(1, 7)]


def _battle(state: State) -> Battle:
    assert isinstance(state, Battle)
    return state


def _latest_turn(battle: Battle) -> list[dict[str, Any]]:
    """Until something happens in a turn, the one before it."""
    entries = battle.story_from(max(battle.story_length() - _LONGEST_TURN, 0), None)
    starts = [index for index, entry in enumerate(entries[:-1]) if entry["event"] == "turn"]
    return entries[max(starts, default=0) :]


def _hexes(battle: Battle, units: int) -> list[str]:
    return [battle.terrain.hex_names[at] for at in battle.hexes_of(units)]


def _weighed(battle: Battle) -> int:
    """Until it could be rolled, an attack is shown with everyone in it who can join."""
    is_made = battle.differential(battle.target, battle.attackers) >= 0
    return battle.attackers | (0 if is_made else battle.reserves(battle.target))


class BattlePicture(Picture, Narrator, Surroundings):
    game: FourHours
    has_plates = True
    turns_round = False
    chance_words = Text("The die is rolling…")
    previews_documents = True

    def layout(self, flipped: bool, theme: str, translator: Translator) -> Layout:
        scenario = self.game.scenario
        sheet = Sheet(scenario, self.game.terrain).layout(translator)
        shapes = {"spent": Text("has acted"), "zone": Text("enemy zone")}
        for seat, army in enumerate(scenario.armies):
            for unit in army:
                words = Text("unit {unit} ({side})", unit=unit, side=self.game.rulebook.side(seat))
                shapes |= {s: words for s in sheet.shapes if s.partition("-")[0] == f"u{unit}"}
        grounds = {**dict.fromkeys(scenario.forests, Text("forest")), **self._towns()}
        spots = {hex_name(at): joined([hex_name(at), ground]) for at, ground in grounds.items()}
        return replace(sheet, shape_names=shapes, spot_names=spots)

    def _towns(self) -> dict[Hex, Text]:
        towns = self.game.scenario.towns
        return {at: Text("the town of {name}", name=name) for name, at in towns.items()}

    def scene(self, state: State, trail: Sequence[str]) -> Scene:
        battle = _battle(state)
        piles, turn = list(self._counters(battle)), _latest_turn(battle)
        marks = [*self._tracks(turn), *self._map_marks(battle), *self._table_marks(battle, turn)]
        if not battle.rolls:
            return Scene(piles, marks)
        piles.append(Pile("die", _FACES[battle.last_roll[0]]))
        return Scene(piles, marks, toss=Toss(battle.rolls, "cell3-3", ("die",), _FACES))

    def _counters(self, battle: Battle) -> Iterator[Pile]:
        for at in battle.hexes_of(battle.field.army(0) | battle.field.army(1)):
            stack = battle.names(battle.field.units_on(at))
            for place, name in enumerate(stack):
                shape = f"u{name}-{place}" if len(stack) > 1 else f"u{name}"
                yield Pile(battle.terrain.hex_names[at], shape)

    def _tracks(self, turn: list[dict[str, Any]]) -> Iterator[Mark]:
        for entry in turn:
            if "to" in entry:
                yield from (Mark("trail", entry["from"], entry["to"]), Mark("left", entry["from"]))
            elif entry["event"] == "combat":
                yield Mark("fought", entry["hex"])

    def _map_marks(self, battle: Battle) -> Iterator[Mark]:
        field, names = battle.field, battle.terrain.hex_names
        for name, at in self.game.scenario.towns.items():
            yield Mark("town", f"name{hex_name(at)}", text=name, over=True)
        yield Mark("note", "towns", text=Text("Towns taken: {held} of 2", held=battle.towns_held()))
        yield Mark("hour", f"hour{battle.round}", text=str(battle.round))
        if battle.player < 0 and battle.phase != ROLLING:
            return
        own = field.army(battle.side)
        spent = battle.moved if battle.phase == MOVEMENT else battle.fought
        for hex_spent in set(_hexes(battle, own & spent)) - set(_hexes(battle, own & ~spent)):
            yield Mark("spent", hex_spent, over=True)
        if battle.phase in (MOVEMENT, RETREAT):
            zones = [at for at in range(len(names)) if field.in_zone_of(1 - battle.player, at)]
            yield from (Mark("zone", names[at], on_pick=True) for at in zones)
        if battle.phase in (JOINING, ROLLING):
            target = names[battle.target]
            yield from (Mark("thrust", at, target) for at in _hexes(battle, battle.attackers))
            yield Mark("aim", target, over=True)

    def _table_marks(self, battle: Battle, turn: list[dict[str, Any]]) -> Iterator[Mark]:
        if battle.phase in (JOINING, ROLLING):
            differential = battle.differential(battle.target, _weighed(battle))
            yield Mark("column", f"cell0-{min(differential, LAST_COLUMN) + 1}")
        elif any(entry["event"] == "combat" for entry in turn):
            row, column = battle.last_roll[0] + 1, min(battle.last_roll[1], LAST_COLUMN) + 1
            yield from (Mark("column", f"cell0-{column}"), Mark("row", f"cell{row}-0"))
            yield Mark("result", f"cell{row}-{column}")

    def gesture(self, state: State, action: int) -> Gesture:
        battle, name = _battle(state), state.action_name(action)
        terrain, at = battle.terrain, name[-4:]
        if action >= terrain.first_move:
            unit = (action - terrain.first_move) // terrain.size
            origin = terrain.hex_names[battle.field.at[unit]]
            label = Text("Unit {unit}", unit=terrain.unit_names[unit])
            return Gesture(name, origin, at, label=label, preview=[Mark("trail", origin, at)])
        if action >= terrain.first_with:
            units = " + ".join(battle.names(battle.field.units_on(action - terrain.first_with)))
            return Gesture(name, target=at, cue="join", label=Text("Add {units}", units=units))
        if action >= ATTACK:
            units = " + ".join(battle.names(battle.field.units_on(action - ATTACK)))
            thrusts = [
                Mark("thrust", h, at) for h in _hexes(battle, battle.reserves(action - ATTACK))
            ]
            label = Text("Attack {units}", units=units)
            return Gesture(name, target=at, cue="aim", label=label, preview=thrusts)
        if action == END:
            return self._ending(battle)
        labels = {ROLL: Text("Roll the die"), STAY: Text("Stay put")}
        return Gesture(name, label=labels.get(action), tone="quiet" if action == STAY else None)

    def meant(self, state: State, origin: str | None, target: str) -> str | None:
        battle = _battle(state)
        if (origin or target) not in battle.terrain.hex_names:
            return None
        if battle.phase in (COMBAT, JOINING):
            return f"{'attack' if battle.phase == COMBAT else 'with'} {target}"
        units = battle.field.units_on(battle.terrain.hex_names.index(origin or target))
        if origin and battle.phase == RETREAT:
            units = battle.retreating
        elif origin and battle.phase == MOVEMENT:
            units &= ~battle.moved
        # A unit that cannot be picked up is refused for the same reason wherever it would go.
        return f"{battle.names(units)[0]}-{target}" if units else None

    def why_not(self, state: State, origin: str | None, target: str) -> Text | None:
        why = super().why_not(state, origin, target)
        if not why and _battle(state).phase == MOVEMENT:
            return Text("First tap the unit to move. Those that can are ringed.")
        return why

    def _ending(self, battle: Battle) -> Gesture:
        could_act = len(battle.legal_actions()) > 1
        if battle.phase == MOVEMENT:
            label, is_idle = Text("End the movement"), not battle.moved
            doubt = Text("You have not moved any unit. End the movement anyway?")
        else:
            label, is_idle = Text("End the turn"), not battle.fought
            doubt = Text("You could attack, and have not. End the turn anyway?")
        if could_act and is_idle:
            return Gesture("end", label=label, tone="quiet", doubt=doubt)
        return Gesture("end", label=label)

    def panels(self, state: State) -> Sequence[Panel]:
        battle = _battle(state)
        if battle.phase != JOINING:
            return ()
        differential = battle.differential(battle.target, _weighed(battle))
        units = " + ".join(battle.names(_weighed(battle)))
        chances = {
            result: self.game.scenario.chance(result, differential) for result in RESULT_NAMES
        }
        tiles = [
            Tile(RESULT_NAMES[result], percent(chance), str(chance), tone=None if chance else "dim")
            for result, chance in chances.items()
        ]
        title = Text("With {units}: differential +{number}", units=units, number=differential)
        return [Panel("chances", title, tiles)]

    def narrate(self, entry: dict[str, Any]) -> Text | None:
        return story.narrate(entry)

    def guide(self, state: State) -> Guide | None:
        return story.guide(_battle(state))

    def pause(self, state: State) -> float:
        battle = _battle(state)
        if battle.phase == ROLLING:
            return 0
        events = [entry["event"] for entry in _latest_turn(battle)[-1:]]
        return 2 if battle.phase != JOINING and events in (["combat"], ["cut_off"]) else 0.5

    def badge(self, state: State, seat: int) -> Text | None:
        side = self.game.rulebook.side(seat)
        return None if self.name(seat) is side else side

    def tally(self, state: State, seat: int) -> Text | None:
        return Plural("{count} unit", "{count} units", count(_battle(state).field.army(seat)))

    def phase(self, state: State) -> Text | None:
        battle = _battle(state)
        stage = Text("movement") if battle.phase == MOVEMENT else Text("combat")
        return Text("Hour {hour}: {stage}", hour=battle.round, stage=stage)

    def prompt(self, state: State) -> Text | None:
        battle = _battle(state)
        if battle.phase == MOVEMENT:
            return Text("Move any of your units.")
        if battle.phase == COMBAT:
            can_attack = len(battle.legal_actions()) > 1
            return Text("Choose a target.") if can_attack else Text("There is nobody to attack.")
        if battle.phase == JOINING:
            if reserves := battle.names(battle.reserves(battle.target)):
                return Text("Who joins the attack? {units}", units=", ".join(reserves))
            return Text("Everyone has joined.")
        if battle.phase == RETREAT:
            return Text("Choose where {unit} retreats.", unit=battle.names(battle.retreating)[0])
        return Text(
            "One attacker may advance into {hex}.", hex=battle.terrain.hex_names[battle.target]
        )

    def board_lines(self, state: State) -> Sequence[Text | str]:
        return terminal.lines(self.game.scenario, _battle(state))

    def spoken_lines(self, state: State) -> Sequence[Text | str]:
        battle = _battle(state)

        def army(seat: int) -> list[Text]:
            return [
                Text("{unit} on {hex}", unit=name, hex=battle.terrain.hex_names[at])
                for at in battle.hexes_of(battle.field.army(seat))
                for name in battle.names(battle.field.units_on(at))
            ]

        return [
            *(listed(self.game.rulebook.side(seat), army(seat)) for seat in range(2)),
            *(listed(town, [hex_name(at)]) for at, town in self._towns().items()),
            listed(Text("Forests"), [*map(hex_name, sorted(self.game.scenario.forests))]),
            Text("Towns taken: {held} of 2", held=battle.towns_held()),
        ]
