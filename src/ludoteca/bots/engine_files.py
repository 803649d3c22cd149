"""The files of weights and tables: gzip, with its checksum, of a JSON line and then numbers."""

from __future__ import annotations

import gzip
import inspect
import json
import os
import zlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ludoteca.core.errors import LudotecaError
from ludoteca.core.game import Game
from ludoteca.core.options import Value
from ludoteca.core.parts import learned_of
from ludoteca.core.text import Text

VERSION = 1

Header = dict[str, Any]


def own_folder() -> Path:
    """Where the files that a user makes are kept. They are preferred to the shipped ones."""
    if chosen := os.environ.get("LUDOTECA_ENGINES"):
        return Path(chosen)
    from ludoteca.core.places import data_folder  # The web edition does without its library.

    return data_folder() / "engines"


def shipped_folder(game: Game) -> Path:
    return Path(inspect.getfile(type(game))).with_name("engine")


def _rules_of(game: Game) -> dict[str, Value]:
    left_out = learned_of(game).options_of_no_account
    return {name: value for name, value in game.options.items() if name not in left_out}


def without_limits(game: Game) -> Game:
    """With the usual values of the options that make no difference to a file."""
    return type(game)(**_rules_of(game))


def file_name(game: Game, kind: str) -> str:
    """Such as `oware-abapa.table`. It names the preset, or else each option that was changed."""
    rules, usual = _rules_of(game), _rules_of(type(game)())
    presets = [name for name in game.presets if _rules_of(type(game)(name)) == rules != usual]
    changes = [
        f"{name}={game.option(name).spell(value)}"
        for name, value in rules.items()
        if value != usual.get(name)
    ]
    return "-".join([game.id, *(presets[:1] or changes)]) + f".{kind}"


def _identity(game: Game, kind: str) -> Header:
    return {"format": f"ludoteca-{kind}", "game": [game.id, game.version], "rules": _rules_of(game)}


def write(path: Path, game: Game, kind: str, facts: Mapping[str, object], numbers: bytes) -> None:
    """An interruption leaves the former file whole."""
    header = json.dumps({**_identity(game, kind), "version": VERSION, **facts}).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.{os.getpid()}.part")
    try:
        draft.write_bytes(gzip.compress(header + b"\n" + numbers, 6, mtime=0))
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def damaged(path: Path) -> LudotecaError:
    return LudotecaError("bad_engine_file", Text("{file} is damaged.", file=path))


def read(path: Path, game: Game, kind: str) -> tuple[Header, memoryview]:
    try:
        whole = gzip.decompress(path.read_bytes())
        end = whole.index(b"\n")
        header = dict(json.loads(whole[:end]))
    except (OSError, EOFError, zlib.error, ValueError, TypeError):
        raise damaged(path) from None
    if header.get("version") != VERSION:
        text = Text("{file} was made by another version of Ludoteca.", file=path)
        raise LudotecaError("bad_engine_file", text)
    if any(header.get(name) != value for name, value in _identity(game, kind).items()):
        text = Text("{file} was made for another game, or for other rules.", file=path)
        raise LudotecaError("bad_engine_file", text)
    return header, memoryview(whole)[end + 1 :]
