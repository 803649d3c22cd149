"""A deck file made ready for play: the cards for the rules, and their names and art for people."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ludoteca.core.documents import SHIPPED
from ludoteca.core.text import Text, quoted
from ludoteca.games.common.toml_files import Named, OwnName, fault, not_one_of
from ludoteca.games.porradaria.deck_file import (
    BAD_DECK,
    CharacterEntry,
    DeckFile,
    Drawn,
    Effect,
    Gear,
    action_word,
    card_called,
    read_deck_file,
)
from ludoteca.games.porradaria.rules import cards
from ludoteca.games.porradaria.rules.cards import Card, Character, Deck

SHIPPED_FILE = Path(__file__).with_name("deck.toml")

_COLOURS = ("#b5347a", "#1f7a9c", "#b86a12", "#55637a", "#c62f2f", "#5b3fb0", "#2c7d3a")


@dataclass(frozen=True)
class Face:
    """How a card or a character is shown."""

    title: Text
    art: str
    colour: str | None = None
    """A character's own. Cards are coloured by their kind."""


_IN_EVERY_DECK = (
    *(
        (Card(f"porrada-{n}", cards.PORRADA, n), Face(Text("Porrada {n}", n=n), f"porrada_{n}"))
        for n in (1, 2, 3)
    ),
    (Card("coringa", cards.CORINGA), Face(Text("Coringa"), "coringa")),
    (Card("fuga", cards.FUGA), Face(Text("Fuga"), "fuga")),
)


class Box:
    def __init__(self, file: DeckFile) -> None:
        self.title: Text = OwnName(file)
        self.faces: dict[str, Face] = {}
        self.portraits: dict[str, Face] = {}
        self.cards: dict[str, Card] = {}
        self.characters: dict[str, Character] = {}
        # A sorted hand then reads as an attack does: weapons, battlefields, porradas, the rest.
        for kind, section in ((cards.WEAPON, "weapons"), (cards.BATTLEFIELD, "battlefields")):
            for entry in file.character:
                for gear in getattr(entry, section):
                    within = [_called("character", entry), _called(section, gear)]
                    card = Card(action_word(gear.name), kind, gear.points)
                    self._add(card, _face(gear, cards.KINDS[kind]), within)
        for card, face in _IN_EVERY_DECK:
            self.cards[card.name], self.faces[card.name] = card, face
        specials: list[int] = []
        for special in file.special:
            within = [_called("special", special)]
            specials += [len(self.cards)] * special.copies
            effect, points = _effect(special, within)
            card = Card(action_word(special.name), cards.SPECIAL, points, effect)
            self._add(card, _face(special, "special"), within)
        for place, entry in enumerate(file.character):
            self._add_character(entry, entry.colour or _COLOURS[place % len(_COLOURS)])
        self.deck = Deck(list(self.cards.values()), list(self.characters.values()), specials)

    def _add(self, card: Card, face: Face, within: list[Text]) -> None:
        if any(card.name == common.name for common, _ in _IN_EVERY_DECK):
            raise fault(
                BAD_DECK, within, "name", Text("every deck has a card of that name already")
            )
        if card.name in self.cards:
            raise fault(BAD_DECK, within, "name", Text("another card has that name"))
        self.cards[card.name], self.faces[card.name] = card, face

    def _add_character(self, entry: CharacterEntry, colour: str) -> None:
        name, within = action_word(entry.name), [_called("character", entry)]
        if name in self.characters:
            raise fault(BAD_DECK, within, "name", Text("another card has that name"))
        within.append(Text("its combo"))
        number_of = list(self.cards).index
        own = [number_of(action_word(gear.name)) for gear in (*entry.weapons, *entry.battlefields)]
        weapon = _half(entry.combo.weapon, entry.weapons, within, "weapon")
        battlefield = _half(entry.combo.battlefield, entry.battlefields, within, "battlefield")
        combo = (number_of(weapon), number_of(battlefield))
        effect, points = _effect(entry.combo, within)
        self.characters[name] = Character(name, entry.strength, own, combo, effect, points)
        self.portraits[name] = _face(entry, "character", colour)


@lru_cache(maxsize=32)
def box_of(value: str) -> Box:
    """The box that a value of the option `deck` stands for."""
    text = SHIPPED_FILE.read_text(encoding="utf-8") if value == SHIPPED else value
    return Box(read_deck_file(text))


def _called(section: str, entry: Named) -> Text:
    return card_called(section, quoted(entry.name))


def _face(entry: Drawn, plain_art: str, colour: str | None = None) -> Face:
    return Face(OwnName(entry), entry.art or plain_art, colour)


def _half(typed: str, choices: list[Gear], within: list[Text], field: str) -> str:
    """The character's own card that its combo names, in either language."""
    for language in ("name", "name_en"):
        for gear in choices:
            if (name := getattr(gear, language)) and action_word(name) == action_word(typed):
                return action_word(gear.name)
    raise fault(BAD_DECK, within, field, not_one_of(typed, (quoted(gear.name) for gear in choices)))


def _effect(entry: Effect, within: list[Text]) -> tuple[int, int]:
    effect, points = cards.EFFECTS.index(entry.effect), entry.points or 0
    if effect not in (cards.ADD, cards.TAKE):
        if points:
            cause = Text("only the effects add and take have points")
            raise fault(BAD_DECK, within, "points", cause)
    elif entry.points is None:
        raise fault(BAD_DECK, within, "points", Text("it is missing"))
    elif effect == cards.ADD and points < 0:
        cause = Text("it cannot be below zero; to take points away, use the effect take")
        raise fault(BAD_DECK, within, "points", cause)
    return effect, abs(points)
