"""Builds an endgame table one size at a time. Each is saved, and a later run goes on from it."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator
from pathlib import Path

from librt.vecs import vec
from mypy_extensions import u8

from ludoteca.bots import engine_files
from ludoteca.bots.knowledge import read_table
from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.parts import learned_of
from ludoteca.core.text import Text
from ludoteca.engine.tablebase.endgames import BIAS, Endgames, Tablebase
from ludoteca.engine.tablebase.retrograde import Retrograde

_log = logging.getLogger(__name__)

MOST_POSITIONS = 400_000_000


def _endgames(game: Game) -> Endgames:
    endgames: Endgames | None = learned_of(game).endgames()
    if not endgames:
        text = Text("{game} has no endgame table under these rules.", game=game.id)
        raise LudotecaError("no_tablebase", text)
    return endgames


def largest_known(game: Game, folder: Path) -> Tablebase:
    """One that is damaged is built again."""
    endgames = _endgames(game)
    tables = [Tablebase(endgames, 0, vec[u8](bytes([BIAS]) * endgames.count(0)))]
    for place in (folder, engine_files.shipped_folder(game)):
        if (path := place / engine_files.file_name(game, "table")).exists():
            try:
                tables.append(read_table(path, game))
            except LudotecaError as error:
                _log.warning("%s It is not used.", error)
    return max(tables, key=lambda table: table.size)


def next_size(table: Tablebase) -> int:
    """The smallest that has more positions."""
    sizes = range(table.size + 1, table.endgames.largest + 1)
    return next((s for s in sizes if table.endgames.count(s) > len(table.values)), table.size)


def grow(
    game: Game, table: Tablebase, size: int, path: Path, tell: Callable[[int, int], None]
) -> Iterator[Tablebase]:
    endgames = table.endgames
    sizes = range(endgames.largest + 1)
    largest = max(each for each in sizes if endgames.count(each) <= MOST_POSITIONS)
    if size > largest:
        text = Text("The largest table that can be built has size {size}.", size=largest)
        raise LudotecaError("bad_size", text)
    start, total = engine_files.without_limits(game).start(), int(endgames.count(size))
    while table.size < size:
        try:
            table = Retrograde(table, start).solve(lambda done: tell(done, total))
        except MemoryError:
            text = Text("There is not enough memory for size {size}.", size=table.size + 1)
            raise LudotecaError("bad_size", text) from None
        engine_files.write(path, game, "table", {"size": table.size}, bytes(table.values))
        yield table
