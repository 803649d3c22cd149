"""The rules that Dara and Morabaraba share."""

from __future__ import annotations

from ludoteca.core.text import Text
from ludoteca.games.common import handbook as common
from ludoteca.games.common.game import PiecesGame
from ludoteca.presentation.handbook import Chapter

GOAL = Text("Leave your opponent with only two pieces to win.")
PLACING = Text(
    "Take turns to place your twelve pieces on empty points, one at a time. Light plays first."
)


def ending(game: PiecesGame) -> Chapter:
    return Chapter(common.ENDING, common.BLOCKED, common.quiet_draw(game))
