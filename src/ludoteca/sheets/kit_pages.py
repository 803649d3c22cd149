"""Fits a kit's parts to the paper, and turns them into the data that `kits.typ` reads."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import fields, is_dataclass, replace
from itertools import product
from typing import NamedTuple

from ludoteca.core.text import Text, joined
from ludoteca.games.common.paper import Block, Board, Cards, Cutouts, Drawing, Page
from ludoteca.games.common.paper_art import path
from ludoteca.presentation.svg import element, number

Size = tuple[float, float]

SIZES: dict[str, Size] = {"a4": (210, 297), "letter": (215.9, 279.4)}
OVERLAP = 10
"""The strip of a tile that the next one is glued on."""

_MARGINS = (20, 42)
"""Across and down a page, with its heading and its foot."""
_CARDS_ON_A_SHEET = 9
_LABEL_REACH = 25
_JOIN = Text("Cut along the dashed edges, and glue each on the dotted line of the sheet beside it.")


class Tiling(NamedTuple):
    columns: int
    rows: int
    is_sideways: bool


def as_data(value: object) -> object:
    if isinstance(value, Drawing):
        return {**_fields(value), "art": _svg(value)}
    if is_dataclass(value):
        return _fields(value)
    return [as_data(each) for each in value] if isinstance(value, list | tuple) else value


def _fields(value: object) -> dict[str, object]:
    assert is_dataclass(value)
    named = {field.name: as_data(getattr(value, field.name)) for field in fields(value)}
    return {"kind": type(value).__name__, **named}


def _svg(drawing: Drawing) -> str:
    width, height = drawing.width, drawing.height
    return element(
        "svg",
        drawing.art,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=" ".join(map(number, (-width / 2, -height / 2, width, height))),
        fill="none",
        stroke="#000",
        stroke_width=0.35,
        stroke_linecap="round",
        stroke_linejoin="round",
    )


def _sheet(
    form: str, title: Text, note: Text | None, blocks: Sequence[Block], is_sideways: bool = False
) -> dict[str, object]:
    return {
        "form": form,
        "title": title,
        "note": note,
        "blocks": as_data(list(blocks)),
        "is_sideways": is_sideways,
    }


def sheets_of(part: Page | Board | Cards, paper: Size) -> Iterator[dict[str, object]]:
    if isinstance(part, Page):
        yield _sheet("page", part.title, part.note, part.blocks)
    elif isinstance(part, Cards):
        for first in range(0, len(part.faces), _CARDS_ON_A_SHEET):
            cards = Cutouts(None, part.faces[first : first + _CARDS_ON_A_SHEET])
            yield _sheet("cards", part.title, None, [cards])
    else:
        yield from _board_sheets(part, paper)


def tiling(drawing: Drawing, paper: Size) -> Tiling:
    """The way with the fewest sheets."""

    def way(is_sideways: bool) -> Tiling:
        sides = paper[::-1] if is_sideways else paper
        columns, rows = (
            max(1, math.ceil((length - OVERLAP) / (side - margins - OVERLAP)))
            for length, side, margins in zip(
                (drawing.width, drawing.height), sides, _MARGINS, strict=True
            )
        )
        return Tiling(columns, rows, is_sideways)

    return min(way(False), way(True), key=lambda found: found.columns * found.rows)


def _board_sheets(board: Board, paper: Size) -> Iterator[dict[str, object]]:
    grid = tiling(board.drawing, paper)
    if grid.columns * grid.rows == 1:
        yield _sheet("board", board.title, None, [board.drawing], grid.is_sideways)
        return
    for row, column in product(range(grid.rows), range(grid.columns)):
        if 1 in (grid.rows, grid.columns):
            count = grid.rows * grid.columns
            place = Text("part {number} of {count}", number=row + column + 1, count=count)
        else:
            place = Text("row {row}, column {column}", row=row + 1, column=column + 1)
        title = joined([board.title, place], ": ")
        yield _sheet(
            "tile", title, _JOIN, [tile(board.drawing, grid, column, row)], grid.is_sideways
        )


def tile(whole: Drawing, grid: Tiling, column: int, row: int) -> Drawing:
    across, down = (whole.width - OVERLAP) / grid.columns, (whole.height - OVERLAP) / grid.rows
    right, bottom = (across + OVERLAP) / 2, (down + OVERLAP) / 2
    moved = whole.at(across * ((grid.columns - 1) / 2 - column), down * ((grid.rows - 1) / 2 - row))

    def edges(x: float | None, y: float | None) -> str:
        upright = "" if x is None else f"M{number(x)} {number(-bottom)}V{number(bottom)}"
        return upright + ("" if y is None else f"M{number(-right)} {number(y)}H{number(right)}")

    cuts = edges(-right if column else None, -bottom if row else None)
    joins = edges(
        right - OVERLAP if column + 1 < grid.columns else None,
        bottom - OVERLAP if row + 1 < grid.rows else None,
    )
    guides = path(cuts, 0.7, stroke_dasharray="2 2") + path(
        joins, 0.45, stroke_dasharray="0.01 1.4"
    )
    labels = [
        label
        for label in moved.labels
        if abs(label.x) < right + _LABEL_REACH and abs(label.y) < bottom + _LABEL_REACH
    ]
    return replace(moved, width=2 * right, height=2 * bottom, art=moved.art + guides, labels=labels)
