"""Eight levels for people to climb. Each of the lower seven is one of these grades of play."""

from __future__ import annotations

from typing import NamedTuple

from ludoteca.bots.engines import Engine, tree_search
from ludoteca.bots.knowledge import Knowledge, knowledge_of
from ludoteca.core.game import Game
from ludoteca.core.parts import learned_of
from ludoteca.core.state import State
from ludoteca.engine.search.alphabeta import DEEPEST
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

LADDER = tuple(f"level{number}" for number in range(1, 9))

_MOST_FOR_A_FEW_TURNS = 2000
_LONGEST_SECONDS = 5.0
"""Only a very slow device meets it."""


class Grade(NamedTuple):
    """No action is played at random. A weak grade looks less far, and misses some replies."""

    is_learned: bool
    turns_ahead: int
    oversight: int
    blur: int
    iterations: int
    """For a search that deepens, or for the playouts of a game that has no evaluation."""


GRADES = (
    Grade(False, 1, 0, 200, 4),
    Grade(False, 2, 85, 120, 9),
    Grade(False, 2, 65, 80, 17),
    Grade(False, 2, 45, 60, 30),
    Grade(False, 2, 25, 45, 55),
    Grade(False, 3, 25, 35, 100),
    Grade(False, 3, 12, 25, 180),
    Grade(False, 4, 7, 15, 330),
    Grade(False, 4, 2, 10, 600),
    Grade(True, 2, 3, 150, 1000),
    Grade(True, 3, 2, 100, 1500),
    Grade(True, 4, 2, 80, 2000),
    Grade(True, DEEPEST, 0, 60, 12),
    Grade(True, DEEPEST, 0, 45, 22),
    Grade(True, DEEPEST, 0, 30, 40),
    Grade(True, DEEPEST, 0, 15, 80),
    Grade(True, DEEPEST, 0, 0, 150),
    Grade(True, DEEPEST, 0, 0, 300),
    Grade(True, DEEPEST, 0, 0, 600),
)


def grade_of(game: Game, level: str) -> Grade:
    return GRADES[learned_of(game).ladder[LADDER.index(level)]]


class GradedPlayer:
    """Plays at one grade. It uses no endgame table, and its effort does not depend on the time."""

    def __init__(self, game: Game, grade: Grade) -> None:
        self.game, self._grade = game, grade
        weights = knowledge_of(game).weights if grade.is_learned else None
        self._search = Engine(game, Knowledge(weights)).search
        if self._search:
            self._search.oversight = grade.oversight
            # A piece is worth about three times as much on the learned scale.
            self._search.blur = grade.blur // (3 if grade.is_learned and not weights else 1)

    def choose(self, state: State, rng: Rng, most_iterations: int | None = None) -> int:
        grade = self._grade
        is_shallow = self._search and grade.turns_ahead < DEEPEST
        iterations = _MOST_FOR_A_FEW_TURNS if is_shallow else grade.iterations
        budget = Budget(_LONGEST_SECONDS, min(iterations, most_iterations or iterations))
        if self._search:
            return self._search.choose(state, budget, rng, grade.turns_ahead)
        return tree_search(state, rng, 1).choose(budget)
