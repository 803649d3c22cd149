"""The course of a match: characters, deals, turns and rounds."""

from __future__ import annotations

from ludoteca.core.state import CHANCE, NOBODY
from ludoteca.games.porradaria.rules.cards import NONE, insert
from ludoteca.games.porradaria.rules.table import (
    DEALING,
    DECIDING,
    DRAWING,
    ENDED,
    HAND,
    MOST_ROUNDS,
    Table,
)


def choose(table: Table, character: int) -> None:
    seat: int = table.player
    table.characters[seat].append(character)
    if table.telling:
        name = table.deck.characters[character].name
        table.tell({"event": "choose", "seat": seat, "character": name})
    if len(table.chosen()) < table.terms.seats * table.terms.characters_each:
        table.player = (seat + 1) % table.terms.seats
    else:
        _shuffle(table)


def _shuffle(table: Table) -> None:
    table.hands = [[] for _ in range(table.terms.seats)]
    table.aside = []
    table.pile = [table.deck.in_play(table.chosen())]
    table.idle_turns = 0
    table.tell({"event": "shuffle", "round": table.round})
    table.ask(CHANCE, DEALING)


def deal(table: Table, card: int) -> None:
    seats = table.seats_in()
    dealt = 0
    for hand in table.hands:
        dealt += len(hand)
    _hand_over(table, "deal", seats[dealt % len(seats)], card)
    if dealt + 1 == HAND * len(seats):
        _begin_turn(table)


def draw(table: Table, card: int) -> None:
    _hand_over(table, "draw", table.turn, card)
    table.drawn = card
    table.ask(table.turn, DECIDING)


def _hand_over(table: Table, event: str, seat: int, card: int) -> None:
    table.take_from_pile(card)
    insert(table.hands[seat], card)
    if table.telling:
        table.tell({"event": event, "seat": seat}, {"card": table.deck.cards[card].name}, 1 << seat)


def pass_turn(table: Table) -> None:
    if table.telling:
        is_unarmed = not table.pile and len(table.targets()) > 0
        table.tell({"event": "pass", "seat": table.turn, "unarmed": is_unarmed})
    if not table.pile:
        table.idle_turns += 1
    end_turn(table)


def end_turn(table: Table) -> None:
    table.drawn = NONE
    seats = table.seats_in()
    later = [seat for seat in seats if seat > table.turn]
    if not later:
        if table.round == MOST_ROUNDS:
            _end_by_count(table)
            return
        table.round += 1
        table.attacked = [False] * table.terms.seats
    table.turn = later[0] if later else seats[0]
    if table.idle_turns == len(seats):
        _shuffle(table)
    else:
        _begin_turn(table)


def _begin_turn(table: Table) -> None:
    if table.pile:
        table.ask(CHANCE, DRAWING)
    else:
        table.ask(table.turn, DECIDING)


def leaders(table: Table) -> list[int]:
    """Of the seats still in, those with the most wins."""
    most = max([table.wins_of(seat) for seat in table.seats_in()])
    return [seat for seat in table.seats_in() if table.wins_of(seat) == most]


def _end_by_count(table: Table) -> None:
    ahead = leaders(table)
    is_level = any(not table.are_partners(ahead[0], seat) for seat in ahead)
    end_match(table, NOBODY if is_level else ahead[0], "round_limit")


def end_match(table: Table, winner: int, reason: str) -> None:
    table.drawn = NONE
    table.phase = ENDED
    table.finish(winner, reason)
