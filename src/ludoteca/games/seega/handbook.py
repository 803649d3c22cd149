"""Seega, explained."""

from __future__ import annotations

from ludoteca.core.text import Text
from ludoteca.games.common import handbook as common
from ludoteca.games.common.game import PiecesGame
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook

_FULL_BOARD = "wbbww/bwbbw/wb.bw/bwwwb/wbbw. b hands=0,1"


def write(game: PiecesGame) -> Handbook:
    return Handbook(
        goal=Text("Capture enemy pieces until your opponent has one left, or none."),
        chapters=(_placing(), _moving(), _capturing(game), _ending(game)),
        history=(
            Text(
                "Seega is played in Egypt. It has no fixed starting position: the players build "
                "one together, and then fight it out."
            ),
        ),
        other_names=("Seegga",),
        reconstructions=(common.USUAL_BOARD,),
        sources=(common.LOBOGAMES,),
        stage=common.STAGE,
    )


def _placing() -> Chapter:
    return Chapter(
        common.PLACING,
        Text(
            "Take turns to place your twelve pieces, two at a time, on any empty points but the "
            "centre. Placing never captures."
        ),
        Text("Light places first. Dark places last, and so makes the first move."),
        Diagram(
            "full",
            Text(
                "Dark has placed the last piece, and will move first: into the centre, the only "
                "empty point."
            ),
            _FULL_BOARD,
            move="e1",
            shows="result",
        ),
    )


def _moving() -> Chapter:
    return Chapter(
        common.MOVING,
        Text("Then move one piece a turn: a step up, down or sideways, to an empty point."),
        Text("If you have no move, pass. You may not pass otherwise."),
    )


def _capturing(game: PiecesGame) -> Chapter:
    return Chapter(
        common.CAPTURING,
        Text(
            "If your move traps a single enemy piece in a row or column, between the piece that "
            "moved and another of yours, capture it."
        ),
        Text(
            "One move may capture up to three pieces, in different directions. A capture earns no "
            "extra move."
        ),
        Diagram(
            "trap",
            Text("Light steps to c3, and traps both c4 and d3."),
            common.arranged(game, "b3 e3 c5 b1", "d3 c4 a1 d1 e5"),
            move="b3-c3",
            shows="both",
        ),
        Text("Moving in between two enemies is safe. The centre gives no shelter."),
        Diagram(
            "safe",
            Text("Light steps in between b3 and d3, and is not captured."),
            common.arranged(game, "c2 a5 e1", "b3 d3 d5"),
            move="c2-c3",
        ),
    )


def _ending(game: PiecesGame) -> Chapter:
    return Chapter(
        common.ENDING,
        Text(
            "When no piece has been captured or placed for {turns}, whoever has more pieces wins, "
            "and equal numbers draw.",
            turns=common.quiet_turns(game),
        ),
    )
