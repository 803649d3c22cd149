"""The journal in sentences. They are in the past tense, which suits any name and "You" alike."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ludoteca.core.text import Text
from ludoteca.games.porradaria.box import Box


def narrate(
    box: Box, name: Callable[[int], Text], viewer: int | None, entry: dict[str, Any]
) -> Text | None:
    who = name(entry["seat"]) if "seat" in entry else None
    card = box.faces[entry["card"]].title if "card" in entry else None
    character = box.portraits[entry["character"]].title if "character" in entry else None
    match entry["event"]:
        case "choose":
            return Text("{who} chose {character}.", who=who, character=character)
        case "shuffle" if entry["round"] > 1:
            return Text("Nobody could attack, so all the cards were dealt again.")
        case "draw" if card:
            return Text("{who} drew {card}.", who=who, card=card)
        case "pass" if entry["unarmed"]:
            return Text("{who} had no attack, and passed.", who=who)
        case "pass":
            return Text("{who} passed.", who=who)
        case "attack" if entry["target"] == viewer:
            return Text("{who} attacked you with {n} cards!", who=who, n=entry["count"])
        case "attack":
            target, count = name(entry["target"]), entry["count"]
            return Text("{who} attacked {target} with {n} cards!", who=who, target=target, n=count)
        case "flee":
            return Text("{who} got away with a {card}!", who=who, card=card)
        case "turn_up" if entry["counts"]:
            return Text("{who} turned up {card}.", who=who, card=card)
        case "turn_up":
            return Text("{who} turned up {card}, which does not count.", who=who, card=card)
        case "coringa":
            return Text("{who} used a coringa as {card}.", who=who, card=card)
        case "battle":
            return verdict(name, entry)
        case "discard":
            return Text("{who} gave up {card}.", who=who, card=card)
        case "out":
            return Text("{who} ran out of cards: knocked out!", who=who)
        case "capture":
            return Text("{who} captured {character}.", who=who, character=character)
    return None


def verdict(name: Callable[[int], Text], battle: dict[str, Any]) -> Text:
    low, high = sorted(battle[side]["total"] for side in ("attack", "defence"))
    if battle["winner"] is None:
        return Text("A tie, at {points} each.", points=high)
    who = name(battle["winner"])
    return Text("{who} won the battle, {high} to {low}.", who=who, high=high, low=low)
