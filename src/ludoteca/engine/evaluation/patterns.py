"""What a game tells a learned evaluation about its positions."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ludoteca.core.state import State
from ludoteca.primitives.actions import Actions


@mypyc_attr(allow_interpreted_subclasses=True)
class Patterns:
    """A position, as the seat to act sees it, is a code in each of a few slots, such as its rows.

    A code stands for some features, each of which has weights. A move changes few of the codes.
    """

    def __init__(self, slots: int, feature_count: int, symmetries: int = 1) -> None:
        self.slots: Final[i64] = slots
        self.feature_count: Final[i64] = feature_count
        self.symmetries: Final[i64] = symmetries

    def read(self, state: State, codes: vec[i64]) -> None:
        """Write each slot's code, from 0 to 2**54. It is asked only as a turn begins."""
        raise NotImplementedError(f"{type(self).__name__} must define read()")

    def list_features(self, slot: i64, code: i64, features: Actions) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define list_features()")

    def mirror(self, state: State, symmetry: i64) -> None:
        """Turn a position into another of the same value. Only `read` will look at it."""

    def unsettled(self, state: State) -> bool:
        """As an `Evaluator`'s."""
        return False
