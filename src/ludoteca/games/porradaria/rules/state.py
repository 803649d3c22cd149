"""Porradaria's state: which actions are legal, and what each one sets off."""

from __future__ import annotations

from typing import Any, final

from mypy_extensions import i64

from ludoteca.core.state import CHANCE, NOBODY
from ludoteca.games.porradaria.rules import battles, turns
from ludoteca.games.porradaria.rules.attacks import is_attack, layable
from ludoteca.games.porradaria.rules.cards import NONE, distinct
from ludoteca.games.porradaria.rules.guessing import Guesser
from ludoteca.games.porradaria.rules.refusals import refusal
from ludoteca.games.porradaria.rules.table import (
    ANSWERING,
    ATTACKING,
    CHOOSING,
    DEALING,
    DECIDING,
    DEFENDING,
    DISCARDING,
    DRAWING,
    NAMING,
    PICKING,
    Table,
)
from ludoteca.games.porradaria.rules.terms import (
    AS,
    ATTACK,
    CHOOSE,
    DISCARD,
    DONE,
    DRAW,
    FIGHT,
    FLEE,
    LAY,
    NAME,
    PASS,
    WITH_CORINGA,
    WITH_FUGA,
)
from ludoteca.games.porradaria.rules.views import view_of
from ludoteca.primitives.actions import Actions
from ludoteca.primitives.rng import Rng, scaled


@final
class PorradariaState(Table):
    def list_actions(self, actions: Actions) -> None:
        seat: int = self.player
        if self.phase == CHOOSING:
            taken = self.chosen()
            free = [one for one in range(len(self.deck.characters)) if one not in taken]
            self._offer(actions, CHOOSE, free)
        elif self.phase == DECIDING:
            self._offer_if(actions, PASS, not self.must_attack())
            self._offer(actions, ATTACK, self.targets() if self.holds_attack(seat) else [])
        elif self.phase == PICKING:
            self._offer(actions, AS, self.characters[seat])
        elif self.phase == ATTACKING:
            self._list_attacking(actions, self.hands[seat])
        elif self.phase == ANSWERING:
            self._offer_if(actions, FLEE, self.deck.fuga in self.hands[seat], WITH_FUGA)
            self._offer_if(actions, FLEE, self.deck.coringa in self.hands[seat], WITH_CORINGA)
            self._offer_if(actions, FIGHT, True)
        elif self.phase == DEFENDING:
            is_short = len(self.defence.cards) < len(self.attack.cards)
            self._offer(actions, LAY, distinct(self.hands[seat]) if is_short else [])
            self._offer_if(actions, DONE, not is_short or not self.hands[seat])
        elif self.phase == NAMING:
            side = self.side_of(seat)
            for index, face in enumerate(self.deck.faces(self.fighter(side))):
                self._offer_if(actions, NAME, battles.may_name(self, side, face), index)
        elif self.phase == DISCARDING:
            self._offer(actions, DISCARD, distinct(sorted(self.side_of(seat).cards)))
        else:
            self._offer(actions, DRAW, distinct(self.pile[0]))

    def _list_attacking(self, actions: Actions, hand: list[int]) -> None:
        character, laid = self.fighter(self.attack), self.attack.cards
        self._offer(actions, LAY, layable(self.deck, character, laid, hand))
        self._offer_if(actions, DONE, is_attack(self.deck, character, laid))

    def _offer(self, actions: Actions, verb: int, objects: list[int]) -> None:
        for what in objects:
            actions.add(self.terms.action(verb, what))

    def _offer_if(self, actions: Actions, verb: int, is_legal: bool, what: int = 0) -> None:
        if is_legal:
            actions.add(self.terms.action(verb, what))

    def weight(self, action: i64) -> i64:
        return self.pile[0].count(self.terms.object_of(action)) if self.player == CHANCE else 1

    def pick(self, roll: i64) -> i64:
        if self.player != CHANCE:
            return super().pick(roll)
        top = self.pile[0]
        return self.terms.action(DRAW, top[scaled(roll, len(top))])

    def advance(self, action: i64) -> None:
        verb, what = self.terms.verbs[action], self.terms.object_of(action)
        side = self.side_of(self.player)
        if verb == LAY:
            battles.lay(self, side, what)
        elif verb == DRAW and self.phase == DRAWING:
            turns.draw(self, what)
        elif verb == DRAW and self.phase == DEALING:
            turns.deal(self, what)
        elif verb == DRAW:
            battles.turn_up(self, what)
        elif verb == PASS:
            turns.pass_turn(self)
        elif verb == ATTACK:
            battles.challenge(self, what)
        elif verb == AS:
            battles.fight_as(self, side, what)
        elif verb == DONE and self.phase == ATTACKING:
            battles.launch(self)
        elif verb == DONE:
            battles.stand(self)
        elif verb == FLEE:
            battles.flee(self, self.deck.fuga if what == WITH_FUGA else self.deck.coringa)
        elif verb == FIGHT:
            battles.fight(self)
        elif verb == NAME:
            battles.name_coringa(self, side, self.deck.faces(self.fighter(side))[what])
        elif verb == DISCARD:
            battles.discard(self, side, what)
        else:
            turns.choose(self, what)

    def why_illegal(self, action: i64) -> str:
        return refusal(self, action)

    def payoff(self, seat: i64) -> i64:
        if self.winner != NOBODY:
            return 1 if self.are_partners(seat, self.winner) else -1
        for leader in turns.leaders(self):
            if self.are_partners(seat, leader):
                return 0
        return -1

    def describe(self, seat: int | None) -> dict[str, Any]:
        return view_of(self, seat)

    def redeal(self, seat: int | None, seed: int) -> None:
        if self.phase != CHOOSING:
            Guesser(self, NONE if seat is None else seat, Rng(seed)).redeal(self)
            self.forget_others_secrets(seat)
