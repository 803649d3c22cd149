"""Yoté and Choko, explained."""

from __future__ import annotations

from dataclasses import replace

from ludoteca.core.text import Text
from ludoteca.games.common import handbook as common
from ludoteca.games.common.game import PiecesGame
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Variant


def yote(game: PiecesGame) -> Handbook:
    return replace(
        _shared(game),
        history=(
            Text(
                "Yoté is played in Mali and Senegal, in West Africa. Choko, from the Gambia, is "
                "its close relative."
            ),
        ),
        variants=(
            Variant(
                Text("Multiple captures"),
                Text(
                    "In this variant a piece may go on jumping, and every jump earns its own "
                    "removal."
                ),
                {"multi_capture": True},
            ),
        ),
    )


def choko(game: PiecesGame) -> Handbook:
    return replace(
        _shared(game),
        history=(
            Text(
                "Choko is played in the Gambia, in West Africa. It is a close relative of Yoté, "
                "on a board with one column fewer."
            ),
        ),
        other_names=("Choco",),
    )


def _shared(game: PiecesGame) -> Handbook:
    return Handbook(
        goal=Text("Capture all the enemy pieces, so that none is left on the board or in hand."),
        chapters=(_turn(), _capturing(game), _ending(game)),
        reconstructions=(common.USUAL_BOARD,),
        sources=(common.LOBOGAMES,),
        stage=common.STAGE,
    )


def _turn() -> Chapter:
    return Chapter(
        Text("A turn"),
        Text(
            "On your turn, do one thing: place a piece from your hand on an empty point; step a "
            "piece up, down or sideways to an empty point; or jump."
        ),
        Text(
            "The board starts empty, with twelve pieces in each hand, and Light plays first. You "
            "may move before all your pieces are placed."
        ),
        Diagram(
            "step",
            Text(
                "The piece on c3 may step to four points. Light could also place another piece "
                "instead."
            ),
            lead="c3, d4, b2, e2",
            picked="c3",
        ),
    )


def _capturing(game: PiecesGame) -> Chapter:
    chains = game.options.get("multi_capture")
    return Chapter(
        common.CAPTURING,
        Text(
            "Jump over an enemy piece next to yours, to the empty point behind it, and capture "
            "it. Then remove one more enemy piece from anywhere on the board, if there is one."
        ),
        Diagram(
            "jump",
            Text("Light jumps from b3 to d3 and captures c3, then chooses to remove b5."),
            common.arranged(game, "b3 c1 e1 a2", "c3 d5 e4 b5", hands="8,8"),
            move="b3-d3, xb5",
            shows="both",
        ),
        Text("Jumps are never diagonal, and you never have to jump."),
        Text(
            "After the removal, the same piece may jump again, or stop. Every jump earns a removal."
        )
        if chains
        else Text("A turn has one jump at most."),
        Diagram(
            "chain",
            Text("Two jumps capture c3 and d4, and their two removals take a5 and f2."),
            common.arranged(game, "b3 c1 e1 a2 b1", "c3 d4 a5 f2 f5", hands="7,7"),
            move="b3-d3, xa5, d3-d5, xf2",
        )
        if chains
        else None,
    )


def _ending(game: PiecesGame) -> Chapter:
    return Chapter(
        common.ENDING,
        Text(
            "If both players still have pieces, but three or fewer each, counting those in hand, "
            "it is a draw."
        ),
        Text(
            "If the player to move cannot place, step or jump, whoever has captured more wins, "
            "and equal numbers draw."
        ),
        common.quiet_draw(game),
    )
