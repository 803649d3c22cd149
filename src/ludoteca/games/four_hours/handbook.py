"""The wargame, explained. The rules hold for any scenario; the diagrams use the shipped one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ludoteca.core.documents import SHIPPED
from ludoteca.core.state import State
from ludoteca.core.text import Plural, Text, joined
from ludoteca.games.common import handbook as common
from ludoteca.games.four_hours.scenario import Scenario, hex_name
from ludoteca.games.four_hours.scenario_file import scenario_of
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Stage, Variant

if TYPE_CHECKING:
    from ludoteca.games.four_hours.game import FourHours

_TARGET = ("0302", "0706")
_ATTACK = "B-0603, C-0604, end, attack 0504, with 0603, with 0604"
_VARIANTS = (
    Variant(
        Text("First variant: stacking"),
        Text("In this variant two friendly units may share a hex, and then they fight as one."),
        {"stacking": True},
    ),
    Variant(
        Text("Second variant: open forests"),
        Text(
            "In this variant forests may be entered. They are slow to cross, and double the "
            "defence."
        ),
        {"forests": True},
    ),
    Variant(
        Text("Third variant: both"),
        Text("With both variants together, two units in a forest defend as four."),
        {"stacking": True, "forests": True},
    ),
)


def write(game: FourHours) -> Handbook:
    return Handbook(
        goal=Text(
            "The Soviets win if they stand on at least two towns when the last hour ends. "
            "Otherwise the Americans win."
        ),
        chapters=(_clock(game), _movement(game), _combat(game), _results(game)),
        history=(
            Text(
                "This is a small wargame on a map of hexes, about a clash that never happened. In "
                "1948, near Essleben in occupied Germany, Soviet infantry have four hours to take "
                "two towns before American aircraft arrive."
            ),
        ),
        other_names=("A Batalha das Quatro Horas",),
        variants=_VARIANTS,
        sources=(common.COLLECTION,),
        stage=Stage(
            _describe,
            {"scenario": SHIPPED},
            Text("The pictures show the map and combat table that come with Ludoteca."),
        ),
    )


def _clock(game: FourHours) -> Chapter:
    hours = Plural("{count} hour", "{count} hours", game.scenario.rounds)
    soviet, american = (
        Plural("{count} unit", "{count} units", len(army)) for army in game.scenario.armies
    )
    return Chapter(
        Text("The battle"),
        Text(
            "Each hour is a Soviet turn and then an American one. A turn is movement and then "
            "combat, and both are optional."
        ),
        Text(
            "The battle lasts {hours}. The Soviets, in brown, have {soviet}, and the Americans, "
            "in green, {american}.",
            hours=hours,
            soviet=soviet,
            american=american,
        ),
        Diagram(
            "start",
            Text(
                "The start: the Soviets in the east, and the Americans in front of the three towns."
            ),
        ),
    )


def _movement(game: FourHours) -> Chapter:
    forests, stacking = game.options["forests"], game.options["stacking"]
    return Chapter(
        common.MOVING,
        Text(
            "Each of your units may move once a turn, up to four hexes, but never into an enemy's "
            "hex. Entering a forest counts as two hexes."
        )
        if forests
        else Text(
            "Each of your units may move once a turn, up to four hexes, but never into a forest "
            "or an enemy's hex."
        ),
        Text(
            "A unit may pass through friends, and two friendly units, but no more, may share a hex."
        )
        if stacking
        else Text("A unit may pass through a friend's hex, but not stop there."),
        Text(
            "The hexes round a unit are its zone. Entering an enemy's zone ends a move. A unit "
            "that starts in one may leave, but its first hex must be clear of them all."
        ),
        Diagram(
            "movement",
            Text(
                "The dots show where C can go. The hatched hexes are American zones, where it "
                "must stop."
            ),
            picked="0904",
            crop=("0301", "0908"),
        ),
    )


def _combat(game: FourHours) -> Chapter:
    forests, stacking = game.options["forests"], game.options["stacking"]
    return Chapter(
        Text("Combat"),
        Text(
            "To attack, name an enemy hex, choose which of your units next to it join in, and "
            "roll the die. The more attackers, the further right you read on the combat table."
        ),
        Text("Units that share a hex attack together and defend together.") if stacking else None,
        Text(
            "The defence is the number of units on the hex, doubled in a forest. Attackers minus "
            "defence is the differential, which must be at least 0."
        )
        if forests
        else Text("Attackers minus defenders is the differential, which must be at least 0."),
        Diagram(
            "attack",
            Text("B and C attack X. Two against one is a differential of +1."),
            lead=_ATTACK,
            crop=_TARGET,
        ),
        Text(
            "Settle one combat before naming the next. No unit attacks or defends twice in a turn."
        ),
    )


def _results(game: FourHours) -> Chapter:
    rolled = f"{_ATTACK}, roll, 3"
    return Chapter(
        Text("The result"),
        Text(
            "The table gives the result for the die's row and the differential's column: the "
            "defenders are destroyed (DD) or retreat (DR), or the attackers retreat (AR) or are "
            "destroyed (AD)."
        ),
        Diagram(
            "table",
            Text("A 3 in the +1 column is DR: X must retreat."),
            lead=rolled,
            crop=("cell0-0", "cell6-6"),
            alt=_table_in_words(scenario_of(SHIPPED)),
        ),
        Text(
            "A retreating unit goes one hex, chosen by its owner, that has room for it: never a "
            "forest, an enemy's hex or an enemy's zone. With nowhere to go, it is destroyed."
        ),
        Text(
            "After DD or DR, one of the attackers may advance into the emptied hex, even a forest."
        )
        if game.options["forests"]
        else Text("After DD or DR, one of the attackers may advance into the emptied hex."),
        Diagram(
            "retreat",
            Text("X retreats into Essleben, and C advances into the hex that it left."),
            lead=rolled,
            move="X-0404, C-0504",
            shows="both",
            crop=_TARGET,
        ),
    )


def _table_in_words(scenario: Scenario) -> Text:
    rows = [f"{face}: {', '.join(row)}" for face, row in enumerate(scenario.combat, 1)]
    return Text(
        "The combat table, with each face of the die and its results from 0 to +5. {rows}.",
        rows="; ".join(rows),
    )


def _describe(state: State) -> Text:
    scenario, units = scenario_of(SHIPPED), state.view(None)["units"]
    places = [
        *(
            (state.game.rulebook.side(seat), [f"{name} {units[name]}" for name in army])
            for seat, army in enumerate(scenario.armies)
        ),
        (Text("Towns"), [f"{name} {hex_name(at)}" for name, at in scenario.towns.items()]),
        (Text("Forests"), sorted(map(hex_name, scenario.forests))),
    ]
    return joined([common.listed(label, names) for label, names in places], " ")
