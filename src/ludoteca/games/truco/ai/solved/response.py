"""The exact best response to a strategy for two seats.

It knows the vira, remembers every card and bet, and tracks the chance of each hand that the
strategy may hold. It shares none of the solver's shortcuts.
"""

from __future__ import annotations

from collections import Counter
from itertools import combinations_with_replacement
from math import comb, prod
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.engine.regret.policy import PARTS, Policy, parts_of
from ludoteca.engine.regret.tree import ENDED
from ludoteca.games.truco.ai.solved.last_turn import (
    accepting_share,
    bluffing_share,
    is_last_turn,
    winner_after,
)
from ludoteca.games.truco.ai.solved.prizes import Prizes
from ludoteca.games.truco.ai.solved.situations import ASKING, PLAYING
from ludoteca.games.truco.ai.solved.tree import ASK, HandTree, sorted_cards, split
from ludoteca.games.truco.rules.cards import FACE_DOWN, ZAP
from ludoteca.games.truco.rules.hand import TIED
from ludoteca.primitives.bits import bit, lowest, zeros

_ROOM: Final = 40_000
_LOWEST: Final = -1e9

Range = tuple[i64, i64]
"""The hands that a seat may hold, as a stretch of the stack."""


@final
class Deals:
    """Every hand that some cards can make, and the chance of each pair of hands."""

    def __init__(self, strengths: list[int]) -> None:
        copies = Counter(strengths)
        hands = [Counter(hand) for hand in combinations_with_replacement(sorted(copies), 3)]
        hands = [hand for hand in hands if hand <= copies]
        deals = comb(len(strengths), 3) * comb(len(strengths) - 3, 3)
        self.cards: Final = vec[i64]([sorted_cards(*hand.elements()) for hand in hands])
        chances: list[float] = []
        for hand in hands:
            share, left = _ways(hand, copies) / deals, copies - hand
            chances += [share * _ways(other, left) for other in hands]
        self.chances: Final = vec[float](chances)


def _ways(hand: Counter[int], copies: Counter[int]) -> int:
    return prod([comb(copies[strength], count) for strength, count in hand.items()])


