"""Proposes each board game's grades for the ladder, from matches between grades.

It prints them for the game's `ladder`. `tools/strength.py` then checks the levels.
"""

from __future__ import annotations

import argparse
import math
from itertools import combinations, pairwise

import ludoteca
from ludoteca.arena.openings import draw_opening
from ludoteca.bots.ladder import GRADES, GradedPlayer
from ludoteca.engine.search.tactics import winning_action
from ludoteca.primitives.rng import Rng

OPENING = 10
ABOVE_THE_BEST = 150
"""The Elo of the top level over the best grade, at the arena's usual time."""


def score(game: ludoteca.Game, one: int, other: int, openings: list[list[int]]) -> float:
    players, points = [GradedPlayer(game, GRADES[grade]) for grade in (one, other)], 0.5
    games = 2 * len(openings)
    for number in range(games):
        state, rng, seat = game.start(), Rng(-number), number % 2
        for action in openings[number // 2]:
            state.play(action)
        while not state.outcome():
            win = winning_action(state)
            state.play(players[state.player != seat].choose(state, rng) if win is None else win)
        points += (state.payoff(seat) + 1) / 2
    return points / (games + 1)


def ratings(game: ludoteca.Game, games: int) -> list[float]:
    """By least squares, from each grade's matches with the two below it."""
    pairs = [(high, low) for low, high in combinations(range(len(GRADES)), 2) if high - low < 3]
    openings = [draw_opening(game, OPENING, Rng(seed)) for seed in range(games // 2)]
    shares = {pair: score(game, *pair, openings) for pair in pairs}
    found = [0.0] * len(GRADES)
    for _ in range(5000):
        for (high, low), share in shares.items():
            error = 400 * math.log10(share / (1 - share)) - found[high] + found[low]
            step = 0.1 * share * (1 - share) * error
            found[high], found[low] = found[high] + step, found[low] - step
    return [rating - found[0] for rating in found]


def evenest(elo: list[float]) -> tuple[int, ...]:
    """Seven grades, from one of the two weakest, whose steps are nearest to a score of 75%."""

    def fault(grades: tuple[int, ...]) -> float:
        rungs = [*(elo[grade] for grade in grades), elo[-1] + ABOVE_THE_BEST]
        return sum((high - low - 200) ** 2 for low, high in pairwise(rungs))

    # Their order varies: in some games one turn's look beats two turns' with many oversights.
    rising = sorted(range(len(elo)), key=elo.__getitem__)
    return min((each for each in combinations(rising, 7) if each[0] in rising[:2]), key=fault)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=ludoteca.game_ids()[:10])
    parser.add_argument("--count", type=int, default=100)
    asked = parser.parse_args()
    for name in asked.games:
        elo = ratings(ludoteca.load(name), asked.count)
        print(f"{name:11}{evenest(elo)}", *(round(rating) for rating in elo), flush=True)


if __name__ == "__main__":
    main()
