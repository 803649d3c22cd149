"""Lays out a board of points, with a tray on each side for pieces in hand and pieces taken."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from ludoteca.games.common.rules.pieces import Setup
from ludoteca.games.common.view.marks import LINE_PENS, POINT_MARKS
from ludoteca.presentation.scene import Layout, Spot
from ludoteca.presentation.svg import element, lettering

SPACING = 100
_MARGIN = 78
_TRAY = 66


@dataclass(frozen=True)
class Plan:
    """Where things are, for a `Look` to draw around."""

    width: float
    height: float
    points: Mapping[str, Spot]
    lines: str
    """The path of all the board's lines."""


@dataclass(frozen=True)
class Look:
    """A game's material."""

    surface: Callable[[Plan], str]
    ink: str
    pieces: Mapping[str, str]
    paints: str
    tray: str = "#000"
    tray_opacity: float = 0.16


def lay_out(setup: Setup, look: Look, flipped: bool) -> Layout:
    grid = setup.moves.grid
    width: int = (grid.files - 1) * SPACING + 2 * _MARGIN
    height: int = (grid.ranks - 1) * SPACING + 2 * (_MARGIN + _TRAY)

    def x_of(file: int) -> float:
        return _MARGIN + SPACING * (grid.files - 1 - file if flipped else file)

    def y_of(rank: int) -> float:
        return _MARGIN + _TRAY + SPACING * (rank if flipped else grid.ranks - 1 - rank)

    points = {
        name: Spot(x_of(grid.file_of(point)), y_of(grid.rank_of(point)), SPACING / 2)
        for name, point in grid.numbers.items()
    }
    ends = [[points[grid.name(point)] for point in edge] for edge in grid.edges()]
    lines = "".join(f"M{start.x} {start.y}L{end.x} {end.y}" for start, end in ends)
    parts = [look.surface(Plan(width, height, points, lines))]

    pen: dict[str, str | float] = {"fill": look.ink, "font_size": 16 + width // 130}
    files_y = height - _TRAY - 18
    parts += [lettering(chr(97 + file), x_of(file), files_y, **pen) for file in range(grid.files)]
    parts += [lettering(str(rank + 1), 21, y_of(rank), **pen) for rank in range(grid.ranks)]

    spots = dict(points)
    for seat in range(2):
        y = height - 40 if seat == flipped else 40
        tray = {"x": 30, "y": y - 24, "width": width - 60, "height": 48, "rx": 24}
        parts.append(element("rect", **tray, fill=look.tray, opacity=look.tray_opacity))
        spots.update(_trays(setup, seat, width, y))
    return Layout(
        width, height, "".join(parts), spots, {**POINT_MARKS, **look.pieces}, look.paints, LINE_PENS
    )


def _trays(setup: Setup, seat: int, width: float, y: float) -> dict[str, Spot]:
    """The hand fills a seat's tray from the left, and its captures from the right."""
    gap = min(40, (width - 116) / (int(setup.pieces) + int(setup.hand) / 2))
    slots = range(setup.pieces)
    return {
        f"hand{seat}": Spot(58, y, 0, [(round(gap * slot), 0, 0) for slot in slots], 0.55),
        f"taken{seat}": Spot(
            width - 58, y, 0, [(round(-gap * slot), 0, 0) for slot in slots], 0.42
        ),
    }
