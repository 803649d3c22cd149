"""All that lies on the table, and the questions that the rules ask of it."""

from __future__ import annotations

from typing import Any, Final

from ludoteca.core.game import Game
from ludoteca.core.state import State
from ludoteca.engine.journal import StoriedState
from ludoteca.games.porradaria.rules.attacks import IMPOSSIBLE, cards_short
from ludoteca.games.porradaria.rules.cards import NONE, Character, insert, take
from ludoteca.games.porradaria.rules.counting import Side
from ludoteca.games.porradaria.rules.terms import Terms

CHOOSING: Final = 0
DEALING: Final = 1
DRAWING: Final = 2
DECIDING: Final = 3
PICKING: Final = 4
ATTACKING: Final = 5
ANSWERING: Final = 6
DEFENDING: Final = 7
TURNING_UP: Final = 8
NAMING: Final = 9
DISCARDING: Final = 10
ENDED: Final = 11
PHASES: Final = (
    "choose",
    "deal",
    "draw",
    "turn",
    "character",
    "attack",
    "answer",
    "defence",
    "turn_up",
    "coringa",
    "discard",
    "over",
)

HAND: Final = 6
MOST_ROUNDS: Final = 200


class Table(StoriedState):
    def __init__(self, game: Game, terms: Terms) -> None:
        super().__init__(game)
        self.terms: Final = terms
        self.deck: Final = terms.deck
        self.phase = CHOOSING
        self.turn = 0
        self.round = 1
        self.characters: list[list[int]] = [[] for _ in range(terms.seats)]
        """A seat that is out has none."""
        self.hands: list[list[int]] = [[] for _ in range(terms.seats)]
        self.tokens = [0] * terms.seats
        self.attacked = [False] * terms.seats
        self.pile: list[list[int]] = []
        """Batches, the oldest first. They and the hands are sorted: no order is a secret."""
        self.aside: list[int] = []
        """What goes under the pile when the next battle ends."""
        self.drawn = NONE
        self.idle_turns = 0
        """Passes in a row with the pile empty."""
        self.attack = Side(NONE)
        self.defence = Side(NONE)
        self.last_attack = self.attack
        self.last_defence = self.defence
        """The latest battle that was counted. These never change, so copies share them."""

    def is_in(self, seat: int) -> bool:
        return len(self.characters[seat]) > 0

    def seats_in(self) -> list[int]:
        return [seat for seat in range(self.terms.seats) if self.is_in(seat)]

    def chosen(self) -> list[int]:
        return [character for owned in self.characters for character in owned]

    def are_partners(self, seat: int, other: int) -> bool:
        return self.terms.teams[seat] == self.terms.teams[other]

    def wins_of(self, seat: int) -> int:
        """Its tokens, with its partners'."""
        wins = 0
        for other in range(self.terms.seats):
            if self.are_partners(seat, other):
                wins += self.tokens[other]
        return wins

    def opponents_of(self, seat: int) -> list[int]:
        return [other for other in range(self.terms.seats) if self.opposes(seat, other)]

    def opposes(self, seat: int, other: int) -> bool:
        return self.is_in(other) and not self.are_partners(seat, other)

    def targets(self) -> list[int]:
        return [seat for seat in range(self.terms.seats) if self.is_target(seat)]

    def is_target(self, seat: int) -> bool:
        return self.opposes(self.turn, seat) and not self.attacked[seat]

    def holds_attack(self, seat: int) -> bool:
        """Any character gives the same answer, since a combo only ever allows more."""
        character = self.deck.characters[self.characters[seat][0]]
        return cards_short(self.deck, character, [], self.hands[seat]) != IMPOSSIBLE

    def must_attack(self) -> bool:
        return not self.pile and len(self.targets()) > 0 and self.holds_attack(self.turn)

    def pile_size(self) -> int:
        return sum([len(batch) for batch in self.pile])

    def side_of(self, seat: int) -> Side:
        return self.attack if seat == self.attack.seat else self.defence

    def fighter(self, side: Side) -> Character:
        return self.deck.characters[side.character]

    def ask(self, seat: int, phase: int) -> None:
        self.player = seat
        self.phase = phase

    def take_from_pile(self, card: int) -> None:
        take(self.pile[0], card)
        if not self.pile[0]:
            self.pile.pop(0)

    def put_under_pile(self, cards: list[int]) -> None:
        self.pile.append(sorted(cards))
        if self.telling:
            self.tell({"event": "under", "cards": self.deck.names(self.pile[-1])})

    def give(self, seat: int, cards: list[int]) -> None:
        for card in cards:
            insert(self.hands[seat], card)

    def clear_battle(self) -> None:
        self.attack = Side(NONE)
        self.defence = Side(NONE)

    def copy_from(self, source: State) -> None:
        assert isinstance(source, Table)
        self.copy_story(source)
        self.phase = source.phase
        self.turn = source.turn
        self.round = source.round
        self.characters = [owned.copy() for owned in source.characters]
        self.hands = [hand.copy() for hand in source.hands]
        self.tokens = source.tokens.copy()
        self.attacked = source.attacked.copy()
        self.pile = [batch.copy() for batch in source.pile]
        self.aside = source.aside.copy()
        self.drawn = source.drawn
        self.idle_turns = source.idle_turns
        self.attack = source.attack.copy()
        self.defence = source.defence.copy()
        self.last_attack = source.last_attack
        self.last_defence = source.last_defence

    def dump_play(self) -> Any:
        sides = [self.attack, self.defence, self.last_attack, self.last_defence]
        return [
            [self.phase, self.turn, self.round, self.drawn, self.idle_turns],
            [self.characters, self.hands, self.tokens, self.attacked, self.pile, self.aside],
            [(side.seat, side.character, side.cards, side.faces, side.is_shown) for side in sides],
        ]

    def restore_play(self, dumped: Any) -> None:
        self.phase, self.turn, self.round, self.drawn, self.idle_turns = dumped[0]
        self.characters, self.hands, self.tokens, self.attacked, self.pile, self.aside = dumped[1]
        sides: list[Side] = []
        for seat, character, cards, faces, is_shown in dumped[2]:
            side = Side(seat, character)
            side.cards, side.faces, side.is_shown = cards, faces, is_shown
            sides.append(side)
        self.attack, self.defence, self.last_attack, self.last_defence = sides
