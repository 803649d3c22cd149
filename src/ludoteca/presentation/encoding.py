"""Turns what is shown into JSON, in the reader's language."""

from __future__ import annotations

import json
from functools import lru_cache

from ludoteca.core.text import Text, Translator


@lru_cache
def _encoder(translator: Translator) -> json.JSONEncoder:
    def plain(part: object) -> object:
        if isinstance(part, Text):
            return part.render(translator)
        return {name: field for name, field in vars(part).items() if field is not None}

    return json.JSONEncoder(default=plain, separators=(",", ":"), check_circular=False)


def encode(value: object, translator: Translator) -> str:
    """JSON, with each `Text` translated and each dataclass as an object."""
    return _encoder(translator).encode(value)
