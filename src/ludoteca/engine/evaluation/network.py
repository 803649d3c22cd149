"""A network of one hidden layer, in whole numbers, so that every build judges alike.

A position's score is the sum of its features' direct weights, plus half of the hidden units, less
the other half. A unit is the sum of its weights, or zero if that is negative. With no units, the
score is a plain sum of looked-up patterns. Four units share one integer and are added at once.
"""

from __future__ import annotations

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64

from ludoteca.core.state import State
from ludoteca.engine.evaluation.patterns import Patterns
from ludoteca.engine.heuristics import Evaluator
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.bits import mix, zeros

SCALE: Final[i64] = 1024
"""The expected result is the hyperbolic tangent of the score over this."""
HIGHEST: Final[i64] = 9000

_BITS: Final[i64] = 15
_EACH: Final[i64] = 1 | 1 << 15 | 1 << 30 | 1 << 45
_MIDDLES: Final[i64] = _EACH << 14
"""Added to each unit, so that its top bit says that it is not negative."""
_EVEN_UNITS: Final[i64] = 0x7FFF | 0x7FFF << 30
_CACHED: Final[i64] = 1 << 14


def is_added(unit: i64) -> bool:
    return unit & 4 == 0


@final
class Weights:
    def __init__(self, numbers: vec[i16], hidden: i64) -> None:
        """For each feature and then for the bias: a weight for each unit, and the direct one."""
        self.hidden: Final = hidden
        self.words: Final[i64] = hidden // 4 + 1
        self.rows: Final[i64] = len(numbers) // (hidden + 1)
        self.packed: Final = zeros(self.rows * self.words)
        for row in range(self.rows):
            for unit in range(hidden + 1):
                weight = i64(numbers[row * (hidden + 1) + unit])
                self.packed[row * self.words + (unit >> 2)] += weight * (
                    i64(1) << _BITS * (unit & 3)
                )


def _active_sum(word: i64) -> i64:
    """Of the units that are not negative, as two halves of 30 bits."""
    tops = word & _MIDDLES
    word &= tops - (tops >> 14)
    return (word & _EVEN_UNITS) + (word >> _BITS & _EVEN_UNITS)


@final
class Network(Evaluator):
    """It keeps the sums of each seat's last position, and changes only the slots that differ."""

    def __init__(self, patterns: Patterns, weights: Weights) -> None:
        self._patterns: Final = patterns
        self._weights: Final = weights
        self._words: Final = weights.words
        self._features: Final = Actions()
        self._codes: Final = zeros(patterns.slots)
        self._last_codes: Final = vec[i64]([-1] * (2 * patterns.slots))
        self._last_rows: Final = zeros(2 * patterns.slots * weights.words)
        self._sums: Final = zeros(2 * weights.words)
        self._cache: Final = zeros(_CACHED * (weights.words + 1))
        """For patterns that were met lately: a tag, and the sum of their features' weights."""
        for word in range(weights.words):
            bias = weights.packed[patterns.feature_count * weights.words + word]
            bias += _MIDDLES if word < weights.words - 1 else 0
            self._sums[word] = self._sums[weights.words + word] = bias

    def evaluate(self, state: State) -> i64:
        codes, last_codes, sums = self._codes, self._last_codes, self._sums
        self._patterns.read(state, codes)
        words, first = self._words, state.player * len(codes)
        start = state.player * words
        for slot in range(len(codes)):
            if codes[slot] != last_codes[first + slot]:
                last_codes[first + slot] = codes[slot]
                self._replace(self._find(slot, codes[slot]), (first + slot) * words, start)
        added: i64 = 0
        taken: i64 = 0
        for word in range(start, start + words - 1, 2):
            added += _active_sum(sums[word])
            taken += _active_sum(sums[word + 1])
        score = sums[start + words - 1] + (added >> 30) - (taken >> 30)
        score += (added & 0x3FFFFFFF) - (taken & 0x3FFFFFFF)
        return max(min(score, HIGHEST), -HIGHEST)

    def unsettled(self, state: State) -> bool:
        return self._patterns.unsettled(state)

    def _replace(self, new: i64, old: i64, start: i64) -> None:
        cache, last_rows, sums = self._cache, self._last_rows, self._sums
        for word in range(self._words):
            weights = cache[new + word]
            sums[start + word] += weights - last_rows[old + word]
            last_rows[old + word] = weights

    def _find(self, slot: i64, code: i64) -> i64:
        tag = code << 8 | (slot + 1)
        place = (mix(0, tag) >> 16 & (_CACHED - 1)) * (self._words + 1)
        if self._cache[place] != tag:
            self._cache[place] = tag
            self._add_up(slot, code, place + 1)
        return place + 1

    def _add_up(self, slot: i64, code: i64, place: i64) -> None:
        cache, packed, features, words = (
            self._cache,
            self._weights.packed,
            self._features,
            self._words,
        )
        features.clear()
        self._patterns.list_features(slot, code, features)
        for word in range(words):
            cache[place + word] = 0
        for index in range(features.count):
            row = features.items[index] * words
            for word in range(words):
                cache[place + word] += packed[row + word]
