"""Estimates for battles: the chance of winning one, and what winning or losing would be worth.

It reads a seat's own cards and what is public, so a playout never peeps.
"""

from __future__ import annotations

import math
from typing import Final, final

from ludoteca.games.porradaria.ai.unseen import Unseen
from ludoteca.games.porradaria.ai.weights import TOKEN, Weights
from ludoteca.games.porradaria.rules.attacks import SHORTEST_ATTACK
from ludoteca.games.porradaria.rules.cards import (
    CORINGA,
    FUGA,
    PORRADA,
    SPECIAL,
    Character,
    without,
)
from ludoteca.games.porradaria.rules.table import Table


@final
class Estimates:
    def __init__(self, table: Table, weights: Weights, counts_cards: bool) -> None:
        """One that does not count cards expects a foe to hold any card of the deck."""
        self._weights: Final = weights
        self._counts_cards: Final = counts_cards
        self._unseen: Final = Unseen(table)
        self._foes = 1
        self._lead = 0.0

    def look(self, table: Table) -> None:
        """Takes the place of the seat to act. The other estimates are then for that seat."""
        if self._counts_cards:
            self._unseen.count_cards(table)
        self._foes = len(table.opponents_of(table.player))
        self._lead = self.lead(table, table.player)

    def lead(self, table: Table, seat: int) -> float:
        """Over its foes, of whom the best placed counts the most."""
        best, total, foes = 0.0, 0.0, table.opponents_of(seat)
        for foe in foes:
            standing = self._standing(table, foe)
            best, total = max(best, standing), total + standing
        return self._standing(table, seat) - (best + total / len(foes)) / 2

    def chance_attacking(self, table: Table, punch: int, size: int, target: int) -> float:
        """Against the target's best cards, or all of them and some drawn."""
        weights, unseen, held = self._weights, self._unseen, len(table.hands[target])
        missing, fighter = max(0, size - held), 0.0
        for number in table.characters[target]:
            strength = table.deck.characters[number].strength / unseen.average
            fighter = max(fighter, strength + weights.combo_in_defence * unseen.combo(number, held))
        cards = unseen.best_of(held, size - missing) + min(missing, table.pile_size())
        head_start = (
            weights.attack_lead
            + weights.attack_lead_per_card * (size - SHORTEST_ATTACK)
            + weights.attack_lead_per_spare_card * min(max(0, held - size), size)
            + weights.attack_lead_per_missing_card * missing
        )
        return _chance(punch / unseen.average - fighter - cards + head_start, weights.attack_blur)

    def chance_defending(self, table: Table, punch: int, missing: int) -> float:
        weights, unseen, size = self._weights, self._unseen, len(table.attack.cards)
        held = size + len(table.hands[table.attack.seat])
        combo = weights.combo_in_attack * unseen.combo(table.attack.character, held)
        points = (punch - table.fighter(table.attack).strength) / unseen.average
        cards = min(missing, table.pile_size()) - unseen.best_of(held, size)
        head_start = (
            weights.defence_lead
            + weights.defence_lead_per_card * (size - SHORTEST_ATTACK)
            + (0.0 if table.pile else weights.defence_lead_when_forced)
        )
        return _chance(points + cards - combo + head_start, weights.defence_blur)

    def battle(
        self,
        table: Table,
        character: Character,
        cards: list[int],
        size: int,
        foe: int,
        chance: float,
    ) -> float:
        """What the seat to act gains, on average, by playing these cards of its hand."""
        seat: int = table.player
        weights, attacks = self._weights, seat == table.turn
        held, theirs = len(table.hands[seat]), len(table.hands[foe])
        their_whole = theirs if attacks else theirs + size
        rest, their_rest = held - len(cards), max(0, their_whole - size)
        kept, spent = 0, 0.0
        for card in cards:
            kept += int(table.deck.cards[card].kind == PORRADA)
            spent += self._use(table, character, card) - 1
        token = TOKEN if table.terms.wins else 0.0
        share = weights.foes_hand / self._foes
        before = self._hand(held) - share * self._hand(their_whole) + weights.quality * spent
        won = token + self._hand(rest + kept) - share * self._hand(their_rest) - before
        lost = self._hand(rest) - token / self._foes - share * self._hand(their_rest + 1) - before
        if is_match_point(table, seat) or (their_rest == 0 and self._foes == 1):
            won = max(weights.victory - self._lead, TOKEN)
        elif their_rest == 0:
            won += weights.knockout / self._foes
        if is_match_point(table, foe) or rest == 0:
            lost = min(-weights.defeat - self._lead, -TOKEN)
        gain = chance * won + (1 - chance) * lost
        if attacks and gain > 0:
            gain *= 1 - weights.foes_fuga * self._unseen.chance_of(table.deck.fuga, theirs)
        return gain

    def waiting(self, table: Table) -> float:
        weights = self._weights
        return (
            weights.waiting
            + weights.waiting_per_card * len(table.hands[table.player])
            + weights.waiting_when_ahead * max(-3.0, min(3.0, self._lead / TOKEN))
            + (weights.waiting_in_a_crowd if self._foes > 1 else 0.0)
            + (weights.waiting_for_the_last_card if table.pile_size() == 1 else 0.0)
        )

    def fleeing(self, table: Table, card: int) -> float:
        weights, held = self._weights, len(table.hands[table.player])
        price = weights.fuga_in_reserve if card == table.deck.fuga else weights.coringa_in_reserve
        price += weights.flight_per_card * (len(table.attack.cards) - SHORTEST_ATTACK)
        return self._hand(held - 1) - self._hand(held) - price

    def least_useful(
        self, table: Table, character: Character, cards: list[int], many: int
    ) -> list[int]:
        junk: list[int] = []
        for _ in range(many):
            rest = without(cards, junk)
            uses = [self._use(table, character, card) for card in rest]
            junk.append(rest[uses.index(min(uses))])
        return junk

    def _use(self, table: Table, character: Character, number: int) -> float:
        """How good a card is to keep, in average cards."""
        weights, card = self._weights, table.deck.cards[number]
        points = card.points / self._unseen.average
        if card.kind == CORINGA:
            return weights.coringa
        if card.kind == FUGA:
            return weights.fuga
        if card.kind == SPECIAL:
            return max(points, weights.special)
        if card.kind == PORRADA:
            return points + weights.porrada
        is_half_of_combo = number in (character.weapon, character.battlefield)
        return points + (weights.half_of_combo if is_half_of_combo else 0.0)

    def _standing(self, table: Table, seat: int) -> float:
        tokens = TOKEN * table.wins_of(seat) if table.terms.wins else 0.0
        laid = len(table.attack.cards) if table.attack.seat == seat else 0
        return tokens + self._hand(len(table.hands[seat]) + laid)

    def _hand(self, cards: int) -> float:
        """Each further card adds less."""
        return self._weights.endless_hand * cards / (cards + self._weights.cards_for_half_of_that)


def is_match_point(table: Table, seat: int) -> bool:
    return table.wins_of(seat) + 1 == table.terms.wins


def _chance(lead: float, blur: float) -> float:
    return 0.5 + 0.5 * lead / math.sqrt(lead * lead + blur * blur)
