"""A solved strategy. One byte holds the odds of a situation's three choices."""

from __future__ import annotations

from typing import Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64, u8

from ludoteca.engine.regret.index import ABSENT, Index
from ludoteca.engine.regret.tree import ENDED, Tree
from ludoteca.primitives.rng import Rng

PARTS: Final[i64] = 21
"""There are 253 ways to share this many among three choices."""
_SHARES: Final = [(21 - b - c, b, c) for c in range(22) for b in range(22 - c)]
_PARTS: Final = vec[i64]([part for shares in _SHARES for part in shares])
_CODES: Final = {shares: code for code, shares in enumerate(_SHARES)}
LAST_CODE: Final = len(_SHARES) - 1


def code_of(first: float, second: float, third: float) -> int:
    """For how often each choice was played. Code 0, all for the first, also stands for none.

    The odds of a situation that seldom came are mostly noise. Rounding them harder loses nothing,
    and takes two fifths off a file.
    """
    total = first + second + third
    if total <= 0.0:
        return 0
    step = 21 if total < 3.0 else 7 if total < 100.0 else 3 if total < 3000.0 else 1
    up_to_first = step * round(21.0 / step * first / total)
    up_to_second = step * round(21.0 / step * (first + second) / total)
    return _CODES[up_to_first, up_to_second - up_to_first, 21 - up_to_second]


def parts_of(code: i64, choice: i64) -> i64:
    return _PARTS[3 * code + choice]


def share_of(code: i64, choice: i64) -> float:
    return float(parts_of(code, choice)) / float(PARTS)


@final
class Policy:
    def __init__(self, index: Index, codes: vec[u8]) -> None:
        self._index: Final = index
        self._codes: Final = codes

    def code(self, situation: i64) -> i64:
        row = self._index.find(situation)
        if row == ABSENT or row >= len(self._codes):
            return 0
        return i64(self._codes[row])

    def choose(self, tree: Tree, rng: Rng) -> i64:
        if tree.width == 1:
            return 0
        code, ticket = self.code(tree.situation()), rng.below(PARTS)
        if ticket < parts_of(code, 0):
            return 0
        return 1 if ticket < PARTS - parts_of(code, 2) else 2

    def play_out(self, tree: Tree, rng: Rng) -> float:
        while tree.actor != ENDED:
            tree.take(self.choose(tree, rng))
        return tree.payoff()

    def value(self, tree: Tree, deals: i64, rng: Rng) -> float:
        """The even team's mean payoff, when every seat plays it."""
        total = 0.0
        for _ in range(deals):
            tree.deal(rng)
            total += self.play_out(tree, rng)
        return total / float(deals)


class Solution(NamedTuple):
    policies: dict[str, Policy]
    values: list[float]
    """What each subgame is worth."""
