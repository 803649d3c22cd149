"""The cards that a foe may hold, as far as the seat to act can tell from what is public."""

from __future__ import annotations

from typing import Final, final

from ludoteca.games.porradaria.rules.cards import CORINGA, PORRADA, SPECIAL, Character
from ludoteca.games.porradaria.rules.lineups import punch
from ludoteca.games.porradaria.rules.table import Table

_WILD_CARD: Final = 1.5
"""In average cards: what a coringa, or a special with no points, adds to a battle."""


@final
class Unseen:
    """Points are given in average cards, so that the weights suit any deck."""

    def __init__(self, table: Table) -> None:
        deck = table.deck
        numbers = deck.in_play(table.chosen())
        plain = [deck.cards[n].points for n in numbers if deck.cards[n].kind <= PORRADA]
        self.average: Final = max(0.1, sum(plain) / len(plain))
        """An average card's points."""
        self._deck: Final = deck
        self._worths: Final = [
            card.points / self.average
            if card.points or card.kind not in (SPECIAL, CORINGA)
            else _WILD_CARD
            for card in deck.cards
        ]
        self._best_first: Final = sorted(set(numbers), key=self._rank)
        self._in_play: Final = [numbers.count(number) for number in range(len(deck.cards))]
        self._combos: Final = [self._combo_bonus(character) for character in deck.characters]
        self._copies = self._in_play
        self._ranked: list[float] = []
        self._rank_cards()

    def _rank(self, number: int) -> tuple[float, int]:
        return -self._worths[number], number

    def _combo_bonus(self, character: Character) -> float:
        halves = [character.weapon, character.battlefield]
        apart = character.strength + sum([self._deck.cards[half].points for half in halves])
        return (punch(self._deck, character, halves, False) - apart) / self.average

    def count_cards(self, table: Table) -> None:
        """Rules out the seat's own cards, and those that all have seen leave the battles."""
        seat: int = table.player
        self._copies = self._in_play.copy()
        self._rule_out(table.hands[seat])
        self._rule_out(table.aside)
        if table.side_of(seat).seat == seat:
            self._rule_out(table.side_of(seat).cards)
        # The oldest batch is being drawn from, so what is left of it is a secret.
        for place in range(1, len(table.pile)):
            self._rule_out(table.pile[place])
        self._rank_cards()

    def _rule_out(self, cards: list[int]) -> None:
        for card in cards:
            self._copies[card] -= 1

    def _rank_cards(self) -> None:
        self._ranked = []
        for number in self._best_first:
            for _ in range(self._copies[number]):
                self._ranked.append(self._worths[number])

    def best_of(self, held: int, size: int) -> float:
        """On average, the cards of a hand cut the ranked ones into equal parts."""
        total = 0.0
        for rank in range(1, size + 1):
            total += self._ranked[rank * len(self._ranked) // (held + 1)]
        return total

    def chance_of(self, card: int, held: int) -> float:
        """That a hand of `held` cards has it."""
        missed = 1.0
        for copy in range(self._copies[card]):
            missed *= max(0.0, 1 - held / (len(self._ranked) - copy))
        return 1 - missed

    def combo(self, number: int, held: int) -> float:
        """What this character's combo adds to such a hand, on average."""
        character = self._deck.characters[number]
        weapon = self.chance_of(character.weapon, held)
        battlefield = self.chance_of(character.battlefield, held)
        one_half = weapon * (1 - battlefield) + battlefield * (1 - weapon)
        chance = weapon * battlefield + one_half * self.chance_of(self._deck.coringa, held)
        return chance * self._combos[number]
