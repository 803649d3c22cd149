"""Reads a 10 by 10 memory, as people paste it or a spreadsheet saves it."""

from __future__ import annotations

import csv
import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ludoteca.core.decoding import Source
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, quoted
from ludoteca.lab.inputs import plain_minus
from ludoteca.lab.memory import SIZE, fault
from ludoteca.lab.spreadsheets import (
    MOST_COLUMNS,
    MOST_ROWS,
    read_sheets,
    several_sheets,
    sheet_called,
    too_many_rows,
)

_SIDE = 10
_LONGEST_LINE = 20_000
_NUMBER = re.compile(r"([-+]?\d{1,9})(?:[.,]0+)?|\((\d{1,9})\)")
_LABEL = re.compile(r"\D{0,12}(\d\d?)\D{0,2}")
_COUNTS = ([*range(_SIDE)], [*range(1, _SIDE + 1)], [*range(0, SIZE, _SIDE)])


class _Row(NamedTuple):
    line: int
    cells: list[str]
    ends: list[int]
    """In a row set out with spaces: the column of the text where each cell ends."""


def _number(cell: str) -> int | None:
    """Accountants put a negative one in brackets."""
    found = _NUMBER.fullmatch(cell)
    return None if not found else int(found[1]) if found[1] else -int(found[2])


def _split(number: int, line: str) -> _Row:
    for mark in "|;\t,":
        cells = [cell.strip(" \t'*`[]{}") for cell in next(csv.reader([line], delimiter=mark))]
        if sum(map(bool, cells)) > _SIDE // 2:
            return _Row(number, cells, [])
    words = list(re.finditer(r"[^\s|;,\"'*`\[\]{}]+", line))
    return _Row(number, [word[0] for word in words], [word.end() for word in words])


def _rows(text: str) -> Iterator[_Row]:
    lines = text.rstrip().split("\n")
    if len(lines) > MOST_ROWS:
        raise too_many_rows()
    for number, typed in enumerate(lines, 1):
        # Letter by letter, because normalising a long pile of accents takes quadratic time.
        line = plain_minus("".join(unicodedata.normalize("NFKC", letter) for letter in typed))
        if len(line) > _LONGEST_LINE:
            cause = Text("Line {line}: {cause}", line=number, cause=Text("A line is too long."))
            raise LudotecaError("too_large", cause)
        plain = re.sub(
            r"(?<![\d-])- (?=1\b)", " -", line.partition("#")[0] if line[:1] != "#" else line
        )
        yield _split(number, plain.replace("\\-", "-").replace("\0", ""))


def _counts_up(cells: Sequence[str], least: int) -> bool:
    labels = [
        int(found[1]) if (found := _LABEL.fullmatch(cell)) else _number(cell) for cell in cells
    ]
    return any(sum(a == b for a, b in zip(labels, run, strict=False)) >= least for run in _COUNTS)


def _is_data(row: _Row) -> bool:
    """A title, a rule of dashes, the columns' headings and their totals are not."""
    filled = list(filter(None, row.cells))
    numbers = sum(_number(cell) is not None for cell in filled)
    is_heading = any(
        _counts_up(cells, _SIDE - 2) for cells in (filled[-_SIDE:], row.cells[-_SIDE:])
    )
    is_sum = any(cell.lower().startswith(("total", "soma", "sum")) for cell in filled[:1])
    return numbers > max(len(filled) // 2, 3) and not is_heading and not is_sum


def _without_margins(rows: list[_Row]) -> list[_Row]:
    """Takes off the empty columns at the left, and the rows' headings."""
    for _ in range(MOST_COLUMNS):
        firsts = [row.cells[0] if row.cells else "" for row in rows]
        are_words = all(_number(cell) is None for cell in firsts)
        is_wide = any(len(row.cells) > _SIDE for row in rows)
        if not is_wide or not (are_words or _counts_up(firsts, len(rows) * 2 // 3)):
            break
        rows = [_Row(line, cells[1:], ends[1:]) for line, cells, ends in rows]
    return rows


def _with_gap_found(row: _Row, rows: list[_Row]) -> list[str]:
    """In lined-up columns, a short row shows where its gap is."""
    for full in (other.ends for other in rows if len(other.ends) == _SIDE):
        if row.ends and set(row.ends) < set(full) and row.ends[-1] == full[-1]:
            placed = dict(zip(row.ends, row.cells, strict=True))
            return [placed.get(end, "") for end in full]
    return row.cells


def _read_row(index: int, row: _Row, rows: list[_Row]) -> Iterator[int]:
    cells, first = _with_gap_found(row, rows), index * _SIDE
    while len(cells) > _SIDE and not cells[-1]:
        cells = cells[:-1]
    if len(cells) != _SIDE:
        words = Text(
            "Line {line}, with addresses {first} to {last}, has {count} cells instead of 10.",
            line=row.line,
            first=first,
            last=first + _SIDE - 1,
            count=len(cells),
        )
        raise LudotecaError("missing_cell" if len(cells) < _SIDE else "extra_cell", words)
    for address, cell in enumerate(cells, first):
        if not cell:
            raise fault("missing_cell", address, Text("the cell is missing"))
        if (number := _number(cell)) is None:
            raise fault(
                "bad_cell", address, Text("{cell} is not a whole number", cell=quoted(cell))
            )
        yield number


def read_memory(source: Source, sheet: str | None = None) -> list[int]:
    """From text, a file's bytes, a `Path` or an open file; in a workbook, from any one sheet."""
    sheets = read_sheets(source)
    if sheet is not None:
        return _read_grid(list(_rows(sheet_called(sheets, sheet).text)))
    shown = [each for each in sheets if not each.is_hidden] or sheets
    lines = {each.name: list(_rows(each.text)) for each in shown}
    # A sheet with a faulty grid counts too, or a mistake would have another read in its place.
    grids = {name: rows for name, rows in lines.items() if _count_numbers(rows) > SIZE * 3 // 4}
    if len({tuple(tuple(row.cells) for row in rows) for rows in grids.values()}) > 1:
        raise several_sheets(list(grids))
    return _read_grid(max(lines.values(), key=_count_numbers))


def _count_numbers(rows: list[_Row]) -> int:
    return sum(_number(cell) is not None for row in rows for cell in row.cells)


def _read_grid(lines: list[_Row]) -> list[int]:
    rows = [row for row in lines if _is_data(row)]
    if len(rows) < _SIDE - 2:
        loose = [_number(cell) for row in rows or lines for cell in row.cells if cell]
        if len(numbers := [number for number in loose if number is not None]) == SIZE:
            return numbers
    rows = _without_margins(rows) if rows else rows
    if len(rows) != _SIDE:
        words = Text(
            "A memory has 10 rows of 10 numbers, and this has {count} rows.", count=len(rows)
        )
        if 0 < len(rows) < _SIDE:
            gap = Text("Addresses {first} to 99 have no row.", first=_SIDE * len(rows))
            words = Text("{first} {second}", first=words, second=gap)
        raise LudotecaError("missing_cell" if len(rows) < _SIDE else "extra_cell", words)
    return [cell for index, row in enumerate(rows) for cell in _read_row(index, row, rows)]
