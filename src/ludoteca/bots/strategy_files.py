"""The file of a solved strategy: its situations once, and a byte for each in every table."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from itertools import accumulate, pairwise
from pathlib import Path

from librt.vecs import vec
from mypy_extensions import i64, u8

from ludoteca.bots import engine_files
from ludoteca.core.game import Game
from ludoteca.core.parts import learned_of
from ludoteca.engine.regret.index import Index
from ludoteca.engine.regret.policy import LAST_CODE, Policy, Solution

Tables = Mapping[str, Mapping[int, int]]
"""By name, the code for each situation."""

_KEY_BYTES = 8
_CODES = bytes(range(LAST_CODE + 1))


def _packed(tables: Tables) -> tuple[list[int], dict[str, bytes]]:
    keys = sorted({key for table in tables.values() for key in table})
    rows = {name: bytes(table.get(key, 0) for key in keys) for name, table in tables.items()}
    return keys, {name: codes.rstrip(b"\0") for name, codes in rows.items()}


def _solution(keys: list[int], rows: Mapping[str, bytes], values: list[float]) -> Solution:
    index = Index(vec[i64](keys))
    return Solution({name: Policy(index, vec[u8](row)) for name, row in rows.items()}, values)


def solution_from(tables: Tables, values: list[float]) -> Solution:
    return _solution(*_packed(tables), values)


def write(path: Path, game: Game, kind: str, tables: Tables, facts: Mapping[str, object]) -> None:
    """Each key is kept as the step from the one before, which compresses far better."""
    keys, rows = _packed(tables)
    steps = array("q", [key - before for before, key in pairwise([0, *keys])])
    sizes = {"situations": len(keys), "tables": {name: len(row) for name, row in rows.items()}}
    engine_files.write(path, game, kind, {**facts, **sizes}, b"".join([steps, *rows.values()]))


def _unpacked(
    path: Path, game: Game, kind: str
) -> tuple[engine_files.Header, list[int], dict[str, bytes]]:
    header, numbers = engine_files.read(path, game, kind)
    subgames = learned_of(game).subgames()
    count, tables, values = (header.get(name) for name in ("situations", "tables", "values"))
    if not (
        isinstance(count, int)
        and isinstance(tables, dict)
        and isinstance(values, list)
        and all(isinstance(size, int) and size >= 0 for size in (count, *tables.values()))
        and [type(value) for value in values] == [float] * len(subgames.first_values())
        and len(numbers) == _KEY_BYTES * count + sum(tables.values())
        and not bytes(numbers[_KEY_BYTES * count :]).translate(None, _CODES)
    ):
        raise engine_files.damaged(path)
    ends = [*accumulate(tables.values(), initial=_KEY_BYTES * count)]
    rows = [bytes(numbers[start:end]) for start, end in pairwise(ends)]
    keys = [*accumulate(numbers[: ends[0]].cast("q"))]
    if not Index.can_hold(keys):
        raise engine_files.damaged(path)
    return header, keys, dict(zip(tables, rows, strict=True))


def read_solution(path: Path, game: Game) -> Solution:
    header, keys, rows = _unpacked(path, game, "strategy")
    if set(rows) != set(learned_of(game).subgames().tables()):
        raise engine_files.damaged(path)
    return _solution(keys, rows, header["values"])


def read_checkpoint(path: Path, game: Game) -> tuple[engine_files.Header, Tables]:
    header, keys, rows = _unpacked(path, game, "checkpoint")
    return header, {
        name: {key: code for key, code in zip(keys, row, strict=False) if code}
        for name, row in rows.items()
    }
