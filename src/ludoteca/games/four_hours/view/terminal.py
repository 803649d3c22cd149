"""The map and the combat table in plain text."""

from __future__ import annotations

from ludoteca.core.text import Text, joined
from ludoteca.games.four_hours.rules.state import JOINING, Battle
from ludoteca.games.four_hours.scenario import Scenario, hex_name

_CELL = 8


def lines(scenario: Scenario, battle: Battle) -> list[Text | str]:
    """A hex takes two lines: its number, and under it what is there."""
    rows = [[""] * len(scenario.columns) for _ in range(2 * max(scenario.columns) + 1)]
    for number, at in enumerate(scenario.hexes):
        ground = "^" if at in scenario.forests else "#" if at in scenario.towns.values() else ""
        units = "+".join(battle.names(battle.field.units_on(number)))
        top = 2 * at.row - 1 - at.column % 2
        rows[top][at.column - 1] = hex_name(at)
        rows[top + 1][at.column - 1] = f"{ground}[{units}]{ground}" if units else 4 * ground
    drawn = ["".join(cell.center(_CELL) for cell in row).rstrip() for row in rows]
    towns = joined([f"{name} {hex_name(at)}" for name, at in scenario.towns.items()])
    key = Text("^ is forest. # is a town: {towns}.", towns=towns)
    table = _combat_table(scenario) if battle.phase == JOINING else []
    held = Text("Towns taken: {held} of 2", held=battle.towns_held())
    return [scenario.title, *drawn, key, held, *table]


def _combat_table(scenario: Scenario) -> list[str]:
    heading = "    0 " + " ".join(f"+{column}" for column in range(1, 6))
    return [heading, *(f"{face}  {' '.join(row)}" for face, row in enumerate(scenario.combat, 1))]
