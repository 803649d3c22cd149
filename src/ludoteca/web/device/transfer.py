"""Takes in the file that another device's web edition saved. The scripts write that file."""

from __future__ import annotations

import hashlib
import json
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import Response
from pydantic import BaseModel, ValidationError

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text
from ludoteca.server.reading import read_stream
from ludoteca.server.repository import StreamRepository
from ludoteca.session.table import Table
from ludoteca.session.tokens import ID_LENGTH, ID_LETTERS, is_id
from ludoteca.storage.errors import Damaged
from ludoteca.storage.events import Append
from ludoteca.web.http.context import repository_of
from ludoteca.web.http.guard import TRANSFER_PATH
from ludoteca.web.http.responses import drawn

FORMAT, VERSION = "ludoteca-device", 1
LARGEST = 100 * 1024**2

router = APIRouter()


class _Heading(BaseModel):
    format: str
    version: int


class _Saved(BaseModel):
    tables: dict[str, list[str]]
    """Each table's events, exactly as they are stored."""
    memory: dict[str, Any]
    """What the pages remember: progress, and the last choices made."""


def _refusal(cause: Text) -> LudotecaError:
    return LudotecaError("bad_transfer", Text("{cause} Nothing was changed.", cause=cause))


def _read(file: bytes) -> _Saved:
    if len(file) > LARGEST:
        raise _refusal(Text("The file is over 100 MB."))
    foreign = Text("This is not a file from “Save everything”, or it has been cut short.")
    try:
        text = file.decode(json.detect_encoding(file))
        heading = _Heading.model_validate_json(text)
        if heading.format != FORMAT:
            raise _refusal(foreign)
        if heading.version > VERSION:
            raise _refusal(Text("A newer Ludoteca made this backup. Update this one."))
        return _Saved.model_validate_json(text)
    except (UnicodeDecodeError, ValidationError):
        raise _refusal(foreign) from None


def _copy_id(table_id: str, first_difference: str) -> str:
    """The same each time, so that bringing a file in twice makes one copy."""
    seed = hashlib.sha256(f"{table_id} {first_difference}".encode()).digest()
    return "".join(ID_LETTERS[byte % len(ID_LETTERS)] for byte in seed[:ID_LENGTH])


async def _merge(repository: StreamRepository, table_id: str, bodies: list[str]) -> bool:
    """Whether anything was new. One played on both devices is kept twice."""
    while True:
        kept = await repository.store.read(table_id)
        differing = (theirs for ours, theirs in zip(kept, bodies, strict=False) if ours != theirs)
        if first_difference := next(differing, None):
            table_id = _copy_id(table_id, first_difference)
        elif len(bodies) <= len(kept):
            return False
        elif await repository.store.append([Append(table_id, len(kept), bodies[len(kept) :])]):
            return True


def _is_sound(repository: StreamRepository, table_id: str, bodies: list[str]) -> bool:
    if not (is_id(table_id) and bodies):
        return False
    try:
        read_stream([Table], table_id, bodies, repository.sources)
    except Damaged:
        return False
    return True


@router.post(TRANSFER_PATH)
async def bring_in(request: Request) -> Response:
    saved, repository = _read(await request.body()), repository_of(request)
    sound = {key: each for key, each in saved.tables.items() if _is_sound(repository, key, each)}
    gained = [await _merge(repository, table_id, bodies) for table_id, bodies in sound.items()]
    facts = {
        "gained": sum(gained),
        "unreadable": len(saved.tables) - len(sound),
        "memory": saved.memory,
    }
    return drawn(request, facts)
