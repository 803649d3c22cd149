"""Estimates for battles: the chance of winning one, and what winning or losing would be worth.

It reads a seat's own cards and what is public, so a playout never peeps. The weights are fixed
constants. Points are measured against an average card, so that they suit any deck.
"""

from __future__ import annotations

from typing import Final, final

from ludoteca.games.porradaria.rules.cards import (
    CORINGA,
    FUGA,
    PORRADA,
    SPECIAL,
    Character,
    without,
)
from ludoteca.games.porradaria.rules.table import Table

_TENTHS: Final = 10

# What things are worth.
WAITING: Final = -30
_TOKEN: Final = 190
_LAST_TOKEN: Final = 330
_KNOCKOUT: Final = 300
_ENDLESS_HAND: Final = 950
_CARDS_FOR_HALF_OF_THAT: Final = 10
_QUALITY: Final = 30
"""Of a card that is twice as good as the average one."""
_FUGA_IN_RESERVE: Final = 120
_CORINGA_IN_RESERVE: Final = 400

# Leads, in tenths of an average card.
_LEAD_OF_THE_ATTACK: Final = 4
"""It chooses its moment, and the defence does not."""
_LEAD_FOR_THREE_TO_ONE: Final = 20


@final
class Estimates:
    def __init__(self, table: Table) -> None:
        deck = table.deck
        cards = [deck.cards[number] for number in deck.in_play(table.chosen())]
        plain = [card.points for card in cards if card.kind <= PORRADA]
        self._average: Final = max(1, _TENTHS * sum(plain) // len(plain))
        """An average card's points, in tenths."""
        self._ranked: Final = sorted(
            [
                _TENTHS * card.points
                if card.points or card.kind not in (SPECIAL, CORINGA)
                else self._average * 3 // 2
                for card in cards
            ],
            reverse=True,
        )

    def chance_attacking(self, table: Table, punch: int, size: int, target: int) -> int:
        """In a hundred, against the target's best cards, or all of them and some drawn."""
        held = len(table.hands[target])
        strength = max([table.deck.characters[one].strength for one in table.characters[target]])
        drawn = min(max(0, size - held), table.pile_size()) * self._average
        defence = _TENTHS * strength + self._best_of(held, min(size, held)) + drawn
        return self._chance(_TENTHS * punch - defence, _LEAD_OF_THE_ATTACK)

    def chance_defending(self, table: Table, punch: int, lacking: int) -> int:
        size = len(table.attack.cards)
        cards = self._best_of(size + len(table.hands[table.attack.seat]), size)
        attack = _TENTHS * table.fighter(table.attack).strength + cards
        drawn = min(lacking, table.pile_size()) * self._average
        return self._chance(
            _TENTHS * punch + drawn - attack, -_LEAD_OF_THE_ATTACK if table.pile else 0
        )

    def battle(
        self, table: Table, character: Character, cards: list[int], size: int, foe: int, chance: int
    ) -> int:
        """What the seat to act gains, on average, by playing these cards of its hand."""
        seat: int = table.player
        held, theirs = len(table.hands[seat]), len(table.hands[foe])
        their_rest = max(0, theirs - size) if seat == table.turn else theirs
        their_whole = theirs if seat == table.turn else theirs + size
        rest = held - len(cards)
        kept = spent = 0
        for card in cards:
            kept += int(table.deck.cards[card].kind == PORRADA)
            spent += self.use(table, character, card) - self._average
        foes = len(table.opponents_of(seat))
        before = _hand(held) - _hand(their_whole) // foes
        won = _token(table, seat) + _hand(rest + kept) - _loser(their_rest) // foes
        lost = _loser(rest) - (_token(table, foe) + _hand(their_rest + 1)) // foes
        outcome = (chance * won + (100 - chance) * lost) // 100
        return outcome - before - _QUALITY * spent // self._average

    def fleeing(self, table: Table, card: int) -> int:
        held = len(table.hands[table.player])
        price = _FUGA_IN_RESERVE if card == table.deck.fuga else _CORINGA_IN_RESERVE
        return _hand(held - 1) - _hand(held) - price

    def _chance(self, lead: int, head_start: int) -> int:
        edge = lead * _TENTHS // self._average + head_start
        return 50 + 50 * edge // (abs(edge) + _LEAD_FOR_THREE_TO_ONE)

    def _best_of(self, held: int, size: int) -> int:
        """On average, the cards of a hand cut the ranked deck into equal parts."""
        total = 0
        for rank in range(1, size + 1):
            total += self._ranked[rank * len(self._ranked) // (held + 1)]
        return total

    def least_useful(
        self, table: Table, character: Character, cards: list[int], many: int
    ) -> list[int]:
        junk: list[int] = []
        for _ in range(many):
            rest = without(cards, junk)
            uses = [self.use(table, character, card) for card in rest]
            junk.append(rest[uses.index(min(uses))])
        return junk

    def use(self, table: Table, character: Character, number: int) -> int:
        """How good a card is to keep, in tenths of a point."""
        card = table.deck.cards[number]
        if card.kind == CORINGA:
            return 3 * self._average
        if card.kind in (FUGA, SPECIAL):
            return max(_TENTHS * card.points, self._average * 3 // 2)
        is_half_of_combo = number in (character.weapon, character.battlefield)
        return _TENTHS * card.points + (self._average if is_half_of_combo else 0)


def is_match_point(table: Table, seat: int) -> bool:
    return table.wins_of(seat) + 1 == table.terms.wins


def standing(table: Table, seat: int) -> int:
    tokens = _TOKEN * table.wins_of(seat) if table.terms.wins else 0
    return tokens + _hand(len(table.hands[seat]))


def _hand(cards: int) -> int:
    """Each further card adds less."""
    return _ENDLESS_HAND * cards // (cards + _CARDS_FOR_HALF_OF_THAT)


def _loser(cards: int) -> int:
    return _hand(cards) if cards else -_KNOCKOUT


def _token(table: Table, seat: int) -> int:
    if is_match_point(table, seat):
        return _LAST_TOKEN
    return _TOKEN if table.terms.wins else 0
