"""A match of cards in review, for one seat. Every chance is its team's, of winning the match."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from ludoteca.core.text import Plural, Text, percent

_MISTAKE = 0.02


@dataclass(frozen=True)
class Card:
    face: str
    name: Text
    is_red: bool = False
    is_trump: bool = False


@dataclass(frozen=True)
class Choice:
    action: str
    words: Text
    chance: float


@dataclass(frozen=True)
class Decision:
    length: int
    """How many actions of the record come before it."""
    moment: Text
    seen: Sequence[tuple[Text, Sequence[Card]]]
    played: str
    choices: Sequence[Choice]
    """The best first."""
    cost: float
    """How far it fell short of the strategy's own play, or 0 if noise could explain the gap."""

    @property
    def is_mistake(self) -> bool:
        return self.cost >= _MISTAKE


@dataclass(frozen=True)
class Swing:
    """A change of chance, by its causes."""

    deal: float
    choices: float
    rest: float

    def in_words(self) -> list[tuple[Text, float]]:
        names = Text("Luck of the deal"), Text("Your choices"), Text("Others' cards and play")
        return [*zip(names, (self.deal, self.choices, self.rest), strict=True)]


@dataclass(frozen=True)
class HandReview:
    title: Text
    result: Text | None
    start: float
    dealt: float
    """Once the seat has seen its cards."""
    end: float
    decisions: Sequence[Decision]

    @property
    def mistakes(self) -> Text | None:
        count = sum(decision.is_mistake for decision in self.decisions)
        return Plural("{count} mistake", "{count} mistakes", count) if count else None


def swing_over(hands: Sequence[HandReview]) -> Swing:
    deal = sum(hand.dealt - hand.start for hand in hands)
    choices = -sum(decision.cost for hand in hands for decision in hand.decisions)
    return Swing(deal, choices, sum(hand.end - hand.start for hand in hands) - deal - choices)


def signed(change: float) -> Text:
    sign = "" if abs(change) < 0.0005 else "+" if change > 0 else "\N{MINUS SIGN}"
    return Text("{sign}{share}", sign=sign, share=percent(abs(change)))
