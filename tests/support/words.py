"""Tells English words on a page that should be in Portuguese."""

import re

from ludoteca import language
from tests.support.programs import ROOT


def words_of(texts):
    plain = re.sub(r"\{\w+\}|\S*://\S*", " ", " ".join(texts))
    return set(re.findall(r"\b[^\W\d_]{3,}\b", plain.lower()))


_MESSAGES = language.messages_under(ROOT / "src/ludoteca", "pt-BR")
ONLY_ENGLISH = words_of(_MESSAGES) - words_of(_MESSAGES.values())
