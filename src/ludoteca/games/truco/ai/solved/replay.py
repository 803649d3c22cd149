"""Takes the solver's tree through the hand that is being played, with any cards for the seats."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from ludoteca.engine.regret.policy import Policy, Solution, share_of
from ludoteca.games.truco.ai.solved.hands import Hands
from ludoteca.games.truco.ai.solved.situations import ASKING, PLAYING
from ludoteca.games.truco.ai.solved.tree import ASK, ASK_MORE, GO_ON, sorted_cards, split
from ludoteca.games.truco.rules.cards import FACE_DOWN, NO_CARD
from ludoteca.games.truco.rules.hand import Hand
from ludoteca.games.truco.rules.state import TrucoState
from ludoteca.primitives.bits import bit

_CARD: Final[i64] = 0
_RAISE: Final[i64] = 1
_ACCEPT: Final[i64] = 2
_ODD_CARDS: Final = 0.15
_ODD_BETS: Final = vec[float]([0.002] * 9 + [0.02] * 3 + [0.08] * 4)
"""By the strength of a seat's best card: a bet that the strategy never makes is seldom a bluff."""
_DEEDS: Final = {"play": _CARD, "hide": _CARD, "raise": _RAISE, "accept": _ACCEPT}


@final
class Replay:
    """The tree counts seats from the one that plays first in the hand."""

    def __init__(self, state: TrucoState, solution: Solution) -> None:
        hand, hands = state.hand, Hands(state.hand, state.terms)
        self._first: Final = hand.first
        score = (state.score[1], state.score[0]) if hand.first & 1 else state.score
        self.tree: Final = hands.tree_at(score, solution.values)
        self.policy: Final[Policy] = solution.policies[hands.table_at(score)]
        if hand.vira != NO_CARD:
            self.tree.turn_up(hand.vira)
        self._deeds = vec[i64]()
        page = state.latest
        while page is not None and page.public["event"] != "hand":
            if page.public["event"] in _DEEDS:
                self._deeds = append(self._deeds, _DEEDS[page.public["event"]])
            page = page.before
        self._signallers: i64 = 0
        for remark in state.remarks:
            self._signallers |= bit(remark.seat) if remark.kind == "signal" else 0

    def place_of(self, seat: i64) -> i64:
        return (seat - self._first) % self.tree.seats

    def seat_at(self, place: i64) -> i64:
        return (place + self._first) % self.tree.seats

    def follow(self, hand: Hand, judged: i64, has_doubts: bool) -> float:
        """The chance that the strategy would have played so, in a set of seats with these cards.

        People do not play as it does, so with doubts no cards are ruled out.
        """
        tree, strength, dealt = self.tree, hand.strength, hand.dealt
        for seat in range(tree.seats):
            a, b, c = dealt[3 * seat], dealt[3 * seat + 1], dealt[3 * seat + 2]
            cards = sorted_cards(strength[a], strength[b], strength[c])
            tree.give(self.place_of(seat), cards, self._signallers & bit(seat) != 0)
        tree.go_back(tree.start)
        chance = 1.0
        for back in range(len(self._deeds)):
            deed, seat = self._deeds[len(self._deeds) - 1 - back], self.seat_at(tree.actor)
            best = tree.cards[4 * tree.actor + tree.hand.trick] & 15
            share = self._lay(hand, seat) if deed == _CARD else self._bet(deed)
            if judged & bit(seat):
                doubt = 0.0 if not has_doubts else _ODD_CARDS if deed == _CARD else _ODD_BETS[best]
                chance *= doubt + (1.0 - doubt) * share
        return chance

    def _bet(self, deed: i64) -> float:
        tree = self.tree
        choice = GO_ON if deed == _ACCEPT else ASK if tree.kind == ASKING else ASK_MORE
        share = share_of(self.policy.code(tree.situation()), choice)
        tree.take(choice)
        return share

    def _lay(self, hand: Hand, seat: i64) -> float:
        tree = self.tree
        going_on = 1.0 if tree.kind == PLAYING else self._bet(_ACCEPT)
        card, cards = hand.played[3 * seat + tree.hand.trick], tree.held(tree.actor)
        shown = FACE_DOWN if hand.hidden & bit(card) else hand.strength[card]
        left, code, share = without(cards, hand.strength[card]), i64(0), 0.0
        if tree.width > 1:
            code = self.policy.code(tree.situation())
        for choice in range(tree.width):
            laid, kept = split(cards, choice)
            if kept == left and tree.as_seen(laid) == tree.as_seen(shown):
                share += share_of(code, choice)
        tree.lay(shown, left)
        return going_on * share / float(_copies(cards, hand.strength[card]))


def _copies(cards: i64, strength: i64) -> i64:
    return (
        i64(cards & 15 == strength) + i64(cards >> 4 & 15 == strength) + i64(cards >> 8 == strength)
    )


def without(cards: i64, strength: i64) -> i64:
    if cards & 15 == strength:
        return cards >> 4
    return cards & 15 | cards >> 8 << 4 if cards >> 4 & 15 == strength else cards & 255
