"""Loads a language's messages, which `make generated` compiles from the `.po` files."""

from __future__ import annotations

import gettext
import json
from functools import cache
from pathlib import Path

from ludoteca.core.text import ENGLISH, Translator

_FOLDER = Path(__file__).parent


@cache
def translator(language: str) -> Translator:
    if language == "en":
        return ENGLISH
    with (_FOLDER / f"{language}.mo").open("rb") as file:
        return gettext.GNUTranslations(file)


@cache
def script_messages(language: str) -> dict[str, str]:
    """Those that the pages' scripts use."""
    return {} if language == "en" else json.loads((_FOLDER / f"{language}.json").read_bytes())
