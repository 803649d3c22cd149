"""The limit on how deeply a file may nest. Parsers pay for depth with time, memory or the stack."""

from __future__ import annotations

import re

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text

DEEPEST = 32

_JSON_TOKEN = re.compile(rb'"(?:[^"\\]++|\\.)*+"?|[][{}]', re.DOTALL)


def too_deep() -> LudotecaError:
    return LudotecaError("too_deep", Text("This nests more than {most} levels deep.", most=DEEPEST))


def require_shallow_json(content: bytes) -> None:
    if content.count(b"[") + content.count(b"{") <= DEEPEST:
        return
    depth = 0
    for token in _JSON_TOKEN.finditer(content):
        depth += (token[0] in (b"[", b"{")) - (token[0] in (b"]", b"}"))
        if depth > DEEPEST:
            raise too_deep()
