"""The dice games' bots. All of them bank and join the main bets, so that the table stays alive."""

from __future__ import annotations

import math
import zlib
from fractions import Fraction
from typing import Final, NamedTuple

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Cue, Strategy
from ludoteca.games.dice.bets import Bet, Deed
from ludoteca.games.dice.chances import chances_of
from ludoteca.games.dice.rules.acts import DiceState
from ludoteca.games.dice.rules.match import COVER, ROLLING, STAKE, THROWING
from ludoteca.games.dice.terms import Terms
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng


class _Habit(NamedTuple):
    shares: tuple[int, int, int]
    """Of each 100 chips, how many it stakes with the odds against it, even, and for it."""
    slack: Fraction
    """The share of its stake that it will lose on average, to take a side bet."""


_HABITS: Final = {
    "medium": _Habit((7, 10, 12), Fraction(1, 20)),
    "hard": _Habit((2, 8, 20), Fraction(0)),
}
_WHIMS: Final = ("total 7", "double", "odd", "face 6", "faces 1 2", "total 8")
_ONE_OFFER_IN: Final = 5
_OFFERS_AT_ONCE: Final = 2


def _whim(state: DiceState, seat: int, about: int = 0) -> int:
    """A fancy that lasts until the next throw, so that asking a bot twice does not move it."""
    moment = state.round, state.throws, state.last_throw, seat, about
    return zlib.crc32(repr(moment).encode()) >> 8


def _open_to(state: DiceState, cue: Cue) -> list[Bet]:
    """Bots leave each other's offers for the people."""
    return [
        bet
        for bet in state.bets
        if bet.proposer in cue.people
        and bet.terms.kind != "free"
        and not state.why_not_act(cue.seat, Deed("take", bet.number))
    ]


def _feels_like_offering(state: DiceState, cue: Cue) -> bool:
    offers = [bet for bet in state.bets if bet.taker is None]
    return (
        state.phase in (ROLLING, THROWING)
        and _whim(state, cue.seat) % _ONE_OFFER_IN == 0
        and len(offers) < _OFFERS_AT_ONCE
        and all(bet.proposer != cue.seat for bet in state.bets)
        and bool(state.open_terms(cue.seat))
        and any(state.open_terms(person) for person in cue.people)
    )


def _takes(state: DiceState, seat: int, level: str, bet: Bet) -> bool:
    if 2 * bet.theirs > state.chips[seat]:
        return False
    if level not in _HABITS:
        return _whim(state, seat, bet.number) % 2 == 0
    return chances_of(bet.wager).gain(bet.mine, bet.theirs) <= _HABITS[level].slack * bet.theirs


def _offer(state: DiceState, seat: int, level: str) -> str | None:
    whim = _whim(state, seat) // _ONE_OFFER_IN
    choices = [terms for terms in state.open_terms(seat) if terms.kind not in ("race", "free")]
    terms = choices[whim % len(choices)]
    if terms.kind == "next":
        terms = Terms("next", (_WHIMS[whim // 7 % len(_WHIMS)],))
    if any(bet.terms == terms and bet.taker is None for bet in state.bets):
        return None
    chances = chances_of(terms.wager(state.game.id))
    mine, theirs = chances.fair_stakes or (1, 1)
    if mine > 20 or mine == theirs:
        mine = max(state.chips[seat] // 20, 1)
        fair = mine * chances.lose / chances.win
        theirs = math.ceil(fair) if level == "hard" else round(fair)
    is_sound = not state.why_not_act(seat, Deed("offer", 0, terms, mine, theirs))
    return f"offer {terms.name} {mine}:{theirs}" if is_sound else None


class DiceStrategy(Strategy):
    def choose(self, guess: State, seat: int, level: str, rng: Rng, budget: Budget) -> int:
        assert isinstance(guess, DiceState)
        if guess.phase not in (STAKE, COVER):
            return guess.pick(rng.roll())
        chips, most = guess.chips[seat], guess.amount_range()[1]
        if level in _HABITS:
            bank = chances_of(Terms("banker").wager(guess.game.id))
            edge = (bank.win - bank.lose) * (1 if guess.phase == STAKE else -1)
            wanted = chips * _HABITS[level].shares[(edge >= 0) + (edge > 0)] // 100
        else:
            wanted = 1 + int(rng.below(max(chips // 4, 1)))
        first = guess.first_stake if guess.phase == STAKE else guess.first_cover
        return first + min(max(wanted, 1), most)

    def may_interject(self, state: State, cue: Cue) -> bool:
        assert isinstance(state, DiceState)
        return bool(_open_to(state, cue)) or _feels_like_offering(state, cue)

    def interject(self, guess: State, cue: Cue, level: str, rng: Rng, budget: Budget) -> str | None:
        assert isinstance(guess, DiceState)
        for bet in _open_to(guess, cue):
            if _takes(guess, cue.seat, level, bet):
                return f"take {bet.number}"
        return _offer(guess, cue.seat, level) if _feels_like_offering(guess, cue) else None
