"""The parts of a view, each built from what a seat may see."""

from __future__ import annotations

from typing import Any

from ludoteca.games.truco import talk
from ludoteca.games.truco.rules.cards import NAMES, NO_CARD, PICA_FUMO
from ludoteca.games.truco.rules.hand import TIED, Hand

UNSEEN = "?"


def _dealt_to(hand: Hand, seat: int) -> list[int]:
    return [card for place in range(3) if (card := int(hand.dealt[3 * seat + place])) != NO_CARD]


def _is_held(hand: Hand, card: int) -> bool:
    return int(hand.held) >> card & 1 == 1


def hands(hand: Hand, seen_seats: int) -> list[list[str]]:
    """The cards that each seat still holds, in the order of the deal."""
    return [
        [
            NAMES[card] if seen_seats >> seat & 1 else UNSEEN
            for card in _dealt_to(hand, seat)
            if _is_held(hand, card)
        ]
        for seat in range(int(hand.seats))
    ]


def blind_numbers(hand: Hand) -> list[list[int]]:
    return [
        [number for number, card in enumerate(_dealt_to(hand, seat), 1) if _is_held(hand, card)]
        for seat in range(int(hand.seats))
    ]


def taker(hand: Hand, trick: int) -> int | None:
    return None if hand.takers[trick] == TIED else int(hand.takers[trick])


def _trick(hand: Hand, trick: int) -> list[str | None]:
    played = [int(hand.played[3 * seat + trick]) for seat in range(int(hand.seats))]
    hidden = int(hand.hidden)
    return [
        None if card == NO_CARD else UNSEEN if hidden >> card & 1 else NAMES[card]
        for card in played
    ]


def cards(hand: Hand, seen_seats: int) -> dict[str, Any]:
    manilhas = [card for card in range(len(NAMES)) if hand.strength[card] >= PICA_FUMO]
    manilhas.sort(key=lambda card: -int(hand.strength[card]))
    return {
        "hands": hands(hand, seen_seats),
        "vira": None if hand.vira == NO_CARD else NAMES[hand.vira],
        "manilhas": [NAMES[card] for card in manilhas],
        "first": int(hand.first),
        "leader": int(hand.leader),
        "tricks": [trick for number in range(3) if any(trick := _trick(hand, number))],
        "takers": [taker(hand, trick) for trick in range(int(hand.trick))],
    }


def scored(result: tuple[int, int, str]) -> dict[str, Any]:
    team, points, how = result
    return {"team": None if team == int(TIED) else team, "points": points, "how": how}


def table_talk(remarks: tuple[talk.Remark, ...], seats: int, seat: int | None) -> dict[str, Any]:
    team = [seat is not None and other % 2 == seat % 2 for other in range(seats)]
    return {
        "signals": [talk.signals_of(remarks, s) if ours else [] for s, ours in enumerate(team)],
        "calls": [talk.call_of(remarks, s) if ours else None for s, ours in enumerate(team)],
    }
