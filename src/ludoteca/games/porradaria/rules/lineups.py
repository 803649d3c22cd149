"""Finds the strongest attacks and defences in a hand, a card at a time."""

from __future__ import annotations

from typing import Final, final

from ludoteca.games.porradaria.rules.attacks import (
    IMPOSSIBLE,
    LONGEST_ATTACK,
    cards_short,
    is_attack,
)
from ludoteca.games.porradaria.rules.cards import (
    BATTLEFIELD,
    CANCEL_COMBO,
    NONE,
    WEAPON,
    Character,
    Deck,
    distinct,
    without,
)
from ludoteca.games.porradaria.rules.counting import Force

_WORST: Final = -100_000


@final
class Lineup:
    """Cards to lay, after those already laid, and what they all come to."""

    def __init__(self, cards: list[int], punch: int) -> None:
        self.cards: Final = cards
        self.punch: Final = punch


def best_naming(deck: Deck, character: Character, cards: list[int], attacks: bool) -> list[int]:
    """The cards with each coringa named for the most points. An attack must stay one."""
    if deck.coringa not in cards:
        return cards
    place = cards.index(deck.coringa)
    best, most = cards, _WORST
    for face in [character.weapon, character.battlefield, deck.porradas[-1]]:
        named = cards.copy()
        named[place] = face
        if not attacks or is_attack(deck, character, named):
            named = best_naming(deck, character, named, attacks)
            points = punch(deck, character, named, attacks)
            if points > most:
                best, most = named, points
    return best


def punch(deck: Deck, character: Character, cards: list[int], attacks: bool) -> int:
    """Points scored and taken away, with one more for the chance of cancelling a combo."""
    force = Force(deck, character, best_naming(deck, character, cards, attacks), attacks)
    holds = force.has_combo
    return force.points(holds) + force.takes(holds) + int(force.has(CANCEL_COMBO, holds))


def strongest_attacks(
    deck: Deck, character: Character, laid: list[int], hand: list[int]
) -> list[Lineup]:
    """One for each size that the hand allows, the shortest first."""
    found: list[Lineup] = []
    for opening in _openings(deck, character, laid, hand):
        cards, rest = laid + opening, without(hand, opening)
        if not _complete(deck, character, cards, rest):
            continue
        while True:
            _enter(found, Lineup(cards[len(laid) :], punch(deck, character, cards, True)))
            if len(cards) == LONGEST_ATTACK or not _grow(deck, character, cards, rest, True):
                break
    return found


def strongest_defence(
    deck: Deck, character: Character, laid: list[int], hand: list[int], size: int
) -> Lineup:
    best = Lineup([], _WORST)
    for opening in _openings(deck, character, laid, hand):
        cards, rest = laid + opening, without(hand, opening)
        while len(cards) < size and rest:
            _grow(deck, character, cards, rest, False)
        points = punch(deck, character, cards, False)
        if len(cards) <= size and points > best.punch:
            best = Lineup(cards[len(laid) :], points)
    return best


def _openings(
    deck: Deck, character: Character, laid: list[int], hand: list[int]
) -> list[list[int]]:
    """Nothing, and the combo if the hand has it: neither half looks good alone."""
    opening: list[int] = []
    wild = laid.count(deck.coringa)
    for half in [character.weapon, character.battlefield]:
        if half in laid:
            continue
        if half in hand:
            opening.append(half)
        elif wild:
            wild -= 1
        elif hand.count(deck.coringa) > opening.count(deck.coringa):
            opening.append(deck.coringa)
        else:
            return [[]]
    return [[], opening] if opening else [[]]


def _complete(deck: Deck, character: Character, cards: list[int], rest: list[int]) -> bool:
    """Adds the best cards that an attack still lacks, coringas last."""
    short = cards_short(deck, character, cards, rest)
    if short == IMPOSSIBLE:
        return False
    for left in range(short - 1, -1, -1):
        best, most = NONE, _WORST
        for card in distinct(rest):
            points = -1 if card == deck.coringa else deck.cards[card].points
            if points > most and (
                cards_short(deck, character, [*cards, card], without(rest, [card])) == left
            ):
                best, most = card, points
        cards.append(best)
        rest.remove(best)
    return True


def _grow(
    deck: Deck, character: Character, cards: list[int], rest: list[int], attacks: bool
) -> bool:
    """Adds the card that gains the most, if any may be added."""
    best, most = NONE, _WORST
    for card in distinct(rest):
        cards.append(card)
        kind = deck.cards[card].kind
        is_limited = attacks and kind in (WEAPON, BATTLEFIELD)
        if not is_limited or is_attack(deck, character, cards):
            points = punch(deck, character, cards, attacks)
            if points > most:
                best, most = card, points
        cards.pop()
    if best != NONE:
        cards.append(best)
        rest.remove(best)
    return best != NONE


def _enter(found: list[Lineup], lineup: Lineup) -> None:
    for place, other in enumerate(found):
        if len(other.cards) > len(lineup.cards):
            found.insert(place, lineup)
            return
        if len(other.cards) == len(lineup.cards):
            if lineup.punch > other.punch:
                found[place] = lineup
            return
    found.append(lineup)
