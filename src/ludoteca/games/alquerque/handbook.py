"""Alquerque and Fetaix, explained."""

from __future__ import annotations

from ludoteca.core.text import Text
from ludoteca.games.common import handbook as common
from ludoteca.games.common.game import PiecesGame
from ludoteca.presentation.handbook import Chapter, Diagram, Handbook, Source

_START = Text(
    "Each player starts with twelve pieces, and only the centre is empty. Light plays first."
)


def alquerque(game: PiecesGame) -> Handbook:
    step = Text(
        "On your turn, step one piece along any line to the next point, which must be empty. It "
        "may go backwards too."
    )
    caption = Text(
        "Eight lines meet at c3, so the piece there has eight steps. Points with no diagonals "
        "have fewer."
    )
    return Handbook(
        goal=common.CAPTURE_ALL,
        chapters=(_moving(game, step, caption), _capturing(game), _ending(game)),
        history=(
            Text(
                "Alquerque is among the oldest capturing games that we know of. The Moors are "
                "said to have carried it to Spain, and so to the rest of Europe."
            ),
            Text(
                "A board cut into the temple of Kurna, in Egypt, is often dated to about 1400 BC. "
                "Some historians doubt that the carving is as old as the temple."
            ),
        ),
        other_names=("Qhirkat", "Qirkat"),
        reconstructions=(common.USUAL_BOARD,),
        sources=(
            common.LOBOGAMES,
            Source(
                Text("The hist-games mailing list, July 2008, for the doubts about Kurna."),
                "http://www.pbm.com/pipermail/hist-games/",
            ),
        ),
        stage=common.STAGE,
    )


def fetaix(game: PiecesGame) -> Handbook:
    step = Text(
        "On your turn, step one piece along a line to the next point, which must be empty. A "
        "plain piece steps forwards or sideways, never backwards."
    )
    caption = Text("Light plays up the board, so the piece on c3 has five steps.")
    return Handbook(
        goal=common.CAPTURE_ALL,
        chapters=(_moving(game, step, caption), _capturing(game), _mullahs(game), _ending(game)),
        history=(
            Text(
                "Fetaix is played in Morocco. It is Alquerque with two changes that will be "
                "familiar from draughts: plain pieces do not step back, and one that crosses the "
                "board is promoted."
            ),
        ),
        other_names=("Qireq",),
        reconstructions=(common.USUAL_BOARD,),
        sources=(common.LOBOGAMES,),
        stage=common.STAGE,
    )


def _moving(game: PiecesGame, step: Text, caption: Text) -> Chapter:
    steps = Diagram("step", caption, common.arranged(game, "c3 a1 b1", "a5 d5 e5"), picked="c3")
    return Chapter(common.MOVING, step, steps, _START, common.START)


def _capturing(game: PiecesGame) -> Chapter:
    return Chapter(
        common.CAPTURING,
        Text(
            "Capture by jumping along a line, in any direction, over an enemy piece next to yours "
            "to the empty point behind it. You must capture if you can."
        ),
        Diagram(
            "jump",
            Text("Light jumps from c2 to c4, and captures c3."),
            common.arranged(game, "c2 a1 e1", "c3 a5 e5"),
            move="c2-c4",
            shows="both",
        ),
        Text(
            "The piece goes on jumping while it can, and may turn between jumps. Of all your "
            "captures, you must make one that takes the most pieces."
        ),
        Diagram(
            "most",
            Text("The piece on a1 can take two, so the one on e1 may not take just one."),
            common.arranged(game, "a1 e1", "b2 b3 e2 c5"),
            move="a1-c3, c3-a3",
            barred="e1-e3",
        ),
    )


def _mullahs(game: PiecesGame) -> Chapter:
    return Chapter(
        Text("The mullah"),
        Text(
            "A piece that ends its turn on the far row becomes a mullah, which slides any "
            "distance along a line, in any direction, over empty points."
        ),
        Diagram(
            "crowning",
            Text("Light steps from b4 to the far row, and becomes a mullah."),
            common.arranged(game, "b4 d1", "e5 e3 d3"),
            move="b4-b5",
            shows="both",
        ),
        Text(
            "A mullah also captures from afar: it crosses any empty points, jumps one enemy "
            "piece, and lands on any of the empty points that follow."
        ),
        Diagram(
            "mullah",
            Text("The mullah on a5 captures c3, and may land on d2 or e1."),
            common.arranged(game, "A5 d1", "c3 b1 e5"),
            picked="a5",
        ),
    )


def _ending(game: PiecesGame) -> Chapter:
    return Chapter(common.ENDING, common.BLOCKED, common.quiet_draw(game))
