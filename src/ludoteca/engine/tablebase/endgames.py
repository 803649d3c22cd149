"""How a game numbers its endgames, and a table of their values."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr, u8

from ludoteca.core.state import State

OUTSIDE: Final[i64] = -1
UNKNOWN: Final[i64] = 1 << 20
WON: Final[i64] = 127
"""The value of a position that is won by the next turn, where values count down."""
BIAS: Final[i64] = 128
"""It is added to each value, to make a byte."""


@mypyc_attr(allow_interpreted_subclasses=True)
class Endgames:
    """A position's size is its pieces or seeds in play, which no action increases.

    Its value is what the seat to act can still gain, where play that never ends gains nothing.
    """

    def __init__(self, counts_down: bool, largest: int) -> None:
        self.counts_down: Final = counts_down
        """Whether a gain is worth one less for each turn that it takes."""
        self.largest: Final[i64] = largest

    def count(self, size: i64) -> i64:
        """How many numbers the positions of up to this size take. Smaller ones come first."""
        raise NotImplementedError(f"{type(self).__name__} must define count()")

    def number(self, state: State, size: i64) -> i64:
        """Of a position whose turn is beginning, or `OUTSIDE` if it is over this size."""
        raise NotImplementedError(f"{type(self).__name__} must define number()")

    def place(self, number: i64, state: State) -> bool:
        """Set a state to a position, with no history. False if the number is no position."""
        raise NotImplementedError(f"{type(self).__name__} must define place()")

    def gain(self, state: State, seat: i64) -> i64:
        """What the seat has gained since `place`. Only an end or a smaller size brings any."""
        raise NotImplementedError(f"{type(self).__name__} must define gain()")

    def is_final(self, state: State) -> bool:
        """Whether a search may stop here. Otherwise it asks the table only at its leaves."""
        return True

    def score(self, state: State, value: i64) -> i64:
        """A value as a search's score, or `UNKNOWN` where the state's history may change it."""
        raise NotImplementedError(f"{type(self).__name__} must define score()")


@final
class Tablebase:
    def __init__(self, endgames: Endgames, size: i64, values: vec[u8]) -> None:
        self.endgames: Final = endgames
        self.size: Final = size
        self.values: Final = values

    def value(self, state: State) -> i64:
        number = self.endgames.number(state, self.size)
        return UNKNOWN if number == OUTSIDE else i64(self.values[number]) - BIAS

    def score(self, state: State, is_leaf: bool) -> i64:
        value = self.value(state) if is_leaf or self.endgames.is_final(state) else UNKNOWN
        return UNKNOWN if value == UNKNOWN else self.endgames.score(state, value)
