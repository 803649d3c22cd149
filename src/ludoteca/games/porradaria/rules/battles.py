"""A battle, from the challenge to the spoils."""

from __future__ import annotations

from typing import Any

from ludoteca.core.state import CHANCE
from ludoteca.games.porradaria.rules.attacks import is_attack
from ludoteca.games.porradaria.rules.cards import FUGA, PORRADA, SPECIAL, take
from ludoteca.games.porradaria.rules.counting import Side, force_of
from ludoteca.games.porradaria.rules.table import (
    ANSWERING,
    ATTACKING,
    DEFENDING,
    DISCARDING,
    NAMING,
    PICKING,
    TURNING_UP,
    Table,
)
from ludoteca.games.porradaria.rules.turns import end_match, end_turn
from ludoteca.games.porradaria.rules.views import battle_count


def challenge(table: Table, target: int) -> None:
    table.attack = Side(table.turn)
    table.defence = Side(target)
    _step_up(table, table.attack)


def fight(table: Table) -> None:
    _step_up(table, table.defence)


def _step_up(table: Table, side: Side) -> None:
    owned = table.characters[side.seat]
    if len(owned) > 1:
        table.ask(side.seat, PICKING)
    else:
        fight_as(table, side, owned[0])


def fight_as(table: Table, side: Side, character: int) -> None:
    side.character = character
    table.ask(side.seat, ATTACKING if side is table.attack else DEFENDING)
    if side is table.defence and len(table.hands[side.seat]) <= len(table.attack.cards):
        side.cards = table.hands[side.seat]
        table.hands[side.seat] = []


def lay(table: Table, side: Side, card: int) -> None:
    take(table.hands[side.seat], card)
    side.cards.append(card)


def launch(table: Table) -> None:
    attack, target = table.attack, table.defence.seat
    table.attacked[target] = True
    table.idle_turns = 0
    if table.telling:
        public: dict[str, Any] = {
            "event": "attack",
            "seat": attack.seat,
            "target": target,
            "character": table.fighter(attack).name,
            "count": len(attack.cards),
        }
        table.tell(public, {"cards": table.deck.names(attack.cards)}, 1 << attack.seat)
    table.ask(target, ANSWERING)


def flee(table: Table, card: int) -> None:
    seat = table.defence.seat
    table.hands[seat].remove(card)
    table.give(table.attack.seat, table.attack.cards)
    if table.telling:
        table.tell({"event": "flee", "seat": seat, "card": table.deck.cards[card].name})
    if table.pile:
        table.put_under_pile([card])
    else:
        table.aside.append(card)
    table.clear_battle()
    end_turn(table)


def stand(table: Table) -> None:
    _show(table, table.defence)
    _open_battle(table)


def turn_up(table: Table, card: int) -> None:
    table.take_from_pile(card)
    kind = table.deck.cards[card].kind
    counts = kind != FUGA and kind != SPECIAL
    (table.defence.cards if counts else table.aside).append(card)
    if table.telling:
        name = table.deck.cards[card].name
        table.tell({"event": "turn_up", "seat": table.defence.seat, "card": name, "counts": counts})
    _open_battle(table)


def may_name(table: Table, side: Side, face: int) -> bool:
    """An attack must still be one, with its coringa standing for that card."""
    if side is table.defence:
        return True
    cards = side.as_named(table.deck)
    cards[cards.index(table.deck.coringa)] = face
    return is_attack(table.deck, table.fighter(side), cards)


def name_coringa(table: Table, side: Side, face: int) -> None:
    side.faces.append(face)
    if table.telling:
        table.tell({"event": "coringa", "seat": side.seat, "card": table.deck.cards[face].name})
    _open_battle(table)


def _show(table: Table, side: Side) -> None:
    side.is_shown = True
    if table.telling:
        table.tell({"event": "show", "seat": side.seat, "cards": table.deck.names(side.cards)})


def _open_battle(table: Table) -> None:
    """Goes as far towards the count as it can without asking anyone."""
    attack, defence = table.attack, table.defence
    if len(defence.cards) < len(attack.cards) and table.pile:
        table.ask(CHANCE, TURNING_UP)
        return
    for side in [defence, attack]:
        if not side.is_shown:
            _show(table, side)
        if len(side.faces) < side.cards.count(table.deck.coringa):
            table.ask(side.seat, NAMING)
            return
    _count(table)


def _count(table: Table) -> None:
    attack, defence = table.attack, table.defence
    table.last_attack, table.last_defence = attack.copy(), defence.copy()
    if table.telling:
        table.tell({"event": "battle", **battle_count(table.deck, attack, defence)})
    attacking, defending = force_of(table.deck, attack, True), force_of(table.deck, defence, False)
    lead = attacking.total(defending) - defending.total(attacking)
    if lead > 0:
        _settle(table, attack, defence)
    elif lead < 0:
        _settle(table, defence, attack)
    else:
        table.ask(defence.seat if defence.cards else attack.seat, DISCARDING)


def discard(table: Table, side: Side, card: int) -> None:
    side.cards.remove(card)
    table.aside.append(card)
    if table.telling:
        table.tell({"event": "discard", "seat": side.seat, "card": table.deck.cards[card].name})
    _keep(table, side, side.cards.copy())
    if side is table.defence:
        table.ask(table.attack.seat, DISCARDING)
    else:
        _sweep(table)
        end_turn(table)


def _settle(table: Table, winner: Side, loser: Side) -> None:
    table.tokens[winner.seat] += 1
    _keep(table, winner, [card for card in winner.cards if table.deck.cards[card].kind == PORRADA])
    if not table.hands[loser.seat]:
        table.tell({"event": "out", "seat": loser.seat})
        for character in table.characters[loser.seat].copy():
            _capture(table, winner.seat, loser.seat, character)
    elif len(table.characters[loser.seat]) > 1:
        _capture(table, winner.seat, loser.seat, loser.character)
    _sweep(table)
    if table.wins_of(winner.seat) == table.terms.wins:
        end_match(table, winner.seat, "tokens")
    elif not table.opponents_of(winner.seat):
        end_match(table, winner.seat, "last_standing")
    else:
        end_turn(table)


def _keep(table: Table, side: Side, cards: list[int]) -> None:
    for card in cards:
        take(side.cards, card)
    side.faces = []
    table.give(side.seat, cards)
    if cards and table.telling:
        table.tell({"event": "keep", "seat": side.seat, "cards": table.deck.names(cards)})


def _capture(table: Table, winner: int, loser: int, character: int) -> None:
    table.characters[loser].remove(character)
    table.characters[winner].append(character)
    name = table.deck.characters[character].name
    table.tell({"event": "capture", "seat": winner, "from": loser, "character": name})


def _sweep(table: Table) -> None:
    table.put_under_pile(table.aside + table.defence.cards + table.attack.cards)
    table.aside = []
    table.clear_battle()
