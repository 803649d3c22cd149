"""Alquerque and Fetaix on paper. Fetaix has a mullah to take the place of each piece."""

from __future__ import annotations

from collections.abc import Sequence

from ludoteca.core.text import Text
from ludoteca.games.alquerque.game import Alquerque
from ludoteca.games.common import paper_art as art
from ludoteca.games.common.kit import PiecesKit, piece
from ludoteca.games.common.paper import Cutouts, Kit
from ludoteca.games.common.view.stones import star

_CROWN = star(8, 1, 0.62, fill=art.WHITE, stroke_width=0.07)
_CROWNS = (
    _CROWN + art.circle(0.3, 0.04),
    _CROWN + star(8, 0.62, 0.36, fill=art.BLACK, stroke="none"),
)


class _FetaixKit(PiecesKit):
    def extras(self) -> Sequence[Cutouts]:
        mullahs = [piece(seat, self.piece_size, crown) for seat, crown in enumerate(_CROWNS)]
        caption = Text("Mullahs: swap one for a piece that reaches the far rank")
        return [Cutouts(caption, [each for each in mullahs for _ in range(self.setup.pieces)])]


def kit(game: Alquerque) -> Kit:
    return (_FetaixKit if game.has_mullahs else PiecesKit)(game).kit()
