"""What a board looks like, as data. The browser's widget and the SVG diagrams both draw it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from ludoteca.core.text import Text

PLATE = (0.3, 0.11)
"""A name plate's width and height, as shares of the board's width."""


@dataclass(frozen=True)
class Spot:
    """A place where pieces stand, or that a player can touch."""

    x: float
    y: float
    radius: float = 0
    """Half the side of the square that answers to touch. Zero for a tray."""
    slots: Sequence[tuple[float, float, float]] = ()
    """For each piece of a pile: its offset, and its rotation in degrees."""
    scale: float = 1
    counter: tuple[float, float] | None = None
    """Where, from the centre, the number of pieces is written."""


@dataclass(frozen=True)
class Layout:
    """All that stays the same through a game, seen from one side."""

    width: float
    height: float
    backdrop: str
    """The board itself, as SVG elements."""
    spots: Mapping[str, Spot]
    shapes: Mapping[str, str]
    """SVG elements around the origin, for each kind of piece and mark."""
    paints: str = ""
    """The gradients that the shapes use."""
    pens: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """SVG attributes, for each kind of line and of lettering."""
    plates: Sequence[tuple[float, float]] = ()
    """Where each seat's name and tally stand, for seats round a table. A plate is `PLATE` big."""
    shape_names: Mapping[str, Text | str] = field(default_factory=dict)
    """What a screen reader calls the pieces, and the marks that are worth telling of."""
    spot_names: Mapping[str, Text | str] = field(default_factory=dict)
    """And the spots, where their keys will not do. One with no name is known by what is on it."""


@dataclass(frozen=True)
class Pile:
    at: str
    shape: str
    count: int = 1


@dataclass(frozen=True)
class Mark:
    """A shape on a spot, with or without lettering; or, given `to`, a line between two spots."""

    shape: str
    at: str
    to: str | None = None
    text: Text | str | None = None
    over: bool = False
    """Whether it is drawn over the pieces."""
    on_pick: bool = False
    """Whether it shows only while a piece is picked up."""


@dataclass(frozen=True)
class Gesture:
    """How a player makes a legal action.

    With a target alone it is one tap; with an origin too, two taps or a drag; with neither, a
    button. When several share their origin and target, the player is asked which.
    """

    action: str
    origin: str | None = None
    target: str | None = None
    cue: str = "target"
    """The shape that marks the target as legal."""
    label: Text | None = None
    preview: Sequence[Mark] = ()
    tone: Literal["loud", "quiet", "token"] | None = None
    """How its button looks."""
    mode: Text | None = None
    """The label of a switch that must be on: another way of using the same spots."""
    doubt: Text | None = None
    """A question to put first, since the action is likely a slip."""


@dataclass(frozen=True)
class Toss:
    """Dice that tumble onto their spots, whenever `number` rises."""

    number: int
    origin: str
    spots: Sequence[str]
    faces: Sequence[str]


@dataclass(frozen=True)
class Scene:
    piles: Sequence[Pile] = ()
    marks: Sequence[Mark] = ()
    seating: Sequence[int] = ()
    """Which of the layout's plates is each seat's, where people change places."""
    toss: Toss | None = None
