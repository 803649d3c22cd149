"""Puts a backup in the place of a SQLite database. What was there is kept beside it."""

from __future__ import annotations

import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from itertools import count
from pathlib import Path

import sqlalchemy as sql

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text
from ludoteca.storage.database import connect, locate
from ludoteca.storage.errors import Unavailable, cause_of, is_corruption
from ludoteca.storage.upkeep import first_fault, reporting

_HEADER = b"SQLite format 3\0"
_SIDE_FILES = ("-wal", "-shm")


def _refusal(cause: Text) -> LudotecaError:
    return LudotecaError("bad_backup", Text("{cause} Nothing was changed.", cause=cause))


def prepare(backup: Path) -> None:
    """Checks a copy of a backup, and brings its schema up to date."""
    foreign = _refusal(Text("This file is not a backup of Ludoteca's server."))
    with backup.open("rb") as file:
        if file.read(len(_HEADER)) != _HEADER:
            raise foreign
    try:
        with closing(sqlite3.connect(backup)) as copy:
            copy.execute("SELECT version_num FROM alembic_version")
            fault = first_fault(copy)
    except sqlite3.Error as error:
        if not is_corruption(error):
            raise foreign from None
        fault = cause_of(error)
    if fault:
        raise _refusal(Text("This backup is damaged ({cause}). Try an earlier one.", cause=fault))
    try:
        connect(locate(str(backup)), create=False).dispose()
    except Unavailable:
        raise _refusal(Text("A newer Ludoteca made this backup. Update this one.")) from None


def stage(backup: Path, place: sql.URL) -> Path:
    with reporting():
        return backup.replace(f"{place.database}-restoring")


def keep_aside(place: sql.URL) -> Path:
    """Copies the files as they are, since they may be too damaged to open."""
    path = Path(str(place.database)).resolve()
    start = f"{path.stem}-before-{datetime.now():%Y-%m-%d}"
    kept = next(name for n in count(1) if not (name := path.with_stem(f"{start}-{n}")).exists())
    for ending in ("", *_SIDE_FILES):
        if Path(f"{path}{ending}").exists():
            shutil.copyfile(f"{path}{ending}", f"{kept}{ending}")
    return kept


def replace(place: sql.URL, staged: Path | None) -> Path:
    """With no backup, the database starts empty. Gives the copy of the former one.

    Nothing may have the database open.
    """
    path = Path(str(place.database)).resolve()
    with reporting():
        kept = keep_aside(place)
        for ending in _SIDE_FILES:
            Path(f"{path}{ending}").unlink(missing_ok=True)
        if staged:
            staged.replace(path)
        else:
            path.unlink()
    return kept
