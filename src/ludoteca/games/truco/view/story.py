"""Truco's journal, in sentences."""

from __future__ import annotations

from typing import Any

from ludoteca.core.text import Plural, Text, joined
from ludoteca.games.truco import words
from ludoteca.games.truco.rules.state import ELEVEN, TrucoState
from ludoteca.presentation.picture import Picture

_RANKS = {"Q": Text("queen"), "J": Text("jack"), "K": Text("king"), "A": Text("ace")}
_SUITS = {"d": Text("diamonds"), "s": Text("spades"), "h": Text("hearts"), "c": Text("clubs")}


def card_in_words(name: str) -> Text:
    if name[1] not in _SUITS:
        return Text("three-and-a-half")
    return Text("{rank} of {suit}", rank=_RANKS.get(name[0], name[0]), suit=_SUITS[name[1]])


def bet_in_words(state: TrucoState, view: dict[str, Any], name: str) -> Text:
    if name == "raise":
        higher = [stake for stake in state.stakes if stake > (view["asked"] or view["stake"])]
        return words.ASKS[higher[0]]
    if name == "fold":
        return Text("Run")
    return Text("Play") if view["phase"] == ELEVEN else Text("Accept")


def team_name(picture: Picture, team: int) -> Text:
    return joined([picture.name(seat) for seat in range(team, picture.game.seats, 2)], " + ")


def narrate(picture: Picture, entry: dict[str, Any]) -> Text | None:
    who = None if entry.get("seat") is None else picture.name(entry["seat"])
    match entry:
        case {"event": "vira", "card": card}:
            return Text("New hand. The vira: {card}.", card=card_in_words(card))
        case {"event": "lead"}:
            return Text("{who} will lead.", who=who)
        case {"event": "iron"}:
            return Text("Mão de ferro! Nobody looks at their cards.")
        case {"event": "eleven", "team": team} if picture.game.options["mineiro"]:
            return Text("{team}: mão de dez.", team=team_name(picture, team))
        case {"event": "eleven", "team": team}:
            return Text("{team}: mão de onze.", team=team_name(picture, team))
        case {"event": "play", "card": card}:
            return Text("{who} played the {card}.", who=who, card=card_in_words(card))
        case {"event": "hide"}:
            return Text("{who} played a card face down.", who=who)
        case {"event": "trick"}:
            return Text("{who} took the trick.", who=who) if who else Text("Tied: cangou!")
        case {"event": "raise", "stake": stake}:
            return Text("{side}: {action}", side=who, action=words.ASKS[stake])
        case {"event": "accept", "stake": stake}:
            return Text("{who} accepted. The hand is worth {stake}.", who=who, stake=stake)
        case {"event": "fold"}:
            return Text("{who} ran.", who=who)
        case {"event": "give_up"}:
            return Text("{who} gave up the hand.", who=who)
        case {"event": "score", "team": None}:
            return Text("Three ties: nobody scores.")
        case {"event": "score", "team": team, "points": points}:
            return Plural(
                "{team}: +{count} point.",
                "{team}: +{count} points.",
                points,
                team=team_name(picture, team),
            )
        case {"event": "signal", "word": word}:
            meaning, face = words.SIGNALS[word]
            return Text("{who} signalled: {meaning} ({face}).", who=who, meaning=meaning, face=face)
        case {"event": "call", "word": word}:
            return Text("{side}: {action}", side=who, action=words.CALLS[word])
    return None
