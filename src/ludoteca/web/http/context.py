"""What a route needs to know about its request."""

from __future__ import annotations

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from ludoteca import language
from ludoteca.core.text import Translator
from ludoteca.tables.hall import Hall
from ludoteca.tables.table import Table
from ludoteca.tables.workers import Workers
from ludoteca.web.limits import Limits, client_key
from ludoteca.web.reach import Reach

LANGUAGE_COOKIE = "ludoteca_language"


def language_of(request: HTTPConnection) -> str:
    return (
        language.match(request.query_params.get("lang"))
        or language.match(request.cookies.get(LANGUAGE_COOKIE))
        or language.from_header(request.headers.get("accept-language", ""))
    )


def translator_of(request: HTTPConnection) -> Translator:
    return language.translator(language_of(request))


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


async def table_of(request: HTTPConnection, table_id: str) -> Table:
    return await hall_of(request).find(Table, table_id)


def workers_of(request: HTTPConnection) -> Workers:
    workers: Workers = request.app.state.workers
    return workers


def reach_of(request: HTTPConnection) -> Reach:
    reach: Reach = request.app.state.reach
    return reach


def limits_of(request: HTTPConnection) -> Limits:
    limits: Limits = request.app.state.limits
    return limits


def client_of(request: HTTPConnection) -> str:
    return client_key(request.client.host if request.client else "")


class _Bearer(HTTPBearer):
    """Gives the token itself, which saves every request a second dependency."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        given = await super().__call__(request)
        return given.credentials if given else None


_bearer = _Bearer(
    scheme_name="HTTPBearer", auto_error=False, description="The token that came with the seat."
)
Token = Annotated[str | None, Depends(_bearer)]
