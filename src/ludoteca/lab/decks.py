"""The decks that the lab shuffles, each in suit order and then rank order."""

from __future__ import annotations

import re

from ludoteca.core.text import Text, quoted
from ludoteca.games.truco.rules.cards import RANKS, SUITS
from ludoteca.lab.inputs import one_of, refusal

PIPS = dict(zip(SUITS, "♦♠♥♣", strict=True))

_FULL = [rank + suit for suit in SUITS for rank in ("A", *map(str, range(2, 11)), "J", "Q", "K")]
_TRUCO = [rank + suit for suit in SUITS for rank in RANKS]

DECKS = {
    "52": _FULL,
    "40": _TRUCO,
    "42": [*_TRUCO, "X1", "X2"],
    **{str(size): _FULL[:size] for size in (3, 4, 5)},
}


def deck_of(size: object) -> list[str]:
    return DECKS[one_of("deck", size, DECKS)].copy()


def shown(card: str) -> str:
    return card[:-1] + PIPS[card[-1]] if card[-1] in PIPS else "3½"


def read_cards(typed: str, deck: list[str]) -> list[str]:
    plain = typed.translate(str.maketrans("♦♠♥♣", SUITS, "\ufe0e\ufe0f"))
    cards = [word.capitalize() for word in re.findall(r"[^\s,;]+", plain)]
    for place, card in enumerate(cards):
        if card not in deck or card in cards[:place]:
            rule = Text(
                "{card} is repeated, or is no card. Write them like 7h, Ks or 10d.",
                card=quoted(card),
            )
            raise refusal(rule)
    return cards
