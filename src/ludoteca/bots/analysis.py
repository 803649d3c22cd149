"""Judges a board game's positions, finds its mistakes, and says "wins in 5" only when proved."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from ludoteca.bots.levels import budget_of, tree_search
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.state import OVER, State
from ludoteca.core.text import Text, joined
from ludoteca.engine.search.alphabeta import AlphaBeta
from ludoteca.engine.search.prover import Prover
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

USUAL_SECONDS = 0.1

_SURE = 0.97
"""A search that is this sure is worth following with a proof. No unproved value goes past it."""
_MARKS = ((0.6, "blunder"), (0.3, "mistake"))
"""By how much value an action throws away."""
MARK_NAMES = {"mistake": Text("Mistake"), "blunder": Text("Blunder")}


@dataclass(frozen=True)
class Proof:
    winner: int
    turns: int
    """Of the winner's, counting one that is in progress."""
    action: str | None
    """How it starts, if the winner is to act."""


@dataclass(frozen=True)
class Judgement:
    value: float
    """From 1, where seat 0 wins, to -1."""
    best: str | None = None
    proof: Proof | None = None


@dataclass(frozen=True)
class Review:
    """One action of a game."""

    seat: int
    played: str
    before: Judgement
    after: Judgement
    mark: str | None


def require_board_game(game: Game) -> None:
    if not game.is_board_game:
        words = Text("Only the board games can be analysed: they have no dice and no secrets.")
        raise LudotecaError("no_analysis", words)


def _prove(state: State, winner: int, budget: Budget) -> Proof | None:
    prover = Prover(state, winner, budget)
    if not (turns := int(prover.turns_to_win())):
        return None
    return Proof(
        winner, turns, state.action_name(prover.action) if state.player == winner else None
    )


def solve(
    state: State, seconds: float | None = None, iterations: int | None = None
) -> Proof | None:
    """A forced win for either seat, or None if none was proved. Each seat gets the whole budget."""
    require_board_game(state.game)
    seats = () if state.player == OVER else (int(state.player), 1 - int(state.player))
    proofs = (_prove(state, seat, budget_of(seconds, iterations)) for seat in seats)
    return next(filter(None, proofs), None)


def _search(state: State, budget: Budget) -> tuple[int, float]:
    """The best action, and how the seat to act stands."""
    if evaluator := state.game.evaluator():
        search = AlphaBeta(state, evaluator, budget)
        return search.choose(Rng(1)), math.tanh(int(search.score) / state.game.clear_lead)
    tree = tree_search(state, Rng(1))
    action = tree.choose(budget)
    return action, tree.value_of(action)


def judge(state: State, seconds: float | None = None, iterations: int | None = None) -> Judgement:
    if outcome := state.outcome():
        return Judgement(outcome.returns[0])
    action, value = _search(state.copy(), budget_of(seconds, iterations))
    value, best = value * (-1) ** int(state.player), state.action_name(action)
    if abs(value) >= _SURE and (
        proof := _prove(state, int(value < 0), budget_of(seconds, iterations))
    ):
        return Judgement((-1) ** proof.winner, proof.action or best, proof)
    return Judgement(round(max(min(value, _SURE), -_SURE), 3), best)


def reviews(
    start: State,
    actions: Sequence[str],
    seconds: float | None = None,
    iterations: int | None = None,
) -> Iterator[Review]:
    require_board_game(start.game)

    def positions() -> Iterator[tuple[State, Judgement]]:
        state = start.copy()
        for action in (*actions, None):
            yield state.copy(), judge(state, seconds, iterations)
            if action is not None:
                state.play(action)

    for played, ((state, before), (_, after)) in zip(actions, pairwise(positions()), strict=False):
        lost = (before.value - after.value) * (-1) ** int(state.player)
        marks = (mark for least, mark in _MARKS if lost >= least and played != before.best)
        yield Review(int(state.player), played, before, after, next(marks, None))


def in_words(game: Game, judgement: Judgement) -> Text:
    side, lead = game.rulebook.side(int(judgement.value < 0)), abs(judgement.value)
    if judgement.proof:
        return Text("{side} wins in {turns}: proved.", side=side, turns=judgement.proof.turns)
    if lead < 0.15:
        return Text("The game is about even.")
    if lead < 0.5:
        return Text("A little better for {side}.", side=side)
    return (
        Text("Better for {side}.", side=side)
        if lead < 0.85
        else Text("Much better for {side}.", side=side)
    )


def fault_in_words(game: Game, review: Review) -> Text | None:
    if review.mark is None:
        return None
    played, best = map(game.rulebook.action, (review.played, review.before.best or ""))
    better = Text("{played}. Better was {best}.", played=played, best=best)
    return joined([MARK_NAMES[review.mark], better], ": ")
