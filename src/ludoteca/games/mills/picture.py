"""Shows the lines of three, the phase, and which pieces may be removed."""

from __future__ import annotations

from collections.abc import Sequence

from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.games.common.view.picture import MOVING, PLACING, PiecesPicture
from ludoteca.presentation.scene import Mark


class MillsPicture(PiecesPicture):
    def marks(self, state: State) -> Sequence[Mark]:
        return [Mark("mill", line[0], to=line[-1]) for line in state.view(None)["lines"]]

    def phase(self, state: State) -> Text:
        return PLACING if any(state.view(None)["hands"]) else MOVING

    def prompt(self, state: State) -> Text:
        view = state.view(None)
        if view["active"]:
            return Text("Three in a line! Choose an enemy piece to remove.")
        return Text("Place a piece.") if view["hands"][state.player] else Text("Move a piece.")
