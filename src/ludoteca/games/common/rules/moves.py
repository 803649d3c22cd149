"""Numbers and names for the actions of a game of pieces on points."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import bit, count, members
from ludoteca.primitives.geometry import NO_POINT, Grid

# A row has a place for each point. mypyc folds a constant only from its own module's numbers.
_ROW: Final[i64] = 64
_PLACEMENTS: Final[i64] = _ROW * _ROW
_REMOVALS: Final[i64] = _PLACEMENTS + _ROW
_ARRIVALS: Final[i64] = _REMOVALS + _ROW
_LONGEST_OFFSET: Final[i64] = _ROW
_MANNERS: Final[i64] = 3


def _arrivals_row(offset: i64, manner: i64) -> i64:
    return _ARRIVALS + ((offset + _LONGEST_OFFSET) * _MANNERS + manner) * _ROW


@final
class Moves:
    """An action has an origin, a target, both or neither.

    A placement has only a target, a removal only an origin, and `stop` or `pass` neither.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid: Final = grid
        self.names: Final[list[str]] = []
        self.origins = vec[i64]()
        self.targets = vec[i64]()
        self.passed = vec[i64]()
        """The points that each action goes over."""
        self.word: i64 = -1
        """The action `stop` or `pass`, in the games that have one."""
        self.numbers: Final = vec[i64]([-1] * (_ARRIVALS + 2 * _LONGEST_OFFSET * _MANNERS * _ROW))
        """Rows of actions by point: journeys from each origin, placements, removals, arrivals."""

    def _define(self, name: str, origin: i64, target: i64) -> i64:
        self.names.append(name)
        self.origins = append(self.origins, origin)
        self.targets = append(self.targets, target)
        self.passed = append(self.passed, 0)
        return len(self.names) - 1

    def define_placements(self) -> None:
        for point in members(self.grid.points):
            self.numbers[_PLACEMENTS + point] = self._define(self.grid.name(point), NO_POINT, point)

    def define_removals(self) -> None:
        for point in members(self.grid.points):
            self.numbers[_REMOVALS + point] = self._define(
                f"x{self.grid.name(point)}", point, NO_POINT
            )

    def define_journeys(self, origin: i64, targets: i64, suffixes: list[str] | None = None) -> None:
        """With `suffixes`, each journey is that many actions, numbered in a row."""
        for target in members(targets):
            self.numbers[origin * _ROW + target] = len(self.names)
            for manner, suffix in enumerate(suffixes or [""]):
                name = f"{self.grid.name(origin)}-{self.grid.name(target)}{suffix}"
                self.numbers[_arrivals_row(target - origin, manner) + target] = self._define(
                    name, origin, target
                )

    def define_steps(self, suffixes: list[str] | None = None) -> None:
        for origin in members(self.grid.points):
            self.define_journeys(origin, self.grid.neighbours[origin], suffixes)

    def define_straight_journeys(self, longest: int) -> None:
        """Every journey of up to `longest` steps along one line."""
        for origin in members(self.grid.points):
            for direction in range(self.grid.directions):
                passed: i64 = 0
                reached = self.grid.stepped(bit(origin), direction)
                while reached and count(passed) < longest:
                    self.define_journeys(origin, reached)
                    self.passed[len(self.passed) - 1] = passed
                    passed |= reached
                    reached = self.grid.stepped(reached, direction)

    def define_word(self, word: str) -> None:
        self.word = self._define(word, NO_POINT, NO_POINT)

    def journey(self, origin: i64, target: i64) -> i64:
        return self.numbers[origin * _ROW + target]

    def list_placements(self, points: i64, actions: Actions) -> None:
        actions.add_each(points, self.numbers, _PLACEMENTS)

    def list_removals(self, points: i64, actions: Actions) -> None:
        actions.add_each(points, self.numbers, _REMOVALS)

    def list_journeys(self, origin: i64, targets: i64, actions: Actions) -> None:
        actions.add_each(targets, self.numbers, origin * _ROW)

    def list_arrivals(self, targets: i64, offset: i64, actions: Actions, manner: i64) -> None:
        """The journeys that reach these points from `offset` before them."""
        actions.add_each(targets, self.numbers, _arrivals_row(offset, manner))

    def list_steps(self, pieces: i64, empty: i64, actions: Actions) -> None:
        """On a board whose lines are all one step long."""
        for forth in range(i64(0), self.grid.directions, 2):
            step = self.grid.step(forth)
            ahead, back = pieces & self.grid.exits[forth], pieces & self.grid.exits[forth + 1]
            self.list_arrivals(ahead << step & empty, step, actions, 0)
            self.list_arrivals(back >> step & empty, -step, actions, 0)
