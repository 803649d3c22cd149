"""Morabaraba, explained."""

from __future__ import annotations

from ludoteca.core.text import Text
from ludoteca.games.common import handbook as common
from ludoteca.games.common.game import PiecesGame
from ludoteca.games.mills import handbook as mills
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Variant


def write(game: PiecesGame) -> Handbook:
    return Handbook(
        goal=mills.GOAL,
        chapters=(
            Chapter(common.PLACING, mills.PLACING),
            _mills(game),
            _moving(game),
            mills.ending(game),
        ),
        history=(
            Text(
                "Morabaraba is played in Lesotho. It is a relative of the morris games, which "
                "Brazilians know as Trilha or Moinho, and its board has a point in the very "
                "centre."
            ),
        ),
        other_names=("Marabaraba",),
        variants=(
            Variant(
                Text("No remaking a mill at once"),
                Text(
                    "In this variant, a mill that you have just broken cannot be made again on "
                    "your next move."
                ),
                {"reform": False},
            ),
        ),
        reconstructions=(common.USUAL_BOARD,),
        sources=(common.LOBOGAMES,),
        stage=common.STAGE,
    )


def _mills(game: PiecesGame) -> Chapter:
    return Chapter(
        Text("Mills"),
        Text(
            "Three of your pieces next to each other along a straight line are a mill. Whenever "
            "you make one, by placing or by moving, remove one enemy piece from the board."
        ),
        Diagram(
            "mill",
            Text("Light places at g1, completes the bottom row, and removes b4."),
            lead="a1, b4, d1, f4",
            move="g1, xb4",
            shows="both",
        ),
        Text(
            "A mill may pass through the centre, but never ends on it. The corner diagonals are "
            "for moving, and make no mills."
        ),
        Diagram(
            "centre",
            Text(
                "Light steps to d4, but b4, c4 and d4 are no mill, since the row ends on the "
                "centre."
            ),
            common.arranged(game, "b4 c4 d5 a1", "g7 f6 e3 f2 d1"),
            move="d5-d4",
        ),
        Text(
            "Two mills at once still remove one piece. A piece in a mill cannot be removed, "
            "unless all of that player's pieces on the board are in mills."
        ),
    )


def _moving(game: PiecesGame) -> Chapter:
    light, dark = "a1 d2 g1 d5", "b4 f4 a7 c5"
    if game.options["reform"]:
        rule = Text("You may break a mill and make it again on your next move.")
        caption = Text("Light opened the bottom mill on the last move, and now closes it again.")
        diagram = Diagram("again", caption, common.arranged(game, light, dark), move="d2-d1")
    else:
        rule = Text(
            "No move of yours, with any piece, may complete a mill that your previous move broke."
        )
        caption = Text("Light opened the bottom mill on the last move, and may not close it yet.")
        position = common.arranged(game, light, dark, broken0="a1-d1-g1")
        diagram = Diagram("again", caption, position, barred="d2-d1")
    return Chapter(
        common.MOVING,
        Text(
            "Once all are placed, move one piece a turn along a line to the next point, which "
            "must be empty. With only three pieces left, you may fly to any empty point."
        ),
        Diagram(
            "flying",
            Text("Light is down to three pieces, and flies from b4 to g7 to make a mill."),
            common.arranged(game, "a7 d7 b4", "b2 d3 f4 d1 g1"),
            move="b4-g7",
        ),
        rule,
        diagram,
    )
