"""Monte Carlo CFR by external sampling (Lanctot and others, 2009), with linear discounting.

In each deal one seat tries all its choices, while the others each draw one by their regrets.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from ludoteca.engine.regret.index import ABSENT, Index
from ludoteca.engine.regret.policy import code_of
from ludoteca.engine.regret.tree import ENDED, Tree
from ludoteca.primitives.rng import Rng

_NEW_ROW: Final = vec[float]([0.0] * 6)
_EPOCHS: Final[i64] = 20
_HEAD_START: Final = 2.0
"""In epochs: how much of what it starts with is kept."""
_ROLLS: Final = 2147483648.0
_DEALS_FOR_A_SLIP: Final[i64] = 32
_WEIGHT_OF_A_SLIP: Final = 0.03
_HOPELESS: Final = -40.0
"""A choice with more regret against it than this is seldom tried."""
_VISITS_FOR_A_HOPELESS_TRY: Final[i64] = 8


@final
class Solver:
    def __init__(self, tree: Tree, keys: vec[i64], numbers: vec[float], rng: Rng) -> None:
        """It may start from the `index.keys` and `numbers` that a similar game has left."""
        self._tree: Final = tree
        self._rng: Final = rng
        self.index: Final = Index(keys)
        self.numbers = numbers
        """For each situation, three regrets, and then how much each choice has been played."""
        self._learner: i64 = 0

    def run(self, deals: i64) -> None:
        for epoch in range(_EPOCHS):
            age = float(epoch)
            self._discount((age + _HEAD_START) / (age + _HEAD_START + 1.0), age / (age + 1.0))
            for deal in range(max(deals // _EPOCHS, 1)):
                self._learner = deal % self._tree.seats
                self._tree.deal(self._rng)
                self._visit(1.0)

    def codes(self) -> dict[int, int]:
        """The mean strategy, by situation. Code 0 is left out."""
        found: dict[int, int] = {}
        for row in range(len(self.index.keys)):
            numbers, at = self.numbers, 6 * row + 3
            if code := code_of(numbers[at], numbers[at + 1], numbers[at + 2]):
                found[self.index.keys[row]] = code
        return found

    def _discount(self, regrets: float, plays: float) -> None:
        numbers = self.numbers
        for at in range(len(numbers)):
            numbers[at] *= regrets if at % 6 < 3 else plays

    def _row(self) -> i64:
        key = self._tree.situation()
        row = self.index.find(key)
        if row == ABSENT:
            row = self.index.add(key)
            self.numbers = extend(self.numbers, _NEW_ROW)
        return 6 * row

    def _visit(self, weight: float) -> float:
        """The learner's payoff from here."""
        tree = self._tree
        while tree.actor != ENDED:
            if tree.width == 1:
                tree.take(0)
                continue
            at = self._row()
            a, b, c = self._odds(at, tree.width)
            if tree.actor == self._learner:
                return self._try_all(at, a, b, c, weight)
            numbers = self.numbers
            numbers[at + 3] += weight * a
            numbers[at + 4] += weight * b
            numbers[at + 5] += weight * c
            roll = self._rng.roll()
            if roll % _DEALS_FOR_A_SLIP == 0:
                # Mistakes need an answer too. Its payoff is dropped, so nothing earlier is biased.
                self._try(self._rng.below(tree.width), weight * _WEIGHT_OF_A_SLIP)
            ticket = float(roll) / _ROLLS
            tree.take(0 if ticket < a else 1 if ticket < a + b or c == 0.0 else 2)
        return -tree.payoff() if self._learner & 1 else tree.payoff()

    def _odds(self, at: i64, width: i64) -> tuple[float, float, float]:
        """Regret matching."""
        numbers = self.numbers
        a, b = max(numbers[at], 0.0), max(numbers[at + 1], 0.0)
        c = max(numbers[at + 2], 0.0) if width == 3 else 0.0
        if a + b + c == 0.0:
            a, b, c = 1.0, 1.0, float(width - 2)
        total = a + b + c
        return a / total, b / total, c / total

    def _try(self, choice: i64, weight: float) -> float:
        mark = self._tree.mark()
        self._tree.take(choice)
        payoff = self._visit(weight)
        self._tree.go_back(mark)
        return payoff

    def _try_all(self, at: i64, a: float, b: float, c: float, weight: float) -> float:
        is_thorough = self._rng.below(_VISITS_FOR_A_HOPELESS_TRY) == 0
        numbers = self.numbers
        tries_a = is_thorough or a > 0.0 or numbers[at] > _HOPELESS
        tries_b = is_thorough or b > 0.0 or numbers[at + 1] > _HOPELESS
        tries_c = self._tree.width == 3 and (is_thorough or c > 0.0 or numbers[at + 2] > _HOPELESS)
        x = self._try(0, weight) if tries_a else 0.0
        y = self._try(1, weight) if tries_b else 0.0
        z = self._try(2, weight) if tries_c else 0.0
        mean = a * x + b * y + c * z
        numbers = self.numbers
        if tries_a:
            numbers[at] += weight * (x - mean)
        if tries_b:
            numbers[at + 1] += weight * (y - mean)
        if tries_c:
            numbers[at + 2] += weight * (z - mean)
        return mean
