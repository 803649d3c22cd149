"""What a game may tell the search about good play."""

from __future__ import annotations

from typing import NamedTuple

from mypy_extensions import i64, mypyc_attr

from ludoteca.core.game import Game
from ludoteca.core.state import State
from ludoteca.engine.regret.policy import Solution
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng


@mypyc_attr(allow_interpreted_subclasses=True)
class Evaluator:
    """Judges the positions of a game for two seats, with no chance and no secrets."""

    def evaluate(self, state: State) -> i64:
        """How well the seat to act stands: about 100 for each piece, within 20,000 of 0."""
        raise NotImplementedError(f"{type(self).__name__} must define evaluate()")

    def unsettled(self, state: State) -> bool:
        """Whether the position is in the middle of an exchange, and so too early to judge."""
        return False


@mypyc_attr(allow_interpreted_subclasses=True)
class Rollout:
    """Chooses the actions of a playout. This one chooses uniformly."""

    def pick(self, state: State, roll: i64) -> i64:
        return state.pick(roll)


class Cue(NamedTuple):
    """A bot's chance to act out of turn."""

    seat: int
    advising: bool = False
    """Whether a person on its team has to decide something now."""
    people: tuple[int, ...] = ()


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """A game's own bot. `guess` is a sample of what `seat` knows, and may be changed at will."""

    def adopt(self, solution: Solution) -> None:
        """It is given what regret minimisation has found, if its game has `subgames()`."""

    def choose(self, guess: State, seat: int, level: str, rng: Rng, budget: Budget) -> int:
        """`seat` is the one to act or, in a team's decision, its partner."""
        raise NotImplementedError(f"{type(self).__name__} must define choose()")

    def may_interject(self, state: State, cue: Cue) -> bool:
        """A quick look at what is public: whether `interject` is worth asking."""
        return False

    def interject(self, guess: State, cue: Cue, level: str, rng: Rng, budget: Budget) -> str | None:
        """An act out of turn, or none."""
        return None


def rollout_of(game: Game) -> Rollout | None:
    """A game may define `rollout()`: a better policy than chance for the levels' playouts."""
    make = getattr(game, "rollout", None)
    rollout: Rollout | None = make() if make else None
    return rollout


def strategy_of(game: Game) -> Strategy | None:
    """A game may define `strategy()`, which the levels then use in place of a search."""
    make = getattr(game, "strategy", None)
    strategy: Strategy | None = make() if make else None
    return strategy
