"""What goes wrong with a database."""

from __future__ import annotations

import logging
import sqlite3

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text

_log = logging.getLogger(__name__)

# SQLite's result codes, and PostgreSQL's SQLSTATEs.
_CORRUPT = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, "XX001", "XX002")
_FULL = (sqlite3.SQLITE_FULL, "53100")


class Unavailable(LudotecaError):
    """The database cannot be reached or written."""


class Damaged(LudotecaError):
    """Something is stored, and cannot be read."""


class Unsupported(Damaged):
    """What is stored is sound, but needs a game or a version that this server lacks."""


def cause_of(error: BaseException) -> str:
    """The driver's own first line, which holds no statement and none of its values."""
    return str(getattr(error, "orig", None) or error).strip().partition("\n")[0]


def damaged(cause: str, **facts: object) -> Damaged:
    """Logs it too. The cause must hold nothing that a user typed."""
    _log.error("stored data is damaged", extra={"facts": {"cause": cause, **facts}})
    return Damaged(
        "damaged",
        Text(
            "What was stored here is damaged, and cannot be read. Whoever runs the server can "
            "find the cause in its log, and restore a backup."
        ),
    )


def _code_of(error: BaseException) -> int | str | None:
    driver = getattr(error, "orig", error)
    if extended := getattr(driver, "sqlite_errorcode", None):
        return int(extended) & 0xFF
    return getattr(driver, "sqlstate", None)


def is_corruption(error: BaseException) -> bool:
    return _code_of(error) in _CORRUPT


def failure(error: BaseException, writing: bool, **facts: object) -> Unavailable | Damaged:
    """What to tell a user of an error from the database. It is logged too."""
    if is_corruption(error):
        return damaged(cause_of(error), **facts)
    _log.error("database failure", extra={"facts": {"cause": cause_of(error), **facts}})
    if not writing:
        text = Text("The database cannot be reached. Try again in a moment.")
    elif _code_of(error) in _FULL:
        text = Text("This was not saved: the server's disk is full.")
    else:
        text = Text("This was not saved: the database cannot be reached or written.")
    return Unavailable("storage_unavailable", text)
