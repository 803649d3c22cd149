"""What a game with secrets tells the solver about itself."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ludoteca.primitives.rng import Rng

ENDED: Final[i64] = -1


@mypyc_attr(allow_interpreted_subclasses=True)
class Tree:
    """A place in a game between two teams, the even seats and the odd. All chance comes first."""

    def __init__(self, seats: i64) -> None:
        self.seats: Final = seats
        self.actor: i64 = ENDED
        self.width: i64 = 0
        """How many choices the actor has: three at most."""

    def deal(self, rng: Rng) -> None:
        """Start again, with new secrets."""
        raise NotImplementedError(f"{type(self).__name__} must define deal()")

    def situation(self) -> i64:
        """What the actor knows, in 41 bits. Places with one key are played alike."""
        raise NotImplementedError(f"{type(self).__name__} must define situation()")

    def take(self, choice: i64) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define take()")

    def mark(self) -> i64:
        """All that `go_back` needs to return here from any later place."""
        raise NotImplementedError(f"{type(self).__name__} must define mark()")

    def go_back(self, mark: i64) -> None:
        raise NotImplementedError(f"{type(self).__name__} must define go_back()")

    def payoff(self) -> float:
        """The even team's, at the end. A usual one should be about 1 or -1."""
        raise NotImplementedError(f"{type(self).__name__} must define payoff()")
