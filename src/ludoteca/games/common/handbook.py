"""What the handbooks share: headings, credits, and the board games' positions and endings."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from ludoteca.core.position import write_position
from ludoteca.core.state import State
from ludoteca.core.text import Plural, Text, joined
from ludoteca.games.common.game import SIDE_NAMES, PiecesGame
from ludoteca.presentation.handbook import Diagram, Source, Stage
from ludoteca.primitives.geometry import point_name

SETTING_UP = Text("Setting up")
PLACING = Text("Placing the pieces")
MOVING = Text("Moving")
CAPTURING = Text("Capturing")
ENDING = Text("How it ends")

LOBOGAMES = Source(
    Text(
        "LoBoGames, the board-game outreach programme of the Federal University of Rio Grande do "
        "Sul (UFRGS). Our rules follow its description, in our own words."
    ),
    "https://www.inf.ufrgs.br/lobogames/",
)
COLLECTION = Source(
    Text(
        "A Brazilian collection of rules for dice games and wargames, retold in our own words. "
        "Our copy names neither author nor publisher."
    )
)
USUAL_BOARD = Text(
    "Our copy of the source has no pictures, so the board and the starting position are the ones "
    "usually published."
)
CAPTURE_ALL = Text("Capture all the enemy pieces to win.")


def listed(label: Text, names: Sequence[Text | str]) -> Text:
    """One sentence of a position in words."""
    return Text("{label}: {items}.", label=label, items=joined(names or [Text("none")]))


def points_with(state: State, symbols: str) -> list[str]:
    return [
        point_name(file, rank)
        for rank, row in enumerate(state.view(None)["ranks"])
        for file, symbol in enumerate(row)
        if symbol in symbols
    ]


def _describe(state: State) -> Text:
    grid, hands = cast(PiecesGame, state.game).setup.moves.grid, state.view(None)["hands"]
    sentences = [Text("A board of {files} by {ranks}.", files=grid.files, ranks=grid.ranks)]
    for side, symbols in zip(SIDE_NAMES, ("wW", "bB"), strict=True):
        sentences.append(listed(side, points_with(state, symbols)))
    if mullahs := points_with(state, "WB"):
        sentences.append(listed(Text("Mullahs"), mullahs))
    if any(hands):
        sentences.append(
            Text("In hand: {light} light and {dark} dark.", light=hands[0], dark=hands[1])
        )
    return joined(sentences, " ")


STAGE = Stage(_describe)
START = Diagram("start", Text("The starting position."))


def arranged(game: PiecesGame, light: str, dark: str, **fields: str) -> str:
    """The position with pieces on these points, and Light to move. `C3` is a crowned piece."""
    grid = game.setup.moves.grid
    symbols = dict.fromkeys(grid.numbers, ".")
    for symbol, points in (("w", light), ("b", dark)):
        symbols |= {at.lower(): symbol if at.islower() else symbol.upper() for at in points.split()}
    ranks = [
        "".join(symbols.get(point_name(file, rank), "-") for file in range(grid.files))
        for rank in range(grid.ranks)
    ]
    return write_position(ranks, "w", fields)


def quiet_turns(game: PiecesGame) -> Text:
    return Plural(
        "{count} turn",
        "{count} turns in a row, counting both players'",
        int(game.options["quiet_limit"]),
    )


def quiet_draw(game: PiecesGame) -> Text:
    turns = quiet_turns(game)
    if game.setup.hand:
        return Text(
            "The game is drawn when no piece has been captured or placed for {turns}.", turns=turns
        )
    return Text("The game is drawn when no piece has been captured for {turns}.", turns=turns)


BLOCKED = Text("If it is your turn and you have no move, you lose.")
