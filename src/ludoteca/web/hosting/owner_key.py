"""The secret that tells the server's owner from its visitors."""

from __future__ import annotations

import os
import secrets
from pathlib import Path

import sqlalchemy as sql

from ludoteca.session.tokens import ID_LETTERS
from ludoteca.storage.database import cannot_open, is_shared
from ludoteca.storage.errors import cause_of

_GROUPS, _GROUP_LENGTH = 5, 4


def _new_key() -> str:
    groups = (secrets.SystemRandom().choices(ID_LETTERS, k=_GROUP_LENGTH) for _ in range(_GROUPS))
    return "-".join(map("".join, groups))


def _letters(typed: str) -> bytes:
    return "".join(filter(str.isalnum, typed.lower())).encode()


def owner_key(place: sql.URL) -> str:
    """It is kept beside a SQLite file, so that the owner's browser is known after a restart."""
    if is_shared(place):
        return _new_key()
    path = Path(f"{Path(str(place.database)).resolve()}-owner")
    try:
        with os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
            key = file.read().decode("ascii", "ignore").strip()
            if len(_letters(key)) < _GROUPS * _GROUP_LENGTH:
                key = _new_key()
                file.seek(0)
                file.write(key.encode())
                file.truncate()
    except OSError as error:
        raise cannot_open(place, cause_of(error)) from None
    return key


def is_key(typed: str, key: str) -> bool:
    return secrets.compare_digest(_letters(typed), _letters(key))


def owner_link(url: str, key: str) -> str:
    """A browser sends no fragment to any server, and the page removes it from the address."""
    return f"{url}#owner={key}"
