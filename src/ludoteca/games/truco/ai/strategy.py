"""Truco's bots: which way each level chooses, and what it tells its partners."""

from __future__ import annotations

from typing import final

from ludoteca.core.state import State
from ludoteca.engine.heuristics import Cue, Strategy
from ludoteca.engine.regret.policy import Solution
from ludoteca.games.truco import talk
from ludoteca.games.truco.ai.evaluation import SIGNAL_STRENGTHS, strongest
from ludoteca.games.truco.ai.player import Player
from ludoteca.games.truco.ai.solved.player import solved_action
from ludoteca.games.truco.rules.state import FOLD, PLAYING, RAISE, TrucoState
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng


@final
class TrucoStrategy(Strategy):
    def __init__(self) -> None:
        self._solution: Solution | None = None

    def adopt(self, solution: Solution) -> None:
        self._solution = solution

    def choose(self, guess: State, seat: int, level: str, rng: Rng, budget: Budget) -> int:
        assert isinstance(guess, TrucoState)
        if guess.is_iron():
            return guess.pick(rng.roll())
        # The solved strategy reads the bets from the journal.
        if self._solution is not None and guess.telling:
            return solved_action(guess, seat, self._solution, rng, budget)
        player = Player(guess, seat, level, rng, budget)
        return player.play() if guess.phase == PLAYING else player.answer()

    def may_interject(self, state: State, cue: Cue) -> bool:
        """It signals once in every hand, good or bad, so that signalling gives nothing away."""
        assert isinstance(state, TrucoState)
        seat = cue.seat
        if state.player < 0 or state.why_silent(seat, "signal"):
            return False
        if state.stake.brink == 0 and not talk.signals_of(state.remarks, seat):
            return True
        return cue.advising and talk.call_of(state.remarks, seat) is None

    def interject(self, guess: State, cue: Cue, level: str, rng: Rng, budget: Budget) -> str | None:
        assert isinstance(guess, TrucoState)
        seat = cue.seat
        if guess.stake.brink or talk.signals_of(guess.remarks, seat):
            answer = self.choose(guess, seat, level, rng, budget)
            return "call " + ("raise" if answer == RAISE else "run" if answer == FOLD else "accept")
        hand = guess.hand
        holding = hand.holding(seat)
        best = hand.strength[strongest(hand, holding)] if holding else 0
        fitting = [word for word, strength in SIGNAL_STRENGTHS.items() if strength <= int(best)]
        return f"signal {fitting[0] if fitting else 'nothing'}"
