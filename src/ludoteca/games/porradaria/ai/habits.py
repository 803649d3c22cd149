"""Rules of thumb: how the lower levels play, and how `hard` expects everyone to play."""

from __future__ import annotations

from typing import Final, final

from ludoteca.games.porradaria.ai.estimates import Estimates, is_match_point
from ludoteca.games.porradaria.rules.battles import may_name
from ludoteca.games.porradaria.rules.cards import NONE
from ludoteca.games.porradaria.rules.counting import Force, Side, force_of
from ludoteca.games.porradaria.rules.lineups import (
    best_naming,
    punch,
    strongest_attacks,
    strongest_defence,
)
from ludoteca.games.porradaria.rules.table import ANSWERING, DECIDING, DISCARDING, NAMING, Table
from ludoteca.games.porradaria.rules.terms import (
    AS,
    ATTACK,
    DISCARD,
    DONE,
    FIGHT,
    FLEE,
    LAY,
    NAME,
    PASS,
    WITH_CORINGA,
    WITH_FUGA,
)


@final
class Plan:
    """A seat's next actions, up to the point where it learns something."""

    def __init__(self, actions: list[int], promise: float) -> None:
        self.actions: Final = actions
        self.promise: Final = promise


def usual_plan(table: Table, feel: Estimates) -> Plan:
    plans = plans_for(table, feel)
    best = plans[0]
    for plan in plans:
        if plan.promise > best.promise:
            best = plan
    return best


def plans_for(table: Table, feel: Estimates) -> list[Plan]:
    """Every plan that is worth a thought, for the seat to act."""
    if table.phase == NAMING:
        return _namings(table)
    if table.phase == DISCARDING:
        side = table.side_of(table.player)
        worst = feel.least_useful(table, table.fighter(side), side.cards, 1)
        return [Plan([table.terms.action(DISCARD, worst[0])], 0.0)]
    feel.look(table)
    return _attacks(table, feel) if table.player == table.turn else _answers(table, feel)


def _attacks(table: Table, feel: Estimates) -> list[Plan]:
    seat, terms, side = table.turn, table.terms, table.attack
    is_open = table.phase == DECIDING
    plans: list[Plan] = []
    if is_open and not table.must_attack():
        plans.append(Plan([terms.action(PASS)], feel.waiting(table)))
    targets = table.targets() if is_open else [table.defence.seat]
    for number in _fighters(table, side) if targets else []:
        character = table.deck.characters[number]
        for lineup in strongest_attacks(table.deck, character, side.cards, table.hands[seat]):
            size = len(side.cards) + len(lineup.cards)
            laying = _picking(table, side, number) + _laying(table, lineup.cards)
            for target in targets:
                chance = feel.chance_attacking(table, lineup.punch, size, target)
                gain = feel.battle(table, character, lineup.cards, size, target, chance)
                aiming = [terms.action(ATTACK, target)] if is_open else []
                plans.append(Plan(aiming + laying, gain))
    return plans


def _answers(table: Table, feel: Estimates) -> list[Plan]:
    """Its strongest cards; its worst, to lose cheaply; or a way out."""
    side, terms, deck = table.defence, table.terms, table.deck
    hand, size = table.hands[side.seat], len(table.attack.cards)
    wanted = size - len(side.cards)
    fighting = [terms.action(FIGHT)] if table.phase == ANSWERING else []
    plans: list[Plan] = []
    for number in _fighters(table, side):
        character = deck.characters[number]
        choices = [strongest_defence(deck, character, side.cards, hand, size).cards]
        if len(hand) > wanted and not is_match_point(table, table.turn):
            junk = feel.least_useful(table, character, hand, wanted)
            choices += [junk] if sorted(junk) != sorted(choices[0]) else []
        for cards in choices:
            points = punch(deck, character, side.cards + cards, False)
            chance = feel.chance_defending(table, points, wanted - len(cards))
            gain = feel.battle(table, character, cards, size, table.turn, chance)
            laying = _laying(table, cards if len(hand) > wanted else [])
            plans.append(Plan(fighting + _picking(table, side, number) + laying, gain))
    for card, way in [(deck.fuga, WITH_FUGA), (deck.coringa, WITH_CORINGA)]:
        if fighting and card in hand:
            plans.append(Plan([terms.action(FLEE, way)], feel.fleeing(table, card)))
    return plans


def _fighters(table: Table, side: Side) -> list[int]:
    return table.characters[table.player] if side.character == NONE else [side.character]


def _picking(table: Table, side: Side, character: int) -> list[int]:
    is_asked = side.character == NONE and len(table.characters[table.player]) > 1
    return [table.terms.action(AS, character)] if is_asked else []


def _laying(table: Table, cards: list[int]) -> list[int]:
    return [*[table.terms.action(LAY, card) for card in cards], table.terms.action(DONE)]


def _namings(table: Table) -> list[Plan]:
    """The attack has seen the defence by now, and so counts exactly."""
    deck, side = table.deck, table.side_of(table.player)
    character, attacks = table.fighter(side), side is table.attack
    best, most = NONE, 0
    for index, face in enumerate(deck.faces(character)):
        if may_name(table, side, face):
            cards = side.as_named(deck)
            cards[cards.index(deck.coringa)] = face
            points = punch(deck, character, cards, attacks)
            if attacks:
                own = Force(deck, character, best_naming(deck, character, cards, True), True)
                other = force_of(deck, table.defence, False)
                points = own.total(other) - other.total(own)
            if best == NONE or points > most:
                best, most = index, points
    return [Plan([table.terms.action(NAME, best)], 0.0)]
