"""Deals the cards that a seat cannot see, in ways that fit all that it has seen."""

from __future__ import annotations

from typing import Final, final

from ludoteca.games.porradaria.rules.attacks import SHORTEST_ATTACK, Makeup
from ludoteca.games.porradaria.rules.cards import NONE, without
from ludoteca.games.porradaria.rules.counting import Side
from ludoteca.games.porradaria.rules.lineups import strongest_attacks
from ludoteca.games.porradaria.rules.table import Table
from ludoteca.games.porradaria.rules.tracing import Trace
from ludoteca.primitives.rng import Rng

_PILE: Final = -2
_SWAPS: Final = 60
_FRESH_STARTS: Final = 12
_ONE_SETBACK_IN: Final = 8


@final
class Guesser:
    """Reads the observer's log and what is public in a state, and never a hidden card."""

    def __init__(self, table: Table, observer: int, rng: Rng) -> None:
        self._table: Final = table
        self._observer: Final = observer
        self._rng: Final = rng
        self._trace = Trace(table, observer)
        # For each unseen card: who has it, and the stretch of these lists that its batch fills.
        self._cards: list[int] = []
        self._holders: list[int] = []
        self._starts: list[int] = []
        self._ends: list[int] = []
        self._spread()

    def redeal(self, table: Table) -> None:
        """`table` is the state that was read, or a copy of it."""
        attack = self._arrange()
        for seat in range(table.terms.seats):
            if seat != self._observer:
                table.hands[seat] = self._hand(seat)
        if self._trace.left_on_top:
            table.pile[0] = sorted(self._held_by(_PILE))
        if self._is_hidden(table.attack):
            _lay(table, table.attack, attack[: len(table.attack.cards)])
        if self._is_hidden(table.defence):
            cards = table.hands[table.defence.seat].copy()
            self._shuffle(cards, 0, len(cards))
            _lay(table, table.defence, cards[: len(table.defence.cards)])
        if table.turn != self._observer:
            table.drawn = NONE

    def _is_hidden(self, side: Side) -> bool:
        return side.seat != NONE and side.seat != self._observer and not side.is_shown

    def _spread(self) -> None:
        trace = self._trace
        trace.account(self._rng)
        holders: list[list[int]] = [[] for _ in range(trace.opened)]
        for seat in range(self._table.terms.seats):
            for draw in trace.open_draws(seat):
                holders[draw.batch].append(seat)
        if trace.left_on_top:
            holders[-1] += [_PILE] * trace.left_on_top
        self._cards = [card for batch in trace.batches[: trace.opened] for card in batch]
        self._holders, self._starts, self._ends = [], [], []
        for group in holders:
            self._starts += [len(self._holders)] * len(group)
            self._holders += group
            self._ends += [len(self._holders)] * len(group)

    def _arrange(self) -> list[int]:
        """Places the unseen cards, and gives an attack that the hidden attacker could lay."""
        table, failures = self._table, 0
        while True:
            start = 0
            while start < len(self._cards):
                self._shuffle(self._cards, start, self._ends[start])
                start = self._ends[start]
            for seat in table.seats_in():
                if seat != self._observer and seat != table.attack.seat:
                    self._fit(seat, self._trace.armed_with[seat], False)
            if not self._is_hidden(table.attack):
                return []
            size = max(SHORTEST_ATTACK, len(table.attack.cards))
            if self._fit(table.attack.seat, size, failures >= _FRESH_STARTS):
                return self._attack_of(table.attack.seat, size)
            failures += 1
            if failures < _FRESH_STARTS:
                self._trace = Trace(table, self._observer)
                self._spread()

    def _fit(self, seat: int, size: int, across_batches: bool) -> bool:
        """Swaps unseen cards until a seat has an attack of `size`, or none if it said so."""
        if size == 0 and not self._trace.is_unarmed[seat]:
            return True
        places = [place for place, holder in enumerate(self._holders) if holder == seat]
        misfit = self._misfit(seat, size)
        for _ in range(_SWAPS if places else 0):
            if misfit == 0:
                break
            place = places[self._rng.below(len(places))]
            start = 0 if across_batches else self._starts[place]
            end = len(self._cards) if across_batches else self._ends[place]
            other = start + int(self._rng.below(end - start))
            _swap(self._cards, place, other)
            after = self._misfit(seat, size)
            if after <= misfit or self._rng.below(_ONE_SETBACK_IN) == 0:
                misfit = after
            else:
                _swap(self._cards, place, other)
        return misfit == 0

    def _misfit(self, seat: int, size: int) -> int:
        """Zero when the hand fits; otherwise, roughly how many cards are wrong."""
        deck = self._table.deck
        has = Makeup(deck, deck.characters[self._table.characters[seat][0]], self._hand(seat))
        kinds = int(has.weapons > 0) + int(has.battlefields > 0) + int(has.porradas > 0)
        lacking = max(0, SHORTEST_ATTACK - kinds - has.coringas)
        if size == 0:
            return int(lacking == 0)
        spare = max(0, has.weapons - 1) + max(0, has.battlefields - 1)
        too_few = max(0, size - has.size + spare)
        if lacking == 0 and too_few and self._attack_of(seat, size):
            return 0
        return lacking + too_few

    def _attack_of(self, seat: int, size: int) -> list[int]:
        table = self._table
        is_named = seat == table.attack.seat and table.attack.character != NONE
        for number in [table.attack.character] if is_named else table.characters[seat]:
            character = table.deck.characters[number]
            for lineup in strongest_attacks(table.deck, character, [], self._hand(seat)):
                if len(lineup.cards) == size:
                    return lineup.cards
        return []

    def _held_by(self, holder: int) -> list[int]:
        return [card for place, card in enumerate(self._cards) if self._holders[place] == holder]

    def _hand(self, seat: int) -> list[int]:
        return sorted(self._trace.known[seat] + self._held_by(seat))

    def _shuffle(self, cards: list[int], start: int, end: int) -> None:
        for place in range(start, end - 1):
            _swap(cards, place, place + int(self._rng.below(end - place)))


def _swap(cards: list[int], first: int, second: int) -> None:
    cards[first], cards[second] = cards[second], cards[first]


def _lay(table: Table, side: Side, cards: list[int]) -> None:
    side.cards = cards
    table.hands[side.seat] = without(table.hands[side.seat], cards)
