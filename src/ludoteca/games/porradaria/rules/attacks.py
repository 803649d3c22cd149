"""What makes a set of cards an attack, and how far a set is from being one."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import mypyc_attr

from ludoteca.games.porradaria.rules.cards import (
    BATTLEFIELD,
    CORINGA,
    PORRADA,
    SECOND_BATTLEFIELD,
    SECOND_WEAPON,
    WEAPON,
    Character,
    Deck,
    distinct,
)

SHORTEST_ATTACK: Final = 3
LONGEST_ATTACK: Final = 6
IMPOSSIBLE: Final = 99


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Makeup:
    """What a set of cards has of all that an attack asks for."""

    def __init__(self, deck: Deck, character: Character, cards: list[int]) -> None:
        self._deck: Final = deck
        self._character: Final = character
        self.size = 0
        self.weapons = 0
        self.battlefields = 0
        self.porradas = 0
        self.coringas = 0
        self.combo_weapons = 0
        self.combo_battlefields = 0
        self.weapon_permits = 0
        self.battlefield_permits = 0
        for number in cards:
            self.add(number, 1)

    def add(self, number: int, many: int) -> None:
        """With `many` as -1, it takes the card away."""
        card = self._deck.cards[number]
        self.size += many
        if card.kind == WEAPON:
            self.weapons += many
            if number == self._character.weapon:
                self.combo_weapons += many
        elif card.kind == BATTLEFIELD:
            self.battlefields += many
            if number == self._character.battlefield:
                self.combo_battlefields += many
        elif card.kind == PORRADA:
            self.porradas += many
        elif card.kind == CORINGA:
            self.coringas += many
        elif card.effect == SECOND_WEAPON:
            self.weapon_permits += many
        elif card.effect == SECOND_BATTLEFIELD:
            self.battlefield_permits += many

    @property
    def has_combo_weapon(self) -> bool:
        return self.combo_weapons > 0

    @property
    def has_combo_battlefield(self) -> bool:
        return self.combo_battlefields > 0

    @property
    def allows_weapon(self) -> bool:
        return self.weapon_permits > 0

    @property
    def allows_battlefield(self) -> bool:
        return self.battlefield_permits > 0


def cards_short(deck: Deck, character: Character, laid: list[int], hand: list[int]) -> int:
    """The fewest cards of the hand that make `laid` an attack, or `IMPOSSIBLE`."""
    return _fewest(Makeup(deck, character, laid), Makeup(deck, character, hand), character)


def is_attack(deck: Deck, character: Character, cards: list[int]) -> bool:
    return cards_short(deck, character, cards, []) == 0


def layable(deck: Deck, character: Character, laid: list[int], hand: list[int]) -> list[int]:
    """The cards of the hand after which the attack can still be completed, each once."""
    has, holds = Makeup(deck, character, laid), Makeup(deck, character, hand)
    found: list[int] = []
    for card in distinct(hand):
        has.add(card, 1)
        holds.add(card, -1)
        if _fewest(has, holds, character) != IMPOSSIBLE:
            found.append(card)
        has.add(card, -1)
        holds.add(card, 1)
    return found


def _fewest(has: Makeup, holds: Makeup, character: Character) -> int:
    short = _short(has, holds, character, False)
    if short and (character.effect == SECOND_WEAPON or character.effect == SECOND_BATTLEFIELD):
        short = min(short, _short(has, holds, character, True))
    return short if has.size + short <= LONGEST_ATTACK else IMPOSSIBLE


def _short(has: Makeup, holds: Makeup, character: Character, by_combo: bool) -> int:
    """`by_combo` counts the way that forms the combo, to use the second card that it allows."""
    needs_weapon = not has.has_combo_weapon if by_combo else has.weapons == 0
    needs_battlefield = not has.has_combo_battlefield if by_combo else has.battlefields == 0
    needs_porrada = has.porradas == 0
    holds_weapon = holds.has_combo_weapon if by_combo else holds.weapons > 0
    holds_battlefield = holds.has_combo_battlefield if by_combo else holds.battlefields > 0
    for_coringas = (
        int(needs_weapon and not holds_weapon)
        + int(needs_battlefield and not holds_battlefield)
        + int(needs_porrada and holds.porradas == 0)
    )
    if for_coringas > has.coringas + holds.coringas:
        return IMPOSSIBLE
    needs = int(needs_weapon) + int(needs_battlefield) + int(needs_porrada)
    weapon_allowed = has.allows_weapon or (by_combo and character.effect == SECOND_WEAPON)
    battlefield_allowed = has.allows_battlefield or (
        by_combo and character.effect == SECOND_BATTLEFIELD
    )
    return (
        max(0, needs - has.coringas)
        + _permits(has.weapons + int(needs_weapon), weapon_allowed, holds.allows_weapon)
        + _permits(
            has.battlefields + int(needs_battlefield), battlefield_allowed, holds.allows_battlefield
        )
    )


def _permits(many: int, is_allowed: bool, holds_special: bool) -> int:
    """How many specials must still be laid, for so many weapons or battlefields."""
    if many == 1 or (many == 2 and is_allowed):
        return 0
    return 1 if many == 2 and holds_special else IMPOSSIBLE
