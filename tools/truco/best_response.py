"""The share of matches that the exact best response wins against `hard`, mano a mano."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import cycle

import ludoteca
from ludoteca.bots.knowledge import solution_of
from ludoteca.engine.regret.policy import Solution
from ludoteca.games.truco.ai.solved.prizes import Score, place_of, scores_of
from ludoteca.games.truco.ai.solved.response import BestResponse, Deals
from ludoteca.games.truco.game import Truco
from ludoteca.games.truco.rules.cards import MINEIRO, NO_CARD, strengths_after
from ludoteca.primitives.bits import members

IRON = 3


def viras_of(game: Truco) -> list[int]:
    """One of each rank, since its suit makes no difference."""
    cards = members(game.blank.deck)
    return [NO_CARD] if game.blank.mineiro else [*{card // 4: card for card in cards}.values()]


def deals_after(game: Truco, vira: int) -> Deals:
    strengths = MINEIRO if vira == NO_CARD else strengths_after(vira)
    return Deals([strengths[card] for card in members(game.blank.deck) if card != vira])


def hand_value(
    game: Truco, solution: Solution, score: Score, seat: int, vira: int, later: list[float]
) -> float:
    """The response's payoff, if it has this seat. `later` is as for `Prizes`."""
    hands = game.subgames()
    own, believed = hands.tree_at(score, later), hands.tree_at(score, solution.values)
    if vira != NO_CARD:
        believed.turn_up(vira)
    policy = solution.policies[hands.table_at(score)]
    return BestResponse(believed, own.prizes, deals_after(game, vira), policy, seat).value()


def match_chances(
    game: Truco, solution: Solution, count: int
) -> Iterator[tuple[Score, float, float]]:
    """From the last score back: the response's chance if it plays first, and if it plays second.

    Each is a mean over the next `count` ranks of vira, in rotation.
    """
    viras = cycle(viras_of(game))
    # The first team's chances, when that is the response and when it is the strategy.
    first = [solution.values.copy(), solution.values.copy()]
    for score in scores_of(game.terms):
        for seat in (0, 1) if game.terms.brink_at(score) != IRON else ():
            later = first[1 - seat]
            values = [
                hand_value(game, solution, score, seat, next(viras), later) for _ in range(count)
            ]
            first[seat][place_of(score)] = abs(sum(values)) / count
        next(viras)  # So that a seat does not keep to every other rank.
        yield score, first[0][place_of(score)], 1 - first[1][place_of(score)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules")
    parser.add_argument("--three-and-half", action="store_true")
    parser.add_argument("--viras", type=int, default=1, help="for each score and seat, up to 10")
    asked = parser.parse_args()
    game = ludoteca.load("truco", asked.rules, players=2, three_and_half=asked.three_and_half)
    solution = solution_of(game)
    assert isinstance(game, Truco)
    assert solution
    for score, first, second in match_chances(game, solution, asked.viras):
        print(f"{score[0]:2} x {score[1]:2}  first {first:.2%}  second {second:.2%}", flush=True)
    print(f"The best response wins {(first + second) / 2:.2%} of matches.")


if __name__ == "__main__":
    main()
