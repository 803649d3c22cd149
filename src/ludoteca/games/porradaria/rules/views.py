"""What a seat sees, built from the fields that it may see."""

from __future__ import annotations

from typing import Any

from ludoteca.games.porradaria.rules.cards import NONE, Deck
from ludoteca.games.porradaria.rules.counting import Force, Side, count_lines, force_of
from ludoteca.games.porradaria.rules.table import CHOOSING, PHASES, Table


def view_of(table: Table, viewer: int | None) -> dict[str, Any]:
    deck = table.deck
    has_drawn = viewer == table.turn and table.drawn != NONE
    has_fought = table.last_attack.seat != NONE
    return {
        "phase": PHASES[table.phase],
        "round": table.round,
        "turn": table.turn,
        "seats": [_seat(table, seat) for seat in range(table.terms.seats)],
        "pile": [len(batch) for batch in table.pile],
        "aside": deck.names(table.aside),
        "idle_turns": table.idle_turns,
        "hand": None if viewer is None else deck.names(table.hands[viewer]),
        "drawn": deck.cards[table.drawn].name if has_drawn else None,
        "attack": _side(deck, table.attack, viewer),
        "defence": _side(deck, table.defence, viewer),
        "last_battle": (
            battle_count(deck, table.last_attack, table.last_defence) if has_fought else None
        ),
    }


def _seat(table: Table, seat: int) -> dict[str, Any]:
    return {
        "characters": [table.deck.characters[number].name for number in table.characters[seat]],
        "cards": len(table.hands[seat]),
        "tokens": table.tokens[seat],
        "attacked": table.attacked[seat],
        "out": table.phase != CHOOSING and not table.is_in(seat),
    }


def _side(deck: Deck, side: Side, viewer: int | None) -> dict[str, Any] | None:
    if side.seat == NONE:
        return None
    return {
        "seat": side.seat,
        "character": None if side.character == NONE else deck.characters[side.character].name,
        "count": len(side.cards),
        "shown": side.is_shown,
        "cards": deck.names(side.cards) if side.is_shown or viewer == side.seat else None,
        "coringas": deck.names(side.faces),
    }


def battle_count(deck: Deck, attack: Side, defence: Side) -> dict[str, Any]:
    attacking, defending = force_of(deck, attack, True), force_of(deck, defence, False)
    lead = attacking.total(defending) - defending.total(attacking)
    return {
        "defence": _sum(deck, defence, defending, attacking),
        "attack": _sum(deck, attack, attacking, defending),
        "winner": None if lead == 0 else attack.seat if lead > 0 else defence.seat,
    }


def _sum(deck: Deck, side: Side, own: Force, other: Force) -> dict[str, Any]:
    return {
        "seat": side.seat,
        "character": own.character.name,
        "cards": deck.names(side.cards),
        "lines": count_lines(deck, side, own, other),
        "total": own.total(other),
    }
