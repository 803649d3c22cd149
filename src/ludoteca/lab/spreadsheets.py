"""Turns what a spreadsheet saves, as text or as a workbook, into sheets of text."""

from __future__ import annotations

import csv
import io
import os
import warnings
import zipfile
from collections.abc import Collection
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple
from xml.parsers import expat

from ludoteca.core.decoding import Source, read_text
from ludoteca.core.errors import LudotecaError
from ludoteca.core.nesting import DEEPEST, too_deep
from ludoteca.core.text import Text, quoted

LARGEST_TABLE = 128 * 1024
MOST_ROWS, MOST_COLUMNS = 1000, 100
_LARGEST_UNPACKED = 40 * LARGEST_TABLE
_MOST_SHEETS = 50


class Sheet(NamedTuple):
    name: str
    """Empty for a text file."""
    text: str
    """A workbook's cells are parted by tabs."""
    is_hidden: bool = False


def read_sheets(source: Source) -> list[Sheet]:
    if isinstance(source, os.PathLike):
        with Path(source).open("rb") as file:
            return read_sheets(file)
    if isinstance(source, io.BufferedIOBase):
        source = source.read(LARGEST_TABLE + 1)
    if isinstance(source, bytes) and source[:4] == b"PK\x03\x04" and len(source) <= LARGEST_TABLE:
        return _workbook(source)
    return [Sheet("", read_text(source, LARGEST_TABLE))]


def sheet_called(sheets: list[Sheet], asked: str) -> Sheet:
    """By its name or, failing that, its place from 1."""
    places = {str(place): sheet for place, sheet in enumerate(sheets, 1)}
    names = {sheet.name.strip().casefold(): sheet for sheet in sheets}
    if found := (places | names).get(asked.strip().casefold()):
        return found
    text = Text(
        "There is no sheet {name}. The sheets: {valid}.",
        name=quoted(asked),
        valid=", ".join(quoted(sheet.name or 1) for sheet in sheets),
    )
    raise LudotecaError("bad_sheet", text)


class SeveralSheets(LudotecaError):
    names: Collection[str] = ()


def several_sheets(names: Collection[str]) -> SeveralSheets:
    text = Text(
        "Several sheets could be meant: {sheets}. Choose one with --sheet.",
        sheets=", ".join(map(quoted, names)),
    )
    error = SeveralSheets("ambiguous", text)
    error.names = names
    return error


def too_many_rows() -> LudotecaError:
    text = Text("A table may have {rows} rows, and a workbook 50 sheets.", rows=MOST_ROWS)
    return LudotecaError("too_large", text)


def _workbook(content: bytes) -> list[Sheet]:
    import openpyxl

    try:
        with warnings.catch_warnings(action="ignore"):
            _check_parts(content)
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            if len(book.worksheets) > _MOST_SHEETS:
                raise too_many_rows()
            sheets = [_sheet(sheet) for sheet in book.worksheets]
    except LudotecaError:
        raise
    except Exception as error:  # A damaged workbook can fail in any of the reader's layers.
        raise _unreadable() from error
    if not sheets:
        raise _unreadable()
    if sum(len(sheet.text) for sheet in sheets) > _LARGEST_UNPACKED // 4:
        raise too_many_rows()
    return sheets


def _unreadable() -> LudotecaError:
    cause = Text("This file cannot be read as a spreadsheet. Save it as .xlsx or CSV.")
    return LudotecaError("not_text", cause)


def _sheet(sheet: Any) -> Sheet:
    sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
    # Empty rows that were only formatted may go on to the millionth.
    rows = list(islice(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 3 * MOST_ROWS))
    if any(map(any, rows[MOST_ROWS:])):
        raise too_many_rows()
    text = io.StringIO()
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for row in rows[:MOST_ROWS]:
        cells = [" ".join(str(cell)[:200].split()) if cell is not None else "" for cell in row]
        while cells and not cells[-1]:
            cells.pop()
        writer.writerow(cells)
    return Sheet(sheet.title, read_text(text.getvalue()), sheet.sheet_state != "visible")


def _check_parts(content: bytes) -> None:
    """A small file must not unpack, or expand by its entities, to a large or a deep one."""
    with zipfile.ZipFile(io.BytesIO(content)) as packed:
        if sum(part.file_size for part in packed.infolist()) > _LARGEST_UNPACKED:
            raise zipfile.LargeZipFile
        for part in packed.infolist():
            _check_xml(packed.read(part))


def _check_xml(part: bytes) -> None:
    parser, depth = expat.ParserCreate(), 0

    def step(by: int) -> None:
        nonlocal depth
        if (depth := depth + by) > DEEPEST:
            raise too_deep()

    def refuse(*_: object) -> None:
        raise _unreadable()

    parser.StartElementHandler = lambda name, attributes: step(1)
    parser.EndElementHandler = lambda name: step(-1)
    parser.EntityDeclHandler = refuse
    try:
        parser.Parse(part, True)
    except expat.ExpatError:
        return  # It is a picture, or else the workbook's reader will refuse it.
