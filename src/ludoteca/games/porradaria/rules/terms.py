"""What stays the same through a match: the deck, the options and the actions' numbers."""

from __future__ import annotations

from typing import Final, final

from ludoteca.games.porradaria.rules.cards import Deck

CHOOSE: Final = 0
DRAW: Final = 1
PASS: Final = 2
ATTACK: Final = 3
AS: Final = 4
LAY: Final = 5
DONE: Final = 6
FLEE: Final = 7
FIGHT: Final = 8
NAME: Final = 9
DISCARD: Final = 10

WITH_FUGA: Final = 0
WITH_CORINGA: Final = 1
FACES: Final = ("weapon", "battlefield", "1", "2", "3")
"""In the order of `Deck.faces`."""


@final
class Terms:
    def __init__(self, deck: Deck, teams: list[int], wins: int, characters_each: int) -> None:
        """`teams` has each seat's. A seat with no partner is a team of its own."""
        self.deck: Final = deck
        self.teams: Final = teams
        self.seats: Final = len(teams)
        self.wins: Final = wins
        self.characters_each: Final = characters_each
        characters = [character.name for character in deck.characters]
        cards = [card.name for card in deck.cards]
        by_verb = [
            [f"choose {name}" for name in characters],
            [f"draw {name}" for name in cards],
            ["pass"],
            [f"attack {seat}" for seat in range(self.seats)],
            [f"as {name}" for name in characters],
            [f"lay {name}" for name in cards],
            ["done"],
            ["flee", "flee coringa"],
            ["fight"],
            [f"coringa {face}" for face in FACES],
            [f"discard {name}" for name in cards],
        ]
        self.names: Final = [name for names in by_verb for name in names]
        self.verbs: Final = [verb for verb, names in enumerate(by_verb) for _ in names]
        self._first: Final = [self.verbs.index(verb) for verb in range(len(by_verb))]

    def action(self, verb: int, what: int = 0) -> int:
        return self._first[verb] + what

    def object_of(self, action: int) -> int:
        """The card, character, seat or face that an action names."""
        return action - self._first[self.verbs[action]]
