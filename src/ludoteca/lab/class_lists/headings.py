"""What a cell's words say of it. A table's shape cannot tell a pupil's name from a parent's."""

from __future__ import annotations

import re
from enum import Enum, auto
from functools import lru_cache

from ludoteca.core.folding import unaccented

_NAME = {"nome", "nomes", "name", "names", "nombre", "nombres", "firstname", "fullname"}
_SURNAME = {"sobrenome", "surname", "lastname", "apellido", "apellidos"}
_LAST = {"last", "family", "ultimo"}
_PUPIL = re.compile("(?:alun[oa]|alumn[oa]|estudante|estudiante|student|pupil|discente)s?")
_QUALIFIERS = {"first", "given", "full", "display", "primeiro", "completo", "civil"}
_LINKS = {"a", "as", "s", "o", "e", "and", "d", "da", "das", "de", "del", "do", "dos", "of", "the"}
_CAPTIONS = re.compile(
    "total|totais|media|average|turma|escola|colegio|lista|professora?|disciplina|serie|ano"
    "|class|school|teacher|assinatura|pagina"
)


class Heading(Enum):
    NAME = auto()
    PUPIL = auto()
    """Such as `Student`, which may also be a value in a column of roles."""
    SURNAME = auto()
    OTHER = auto()


def words_of(cell: str) -> list[str]:
    """Without case, accents or punctuation."""
    return re.findall(r"[^\W_]+", unaccented(cell))


@lru_cache(maxsize=4096)
def heading_of(cell: str) -> Heading:
    """`Nome da mãe` has a word too many, and so is not the heading of the pupils' names."""
    words = set(words_of(cell)) - _LINKS - _QUALIFIERS
    own = {word for word in words if not _PUPIL.fullmatch(word)}
    if not words or own - _NAME - _SURNAME - _LAST or (own and own <= _LAST):
        return Heading.OTHER
    if own & _LAST or (own and not own & _NAME):
        return Heading.SURNAME
    return Heading.NAME if own else Heading.PUPIL


def is_caption(cell: str) -> bool:
    """Such as `Turma 7A`, `Total` or `Sala: 3`."""
    words = words_of(cell)
    is_sum = words[:1] in (["soma"], ["sum"]) and not any(map(str.isalpha, words[1:]))
    return ":" in cell or is_sum or bool(words and _CAPTIONS.fullmatch(words[0]))
