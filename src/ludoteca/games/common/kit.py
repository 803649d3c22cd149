"""The printed kit of a game of pieces on points."""

from __future__ import annotations

from collections.abc import Sequence

from ludoteca.core.text import Text
from ludoteca.games.common import paper_art as art
from ludoteca.games.common.game import PiecesGame
from ludoteca.games.common.paper import (
    SIDEWAYS,
    UPRIGHT,
    Board,
    Cutouts,
    Drawing,
    Kit,
    Label,
    Page,
    placed,
)
from ludoteca.presentation.svg import number
from ludoteca.primitives.bits import members

_WIDEST_SPACING, _LARGEST_PIECE = 48, 26
_COORDINATES = 3
"""The room for them on each side of the board."""
_DIAGRAM_HEIGHT = 62


def piece(seat: int, size: float, emblem: str | None = None) -> Drawing:
    """Light is plain and Dark is hatched. An emblem is drawn within 1 of the origin."""
    radius = 0.46 * size
    pen = max(size / 40, 0.25)
    drawn = art.circle(radius, pen, fill=art.WHITE)
    if seat:
        drawn += art.hatching(radius, max(size / 17, 0.7), max(size / 50, 0.3))
    if emblem:
        drawn += placed(emblem, 0, 0, 0.8 * radius)
    elif seat:
        diamond = art.path("M0-1 .8 0 0 1-.8 0Z", 0.2, fill=art.BLACK, stroke=art.WHITE)
        drawn += placed(diamond, 0, 0, 0.55 * radius)
    else:
        drawn += art.circle(0.45 * radius, pen / 2)
    return Drawing(size, size, drawn)


class PiecesKit:
    def __init__(self, game: PiecesGame) -> None:
        self.game, self.setup, self.grid = game, game.setup, game.setup.moves.grid
        self.files, self.ranks = int(self.grid.files), int(self.grid.ranks)
        self.spacing = min(_WIDEST_SPACING, max(map(self._spacing_in, (UPRIGHT, SIDEWAYS))))
        self.piece_size = min(_LARGEST_PIECE, int(0.88 * self.spacing))

    def _spacing_in(self, room: tuple[int, int]) -> float:
        width, height = (length - 2 * _COORDINATES for length in room)
        return min(width / self.files, height / self.ranks)

    def place(self, point: int, spacing: float) -> tuple[float, float]:
        file, rank = int(self.grid.file_of(point)), int(self.grid.rank_of(point))
        return spacing * (file - (self.files - 1) / 2), spacing * ((self.ranks - 1) / 2 - rank)

    def surface(self, spacing: float) -> str:
        ends = [[self.place(point, spacing) for point in edge] for edge in self.grid.edges()]
        lines = "".join("M" + " ".join(map(number, (*start, *end))) for start, end in ends)
        pen = max(spacing / 50, 0.25)
        dot = art.circle(spacing / 9, pen, fill=art.WHITE)
        dots = (placed(dot, *self.place(point, spacing)) for point in members(self.grid.points))
        return art.path(lines, pen) + "".join(dots)

    def extras(self) -> Sequence[Cutouts]:
        """What else there is to cut out."""
        return ()

    def _board(self) -> Drawing:
        grid, spacing = self.grid, self.spacing
        right, bottom = spacing * self.files / 2, spacing * self.ranks / 2
        labels = [
            Label(grid.name(file)[0], self.place(file, spacing)[0], bottom + 2, faint=True)
            for file in range(self.files)
        ] + [
            Label(str(rank + 1), -right - 2, self.place(rank * grid.stride, spacing)[1], faint=True)
            for rank in range(self.ranks)
        ]
        width, height = 2 * (right + _COORDINATES), 2 * (bottom + _COORDINATES)
        return Drawing(width, height, self.surface(spacing), labels)

    def _diagram(self) -> Drawing:
        """The pieces in hand lie beside the board, in two columns for each side."""
        setup, hand = self.setup, int(self.setup.hand)
        spacing = min(_DIAGRAM_HEIGHT / self.ranks, 14)
        width, height = spacing * self.files, spacing * self.ranks
        parts = []
        for seat, points in enumerate((setup.light, setup.dark)):
            stone = piece(seat, 0.8 * spacing)
            parts += [stone.at(*self.place(point, spacing)) for point in members(points)]
            for held in range(hand):
                x = (width / 2 + spacing * (0.9 + 0.8 * (held % 2))) * (2 * seat - 1)
                parts.append(stone.at(x, 0.8 * spacing * (held // 2 - (hand - 2) / 4)))
        return Drawing(width + 5 * spacing, height, self.surface(spacing)).plus(*parts)

    def kit(self) -> Kit:
        book, needed = self.game.rulebook, self.setup.pieces
        sides = [
            Cutouts(
                art.with_spares(book.side(seat), needed),
                [piece(seat, self.piece_size)] * (needed + art.SPARES),
            )
            for seat in range(2)
        ]
        return Kit(
            [
                Board(art.BOARD, self._board()),
                Page(art.PIECES, art.CUT_OUT, [*sides, *self.extras()]),
            ],
            Text("The board, and pieces to cut out. Bottle tops or buttons will also do."),
            art.at_the_start(self._diagram(), book.side(0)),
            art.CREDIT,
        )


def kit(game: PiecesGame) -> Kit:
    return PiecesKit(game).kit()
