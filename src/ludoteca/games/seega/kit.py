"""Seega on paper: squares, with a star on the centre."""

from __future__ import annotations

from ludoteca.games.common import paper_art as art
from ludoteca.games.common.game import PiecesGame
from ludoteca.games.common.kit import PiecesKit
from ludoteca.games.common.paper import Kit, placed
from ludoteca.games.common.view.die_art import box
from ludoteca.games.common.view.stones import star
from ludoteca.primitives.bits import members


class _SeegaKit(PiecesKit):
    def surface(self, spacing: float) -> str:
        pen = max(spacing / 60, 0.25)
        square = box(spacing, spacing, stroke_width=pen)
        squares = (placed(square, *self.place(at, spacing)) for at in members(self.grid.points))
        rosette = star(8, 0.38 * spacing, 0.16 * spacing, stroke_width=pen)
        return "".join(squares) + rosette + art.circle(spacing / 14, pen)


def kit(game: PiecesGame) -> Kit:
    return _SeegaKit(game).kit()
