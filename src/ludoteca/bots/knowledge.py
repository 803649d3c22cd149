"""Finds and loads what a game's engine has learned. Play goes on without any file that is amiss."""

from __future__ import annotations

import logging
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from librt.vecs import vec
from mypy_extensions import i16, u8

from ludoteca.bots import engine_files
from ludoteca.bots.strategy_files import read_solution
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.parts import Learned, learned_of
from ludoteca.engine.evaluation.network import Weights
from ludoteca.engine.regret.policy import Solution
from ludoteca.engine.tablebase.endgames import Tablebase

_log = logging.getLogger(__name__)


class Knowledge(NamedTuple):
    weights: Weights | None = None
    tablebase: Tablebase | None = None


def unpacked(numbers: bytes | memoryview, hidden: int) -> Weights:
    return Weights(vec[i16](memoryview(numbers).cast("h")), hidden)


def read_weights(path: Path, game: Game) -> Weights:
    header, numbers = engine_files.read(path, game, "weights")
    hidden, rows = header.get("hidden"), int(learned_of(game).patterns().feature_count) + 1
    if not isinstance(hidden, int) or hidden % 8 or len(numbers) != 2 * rows * (hidden + 1):
        raise engine_files.damaged(path)
    return unpacked(numbers, hidden)


def read_table(path: Path, game: Game) -> Tablebase:
    header, numbers = engine_files.read(path, game, "table")
    size, endgames = header.get("size", -1), learned_of(game).endgames()
    if size not in range(endgames.largest + 1) or len(numbers) != endgames.count(size):
        raise engine_files.damaged(path)
    return Tablebase(endgames, int(size), vec[u8](numbers))


@lru_cache(maxsize=32)
def _loaded(reader: Callable[[Path, Game], Any], path: Path, changed: int, game: Game) -> Any:
    """So a bad file is told of once."""
    try:
        return reader(path, game)
    except LudotecaError as error:
        _log.warning("%s Play goes on without it.", error)
        return None


def _find(reader: Callable[[Path, Game], Any], game: Game, kind: str) -> Any:
    game = engine_files.without_limits(game)
    for folder in (engine_files.own_folder(), engine_files.shipped_folder(game)):
        path = folder / engine_files.file_name(game, kind)
        try:
            changed = path.stat().st_mtime_ns
        except OSError:
            continue
        if found := _loaded(reader, path, changed, game):
            return found
    return None


def tablebase_of(game: Game) -> Tablebase | None:
    return _find(read_table, game, "table") if learned_of(game).endgames() else None


def file_names(game: Game) -> list[str]:
    """All that may serve it."""
    if not isinstance(game, Learned):
        return []
    kind = "strategy" if game.subgames() else "weights"
    kinds = ((game, kind), (game.similar_rules() or game, kind), (game, "table"))
    return [engine_files.file_name(*each) for each in kinds]


def _find_for_any(reader: Callable[[Path, Game], Any], game: Game, kind: str) -> Any:
    """For these rules, or else for similar ones."""
    similar = learned_of(game).similar_rules()
    return _find(reader, game, kind) or (similar and _find(reader, similar, kind))


def knowledge_of(game: Game) -> Knowledge:
    learned = learned_of(game)
    weights = _find_for_any(read_weights, game, "weights") if learned.patterns() else None
    return Knowledge(weights, tablebase_of(game))


def solution_of(game: Game) -> Solution | None:
    return _find_for_any(read_solution, game, "strategy") if learned_of(game).subgames() else None
