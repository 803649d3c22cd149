"""Learns a game's weights in rounds: self-play, a fit, and a match against the champion."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from librt.vecs import vec
from mypy_extensions import i16

from ludoteca.arena.running import Where, run_all
from ludoteca.bots import engine_files
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.parts import learned_of
from ludoteca.core.text import Text
from ludoteca.engine.evaluation.fitting import Fitter
from ludoteca.primitives.rng import Rng
from ludoteca.training.selfplay import Batch, play_games, play_match

Outcome = TypeVar("Outcome")

_GAMES_IN_A_BATCH = 250
_ROUNDS_REMEMBERED = 5
_RATE = 0.03
_GAMES_FOR_A_MATCH_GAME = 10


@dataclass(frozen=True)
class Schedule:
    rounds: int
    games: int
    iterations: int
    hidden: int
    seed: int


@dataclass(frozen=True)
class Round:
    number: int
    positions: int
    error: float
    score: float
    """The new weights' share of the points against the champion."""
    is_adopted: bool


class Training:
    """The checkpoint holds everything, so a run that is resumed ends as one that never stopped."""

    def __init__(self, game: Game, schedule: Schedule, folder: Path) -> None:
        if not (patterns := learned_of(game).patterns()):
            text = Text("{game} has no features to learn from.", game=game.id)
            raise LudotecaError("no_training", text)
        self._game, self._schedule = game, schedule
        self.path = folder / engine_files.file_name(game, "weights")
        self._checkpoint = self.path.with_suffix(".checkpoint")
        self._fitter = Fitter(patterns, schedule.hidden, Rng(schedule.seed))
        self._champion = b""
        self._recent: list[bytes] = []
        self.played: list[list[int]] = []
        """The games and iterations of each round so far."""
        if self._checkpoint.exists():
            self._resume()

    def rounds(self, where: Where, tell: Callable[[int, int], None]) -> Iterator[Round]:
        """`tell` hears how many games have been played, and of how many."""
        schedule = self._schedule
        for number in range(len(self.played), schedule.rounds):
            made: list[bytes] = []
            for games in self._run(play_games, schedule.games, where):
                made.append(games)
                done = min(len(made) * _GAMES_IN_A_BATCH, schedule.games)
                tell(number * schedule.games + done, schedule.rounds * schedule.games)
            self._recent = [*self._recent, b"".join(sorted(made))][-_ROUNDS_REMEMBERED:]
            error, challenger = self._fit(), bytes(self._fitter.rounded())
            match = 2 * max(schedule.games // _GAMES_FOR_A_MATCH_GAME // 2, 1)
            score = sum(self._run(play_match, match, where, challenger)) / match
            self.played.append([schedule.games, schedule.iterations])
            if is_adopted := score >= 0.5:
                self._champion = challenger
                engine_files.write(self.path, self._game, "weights", self._facts(), challenger)
            self._save()
            yield Round(number + 1, len(self._recent[-1]) // 4, round(error, 4), score, is_adopted)

    def _seed_for(self, *purpose: object) -> int:
        named = repr((self._schedule.seed, len(self.played), *purpose))
        return int.from_bytes(hashlib.sha256(named.encode()).digest()[:7])

    def _run(
        self, job: Callable[[Batch], Outcome], games: int, where: Where, challenger: bytes = b""
    ) -> Iterator[Outcome]:
        terms = self._schedule.iterations, self._schedule.hidden, self._champion, challenger
        batches = [
            Batch(
                self._game,
                self._seed_for(job.__name__, first),
                min(games - first, _GAMES_IN_A_BATCH),
                *terms,
            )
            for first in range(0, games, _GAMES_IN_A_BATCH)
        ]
        return run_all(job, batches, where)

    def _fit(self) -> float:
        rng = Rng(self._seed_for("fit"))
        for games in self._recent:
            self._fitter.add_games(self._game.start(), vec[i16](memoryview(games).cast("h")), rng)
        return self._fitter.fit(_RATE, rng)

    def _facts(self) -> dict[str, object]:
        return {"hidden": self._schedule.hidden, "seed": self._schedule.seed, "rounds": self.played}

    def _save(self) -> None:
        fitter = self._fitter
        parts = [bytes(fitter.weights), bytes(fitter.squares), self._champion, *self._recent]
        facts = {**self._facts(), "lengths": [*map(len, parts)]}
        engine_files.write(self._checkpoint, self._game, "checkpoint", facts, b"".join(parts))

    def _resume(self) -> None:
        header, numbers = engine_files.read(self._checkpoint, self._game, "checkpoint")
        if (header["hidden"], header["seed"]) != (self._schedule.hidden, self._schedule.seed):
            text = Text(
                "{file} is from a run with --hidden {hidden} --seed {seed}. Give those to go on "
                "with it, or choose another --out.",
                file=self._checkpoint,
                hidden=header["hidden"],
                seed=header["seed"],
            )
            raise LudotecaError("other_run", text)
        parts = []
        for length in header["lengths"]:
            parts.append(bytes(numbers[:length]))
            numbers = numbers[length:]
        weights, squares, self._champion, *self._recent = parts
        if len(weights) != len(bytes(self._fitter.weights)):
            raise engine_files.damaged(self._checkpoint)
        self._fitter.weights = vec[float](memoryview(weights).cast("d"))
        self._fitter.squares = vec[float](memoryview(squares).cast("d"))
        self.played = header["rounds"]
