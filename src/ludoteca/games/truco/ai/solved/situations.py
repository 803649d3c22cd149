"""What the solver keeps of all that a seat knows. Its files depend on every detail of a key.

A card's grade is 13 for the zap, 10 for the pica-fumo, 9 for the best of the other ranks, and so
on down. So all viras look alike, and a joker is graded as a 3.
"""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.games.truco.ai.solved.prizes import Prizes
from ludoteca.games.truco.rules.cards import MINEIRO, NAMES, PICA_FUMO, THREE, strengths_after
from ludoteca.games.truco.rules.hand import Hand
from ludoteca.games.truco.rules.stake import Stake
from ludoteca.primitives.bits import bit, zeros

ASKING: Final[i64] = 0
ANSWERING: Final[i64] = 1
PLAYING: Final[i64] = 2

UNBEATABLE: Final[i64] = 13

# Each of these merges the grades into fewer classes.
EXACT: Final = vec[i64]([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13])
FINE: Final = vec[i64]([0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 8, 9])
ROUGH: Final = vec[i64]([0, 1, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 4])
COARSE: Final = vec[i64]([0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2])
IGNORED: Final = zeros(14)

_COUNT_OF_THREE_BITS: Final[i64] = 0x3221_2110


def _grades(strengths: vec[i64]) -> vec[i64]:
    """By strength."""
    plain = {int(strength) for strength in strengths if strength <= THREE}
    ranks = [max(9 - len([1 for p in plain if p > s]), 1) for s in range(1, int(PICA_FUMO))]
    grades = [0, *ranks, 10, 11, 12, 13]
    return vec[i64](grades)


_MINEIRO: Final = _grades(MINEIRO)
_AFTER_VIRA: Final = vec[vec[i64]]([_grades(strengths_after(card)) for card in range(len(NAMES))])


class Situations:
    def __init__(self, hand: Hand, stake: Stake) -> None:
        self.hand: Final = hand
        self.stake: Final = stake
        self.grade = _MINEIRO
        self.asked_at: i64 = 0
        """When the latest ask was made, in half tricks."""
        self.shown: Final = zeros(3 * hand.seats)
        """The strengths that were laid, by `3 * seat + trick`."""
        self.signals: Final = zeros(hand.seats)
        """The strength of each seat's best card, if its partners know it."""

    def key(self, seat: i64, kind: i64, cards: i64, prizes: Prizes) -> i64:
        raise NotImplementedError(f"{type(self).__name__} must define key()")

    def grade_after(self, vira: i64) -> None:
        self.grade = _AFTER_VIRA[vira]

    def stage(self) -> i64:
        """In half tricks."""
        return 2 * self.hand.trick + i64(self.hand.turn != self.hand.leader)

    def out_of_play(self) -> i64:
        """The set of the strengths in the tricks that are over."""
        out: i64 = 0
        for trick in range(self.hand.trick):
            for seat in range(self.hand.seats):
                out |= bit(self.shown[3 * seat + trick])
        return out

    def worth(self, strength: i64, out: i64) -> i64:
        """A grade, in which a manilha is promoted over the better ones that are `out`."""
        if strength < PICA_FUMO:
            return self.grade[strength]
        return strength - 2 + (_COUNT_OF_THREE_BITS >> 4 * (out >> (strength + 1) & 7) & 3)

    def reach(self, cards: i64) -> i64:
        """Twice the number of cards that beat the table, plus 1 if any ties it."""
        best, high, second, third = self.hand.best, cards & 15, cards >> 4 & 15, cards >> 8
        above = i64(high > best) + i64(second > best) + i64(third > best)
        return 2 * above + i64(high == best or second == best or third == best)
