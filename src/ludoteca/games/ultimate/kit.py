"""Ultimate on paper: the map with counters, and small plain boards for a pencil."""

from __future__ import annotations

from ludoteca.core.text import Text, joined
from ludoteca.games.common import paper_art as art
from ludoteca.games.common.paper import Board, Cutouts, Drawing, Figure, Kit, Label, Page, placed
from ludoteca.games.common.view.die_art import box
from ludoteca.games.ultimate.africa import COASTS, COUNTRIES
from ludoteca.games.ultimate.game import Ultimate
from ludoteca.games.ultimate.rules import REGION_NAMES
from ludoteca.presentation.svg import element, number

_CELL, _COUNTER, _BANNER = 20.5, 20, 46
_MOST_REGIONS = 7
"""A side can hold six with no line among them, and then the one that wins."""


def _mark(seat: int, size: float) -> Drawing:
    cross = art.path("M-.28-.28.28.28M.28-.28-.28.28", 0.07)
    return Drawing(size, size, placed(art.circle(0.3, 0.07) if seat else cross, 0, 0, size))


def _centre(region: int, across: float, down: float) -> tuple[float, float]:
    return across * (region % 3 - 1), down * (1 - region // 3)


def _regions(cell: float, across: float, down: float) -> str:
    lines = art.path("M-.5-1.5v3M.5-1.5v3M-1.5-.5h3M-1.5.5h3", max(0.015, 0.2 / cell))
    region = placed(lines, 0, 0, cell) + box(3 * cell, 3 * cell, stroke_width=0.3 + cell / 35)
    return "".join(placed(region, *_centre(at, across, down)) for at in range(len(REGION_NAMES)))


def _map() -> Drawing:
    across, down = 3 * _CELL + 2, 3 * _CELL + 11
    coasts = [
        element("polygon", points=coast, fill="#f0f0f0", stroke="#aaa", stroke_width=0.15)
        for coast in COASTS
    ]
    land = element("g", *coasts, transform="translate(-45 3) scale(2.7 -2.9)")
    labels = []
    for region, name in enumerate(REGION_NAMES):
        x, y = _centre(region, across, down)
        countries = joined(COUNTRIES[name], " · ")
        labels.append(Label(countries, x, y + 1.5 * _CELL + 3.6, 10, (3 * _CELL, 4)))
    return Drawing(3 * across - 0.5, 3 * down + 3, land + _regions(_CELL, across, down), labels)


def _plain(cell: float) -> Drawing:
    pitch = 3 * cell + 1.2
    return Drawing(3 * pitch, 3 * pitch, _regions(cell, pitch, pitch))


def _example() -> Drawing:
    """A first mark in a top-right cell, and the region that it sends the opponent to."""
    cell = 6.5
    x, y = _centre(REGION_NAMES.index("ne"), 3 * cell + 1.2, 3 * cell + 1.2)
    board = _plain(cell)
    lit = placed(box(3 * cell, 3 * cell, fill="#ddd", stroke="none"), x, y)
    arrow = (
        f"M{number(cell + 3)} {number(-cell - 3)}L{number(x - 4)} {number(y + 4)}m-2.6 0h2.6v2.6"
    )
    drawn = Drawing(board.width, board.height, lit + board.art + art.path(arrow, 0.5))
    return drawn.plus(_mark(0, cell).at(cell, -cell))


def kit(game: Ultimate) -> Kit:
    side, cells = game.rulebook.side, len(game.action_names)
    counters = [
        Cutouts(
            art.with_spares(side(seat), needed), [_mark(seat, _COUNTER)] * (needed + art.SPARES)
        )
        for seat, needed in enumerate(((cells + 1) // 2, cells // 2))
    ]
    banners = [Cutouts(side(seat), [_mark(seat, _BANNER)] * _MOST_REGIONS) for seat in range(2)]
    small = _plain(7.4)
    boards = Drawing(180, 232).plus(*(small.at(x, y) for x in (-46, 46) for y in (-79, 0, 79)))
    caption = Text("X marks a top-right cell, so O must play in the top-right region.")
    return Kit(
        [
            Board(art.BOARD, _map()),
            Page(art.PIECES, art.CUT_OUT, counters),
            Page(Text("Markers for the regions won"), art.CUT_OUT, banners),
            Board(Text("Boards for a pencil"), boards),
        ],
        Text("A large board with pieces to cut out, and six small boards for a pencil."),
        Figure(caption, _example()),
        art.CREDIT,
    )
