"""The battle in sentences: what has happened, and a newcomer's guide to what to do."""

from __future__ import annotations

from typing import Any

from ludoteca.core.text import Text
from ludoteca.games.four_hours.rulebook import RESULT_NAMES, RULEBOOK
from ludoteca.games.four_hours.rules.state import ADVANCE, COMBAT, JOINING, RETREAT, Battle
from ludoteca.games.four_hours.rules.terrain import SOVIET
from ludoteca.presentation.panels import Guide
from ludoteca.primitives.bits import count

_GOALS = (
    Text(
        "You command the brown counters, and win by standing on two towns when the last hour "
        "ends. Tap one of your counters, and then a green dot."
    ),
    Text(
        "You command the green counters, and win by keeping the Soviets off all towns but one "
        "when the last hour ends. Tap one of your counters, and then a green dot."
    ),
)
_ZONES = Text(
    "The hatched hexes are the enemy's zones: a unit that enters one stops there. Bring two or "
    "three units next to one enemy, on opposite sides if you can, so that it cannot retreat."
)
_FINISHING = Text(
    "Each unit moves once a turn, and none has to. The arrow takes a move back. When you are "
    "done, end the movement."
)
_IN_COMBAT = {
    COMBAT: Text(
        "Now you may attack. Tap an enemy in the red sights to see the chances: nothing is decided "
        "until you roll."
    ),
    JOINING: Text(
        "Tap each unit marked + to add it. Every extra attacker moves you one column to the right "
        "in the combat table, and there the results are better."
    ),
    RETREAT: Text("This unit has to give way. It goes one hex, and never into an enemy's zone."),
    ADVANCE: Text("The hex is empty. One attacker may take it at once, which is how towns fall."),
}
_NO_COMBAT = Text(
    "Combat comes next, but only a unit that touches an enemy can attack. End the turn, and watch "
    "the white marker on the clock."
)


def guide(battle: Battle) -> Guide | None:
    if battle.phase == COMBAT and len(battle.legal_actions()) == 1:
        return None if battle.fought else Guide("no-combat", _NO_COMBAT)
    if battle.phase in _IN_COMBAT:
        return Guide(f"phase{battle.phase}", _IN_COMBAT[battle.phase])
    moves = count(battle.moved)
    if moves == 0:
        return Guide(f"goal{battle.side}", _GOALS[battle.side != SOVIET])
    return Guide("zones", _ZONES) if moves == 1 else Guide("finishing", _FINISHING)


def narrate(entry: dict[str, Any]) -> Text | None:
    match entry:
        case {"event": "turn", "round": hour, "seat": seat}:
            return Text("Hour {hour}: {side}.", hour=hour, side=RULEBOOK.side(seat))
        case {"event": "move", "unit": unit, "from": origin, "to": to}:
            return Text("{unit} moved from {origin} to {to}.", unit=unit, origin=origin, to=to)
        case {"event": "retreat", "unit": unit, "to": to}:
            return Text("{unit} retreated to {to}.", unit=unit, to=to)
        case {"event": "advance", "unit": unit, "to": to}:
            return Text("{unit} advanced into {to}.", unit=unit, to=to)
        case {"event": "cut_off", "unit": unit}:
            return Text("{unit} had no way to retreat, and was destroyed.", unit=unit)
        case {"event": "combat", "result": result}:
            return Text(
                "{attackers} against {defenders} at +{differential}. The die: {die}, {result}.",
                attackers=" + ".join(entry["attackers"]),
                defenders=" + ".join(entry["defenders"]),
                differential=entry["differential"],
                die=entry["die"],
                result=RESULT_NAMES[result],
            )
    return None
