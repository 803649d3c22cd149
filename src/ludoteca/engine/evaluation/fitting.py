"""Fits a network's weights to the values of positions, by gradient descent with Adagrad."""

from __future__ import annotations

import math
from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from ludoteca.core.state import State
from ludoteca.engine.evaluation.network import SCALE, is_added
from ludoteca.engine.evaluation.patterns import Patterns
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import zeros
from ludoteca.primitives.rng import Rng

END_OF_GAME: Final = -1
CERTAIN: Final = 10_000
"""A value of 1, as the games that are learned from write it."""

_FIRST_SQUARES: Final = 200.0
"""It keeps the first steps small."""


@final
class Fitter:
    def __init__(self, patterns: Patterns, hidden: i64, rng: Rng) -> None:
        self._patterns: Final = patterns
        self._width: Final = hidden + 1
        rows = int(patterns.feature_count) + 1
        self.weights = vec[float](
            [float(rng.below(2001) - 1000) / 50_000 for _ in range(rows * int(hidden + 1))]
        )
        self.squares = vec[float]([_FIRST_SQUARES] * rows)
        """For each feature, the sum of the squared errors that it has met."""
        self._codes = vec[i64]()
        self._values = vec[float]()
        self._features: Final = Actions()
        self._sums: Final = vec[float]([0.0] * (hidden + 1))
        self._slopes: Final = vec[float]([0.0] * (hidden + 1))

    def add_games(self, start: State, games: vec[i16], rng: Rng) -> None:
        """`games` has pairs: an action, and the value for seat 0 of the position after it."""
        patterns, state, image = self._patterns, start.copy(), start.copy()
        codes = zeros(patterns.slots)
        for index in range(i64(0), len(games), 2):
            if games[index] == END_OF_GAME:
                state.copy_from(start)
                continue
            seat = state.player
            state.advance(i64(games[index]))
            if state.player == 1 - seat:
                image.copy_from(state)
                patterns.mirror(image, rng.below(patterns.symmetries))
                patterns.read(image, codes)
                for code in codes:
                    self._codes = append(self._codes, code)
                value = float(i64(games[index + 1]) * (1 - 2 * state.player))
                self._values = append(self._values, value / CERTAIN)

    def fit(self, rate: float, rng: Rng) -> float:
        """One pass over what was added, which is then dropped. Gives the mean squared error."""
        count, total = len(self._values), 0.0
        order = vec[i64](range(count))
        for left in range(count, 0, -1):
            index = rng.below(left)
            total += self._step(order[index], rate)
            order[index] = order[left - 1]
        self._codes, self._values = vec[i64](), vec[float]()
        return total / float(max(count, i64(1)))

    def _step(self, position: i64, rate: float) -> float:
        patterns, features, width = self._patterns, self._features, self._width
        weights, sums, slopes = self.weights, self._sums, self._slopes
        features.clear()
        features.add(patterns.feature_count)
        for slot in range(patterns.slots):
            patterns.list_features(slot, self._codes[position * patterns.slots + slot], features)
        for unit in range(width):
            sums[unit] = 0.0
        for index in range(features.count):
            row = features.items[index] * width
            for unit in range(width):
                sums[unit] += weights[row + unit]
        score = 0.0
        for unit in range(width):
            is_active = sums[unit] > 0.0 or unit == width - 1
            slopes[unit] = (1.0 if is_added(unit) else -1.0) if is_active else 0.0
            score += slopes[unit] * sums[unit]
        error = self._values[position] - math.tanh(score)
        for index in range(features.count):
            feature = features.items[index]
            self.squares[feature] += error * error
            step, row = rate * error / math.sqrt(self.squares[feature]), feature * width
            for unit in range(width):
                weights[row + unit] += step * slopes[unit]
        return error * error

    def rounded(self) -> vec[i16]:
        """As `Weights` takes them."""
        return vec[i16]([round(weight * float(SCALE)) for weight in self.weights])
