"""Many games at once, as NumPy arrays."""

from __future__ import annotations

import os
from dataclasses import dataclass

from ludoteca.adapters.extras import missing_extra

try:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray
except ModuleNotFoundError as error:
    raise missing_extra(__name__, "numpy", error) from error

from librt.vecs import vec
from mypy_extensions import i64

from ludoteca.adapters.episode import MAX_STEPS, checked_count
from ludoteca.adapters.tensors import Array, Encoder
from ludoteca.core.errors import IllegalAction
from ludoteca.core.options import whole_number
from ludoteca.core.state import State
from ludoteca.core.text import Text
from ludoteca.engine.batch import TERMINATED, TRUNCATED, Batch
from ludoteca.games import load
from ludoteca.primitives.rng import Rng

__all__ = ["Step", "VectorEnv"]

MOST_GAMES = 1 << 20


@dataclass(frozen=True, slots=True, eq=False)
class Step:
    """Each array is new, and has a row for each game."""

    observations: Array
    masks: NDArray[np.bool_]
    players: NDArray[np.int64]
    rewards: Array
    """By seat. Where a game has just ended, the three above are already those of the next."""
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]


class VectorEnv:
    """`count` of the game that `ludoteca.load(id, rules, **options)` gives."""

    def __init__(
        self,
        id: str,
        count: int,
        seed: int | None = None,
        rules: str | None = None,
        *,
        layout: str = "flat",
        max_steps: int = MAX_STEPS,
        **options: object,
    ) -> None:
        self.game = load(id, rules, **options)
        self.count = checked_count("count", count)
        if self.count > MOST_GAMES:
            raise ValueError(f"count may be {MOST_GAMES} at most, not {count}")
        self._max_steps = checked_count("max_steps", max_steps)
        self._encoder = Encoder(self.game, layout)
        self.observation_shape = self._encoder.shape
        self._seeds = _seeded(int.from_bytes(os.urandom(8)) if seed is None else seed)
        self._batch: Batch | None = None

    def reset(self, seed: int | None = None) -> Step:
        """Start every game afresh. With no seed, chance runs on."""
        if seed is not None:
            self._seeds = _seeded(seed)
        self._batch = Batch(self.game.new_state(), self.count, self._max_steps, self._seeds)
        return self._observe(self._batch)

    def step(self, actions: ArrayLike) -> Step:
        """An action's number for each game. If any is illegal, none is played."""
        batch, given = self._begun(), np.asarray(actions)
        if given.shape != (self.count,) or given.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be {self.count} whole numbers, one for each game, "
                f"not {given.dtype} of shape {given.shape}"
            )
        numbers = vec[i64](memoryview(given.astype(np.int64).tobytes()).cast("q"))
        if (row := batch.first_illegal(numbers)) >= 0:
            self._refuse(row, int(given[row]))
        batch.step(numbers)
        return self._observe(batch)

    def game_state(self, row: int) -> State:
        """A copy of one game's whole state, secrets included, such as a bot needs."""
        number = whole_number(row)
        if number is None or not 0 <= number < self.count:
            raise IndexError(f"there is no row {row!r}: the rows are 0 to {self.count - 1}")
        return self._begun().states[number].copy()

    def split(self, observation: Array) -> dict[str, Array]:
        """The parts of one row's observation, by name and in their shapes."""
        return self._encoder.split(observation)

    def _begun(self) -> Batch:
        if self._batch is None:
            raise RuntimeError("call reset() first")
        return self._batch

    def _refuse(self, row: int, action: int) -> None:
        try:
            self.game_state(row).play(action)
        except IllegalAction as error:
            text = Text("In row {row}: {cause}", row=row, cause=error.text)
            raise IllegalAction(error.code, text) from None

    def _observe(self, batch: Batch) -> Step:
        endings = np.asarray(memoryview(batch.endings))
        return Step(
            self._encoder.of_batch(batch),
            np.asarray(memoryview(batch.masks())).reshape(self.count, -1).astype(np.bool_),
            np.asarray(memoryview(batch.players)).copy(),
            np.asarray(memoryview(batch.rewards)).reshape(self.count, -1).astype(np.float32),
            endings == TERMINATED,
            endings == TRUNCATED,
        )


def _seeded(seed: object) -> Rng:
    if (number := whole_number(seed)) is None:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    return Rng(number)
