"""The wargame on paper: the numbered map, its charts, and the counters."""

from __future__ import annotations

import math

from ludoteca.core.text import Text, joined
from ludoteca.games.common import paper_art as art
from ludoteca.games.common.paper import (
    Board,
    Cell,
    Columns,
    Cutouts,
    Drawing,
    Figure,
    Kit,
    Label,
    Page,
    Table,
    placed,
)
from ludoteca.games.common.view.die_art import box
from ludoteca.games.common.view.stones import star
from ludoteca.games.four_hours.game import FourHours
from ludoteca.games.four_hours.rulebook import RESULT_NAMES, RULEBOOK
from ludoteca.games.four_hours.rules.terrain import SOVIET
from ludoteca.games.four_hours.scenario import Hex, Scenario, hex_name
from ludoteca.games.four_hours.view.art import RADIUS, hexagon, town, woods

HEX_RADIUS, COUNTER = 16.5, 20
"""A counter's corners stay inside its hex, and the hex's number shows above it."""

_HOURS_IN_A_ROW = 4
_WOODS = placed(art.in_greys(woods()), 0, 0, HEX_RADIUS / RADIUS)
_TOWN = hexagon(HEX_RADIUS - 0.5, fill="#eee", stroke_width=1) + placed(
    art.in_greys(town()), 0, -0.5, 0.2
)


def _outline(side: int, size: float, **paint: str | float) -> str:
    """As on the screen, Soviet counters are square, and American ones have clipped corners."""
    shape = "M-1-1H1V1H-1Z" if side == SOVIET else "M-.6-1H.6L1-.6V.6L.6 1H-.6L-1 .6V-.6Z"
    pen = size / 8 if side == SOVIET else 0.7
    return placed(art.path(shape, pen / size, stroke_linejoin="miter", **paint), 0, 0, size / 2)


def _counter(side: int, name: str) -> Drawing:
    infantry = art.path("M-6-6h6.5v4.4H-6Zl6.5 4.4m0-4.4-6.5 4.4", 0.3)
    emblem = star(5, 2.6, 1, fill=art.BLACK, stroke="none")
    if side != SOVIET:
        emblem = art.circle(2.5, 0.25) + star(5, 2.3, 0.9, stroke_width=0.25)
    frame = _outline(side, 17.4, fill="#ddd" if side == SOVIET else art.WHITE)
    label = Label(name, 0, 3.2, 22, (13, 6), bold=True)
    return Drawing(COUNTER, COUNTER, frame + infantry + placed(emblem, 4, -3.7), [label])


def _start(side: int, name: str) -> Drawing:
    label = Label(name, 0, 0, 12, (6.5, 5), faint=True, bold=True)
    return Drawing(10, 10, _outline(side, 8.5, stroke=art.GREY, fill=art.WHITE), [label])


def _hex(scenario: Scenario, at: Hex) -> Drawing:
    ground, labels = _WOODS * (at in scenario.forests), []
    for name, its in scenario.towns.items():
        if its == at:
            ground, labels = _TOWN, [Label(name, 0, 11, 9.5, (27, 6), bold=True, backed=True)]
    number = Label(hex_name(at), 0, -11.7, 8)
    starts = [
        _start(side, name)
        for side, army in enumerate(scenario.armies)
        for name, its in army.items()
        if its == at
    ]
    return Drawing(0, 0, ground + hexagon(HEX_RADIUS), [number, *labels]).plus(*starts)


def _map(scenario: Scenario) -> Drawing:
    rise = math.sqrt(3) * HEX_RADIUS
    centres = {
        at: (HEX_RADIUS * (1.5 * at.column - 0.5), rise * (at.row - at.column % 2 / 2))
        for at in scenario.hexes
    }
    width = max(x for x, _ in centres.values()) + HEX_RADIUS
    height = max(y for _, y in centres.values()) + rise / 2
    return Drawing(width + 1, height + 1).plus(
        *(_hex(scenario, at).at(x - width / 2, y - height / 2) for at, (x, y) in centres.items())
    )


def _combat(scenario: Scenario) -> Table:
    columns = [f"+{n}" if n else "0" for n in range(len(scenario.combat[0]))]
    rows: list[list[Cell]] = [
        [art.dice([face], 6), *results] for face, results in enumerate(scenario.combat, 1)
    ]
    caption = Text("Combat: attackers minus defence")
    return Table(caption, [Text("Die"), *columns], rows, [1] * len(rows[0]), 8.5)


def _clock(scenario: Scenario) -> Drawing:
    """Two spaces for each hour, one for each side's turn."""
    space, across = 22, min(scenario.rounds, _HOURS_IN_A_ROW)
    rows = math.ceil(scenario.rounds / across)
    parts = []
    for hour in range(scenario.rounds):
        labels = [Label(Text("Hour {number}", number=hour + 1), 0, -space / 2, 11, bold=True)]
        labels += [
            Label(RULEBOOK.side(side), space * (side - 0.5), 3, 9, (space - 2, 8))
            for side in (0, 1)
        ]
        frame = placed(
            box(2 * space, space, stroke_width=0.6) + art.path(f"M0 {-space / 2}v{space}"), 0, 3
        )
        x, y = hour % across - (across - 1) / 2, hour // across - (rows - 1) / 2
        parts.append(Drawing(0, 0, frame, labels).at((2 * space + 3) * x, (space + 8) * y))
    return Drawing(190, (space + 8) * rows).plus(*parts)


def _charts(game: FourHours) -> Page:
    scenario = game.scenario
    results = Table(Text("Results"), [], list(RESULT_NAMES.items()), [1, 5])
    towns = [joined([name, hex_name(at)], " ") for name, at in scenario.towns.items()]
    set_up: list[list[Cell]] = [
        [RULEBOOK.side(side), ", ".join(f"{name}\xa0{hex_name(at)}" for name, at in army.items())]
        for side, army in enumerate(scenario.armies)
    ]
    key = Drawing(70, 24).plus(
        *(
            Drawing(
                0, 0, placed(ground + hexagon(HEX_RADIUS), 0, -3, 0.6), [Label(name, 0, 9.5)]
            ).at(x, 0)
            for ground, name, x in ((_WOODS, Text("Forest"), -16), (_TOWN, Text("Town"), 16))
        )
    )
    return Page(
        Text("Charts"),
        scenario.title,
        [
            Columns([[_combat(scenario)], [results, key]]),
            Figure(Text("The clock: move the marker on after each turn"), _clock(scenario)),
            Table(Text("Set-up"), [], [*set_up, [Text("Towns"), joined(towns)]], [1, 5]),
        ],
    )


def kit(game: FourHours) -> Kit:
    scenario = game.scenario
    armies = [
        Cutouts(
            art.with_spares(RULEBOOK.side(side), len(army)),
            [_counter(side, name) for name in (*army, *[""] * art.SPARES)],
        )
        for side, army in enumerate(scenario.armies)
    ]
    marker = Cutouts(Text("For the clock"), [art.marker(Text("Hour"), COUNTER)] * 2)
    die = Figure(art.FOLD, art.die_to_fold())
    return Kit(
        [
            Board(Text("The map"), _map(scenario)),
            _charts(game),
            Page(art.PIECES, art.CUT_OUT, [*armies, marker, die]),
        ],
        Text(
            "The map, the charts, the counters and a die to fold. On paper the Soviets are grey "
            "and square, and the Americans white with clipped corners. Each starts on its letter."
        ),
    )
