"""Ultimate tic-tac-toe, explained."""

from __future__ import annotations

from ludoteca.core.game import Game
from ludoteca.core.state import State
from ludoteca.core.text import Text, joined
from ludoteca.games.common import handbook as common
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Stage, Variant

_OPENING = "e5, d4, b2, f4, h2"
_WHOLE_GAME = (
    "d8, a6, b8, f5, h5, f4, i3, h8, d4, a1, b2, d6, b9, f8, g6, a9, b7, d3, i4, g1, c1, h3, f9, "
    "g8, c4, g3, a3, g9, a4, e5, b4"
)
_REGIONS = {
    "nw": Text("north-west"),
    "n": Text("north"),
    "ne": Text("north-east"),
    "w": Text("west"),
    "c": Text("centre"),
    "e": Text("east"),
    "sw": Text("south-west"),
    "s": Text("south"),
    "se": Text("south-east"),
}


def write(game: Game) -> Handbook:
    return Handbook(
        goal=Text("Win three regions in a line: across, down or diagonally."),
        chapters=(_marking(), _regions(), _ending(game)),
        history=(
            Text(
                "This is tic-tac-toe on two levels: each square of the big game is a small game "
                "of its own. The version that we follow draws the board on a map of Africa, with "
                "a few countries in each region. The map changes no rule, and the table also "
                "offers a plain board."
            ),
        ),
        other_names=("Ultimate tic-tac-toe", "Jogo da velha em 2 níveis"),
        variants=(
            Variant(
                Text("Tie-break by regions"),
                Text(
                    "In this variant, a game that ends with no line goes to whoever has won more "
                    "regions."
                ),
                {"tiebreak": True},
            ),
        ),
        sources=(common.LOBOGAMES,),
        stage=Stage(_describe),
    )


def _marking() -> Chapter:
    return Chapter(
        Text("Where to play"),
        Text(
            "The board has nine regions of nine cells. Take turns to mark an empty cell: its "
            "place in its region sends your opponent to the matching region."
        ),
        Text("X plays first, and may mark any cell."),
        Diagram(
            "sending",
            Text(
                "X has marked the top-right cell of a region, so O must play in the top-right "
                "region."
            ),
            move="f6",
            shows="result",
        ),
    )


def _regions() -> Chapter:
    return Chapter(
        Text("Winning a region"),
        Text("Three of your marks in a line win a region."),
        Diagram(
            "region",
            Text("O completes a row at e4, and wins the centre. That cell sends X to the south."),
            lead=_OPENING,
            move="e4",
            shows="both",
            theme="plain",
        ),
        Text(
            "A won or full region is closed, and nobody plays in it again. If you are sent there, "
            "play in any open region."
        ),
        Diagram(
            "closed",
            Text(
                "X's mark at e2 sends O to the centre, which is closed. O may choose any other "
                "region."
            ),
            lead=f"{_OPENING}, e4",
            move="e2",
            shows="result",
            theme="plain",
        ),
    )


def _ending(game: Game) -> Chapter:
    return Chapter(
        common.ENDING,
        Text(
            "If all nine regions close with no line, whoever has won more of them wins, and equal "
            "numbers draw."
        )
        if game.options["tiebreak"]
        else Text("If all nine regions close with no line, the game is drawn."),
        Text("A line of three regions ends the game at once."),
        Diagram(
            "line",
            Text("X has three regions in a line, and has won."),
            lead=_WHOLE_GAME,
            theme="plain",
        ),
    )


def _describe(state: State) -> Text:
    view, sentences = state.view(None), []
    for seat, symbol in enumerate("xo"):
        side = state.game.rulebook.side(seat)
        sentences.append(common.listed(side, common.points_with(state, symbol)))
        if won := [_REGIONS[name] for name, owner in view["regions"].items() if owner == symbol]:
            sentences.append(
                Text("Regions won by {side}: {regions}.", side=side, regions=joined(won))
            )
    if playable := [_REGIONS[name] for name in view["open"]]:
        sentences.append(Text("Open for the next mark: {regions}.", regions=joined(playable)))
    return joined(sentences, " ")
