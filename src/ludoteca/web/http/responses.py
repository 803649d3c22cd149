"""The kinds of response that several routes give."""

from __future__ import annotations

from fastapi import Request, Response

from ludoteca.presentation.encoding import encode
from ludoteca.web.http.context import translator_of


def drawn(request: Request, value: object) -> Response:
    """JSON in the reader's language."""
    return Response(encode(value, translator_of(request)), media_type="application/json")


def download(content: bytes, media_type: str, name: str) -> Response:
    """`name` must hold nothing that a user typed."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(content, media_type=media_type, headers=headers)
