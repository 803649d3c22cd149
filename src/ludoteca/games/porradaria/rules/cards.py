"""A deck as the rules see it. A card is its number in the deck, and equal cards share one."""

from __future__ import annotations

from typing import Final, final

NONE: Final = -1
"""No card, character or seat."""

WEAPON: Final = 0
BATTLEFIELD: Final = 1
PORRADA: Final = 2
CORINGA: Final = 3
SPECIAL: Final = 4
FUGA: Final = 5
KINDS: Final = ("weapon", "battlefield", "porrada", "coringa", "special", "fuga")

ADD: Final = 0
TAKE: Final = 1
CANCEL_COMBO: Final = 2
DOUBLE_WEAPONS: Final = 3
DOUBLE_BATTLEFIELDS: Final = 4
SECOND_WEAPON: Final = 5
SECOND_BATTLEFIELD: Final = 6
EFFECTS: Final = (
    "add",
    "take",
    "cancel_combo",
    "double_weapons",
    "double_battlefields",
    "second_weapon",
    "second_battlefield",
)

CHARACTERS_IN_A_BOX: Final = 5


@final
class Card:
    def __init__(self, name: str, kind: int, points: int = 0, effect: int = NONE) -> None:
        self.name: Final = name
        self.kind: Final = kind
        self.points: Final = points
        self.effect: Final = effect


@final
class Character:
    def __init__(
        self,
        name: str,
        strength: int,
        cards: list[int],
        combo: tuple[int, int],
        effect: int,
        points: int,
    ) -> None:
        """`cards` are its weapons and battlefields. The effect and its points are the combo's."""
        self.name: Final = name
        self.strength: Final = strength
        self.cards: Final = cards
        self.weapon: Final = combo[0]
        self.battlefield: Final = combo[1]
        self.effect: Final = effect
        self.points: Final = points


@final
class Deck:
    def __init__(self, cards: list[Card], characters: list[Character], specials: list[int]) -> None:
        self.cards: Final = cards
        self.characters: Final = characters
        self.numbers: Final = {card.name: number for number, card in enumerate(cards)}
        self.porradas: Final = [self.numbers[f"porrada-{points}"] for points in (1, 2, 3)]
        self.coringa: Final = self.numbers["coringa"]
        self.fuga: Final = self.numbers["fuga"]
        self.common: Final = [self.fuga, self.fuga, self.coringa, self.coringa, *specials]

    def in_play(self, characters: list[int]) -> list[int]:
        """The cards that are shuffled when these characters have been chosen."""
        cards = self.common * (2 if len(characters) > CHARACTERS_IN_A_BOX else 1)
        for character in characters:
            cards += [*self.characters[character].cards, self.porradas[0], *self.porradas]
        return sorted(cards)

    def faces(self, character: Character) -> list[int]:
        """What a coringa may stand for in this character's battle."""
        return [character.weapon, character.battlefield, *self.porradas]

    def names(self, cards: list[int]) -> list[str]:
        return [self.cards[card].name for card in cards]


def without(cards: list[int], taken: list[int]) -> list[int]:
    rest = cards.copy()
    for card in taken:
        take(rest, card)
    return rest


def take(cards: list[int], card: int) -> None:
    """As `remove`, which compares the cards as objects, and so is several times slower."""
    place = 0
    while cards[place] != card:
        place += 1
    cards.pop(place)


def insert(cards: list[int], card: int) -> None:
    """Into a sorted list, where it belongs."""
    place = len(cards)
    cards.append(card)
    while place and cards[place - 1] > card:
        cards[place] = cards[place - 1]
        place -= 1
    cards[place] = card


def distinct(cards: list[int]) -> list[int]:
    """Each card of a sorted list, once."""
    found: list[int] = []
    previous = NONE
    for card in cards:
        if card != previous:
            found.append(card)
        previous = card
    return found
