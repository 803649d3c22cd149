"""The form of a deck file, and its limits."""

from __future__ import annotations

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, quoted
from ludoteca.games.common.toml_files import (
    Named,
    Place,
    Section,
    Whole,
    keyword,
    not_one_of,
    read_toml,
    require_format,
    validated,
)
from ludoteca.games.porradaria.art import drawings
from ludoteca.games.porradaria.rules.cards import EFFECTS

FORMAT = 1
BAD_DECK = "bad_deck"

_KEYS = {
    "character": "characters personagem personagens",
    "special": "specials especial especiais",
    "weapons": "armas",
    "weapon": "arma",
    "battlefields": "campos campos_de_batalha",
    "battlefield": "campo campo_de_batalha",
    "format": "formato",
    "name": "nome",
    "name_en": "nome_en",
    "strength": "forca",
    "points": "pontos",
    "effect": "efeito",
    "copies": "copias",
    "colour": "color cor",
    "art": "arte",
}
_SYNONYMS = {other: key for key, others in _KEYS.items() for other in others.split()}
_PORTUGUESE_EFFECTS = (
    "somar tirar anular_combo dobrar_armas dobrar_campos segunda_arma segundo_campo"
)
_EFFECT_NAMES = dict(zip(_PORTUGUESE_EFFECTS.split(), EFFECTS, strict=True))


def action_word(name: str) -> str:
    """A name as actions spell it: `Pão de Queijo` is `pao-de-queijo`."""
    return "-".join(re.findall(r"[^\W_]+", keyword(re.sub("['\u2019]", "", name))))


def _effect(typed: str) -> str:
    effect = _EFFECT_NAMES.get(keyword(typed), keyword(typed))
    if effect not in EFFECTS:
        raise LudotecaError(BAD_DECK, not_one_of(typed, EFFECTS))
    return effect


def _art(typed: str) -> str:
    if keyword(typed) not in drawings():
        raise LudotecaError(BAD_DECK, not_one_of(typed, sorted(drawings())))
    return keyword(typed)


def _colour(typed: str) -> str:
    if not (found := re.fullmatch("#?([0-9a-f]{6}|[0-9a-f]{3})", typed.strip().lower())):
        cause = Text("it must be a colour such as #d9480f, not {value}", value=quoted(typed))
        raise LudotecaError(BAD_DECK, cause)
    return f"#{found[1]}"


_Points = Annotated[Whole, Field(ge=0, le=99)]


class Drawn(Named):
    art: Annotated[str, AfterValidator(_art)] | None = None


class Effect(Section):
    effect: Annotated[str, AfterValidator(_effect)]
    points: Annotated[Whole, Field(ge=-99, le=99)] | None = None


class Gear(Drawn):
    points: _Points


class Combo(Effect):
    weapon: str
    battlefield: str


class CharacterEntry(Drawn):
    strength: _Points
    colour: Annotated[str, AfterValidator(_colour)] | None = None
    weapons: list[Gear] = Field(min_length=2, max_length=2)
    battlefields: list[Gear] = Field(min_length=2, max_length=2)
    combo: Combo


class SpecialEntry(Drawn, Effect):
    copies: Annotated[Whole, Field(ge=1, le=4)] = 1


class DeckFile(Named):
    format: Whole
    character: list[CharacterEntry] = Field(min_length=2, max_length=20)
    special: list[SpecialEntry] = Field(default=[], max_length=20)


def read_deck_file(text: str) -> DeckFile:
    data = read_toml(text, _SYNONYMS)
    require_format(data, FORMAT, BAD_DECK)
    return validated(DeckFile, data, BAD_DECK, lambda place: _cards_around(data, place))


def card_called(section: str, name: object) -> Text:
    return {
        "character": Text("character {name}", name=name),
        "weapons": Text("weapon {name}", name=name),
        "battlefields": Text("battlefield {name}", name=name),
        "special": Text("special {name}", name=name),
    }[section]


def _cards_around(data: Any, place: Place) -> list[Text]:
    """By name or, where the name is what is wrong, by number."""
    cards = []
    for section, part in zip(["", *place], place[:-1], strict=False):
        data = data[part]
        if isinstance(part, int):
            name = data.get("name")
            is_named = isinstance(name, str) and name.strip()
            cards.append(card_called(str(section), quoted(name) if is_named else part + 1))
        elif part == "combo":
            cards.append(Text("its combo"))
    return cards
