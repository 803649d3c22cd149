"""Keeps a second server off a SQLite file, since neither would hear of the other's changes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sql
from filelock import FileLock, Timeout

from ludoteca.core.text import Text
from ludoteca.storage.database import cannot_open, is_shared
from ludoteca.storage.errors import Unavailable, cause_of


class InUse(Unavailable):
    address = ""
    """That of the server which has the database. It is empty while that one is starting."""


@contextmanager
def sole_server(url: sql.URL) -> Iterator[Callable[[str], object]]:
    """Gives a function that leaves our address for any server that comes second.

    The system holds the lock, so it goes when the process does, however that ends.
    """
    if is_shared(url):
        yield lambda address: None
        return
    path = Path(str(url.database)).resolve()
    # Two files, because Windows lets nobody read one that is locked.
    lock, note = FileLock(f"{path}-lock", blocking=False), Path(f"{path}-address")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        note.touch()
        lock.acquire()
        note.write_text("")
    except Timeout:
        raise _in_use(path, note.read_text()) from None
    except OSError as error:
        raise cannot_open(url, cause_of(error)) from None
    try:
        yield note.write_text
    finally:
        note.unlink(missing_ok=True)
        lock.release()


def _in_use(path: Path, address: str) -> InUse:
    text = Text("Another Ludoteca is starting with the games in {place}.", place=path)
    if address:
        text = Text(
            "Ludoteca is already running with the games in {place}. Open {url}, or stop that "
            "one first. A second server needs a --database of its own.",
            place=path,
            url=address,
        )
    error = InUse("database_in_use", text)
    error.address = address
    return error
