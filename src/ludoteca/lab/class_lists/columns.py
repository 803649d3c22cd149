"""Finds a table's heading, and the columns that hold the pupils' names."""

from __future__ import annotations

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, quoted
from ludoteca.lab.class_lists.cells import Line, has_letter, is_name, kind_of, numbered
from ludoteca.lab.class_lists.headings import Heading, heading_of, is_caption, words_of

_LOWEST_HEADING = 50


class Choice(NamedTuple):
    heading: Line | None
    columns: list[int]
    """Those that make up a name, the given name's first."""
    candidates: Sequence[int] = ()
    """All that could be meant, if there are several."""


def letter_of(column: int) -> str:
    """As a spreadsheet calls it."""
    return (letter_of(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def width_of(lines: Sequence[Line]) -> int:
    return max((len(line.cells) for line in lines), default=1)


def below(heading: Line | None, lines: Sequence[Line]) -> list[Line]:
    return [line for line in lines if not heading or line.number > heading.number]


def _heads_names(heading: Line, column: int, lines: Sequence[Line]) -> bool:
    cell = heading.at(column)
    others = [line.at(column) for line in lines if line.cells != heading.cells]
    under = [line.at(column) for line in below(heading, lines) if line.at(column)]
    # The same word in other rows makes it a value, such as a role.
    is_value = heading_of(cell) is Heading.PUPIL and cell in others
    is_label = cell.endswith(":") and len(heading.filled) == 2
    names = sum(has_letter(each) and "@" not in each for each in under)
    return not is_value and not is_label and 2 * names >= len(under)


def _name_columns(heading: Line, lines: Sequence[Line]) -> list[int]:
    for wanted in (Heading.NAME, Heading.PUPIL):
        columns = [at for at, cell in enumerate(heading.cells) if heading_of(cell) is wanted]
        if columns := [at for at in columns if _heads_names(heading, at, lines)]:
            return columns
    return []


def _by_heading(lines: Sequence[Line]) -> Choice | None:
    found = [(line, at) for line in lines[:_LOWEST_HEADING] if (at := _name_columns(line, lines))]

    def merit(entry: tuple[Line, list[int]]) -> tuple[bool, int, bool]:
        """A title that says `Alunos` is narrower than the table, or has a date beside it."""
        line, columns = entry
        is_plain = all(kind_of(cell) == "words" for cell in line.filled)
        return heading_of(line.at(columns[0])) is Heading.NAME, len(line.filled), is_plain

    if not found:
        return None
    heading, columns = max(found, key=merit)
    body = below(heading, lines)
    surnames = [at for at, cell in enumerate(heading.cells) if heading_of(cell) is Heading.SURNAME]
    contents = {tuple(line.at(at) for line in body): at for at in reversed(columns)}
    columns = sorted(at for cells, at in contents.items() if any(cells)) or columns
    if len(columns) > 1:
        return Choice(heading, columns[:1], [*columns, *surnames])
    # A full name has its surname already.
    surnames = [
        at
        for at in surnames[:1]
        if not all(f" {line.at(at)}" in f" {line.at(columns[0])} " for line in body)
    ]
    return Choice(heading, [*columns, *surnames])


def _by_shape(lines: Sequence[Line]) -> Choice:
    """Names are words, and differ from row to row."""
    rows = [line for line in lines if len(line.filled) > 1] or lines
    values = {
        at: [numbered(line.at(at))[1] for line in rows if is_name(line.at(at))]
        for at in range(width_of(lines))
    }
    variety = {at: sum(not is_caption(cell) for cell in set(values[at])) for at in values}
    best = max(values, key=lambda at: (variety[at], sum(" " in cell for cell in values[at])))
    are_whole = 2 * sum(" " in cell for cell in values[best]) > len(values[best])

    def is_rival(at: int) -> bool:
        if not values[at] or 2 * len(values[at]) <= len(values[best]):
            return False
        # Single words may be only half of a name, whose other half can repeat.
        is_varied = 5 * variety[at] >= 4 * variety[best]
        is_half = variety[at] > 1 or len(values[at]) < 3
        return is_varied and any(" " in cell for cell in values[at]) if are_whole else is_half

    candidates = [at for at in values if at == best or is_rival(at)]
    return Choice(None, [best], candidates if len(candidates) > 1 else ())


def choose_columns(lines: Sequence[Line], asked: Sequence[str]) -> Choice:
    """A column may be asked for by its heading, its letter or its number."""
    guess = _by_heading(lines) or _by_shape(lines)
    if not asked:
        return guess
    heading, columns = guess.heading, []
    letters = {letter_of(at): at for at in range(width_of(lines))}
    places = letters | {str(at + 1): at for at in letters.values()}
    for name in asked:
        if (place := places.get(name.strip().upper())) is None:
            heading, place = _headed(name, [*filter(None, [heading]), *lines], list(letters))
        columns.append(place)
    return Choice(heading, columns)


def _headed(name: str, lines: Sequence[Line], letters: list[str]) -> tuple[Line, int]:
    for line in lines[:_LOWEST_HEADING]:
        for at, cell in enumerate(line.cells):
            if cell and words_of(cell) == words_of(name):
                return line, at
    text = Text(
        "There is no column {name}. Give its heading, or a letter: {valid}.",
        name=quoted(name),
        valid=", ".join(letters),
    )
    raise LudotecaError("bad_column", text)
