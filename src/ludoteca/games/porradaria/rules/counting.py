"""One side of a battle, and the count of its points."""

from __future__ import annotations

from typing import Any, Final, final

from mypy_extensions import mypyc_attr

from ludoteca.games.porradaria.rules.cards import (
    ADD,
    BATTLEFIELD,
    CANCEL_COMBO,
    DOUBLE_BATTLEFIELDS,
    DOUBLE_WEAPONS,
    NONE,
    PORRADA,
    SECOND_BATTLEFIELD,
    SECOND_WEAPON,
    SPECIAL,
    TAKE,
    WEAPON,
    Character,
    Deck,
)


@final
class Side:
    def __init__(self, seat: int, character: int = NONE) -> None:
        self.seat: Final = seat
        self.character = character
        self.cards: list[int] = []
        self.faces: list[int] = []
        """What its coringas have been named, in the order in which they were laid."""
        self.is_shown = False

    def copy(self) -> Side:
        twin = Side(self.seat, self.character)
        twin.cards = self.cards.copy()
        twin.faces = self.faces.copy()
        twin.is_shown = self.is_shown
        return twin

    def as_named(self, deck: Deck) -> list[int]:
        """Its cards, with each coringa that has a name replaced by what it stands for."""
        cards = self.cards.copy()
        for face in self.faces:
            cards[cards.index(deck.coringa)] = face
        return cards


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Force:
    """What a character and its cards bring to a battle, before the opponent is heard."""

    def __init__(self, deck: Deck, character: Character, cards: list[int], attacks: bool) -> None:
        self.character: Final = character
        self.weapons = 0
        self.battlefields = 0
        self.bonus = 0
        """Porradas, and the specials that add."""
        self.taking = 0
        self.specials = 0
        """A bit for each effect."""
        has_weapon = has_battlefield = False
        for number in cards:
            card = deck.cards[number]
            if card.kind == WEAPON:
                self.weapons += card.points
                has_weapon = has_weapon or number == character.weapon
            elif card.kind == BATTLEFIELD:
                self.battlefields += card.points
                has_battlefield = has_battlefield or number == character.battlefield
            elif card.kind == PORRADA or card.effect == ADD:
                self.bonus += card.points
            elif card.kind == SPECIAL:
                self.specials |= 1 << card.effect
                self.taking += card.points
        self.has_combo: Final = has_weapon and has_battlefield
        self.extra_weapon = 0
        self.extra_battlefield = 0
        """The points of a second card that only the combo allows."""
        if attacks and self.has_combo and not self.has_special(character.effect):
            if character.effect == SECOND_WEAPON:
                self.extra_weapon = self.weapons - deck.cards[character.weapon].points
            elif character.effect == SECOND_BATTLEFIELD:
                own = deck.cards[character.battlefield].points
                self.extra_battlefield = self.battlefields - own

    def has_special(self, effect: int) -> bool:
        return self.specials >> effect & 1 == 1

    def has(self, effect: int, combo_holds: bool) -> bool:
        return self.has_special(effect) or (combo_holds and self.character.effect == effect)

    def combo_holds(self, other: Force) -> bool:
        """Specials cancel first, so a combo that one of them has cancelled cancels nothing."""
        other_holds = other.has_combo and not self.has_special(CANCEL_COMBO)
        return self.has_combo and not other.has(CANCEL_COMBO, other_holds)

    def weapon_points(self, combo_holds: bool) -> int:
        return self.weapons if combo_holds else self.weapons - self.extra_weapon

    def battlefield_points(self, combo_holds: bool) -> int:
        return self.battlefields if combo_holds else self.battlefields - self.extra_battlefield

    def combo_points(self, effect: int, combo_holds: bool) -> int:
        return self.character.points if combo_holds and self.character.effect == effect else 0

    def points(self, combo_holds: bool) -> int:
        weapons = self.weapon_points(combo_holds)
        battlefields = self.battlefield_points(combo_holds)
        if self.has(DOUBLE_WEAPONS, combo_holds):
            weapons *= 2
        if self.has(DOUBLE_BATTLEFIELDS, combo_holds):
            battlefields *= 2
        added = self.bonus + self.combo_points(ADD, combo_holds)
        return weapons + battlefields + self.character.strength + added

    def takes(self, combo_holds: bool) -> int:
        return self.taking + self.combo_points(TAKE, combo_holds)

    def total(self, other: Force) -> int:
        return self.points(self.combo_holds(other)) - other.takes(other.combo_holds(self))


def force_of(deck: Deck, side: Side, attacks: bool) -> Force:
    return Force(deck, deck.characters[side.character], side.as_named(deck), attacks)


def count_lines(deck: Deck, side: Side, own: Force, other: Force) -> list[dict[str, Any]]:
    """A side's total as a sum that people can follow."""
    holds = own.combo_holds(other)
    lines: list[dict[str, Any]] = [{"line": "strength", "points": own.character.strength}]
    for laid, face in zip(side.cards, side.as_named(deck), strict=True):
        card = deck.cards[face]
        points = 0 if card.effect == TAKE else card.points
        lines.append(
            {"line": "card" if laid == face else "coringa", "card": card.name, "points": points}
        )
    if holds:
        lines.append({"line": "combo", "points": own.combo_points(ADD, holds)})
    elif own.has_combo:
        lines.append({"line": "cancelled", "points": -own.extra_weapon - own.extra_battlefield})
    if own.has(DOUBLE_WEAPONS, holds):
        lines.append({"line": "double_weapons", "points": own.weapon_points(holds)})
    if own.has(DOUBLE_BATTLEFIELDS, holds):
        lines.append({"line": "double_battlefields", "points": own.battlefield_points(holds)})
    taken = other.takes(other.combo_holds(own))
    if taken:
        lines.append({"line": "taken", "points": -taken})
    return lines