@final
class BestResponse:
    """It walks what is public once, with all the hands of both seats."""

    def __init__(
        self, tree: HandTree, prizes: Prizes, deals: Deals, policy: Policy, seat: i64
    ) -> None:
        """It plays for `prizes`, and the strategy for those of the tree."""
        self._tree: Final = tree
        self._prizes: Final = prizes
        self._deals: Final = deals
        self._policy: Final = policy
        self._seat: Final = seat
        self._hands: Final = zeros(_ROOM)
        """Which hand was dealt."""
        self._cards: Final = zeros(_ROOM)
        self._moves: Final = zeros(_ROOM)
        """What it has just been seen to do: a strength, or a choice about the stake."""
        self._sources: Final = zeros(_ROOM)
        """Its place in the range before that."""
        self._numbers: Final = vec[float]([0.0] * _ROOM)
        """For the strategy's hands, how often they come here. For the response's, their worth."""

    def value(self) -> float:
        """Its mean payoff."""
        count = len(self._deals.cards)
        for at in range(2 * count):
            self._hands[at], self._cards[at] = at % count, self._deals.cards[at % count]
            self._numbers[at] = 1.0
        self._tree.go_back(self._tree.start)
        self._walk((0, count), (count, 2 * count), 2 * count)
        return sum([self._numbers[at] for at in range(count)])

    def _walk(self, own: Range, other: Range, top: i64) -> None:
        """Sets the worth of each hand in `own`. The stack is free from `top`."""
        tree, numbers = self._tree, self._numbers
        if tree.actor == ENDED:
            self._settle(own, other)
            return
        if is_last_turn(tree):
            if tree.actor == self._seat:
                self._play_last(own, other)
            else:
                self._face_last(own, other)
            return
        mark, is_own = tree.mark(), tree.actor == self._seat
        end, moves = self._branch(own if is_own else other, top)
        for at in range(own[0], own[1]):
            numbers[at] = _LOWEST if is_own else 0.0
        while moves:
            following = self._follow(lowest(moves), (top, end))
            later = following if is_own else self._copy(own, following[1])
            self._walk(later, other if is_own else following, later[1])
            for at in range(later[0], later[1]):
                source, worth = self._sources[at], numbers[at]
                numbers[source] = max(numbers[source], worth) if is_own else numbers[source] + worth
            tree.go_back(mark)
            moves &= moves - 1

    def _chance(self, at: i64, other: Range) -> float:
        """That the response is dealt a hand, and that the strategy then comes here."""
        hands, numbers, chances = self._hands, self._numbers, self._deals.chances
        row, chance = hands[at] * len(self._deals.cards), 0.0
        for against in range(other[0], other[1]):
            chance += numbers[against] * chances[row + hands[against]]
        return chance

    def _settle(self, own: Range, other: Range) -> None:
        payoff = self._prizes.to(self._seat, self._tree.hand.winner, self._tree.stake.level)
        for at in range(own[0], own[1]):
            self._numbers[at] = self._chance(at, other) * payoff

    def _play_last(self, own: Range, other: Range) -> None:
        tree, seat = self._tree, self._seat
        prizes, level, may_ask = self._prizes, tree.stake.level, tree.kind == ASKING
        accepts = 0.0
        if may_ask:
            tree.take(ASK)
            accepts = accepting_share(tree, self._policy)
        by_running = (1.0 - accepts) * prizes.to(seat, seat, level)
        for at in range(own[0], own[1]):
            winner = winner_after(tree, self._cards[at])
            payoff = prizes.to(seat, winner, level)
            if may_ask:
                payoff = max(payoff, by_running + accepts * prizes.to(seat, winner, level + 1))
            self._numbers[at] = self._chance(at, other) * payoff

    def _face_last(self, own: Range, other: Range) -> None:
        """To ask for more can gain nothing, against a seat that knows who wins."""
        tree, seat = self._tree, self._seat
        prizes, level = self._prizes, tree.stake.level
        for at in range(own[0], own[1]):
            wins, losses, ties = 0.0, 0.0, 0.0
            for against in range(other[0], other[1]):
                chance = self._chance(at, (against, against + 1))
                winner = winner_after(tree, self._cards[against])
                wins += chance if winner == seat else 0.0
                ties += chance if winner == TIED else 0.0
                losses += chance if winner == 1 - seat else 0.0
            worth = ties * prizes.to(seat, TIED, level)
            if tree.kind == ASKING:
                bluffs = wins * bluffing_share(tree, losses, wins)
                wins -= bluffs
                worth += max(
                    (bluffs + losses) * prizes.to(seat, 1 - seat, level),
                    bluffs * prizes.to(seat, seat, level + 1)
                    + losses * prizes.to(seat, 1 - seat, level + 1),
                )
            else:
                worth += losses * prizes.to(seat, 1 - seat, level)
            self._numbers[at] = worth + wins * prizes.to(seat, seat, level)

    def _branch(self, hands: Range, top: i64) -> tuple[i64, i64]:
        """Stacks all that the actor's hands may do. Gives the new top, and the set of moves."""
        tree = self._tree
        is_free = tree.actor == self._seat or tree.width == 1
        is_last = tree.kind == PLAYING and tree.hand.trick > 0 and tree.actor != tree.hand.leader
        moves: i64 = 0
        for at in range(hands[0], hands[1]):
            cards = self._cards[at]
            code: i64 = 0
            if not is_free:
                code = self._policy.code(tree.situation_with(cards))
            for choice in range(tree.width):
                if parts := PARTS if is_free else parts_of(code, choice):
                    move, left = split(cards, choice) if tree.kind == PLAYING else (choice, cards)
                    if is_last:
                        move = self._alike(move)
                    self._stack(top, at, move, left, float(parts) / float(PARTS))
                    moves |= bit(move)
                    top += 1
        return top, moves

    def _stack(self, place: i64, at: i64, move: i64, left: i64, share: float) -> None:
        self._hands[place], self._cards[place] = self._hands[at], left
        self._moves[place], self._sources[place] = move, at
        self._numbers[place] = self._numbers[at] * share

    def _alike(self, strength: i64) -> i64:
        """One move stands for all the cards that would end the hand in the same way."""
        hand = self._tree.hand
        if strength < hand.best and self._tree.may_hide:
            return FACE_DOWN
        is_deciding = hand.trick == 2 or hand.takers[0] == TIED
        return ZAP if is_deciding and strength > hand.best else strength

    def _follow(self, move: i64, branches: Range) -> Range:
        """Makes a move, and stacks the hands that would."""
        top = branches[1]
        for at in range(branches[0], branches[1]):
            if self._moves[at] == move:
                self._put(top, at, self._sources[at])
                top += 1
        if self._tree.kind == PLAYING:
            self._tree.lay(move, 0)
        else:
            self._tree.take(move)
        return branches[1], top

    def _copy(self, hands: Range, top: i64) -> Range:
        for at in range(hands[0], hands[1]):
            self._put(top + at - hands[0], at, at)
        return top, top + hands[1] - hands[0]

    def _put(self, place: i64, at: i64, source: i64) -> None:
        self._hands[place], self._cards[place] = self._hands[at], self._cards[at]
        self._numbers[place], self._sources[place] = self._numbers[at], source
