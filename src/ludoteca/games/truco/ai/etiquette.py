"""What any level owes its partners: to heed their calls, and not to waste or hold back a card."""

from __future__ import annotations

from mypy_extensions import i64

from ludoteca.games.truco import talk
from ludoteca.games.truco.ai.evaluation import is_last, is_partner_ahead, strongest, weakest_from
from ludoteca.games.truco.rules.cards import THREE
from ludoteca.games.truco.rules.hand import Hand
from ludoteca.games.truco.rules.state import TrucoState
from ludoteca.primitives.bits import bit, members


def partners_calls(state: TrucoState, seat: i64) -> list[str | None]:
    partners = range(int(seat) % 2, int(state.hand.seats), 2)
    return [talk.call_of(state.remarks, other) for other in partners if other != int(seat)]


def unseen_by(state: TrucoState, seat: i64) -> i64:
    return state.hand.deck & ~state.hand.known(state.seats_seen_by(seat))


def has_partner_to_come(hand: Hand) -> bool:
    after = hand.next_seat(hand.turn)
    return after != hand.leader and hand.next_seat(after) != hand.leader


def fair_cards(state: TrucoState) -> list[int]:
    """Those that a good partner might play, the weakest first."""
    hand = state.hand
    holding = hand.holding(hand.turn)
    weakest, best = weakest_from(hand, holding, 0), strongest(hand, holding)
    cards = members(holding)
    cards.sort(key=lambda card: int(hand.strength[card]))
    for card in cards:
        if _wins_the_hand(hand, card, unseen_by(state, hand.turn)):
            return [card]
    calls = partners_calls(state, hand.turn)
    is_safe = is_last(hand) or hand.best >= THREE
    if is_partner_ahead(hand) and (is_safe or hand.strength[best] <= hand.best):
        return [weakest]
    if "mine" in calls and has_partner_to_come(hand):
        return [weakest]
    return [best] if "yours" in calls and hand.strength[best] > hand.best else cards


def _wins_the_hand(hand: Hand, card: i64, unseen: i64) -> bool:
    """In this trick, even if the opponents have the best card that is still unseen."""
    trial, team = hand.copy(), hand.turn & 1
    trial.play(card, False)
    threat = strongest(trial, unseen & ~bit(card))
    while trial.trick == hand.trick:
        trial.play(threat, trial.turn & 1 == team)
    return trial.winner == team
