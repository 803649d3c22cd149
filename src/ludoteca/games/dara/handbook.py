"""Dara, explained."""

from __future__ import annotations

from ludoteca.core.text import Text
from ludoteca.games.common import handbook as common
from ludoteca.games.common.game import PiecesGame
from ludoteca.games.mills import handbook as mills
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Variant

_OPENING = "c3, d3, c2, d2"


def write(game: PiecesGame) -> Handbook:
    return Handbook(
        goal=mills.GOAL,
        chapters=(_placing(game), _lines(game), mills.ending(game)),
        history=(
            Text(
                "Dara comes from Nigeria. One of its names there, Doki, is the Hausa word for a "
                "horse."
            ),
        ),
        other_names=("Derrah", "Doki"),
        variants=(
            Variant(
                Text("No lines while placing"),
                Text(
                    "In this variant nobody may line up three or more pieces until all are on the "
                    "board."
                ),
                {"placement_lines": False},
            ),
        ),
        reconstructions=(common.USUAL_BOARD,),
        sources=(common.LOBOGAMES,),
        stage=common.STAGE,
    )


def _placing(game: PiecesGame) -> Chapter:
    if game.options["placement_lines"]:
        rule = Text("You may place three in a row, but placing never captures.")
        caption = Text("Light places a third piece in the column, at c4, and removes nothing.")
        diagram = Diagram("placing", caption, lead=_OPENING, move="c4", shows="result")
    else:
        rule = Text(
            "A placement may not make three or more in a row, unless every empty point would. "
            "Placing never captures."
        )
        caption = Text("Light may not place at c4, which would make three in the column.")
        diagram = Diagram("placing", caption, lead=_OPENING, barred="c4")
    return Chapter(common.PLACING, mills.PLACING, rule, diagram)


def _lines(game: PiecesGame) -> Chapter:
    light, dark = "b3 c3 d4 f1", "b5 e5 f3 a2 b1 c1 d1"
    position = common.arranged(game, light, dark)
    return Chapter(
        Text("Moving and capturing"),
        Text(
            "Then move one piece a turn, a step up, down or sideways to an empty point. If it now "
            "stands in a row or column of exactly three, remove one enemy piece."
        ),
        Diagram(
            "line",
            Text("Light steps from d4 to d3, makes a line of three, and removes e5."),
            position,
            move="d4-d3, xe5",
            shows="both",
        ),
        Text(
            "The three must be your own, and next to each other. Four or more do not count, and "
            "nor do diagonals."
        ),
        Diagram(
            "four",
            Text("Here the same step makes four in a row, and removes nothing."),
            common.arranged(game, f"{light} e3", dark),
            move="d4-d3",
        ),
        Text(
            "A piece that stands in a line of three cannot be removed, unless all of that "
            "player's do."
        ),
        Diagram(
            "protected",
            Text(
                "Light may remove any of the ringed pieces. Dark's line on the bottom row is safe."
            ),
            position,
            lead="d4-d3",
            cues=True,
        ),
    )
