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
)

SHORTEST_ATTACK: Final = 3
LONGEST_ATTACK: Final = 6
IMPOSSIBLE: Final = 99


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Makeup:
    """What a set of cards has of all that an attack asks for."""

    def __init__(self, deck: Deck, character: Character, cards: list[int]) -> None:
        self.size = len(cards)
        self.weapons = 0
        self.battlefields = 0
        self.porradas = 0
        self.coringas = 0
        self.has_combo_weapon = False
        self.has_combo_battlefield = False
        self.allows_weapon = False
        self.allows_battlefield = False
        for number in cards:
            card = deck.cards[number]
            if card.kind == WEAPON:
                self.weapons += 1
                self.has_combo_weapon = self.has_combo_weapon or number == character.weapon
            elif card.kind == BATTLEFIELD:
                self.battlefields += 1
                if number == character.battlefield:
                    self.has_combo_battlefield = True
            elif card.kind == PORRADA:
                self.porradas += 1
            elif card.kind == CORINGA:
                self.coringas += 1
            elif card.effect == SECOND_WEAPON:
                self.allows_weapon = True
            elif card.effect == SECOND_BATTLEFIELD:
                self.allows_battlefield = True


def cards_short(deck: Deck, character: Character, laid: list[int], hand: list[int]) -> int:
    """The fewest cards of the hand that make `laid` an attack, or `IMPOSSIBLE`."""
    has, holds = Makeup(deck, character, laid), Makeup(deck, character, hand)
    short = _short(has, holds, character, False)
    if short and (character.effect == SECOND_WEAPON or character.effect == SECOND_BATTLEFIELD):
        short = min(short, _short(has, holds, character, True))
    return short if has.size + short <= LONGEST_ATTACK else IMPOSSIBLE


def is_attack(deck: Deck, character: Character, cards: list[int]) -> bool:
    return cards_short(deck, character, cards, []) == 0


def can_lay(deck: Deck, character: Character, laid: list[int], hand: list[int], card: int) -> bool:
    """Whether the attack can still be completed after this card of the hand."""
    rest = hand.copy()
    rest.remove(card)
    return cards_short(deck, character, [*laid, card], rest) != IMPOSSIBLE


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
