"""A printed kit, as data. A game's `kit.py` describes one, and `sheets` lays it out.

Lengths are in millimetres, and type sizes in points.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ludoteca.core.text import Text
from ludoteca.presentation.svg import element, number

UPRIGHT, SIDEWAYS = (190, 236), (258, 168)
"""The room under a page's heading, on every paper."""
CARD = (56, 87)
"""Bridge size. Nine fit on a page."""


@dataclass(frozen=True)
class Label:
    """Words centred on a point."""

    words: Text | str
    x: float
    y: float
    size: float = 10
    room: tuple[float, float] | None = None
    """A width and a height. The words wrap, and then shrink, to stay inside them."""
    bold: bool = False
    faint: bool = False
    turn: float = 0
    backed: bool = False
    """Whether it blanks out the art behind it."""


@dataclass(frozen=True)
class Drawing:
    """SVG elements around the origin, which start from a thin black pen and no fill."""

    width: float
    height: float
    art: str = ""
    labels: Sequence[Label] = ()
    """All the words, so that none is ever part of the SVG."""

    def at(self, x: float, y: float) -> Drawing:
        labels = [replace(label, x=label.x + x, y=label.y + y) for label in self.labels]
        return replace(self, art=placed(self.art, x, y), labels=labels)

    def plus(self, *others: Drawing) -> Drawing:
        parts = (self, *others)
        labels = [label for part in parts for label in part.labels]
        return replace(self, art="".join(part.art for part in parts), labels=labels)


@dataclass(frozen=True)
class Cutouts:
    """Drawings of one size, edge to edge, so that one straight cut frees a whole row."""

    caption: Text | None
    drawings: Sequence[Drawing]


Cell = Text | str | Drawing


@dataclass(frozen=True)
class Table:
    caption: Text | None
    heading: Sequence[Cell]
    rows: Sequence[Sequence[Cell]]
    shares: Sequence[float]
    """How its columns share the width."""
    row_height: float | None = None
    """With one it is a ruled grid. Without, it is a list, whose first column is words."""


@dataclass(frozen=True)
class Figure:
    caption: Text
    drawing: Drawing


@dataclass(frozen=True)
class Columns:
    stacks: Sequence[Sequence[Block]]


Block = Drawing | Cutouts | Table | Figure | Columns


@dataclass(frozen=True)
class Page:
    """It runs on over more sheets if it must."""

    title: Text
    note: Text | None
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Board:
    """It is turned or tiled to suit the paper, and never scaled."""

    title: Text
    drawing: Drawing


@dataclass(frozen=True)
class Cards:
    title: Text
    faces: Sequence[Drawing]


@dataclass(frozen=True)
class Kit:
    """All that follows the rules."""

    parts: Sequence[Page | Board | Cards] = ()
    contents: Text | None = None
    """What is in it, and what else the players need."""
    set_up: Figure | None = None
    """Shown with the rules."""
    credit: Text | None = None


def placed(art: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    where = f"translate({number(x)} {number(y)}) rotate({number(turn)}) scale({scale:.4f})"
    return element("g", art, transform=where)
