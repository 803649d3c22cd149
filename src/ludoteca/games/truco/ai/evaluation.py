"""How a Truco team stands: its chance in this hand, by playing it out, and then in the match."""

from __future__ import annotations

from functools import cache
from typing import Final, final

from mypy_extensions import i64

from ludoteca.games.truco import talk
from ludoteca.games.truco.rules.cards import ACE, NO_CARD, PICA_FUMO, THREE, TWO, ZAP
from ludoteca.games.truco.rules.hand import TIED, UNDECIDED, Hand, any_of
from ludoteca.games.truco.rules.state import TrucoState
from ludoteca.games.truco.rules.terms import GOAL
from ludoteca.primitives.bits import bit, lowest
from ludoteca.primitives.rng import Rng

SIGNAL_STRENGTHS: Final = {
    "zap": ZAP,
    "copeta": ZAP - 1,
    "espadilha": ZAP - 2,
    "pica-fumo": PICA_FUMO,
    "three": THREE,
    "two": TWO,
}
_LEAVES_OUT_THE_BEST: Final = 0.1
_TRIES_FOR_A_FIT: Final = 20
_USUAL_STAKES: Final = [0.55, 0.33, 0.12]
"""How often a hand ends at the first stake, the second and the third."""
_HANDS_AT_ELEVEN: Final = [0.1, 0.25, 0.4, 0.5, 0.6, 0.75, 0.9]


@cache
def match_chance(ours: int, theirs: int, first: int, second: int) -> float:
    """A team's chance of the match at a score, between equals, given the first two stakes."""
    goal = int(GOAL)
    if ours >= goal or theirs >= goal:
        return 1.0 if ours >= goal else 0.0
    if ours == theirs:
        return 0.5
    if theirs > ours:
        return 1.0 - match_chance(theirs, ours, first, second)
    total = 0.0
    if ours == goal - first:
        folding = match_chance(ours, theirs + first, first, second)
        losing = match_chance(ours, theirs + second, first, second)
        for chance in _HANDS_AT_ELEVEN:
            total += max(folding, chance + (1.0 - chance) * losing)
        return total / len(_HANDS_AT_ELEVEN)
    for share, stake in zip(_USUAL_STAKES, (first, second, 6), strict=True):
        total += share * match_chance(ours + stake, theirs, first, second)
        total += share * match_chance(ours, theirs + stake, first, second)
    return total / 2


def weakest_from(hand: Hand, cards: i64, least: i64) -> i64:
    """The weakest of the cards that has at least this strength, or `NO_CARD`."""
    found: i64 = NO_CARD
    while cards:
        card = lowest(cards)
        strength = hand.strength[card]
        if strength >= least and (found == NO_CARD or strength < hand.strength[found]):
            found = card
        cards &= cards - 1
    return found


def strongest(hand: Hand, cards: i64) -> i64:
    found = lowest(cards)
    while cards:
        if hand.strength[lowest(cards)] > hand.strength[found]:
            found = lowest(cards)
        cards &= cards - 1
    return found


def is_partner_ahead(hand: Hand) -> bool:
    return hand.best_seat != TIED and (hand.best_seat ^ hand.turn) & 1 == 0


def is_last(hand: Hand) -> bool:
    return hand.next_seat(hand.turn) == hand.leader


def usual_card(hand: Hand) -> i64:
    """What a sound player plays, looking only at their own cards and the table."""
    cards = hand.holding(hand.turn)
    weakest, best = weakest_from(hand, cards, 0), strongest(hand, cards)
    if is_partner_ahead(hand) and (is_last(hand) or hand.best >= ACE):
        return weakest
    if hand.strength[best] < hand.best:
        return weakest
    if not is_last(hand):
        return best
    took_first = hand.trick > 0 and hand.takers[0] != TIED and (hand.takers[0] ^ hand.turn) & 1 == 0
    enough = weakest_from(hand, cards, hand.best + (0 if took_first else 1))
    return best if enough == NO_CARD else enough


def play_out(hand: Hand, team: i64) -> float:
    while hand.winner == UNDECIDED:
        hand.play(usual_card(hand), False)
    return 0.5 if hand.winner == TIED else 1.0 if hand.winner == team else 0.0


@final
class Guesser:
    """Deals the cards that a seat cannot see, in keeping with its partners' signals."""

    def __init__(self, guess: TrucoState, seat: i64, rng: Rng) -> None:
        hand = guess.hand
        seen = guess.seats_seen_by(seat)
        self._source: Final = hand
        self._rng: Final = rng
        self._known: Final = hand.known(seen)
        self._hand: Final = hand.copy()
        self._signals: Final = [
            (partner, word)
            for partner in range(int(seat) % 2, int(hand.seats), 2)
            if not seen & bit(partner)
            for word in talk.signals_of(guess.remarks, partner)
        ]
        self._best_told: Final[dict[int, int]] = {}
        for partner, word in self._signals:
            told = ACE if word == "nothing" else SIGNAL_STRENGTHS[word]
            self._best_told[partner] = max(self._best_told.get(partner, 0), int(told))

    def deal(self) -> Hand:
        hand = self._hand
        hand.copy_from(self._source)
        hand.redeal(self._known, self._rng)
        placed = self._known
        for partner, word in self._signals:
            if word == "nothing":
                self._empty(hand, partner)
            else:
                placed |= self._give(hand, partner, SIGNAL_STRENGTHS[word], placed)
        return hand

    def likely_deal(self) -> Hand:
        """One in which the partners have signalled their best cards, if that can be."""
        for _ in range(_TRIES_FOR_A_FIT):
            if self.fit(self.deal()) == 1.0:
                break
        return self._hand

    def fit(self, hand: Hand) -> float:
        """A partner who signals at all seldom leaves out their best card."""
        fit = 1.0
        for partner, told in self._best_told.items():
            for index in range(3 * partner, 3 * partner + 3):
                if hand.strength[hand.dealt[index]] > told and bit(hand.dealt[index]) & hand.held:
                    fit *= _LEAVES_OUT_THE_BEST
        return fit

    def _give(self, hand: Hand, partner: i64, strength: i64, placed: i64) -> i64:
        """Returns the card given, as a set. One that the partner has played is not given again."""
        alike = _of_strength(hand, strength, strength)
        place: i64 = -1
        for index in range(3 * partner, 3 * partner + 3):
            card = bit(hand.dealt[index])
            if card & alike & placed:
                return 0
            if card & hand.held & ~placed:
                place = index
        free = alike & (hand.stock | hand.held) & ~placed
        if place < 0 or not free:
            return 0
        hand.slip(place, any_of(free, self._rng))
        return bit(hand.dealt[place])

    def _empty(self, hand: Hand, partner: i64) -> None:
        good = _of_strength(hand, TWO, ZAP)
        for index in range(3 * partner, 3 * partner + 3):
            if bit(hand.dealt[index]) & good & hand.held and hand.stock & ~good:
                hand.slip(index, any_of(hand.stock & ~good, self._rng))


def _of_strength(hand: Hand, least: i64, most: i64) -> i64:
    cards: i64 = 0
    for card in range(i64(len(hand.strength))):
        if least <= hand.strength[card] <= most:
            cards |= bit(card)
    return cards & hand.deck
