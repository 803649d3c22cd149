"""Truco's cards, and how they rank. A card is four times its rank, plus its suit."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

RANKS: Final = "4567QJKA23"
SUITS: Final = "dshc"
NAMES: Final = (*(rank + suit for rank in RANKS for suit in SUITS), "X1", "X2")
FIRST_JOKER: Final[i64] = 40
NO_CARD: Final[i64] = -1

FACE_DOWN: Final[i64] = 0
ACE: Final[i64] = 8
TWO: Final[i64] = 9
THREE: Final[i64] = 10
PICA_FUMO: Final[i64] = 12
ZAP: Final[i64] = 15


def _strengths(manilhas: list[int]) -> vec[i64]:
    table = vec[i64]([card // 4 + 1 for card in range(len(NAMES))])
    for place, card in enumerate(manilhas):
        table[card] = PICA_FUMO + place
    return table


MINEIRO: Final = _strengths([NAMES.index(name) for name in ("7d", "As", "7h", "4c")])
BEFORE_THE_VIRA: Final = _strengths([])
_PAULISTA: Final = vec[vec[i64]](
    [_strengths([4 * rank + suit for suit in range(4)]) for rank in range(len(RANKS))]
)


def strengths_after(vira: i64) -> vec[i64]:
    """The manilhas are the rank after the vira's. After a 3 or a joker comes the 4."""
    rank = (vira >> 2) + 1
    return _PAULISTA[rank if rank < len(RANKS) else 0]


def strongest_cards(size: int, kept: int, mineiro: bool) -> int:
    """As a set, from a deck of some size, by their strength before any vira."""
    strengths = MINEIRO if mineiro else BEFORE_THE_VIRA
    ranked = sorted([(int(strengths[card]), card) for card in range(size)])
    return sum([1 << card for _, card in ranked[-kept:]])
