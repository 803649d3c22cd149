"""The games that a network learns from, and the match that it must not lose."""

from __future__ import annotations

from array import array
from dataclasses import dataclass

from ludoteca.bots.engines import Engine
from ludoteca.bots.knowledge import Knowledge, tablebase_of, unpacked
from ludoteca.core.game import Game
from ludoteca.core.state import OVER, State
from ludoteca.engine.evaluation.fitting import CERTAIN, END_OF_GAME
from ludoteca.engine.tablebase.endgames import UNKNOWN
from ludoteca.primitives.budget import Budget
from ludoteca.primitives.rng import Rng

_LONGEST_OPENING = 12
_RANDOM_IN_1000 = 30
_LOOK_AHEAD = 0.6
"""The lambda of temporal differences: how much of a position's value is that of the next."""
_DISCOUNT = 0.996
"""So that a quick win is worth more than a slow one."""


@dataclass(frozen=True)
class Batch:
    game: Game
    seed: int
    games: int
    iterations: int
    hidden: int
    champion: bytes | None
    """With no weights yet, it is the game's own evaluation that plays."""
    challenger: bytes | None = None

    def engine(self, numbers: bytes | None) -> Engine:
        weights = unpacked(numbers, self.hidden) if numbers else None
        return Engine(self.game, Knowledge(weights, tablebase_of(self.game)))


def _is_known(engine: Engine, state: State) -> bool:
    table = engine.tablebase
    return table is not None and table.score(state, False) != UNKNOWN


def _play_one(engine: Engine, iterations: int, rng: Rng) -> list[int]:
    state, opening = engine.game.start(), rng.below(_LONGEST_OPENING + 1)
    # A few go on into the table, so that the network is sound without it.
    stops_at_table = rng.below(4) > 0
    steps: list[tuple[int, float | None, bool]] = []
    while state.player != OVER:
        action = state.pick(rng.roll())
        value, is_random = None, len(steps) < opening or rng.below(1000) < _RANDOM_IN_1000
        is_last = stops_at_table and _is_known(engine, state)
        if is_last or len(state.legal_actions()) > 1:
            best, value = engine.best(state, Budget(None, iterations), rng)
            value *= _DISCOUNT * (1 - 2 * int(state.player))
            action = action if is_random else best
        steps.append((action, value, is_random or is_last))
        state.advance(action)
        if is_last:
            break
    return _with_values(steps, int(state.payoff(0)) if state.player == OVER else None)


def _with_values(steps: list[tuple[int, float | None, bool]], result: float | None) -> list[int]:
    """What follows a random action says nothing of the position before it."""
    pairs = [0, END_OF_GAME]
    for action, searched, is_cut in reversed(steps):
        if result is not None:
            pairs += [round(result * CERTAIN), action]
            result *= _DISCOUNT
        if searched is not None:
            share = 0 if is_cut else _LOOK_AHEAD
            result = share * (result or 0) + (1 - share) * searched
    return pairs[::-1]


def play_games(batch: Batch) -> bytes:
    """As `Fitter.add_games` takes them."""
    engine, rng, games = batch.engine(batch.champion), Rng(batch.seed), array("h")
    for _ in range(batch.games):
        games.extend(_play_one(engine, batch.iterations, rng))
    return games.tobytes()


def play_match(batch: Batch) -> float:
    """The challenger's points. Each opening is played from both sides."""
    engines = batch.engine(batch.challenger), batch.engine(batch.champion)
    rng, points = Rng(batch.seed), 0.0
    for number in range(batch.games):
        state, dice, seat = batch.game.start(), Rng(batch.seed + number // 2), number % 2
        for _ in range(_LONGEST_OPENING // 2):
            if state.player != OVER:
                state.advance(state.pick(dice.roll()))
        while state.player != OVER:
            engine = engines[state.player != seat]
            state.advance(engine.best(state, Budget(None, batch.iterations), rng)[0])
        points += (state.payoff(seat) + 1) / 2
    return points
