"""The bots: two yardsticks, three levels by name, and a ladder of eight."""

from __future__ import annotations

import math
import os
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real

from ludoteca.bots.engines import Engine, tree_search
from ludoteca.bots.knowledge import solution_of
from ludoteca.bots.ladder import LADDER, GradedPlayer, grade_of
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.options import whole_number
from ludoteca.core.state import CHANCE, OVER, State
from ludoteca.core.text import Text, quoted
from ludoteca.engine.heuristics import Cue, Strategy, strategy_of
from ludoteca.engine.search.alphabeta import AlphaBeta
from ludoteca.engine.search.mcts import Mcts
from ludoteca.engine.search.tactics import winning_action
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

LEVELS = {
    "random": Text("Random"),
    "easy": Text("Easy"),
    "medium": Text("Medium"),
    "hard": Text("Hard"),
    "mcts": Text("Plain MCTS"),
    **{name: Text("Level {number}", number=number) for number, name in enumerate(LADDER, 1)},
}
_BY_NAME = dict(zip(LADDER, ["easy"] * 3 + ["medium"] * 3 + ["hard"] * 2, strict=True))
"""For the games that have a strategy of their own, and no ladder."""
USUAL_SECONDS = 1.0


@dataclass(frozen=True)
class _Skill:
    turns_ahead: int
    blur: int
    """How far alpha-beta misjudges an action, where a piece is 100."""
    playouts: int
    lapses: int
    """How many actions in 100 are played without thinking."""


_SKILLS = {
    "easy": _Skill(turns_ahead=1, blur=60, playouts=40, lapses=25),
    "medium": _Skill(turns_ahead=3, blur=40, playouts=500, lapses=6),
}


class Bot:
    def __init__(self, level: str, seed: int, seconds: float | None, iterations: int | None):
        self.level = level
        self._rng = Rng(seed)
        self._seconds = seconds
        self._iterations = iterations
        self._strategy: tuple[Game, Strategy | None] | None = None
        self._engine: Engine | None = None
        self._graded: GradedPlayer | None = None
        self.engine_for: Callable[[Game], Engine] = Engine

    def within(self, seconds: float) -> Bot:
        """The same bot, with another time for each choice."""
        self._seconds = seconds
        return self

    def _strategy_for(self, game: Game) -> Strategy | None:
        """It is kept, since it may hold the plan for a whole turn."""
        if self._strategy is None or self._strategy[0] is not game:
            self._strategy = game, (strategy := strategy_of(game))
            is_hard = _BY_NAME.get(self.level, self.level) == "hard"
            if strategy and is_hard and (solution := solution_of(game)):
                strategy.adopt(solution)
        return self._strategy[1]

    def __getstate__(self) -> dict[str, object]:
        return {**vars(self), "_strategy": None, "_engine": None, "_graded": None}

    def __setstate__(self, kept: dict[str, object]) -> None:
        vars(self).update({"_engine": None, "_graded": None, "engine_for": Engine, **kept})

    def choose(self, state: State) -> int:
        """A legal action for the seat to act. For chance, a draw by its true odds."""
        if state.player == OVER:
            raise LudotecaError("game_over", Text("The game is over: there is nothing to choose."))
        if state.player == CHANCE or self.level == "random":
            return state.pick(self._rng.roll())
        return self.advise(state, state.player)

    def advise(self, state: State, seat: int) -> int:
        """An action for the seat to act, chosen from what `seat` knows."""
        actions = state.legal_actions()
        if len(actions) == 1:
            return actions[0]
        guess = state.sample(seat, self._rng.roll())
        if self.level == "mcts":
            return Mcts(guess, self._rng, math.sqrt(2)).choose(self._budget())
        if strategy := self._strategy_for(state.game):
            level = _BY_NAME.get(self.level, self.level)
            return strategy.choose(guess, seat, level, self._rng, self._budget())
        if (win := winning_action(guess)) is not None:
            return win
        if self.level in _SKILLS:
            return self._think(guess, _SKILLS[self.level])
        if self.level in LADDER[:-1]:
            if self._graded is None or self._graded.game != state.game:
                self._graded = GradedPlayer(state.game, grade_of(state.game, self.level))
            return self._graded.choose(guess, self._rng, self._iterations)
        if self._engine is None or self._engine.game != state.game:
            self._engine = self.engine_for(state.game)
        return self._engine.best(guess, self._budget(), self._rng)[0]

    def interject(self, state: State, cue: Cue) -> str | None:
        """An act out of turn, or none. The yardsticks act as `easy` does."""
        strategy = self._strategy_for(state.game)
        if strategy is None or not strategy.may_interject(state, cue):
            return None
        guess = state.sample(cue.seat, self._rng.roll())
        level = "easy" if self.level in ("random", "mcts") else self.level
        level = _BY_NAME.get(level, level)
        return strategy.interject(guess, cue, level, self._rng, self._budget())

    def _think(self, state: State, skill: _Skill) -> int:
        if self._rng.below(100) < skill.lapses:
            return state.pick(self._rng.roll())
        if not (evaluator := state.game.evaluator()):
            return tree_search(state, self._rng, 1).choose(self._budget(skill.playouts))
        search = AlphaBeta(state, evaluator)
        search.blur = skill.blur
        return search.choose(state, self._budget(), self._rng, skill.turns_ahead)

    def _budget(self, most: int | None = None) -> Budget:
        return Budget(self._seconds, min(filter(None, (self._iterations, most)), default=None))

    def __repr__(self) -> str:
        return f"<{self.level} bot>"


def check_level(level: object) -> str:
    if not isinstance(level, str) or level not in LEVELS:
        raise LudotecaError(
            "unknown_level",
            Text(
                "There is no bot named {name}. The bots: {valid}.",
                name=quoted(level),
                valid=", ".join(LEVELS),
            ),
        )
    return level


def bot(
    level: str,
    seed: int | None = None,
    seconds: float | None = None,
    iterations: int | None = None,
) -> Bot:
    """A computer player that thinks for `seconds` or `iterations`; by default, for one second."""
    start = int.from_bytes(os.urandom(8)) if seed is None else whole_number(seed)
    if start is None:
        raise LudotecaError(
            "bad_seed", Text("A seed is a whole number, not {seed}.", seed=quoted(seed))
        )
    return Bot(check_level(level), start, *limits(seconds, iterations))


def budget_of(seconds: float | None, iterations: int | None) -> Budget:
    return Budget(*limits(seconds, iterations))


def limits(seconds: float | None, iterations: int | None) -> tuple[float | None, int | None]:
    count = whole_number(iterations)
    if iterations is not None and (count is None or count < 1):
        raise _bad_budget("iterations", iterations)
    if seconds is None:
        return None if count else USUAL_SECONDS, count
    if not _is_duration(seconds):
        raise _bad_budget("seconds", seconds)
    return float(seconds), count


def _is_duration(value: object) -> bool:
    return isinstance(value, Real) and 0 < float(value) < math.inf


def _bad_budget(name: str, value: object) -> LudotecaError:
    return LudotecaError(
        "bad_budget",
        Text("{name} must be a number above zero, not {value}.", name=name, value=quoted(value)),
    )
