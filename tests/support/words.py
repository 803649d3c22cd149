"""Tells English words on a page that should be in Portuguese."""

import re

from tools.catalogues import NAME, PACKAGE, translations


def words_of(texts):
    plain = re.sub(r"\{\w+\}|\S*://\S*", " ", " ".join(texts))
    return set(re.findall(r"\b[^\W\d_]{3,}\b", plain.lower()))


_PAIRS = [p for path in PACKAGE.rglob(NAME) for p in translations(path).items()]
_ENGLISH, _PORTUGUESE = (map(str, side) for side in zip(*_PAIRS, strict=True))
ONLY_ENGLISH = words_of(_ENGLISH) - words_of(_PORTUGUESE)
