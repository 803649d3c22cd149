"""What an invitation shows: the addresses that other devices can use, and a QR code."""

from __future__ import annotations

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request
from fastapi.responses import Response

from ludoteca.web.hosting.addresses import addresses_of
from ludoteca.web.http.context import client_of, limits_of

router = APIRouter(prefix="/ui", include_in_schema=False)


@router.get("/addresses")
async def addresses(request: Request) -> dict[str, object]:
    """Only the server's own computer is told of its networks."""
    known = addresses_of(request)
    is_local = not known.public_url and known.is_own(request.client.host if request.client else "")
    return {
        "choices": known.choices() if is_local or known.public_url else [],
        "alone": is_local and not known.lan,
        "shared": is_local and known.lan,
        "unvisited": is_local and known.lan and not known.visited,
    }


@router.get("/qr")
async def qr_code(request: Request, link: Annotated[str, Query(max_length=120)]) -> Response:
    limits_of(request).work.spend(client_of(request))
    picture = io.BytesIO()
    segno.make_qr(link, error="m").save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
