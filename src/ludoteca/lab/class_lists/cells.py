"""Cuts a class list into rows and cells, and tells what kind of thing each cell holds."""

from __future__ import annotations

import csv
import io
import re
import unicodedata
from collections import Counter
from typing import Literal, NamedTuple

from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text
from ludoteca.lab.class_lists.headings import Heading, heading_of
from ludoteca.lab.spreadsheets import MOST_COLUMNS, MOST_ROWS, too_many_rows

Kind = Literal["empty", "email", "figure", "words"]

_NUMBERING = re.compile(r"(\d{1,3})(?:\s*[-.):º°\u2013]?\s+|[.)])|[-*•]\s+")
_LONGEST_CELL = 200
_JOINERS = "\u200c\u200d"
"""Persian and the Indian scripts are spelt with these."""


class Line(NamedTuple):
    number: int
    cells: list[str]
    follows_gap: bool

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


def has_letter(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def numbered(cell: str) -> tuple[str, str]:
    """The number that a typed list puts before a name, if any, and the rest."""
    found = _NUMBERING.match(cell)
    return (found[1] or "", cell[found.end() :]) if found else ("", cell)


def kind_of(cell: str) -> Kind:
    if "@" in cell:
        return "email"
    if any(map(str.isdigit, cell)):
        return "figure"
    return "words" if has_letter(cell) else "empty"


def is_name(cell: str) -> bool:
    name = numbered(cell)[1]
    return kind_of(name) == "words" and len(name) > 1


def _clean(cell: str) -> str:
    spaced = unicodedata.normalize("NFC", " ".join(cell.split())[:_LONGEST_CELL])
    return "".join(c for c in spaced if c.isprintable() or c in _JOINERS).strip()


def _unquoted(cell: str) -> str:
    return cell.strip('"') if cell.count('"') == 1 or cell[:1] == cell[-1:] else cell


def _cut(text: str, mark: str, quoted: bool = True) -> list[Line]:
    quote = '"' if quoted else None
    reader = csv.reader(
        io.StringIO(text), delimiter=mark, skipinitialspace=True, strict=True, quotechar=quote
    )
    lines: list[Line] = []
    follows_gap = False
    try:
        for row in reader:
            if any(cells := [_clean(cell) for cell in row[:MOST_COLUMNS]]):
                lines.append(Line(reader.line_num, cells, follows_gap))
            follows_gap = bool(lines) and not any(cells)
            if len(lines) > MOST_ROWS:
                raise too_many_rows()
    except csv.Error:
        if not quoted:
            raise LudotecaError("bad_names", Text("A line is too long.")) from None
        # A stray quote must not swallow the rows below it.
        return [Line(n, [*map(_unquoted, row)], gap) for n, row, gap in _cut(text, mark, False)]
    return lines


def _wide(lines: list[Line]) -> list[Line]:
    """The rows of several cells, if they make a table."""
    wide = [line for line in lines if len(line.cells) > 1]
    alike = max(Counter(len(line.cells) for line in wide).values(), default=0)
    return wide if alike > 2 or 2 * len(wide) > len(lines) or _is_headed(wide[:-1]) else []


def _is_headed(lines: list[Line]) -> bool:
    return any(heading_of(cell) is not Heading.OTHER for line in lines for cell in line.cells)


def _are_inverted_names(wide: list[Line]) -> bool:
    """As in `Silva, Ana`."""
    pairs = sum(len(line.cells) == 2 and all(map(is_name, line.cells)) for line in wide)
    return 3 * pairs >= 2 * len(wide) and not _is_headed(wide)


def lines_of(text: str, is_workbook: bool) -> list[Line]:
    """The rows that are not empty, cut at whichever mark makes a table of most of them."""
    text = text.replace("\0", "")
    if is_workbook:
        return _cut(text, "\t")
    if declared := re.match(r'(?i)"?sep=([\t;|,])"?\n', text):
        return _cut(text[declared.end() - 1 :], declared[1])
    tried = {mark: _cut(text, mark) for mark in "\t;|,"}
    counts = {mark: len(_wide(lines)) for mark, lines in tried.items()}
    if _are_inverted_names(_wide(tried[","])):
        counts[","] = 0
    # Commas come last, since they also stand inside the cells of other tables.
    return tried[next(mark for mark in tried if 5 * counts[mark] >= 3 * max(counts.values()))]
