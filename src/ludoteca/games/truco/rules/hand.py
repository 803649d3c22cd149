"""The cards of one hand of Truco: the deal, and up to three tricks. It knows nothing of stakes."""

from __future__ import annotations

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.games.truco.rules.cards import (
    BEFORE_THE_VIRA,
    FACE_DOWN,
    MINEIRO,
    NO_CARD,
    strengths_after,
)
from ludoteca.primitives.bits import bit, count, lowest, nth_member
from ludoteca.primitives.rng import Rng

UNDECIDED: Final[i64] = -2
TIED: Final[i64] = -1


def any_of(cards: i64, rng: Rng) -> i64:
    return nth_member(cards, rng.below(count(cards)))


@final
class Hand:
    def __init__(self, seats: i64, deck: i64, mineiro: bool) -> None:
        self.seats: Final = seats
        self.deck: Final = deck
        self.mineiro: Final = mineiro
        self.dealt = vec[i64]([NO_CARD] * (3 * seats))
        """By `3 * seat`, in the order of the deal."""
        self.played = vec[i64]([NO_CARD] * (3 * seats))
        """By `3 * seat + trick`."""
        self.takers = vec[i64]([UNDECIDED] * 3)
        """For each trick, the seat that took it, or `TIED`."""
        self.first: i64 = 0
        self.stock: i64 = deck
        self.held: i64 = 0
        self.hidden: i64 = 0
        self.vira: i64 = NO_CARD
        self.strength = MINEIRO if mineiro else BEFORE_THE_VIRA
        self.trick: i64 = 0
        self.leader: i64 = 0
        self.turn: i64 = 0
        self.best: i64 = FACE_DOWN
        self.best_seat: i64 = TIED
        """Who is taking this trick so far."""
        self.winner: i64 = UNDECIDED
        """The team that took the hand, or `TIED` after three ties."""

    def copy_from(self, source: Hand) -> None:
        for index in range(3 * self.seats):
            self.dealt[index] = source.dealt[index]
            self.played[index] = source.played[index]
        for index in range(i64(3)):
            self.takers[index] = source.takers[index]
        self.first, self.stock, self.held = source.first, source.stock, source.held
        self.hidden, self.vira, self.strength = source.hidden, source.vira, source.strength
        self.trick, self.leader, self.turn = source.trick, source.leader, source.turn
        self.best, self.best_seat, self.winner = source.best, source.best_seat, source.winner

    def blank(self) -> Hand:
        return Hand(self.seats, self.deck, self.mineiro)

    def clear(self, first: i64) -> None:
        for index in range(3 * self.seats):
            self.dealt[index] = NO_CARD
            self.played[index] = NO_CARD
        for index in range(i64(3)):
            self.takers[index] = UNDECIDED
        self.first, self.leader, self.turn = first, first, first
        self.stock, self.held, self.hidden, self.vira = self.deck, 0, 0, NO_CARD
        self.strength = MINEIRO if self.mineiro else BEFORE_THE_VIRA
        self.trick, self.best, self.best_seat, self.winner = 0, FACE_DOWN, TIED, UNDECIDED

    def copy(self) -> Hand:
        twin = self.blank()
        twin.copy_from(self)
        return twin

    def next_seat(self, seat: i64) -> i64:
        return seat + 1 if seat + 1 < self.seats else 0

    def place_of(self, seat: i64) -> i64:
        """How many seats play before it in this trick."""
        return seat - self.leader + (self.seats if seat < self.leader else i64(0))

    def has_played(self, seat: i64) -> bool:
        return self.place_of(seat) < self.place_of(self.turn)

    def is_dealt(self) -> bool:
        return self.vira != NO_CARD or (self.mineiro and self.out_of_stock() == 3 * self.seats)

    def out_of_stock(self) -> i64:
        return count(self.deck & ~self.stock)

    def deal(self, card: i64, seat_by_seat: bool = False) -> i64:
        """Returns the seat that gets the card, or -1 for the vira."""
        number = self.out_of_stock()
        self.stock &= ~bit(card)
        if number == 3 * self.seats:
            self.vira = card
            self.strength = strengths_after(card)
            return -1
        seat, place = number // 3, number % 3
        if not seat_by_seat:
            place = i64(number >= self.seats) + i64(number >= 2 * self.seats)
            seat = self.first + number - place * self.seats
            seat -= self.seats if seat >= self.seats else i64(0)
        self.dealt[3 * seat + place] = card
        self.held |= bit(card)
        return seat

    def sorted_deals_with(self, card: i64) -> i64:
        """How many ways there are to finish a seat's cards in rising order, after this one."""
        number = self.out_of_stock()
        if number == 3 * self.seats:
            return 1
        if number % 3 and card < self.dealt[number - 1]:
            return 0
        above = count(self.stock >> (card + 1))
        return above * (above - 1) // 2 if number % 3 == 0 else above if number % 3 == 1 else 1

    def holding(self, seat: i64) -> i64:
        cards: i64 = 0
        for index in range(3 * seat, 3 * seat + 3):
            if self.dealt[index] != NO_CARD:
                cards |= bit(self.dealt[index])
        return cards & self.held

    def play(self, card: i64, face_down: bool) -> None:
        self.held &= ~bit(card)
        self.played[3 * self.turn + self.trick] = card
        if face_down:
            self.hidden |= bit(card)
        self.lay(FACE_DOWN if face_down else self.strength[card])

    def lay(self, strength: i64) -> None:
        """A card's effect on the trick."""
        seat = self.turn
        if strength > self.best:
            self.best, self.best_seat = strength, seat
        elif strength == self.best and (seat ^ self.best_seat) & 1:
            self.best_seat = TIED
        self.turn = self.next_seat(seat)
        if self.turn == self.leader:
            self._close_trick()

    def _close_trick(self) -> None:
        self.takers[self.trick] = self.best_seat
        self.trick += 1
        if self.best_seat != TIED:
            self.leader = self.turn = self.best_seat
        self.best, self.best_seat = FACE_DOWN, TIED
        self.winner = self._decide()

    def _decide(self) -> i64:
        """Two tricks win. With a tie among them, the earliest that was won does."""
        earliest: i64 = TIED
        won: i64 = 0
        has_tie = False
        for trick in range(self.trick):
            taker = self.takers[trick]
            if taker == TIED:
                has_tie = True
            elif won & bit(taker & 1):
                return taker & 1
            else:
                won |= bit(taker & 1)
                earliest = taker & 1 if earliest == TIED else earliest
        return earliest if (has_tie and won) or self.trick == 3 else UNDECIDED

    def known(self, seen_seats: i64) -> i64:
        """The cards on view, and all that were dealt to the seats in a set."""
        cards = self.deck & ~self.stock & ~self.held & ~self.hidden
        for index in range(3 * self.seats):
            if seen_seats >> (index // 3) & 1 and self.dealt[index] != NO_CARD:
                cards |= bit(self.dealt[index])
        return cards

    def redeal(self, known: i64, rng: Rng) -> None:
        """Draw anew every card that is not in the set `known`."""
        held, hidden = self.held, self.hidden
        self.stock = self.deck & ~known
        self.held &= known
        self.hidden &= known
        for index in range(3 * self.seats):
            old = self.dealt[index]
            if old != NO_CARD and not known & bit(old):
                card = self.dealt[index] = any_of(self.stock, rng)
                self.stock &= ~bit(card)
                self.held |= bit(card) if held & bit(old) else 0
                self.hidden |= bit(card) if hidden & bit(old) else 0
                # Cards that are hidden stand where they were played: see `forget_order`.
                if hidden & bit(old):
                    self.played[index] = card

    def forget_order(self, seat: i64) -> None:
        """Put a seat's played cards first: nobody else saw in what order they were dealt."""
        holding = self.holding(seat)
        for index in range(3 * seat, 3 * seat + 3):
            if self.played[index] != NO_CARD:
                self.dealt[index] = self.played[index]
            elif holding:
                self.dealt[index] = lowest(holding)
                holding &= holding - 1

    def slip(self, index: i64, card: i64) -> None:
        """Put a card that is unplayed in a place among those held, and swap the other for it."""
        old = self.dealt[index]
        for other in range(3 * self.seats):
            if self.dealt[other] == card:
                self.dealt[other] = old
        self.dealt[index] = card
        if self.stock & bit(card):
            self.stock ^= bit(card) | bit(old)
            self.held ^= bit(card) | bit(old)

    def dump(self) -> Any:
        rows = [list(self.dealt), list(self.played), list(self.takers)]
        cards = [self.stock, self.held, self.hidden, self.vira, self.best]
        return rows, cards, [self.first, self.trick, self.leader, self.turn, self.best_seat]

    def restore(self, dumped: Any) -> None:
        rows, cards, seats = dumped
        self.dealt, self.played = vec[i64](rows[0]), vec[i64](rows[1])
        self.takers = vec[i64](rows[2])
        self.stock, self.held, self.hidden, self.vira, self.best = cards
        self.first, self.trick, self.leader, self.turn, self.best_seat = seats
        self.winner = self._decide()
        if self.vira != NO_CARD:
            self.strength = strengths_after(self.vira)
