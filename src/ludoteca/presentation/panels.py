"""What stands beside a board, as data: a hand of cards, a sum, a row of buttons."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from ludoteca.core.text import Text


@dataclass(frozen=True)
class Tile:
    title: Text | str
    note: Text | str | None = None
    figure: str | None = None
    """A number to show large."""
    shape: str | None = None
    """One of the layout's shapes, within 50 units of its origin."""
    colour: str | None = None
    tone: Literal["lit", "dim", "total"] | None = None
    action: str | None = None
    """Touching the tile plays this, whenever it is legal. It then gets no button of its own."""
    act: str | None = None
    """Touching the tile makes this act out of turn."""
    seat: int | None = None
    """Whose act it is, if not the viewer's."""
    buttons: Sequence[Tile] = ()


@dataclass(frozen=True)
class Panel:
    kind: Literal["cards", "wide_cards", "ledger", "buttons", "bets", "chances"]
    """A ledger's lines appear one after another."""
    title: Text
    tiles: Sequence[Tile] = ()
    note: Text | None = None
    folded: bool = False
    """Whether only the title shows until it is opened."""
    waits: bool = False
    """Whether a table keeps it in view, as the game goes on, until the player has read it."""


@dataclass(frozen=True)
class Dial:
    """A slider for the actions from `verb least` to `verb most`."""

    verb: str
    least: int
    most: int
    start: int
    label: Text
    """The page fills in its `{amount}`."""


@dataclass(frozen=True)
class Line:
    """A kind of side bet that could be offered now."""

    name: str
    label: Text
    meaning: Text
    events: int = 0
    """How many the proposer has to choose."""
    in_words: bool = False


@dataclass(frozen=True)
class Bettor:
    seat: int
    name: Text
    chips: int


@dataclass(frozen=True)
class Slip:
    """The form for offering a side bet."""

    bettors: Sequence[Bettor]
    lines: Sequence[Line]


@dataclass(frozen=True)
class Guide:
    """A word for a newcomer. A browser shows each `key` until its player has got past it once."""

    key: str
    words: Text
