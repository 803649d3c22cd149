"""Reads pupils' names from a class list, as it is typed or as a school's system exports it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from ludoteca.core.decoding import Source
from ludoteca.core.errors import LudotecaError
from ludoteca.core.text import Text, quoted
from ludoteca.lab.class_lists.cells import Line, lines_of
from ludoteca.lab.class_lists.columns import below, choose_columns, letter_of, width_of
from ludoteca.lab.class_lists.rows import Row, judge_rows
from ludoteca.lab.spreadsheets import Sheet, read_sheets, several_sheets, sheet_called

MOST_PUPILS, LONGEST_NAME = 200, 80

_MOST_LINES_OF_A_COVER = 5


@dataclass
class ClassList:
    """The best reading of a file, with all that is needed to check it and to choose another."""

    sheet: str
    columns: dict[str, str]
    """By its letter, the first cells of each column."""
    chosen: list[str]
    rows: list[Row]
    """Every row that is not empty."""
    is_headed: bool
    rival_columns: list[str]
    """All that could hold the names, if there are several. `rival_sheets` is the like."""
    sheets: list[str] = field(default_factory=list)
    rival_sheets: list[str] = field(default_factory=list)

    @property
    def pupils(self) -> list[Row]:
        return [row for row in self.rows if not row.skipped]

    def names(self) -> list[str]:
        """Refuses a reading that is only a guess."""
        if self.rival_sheets:
            raise several_sheets(self.rival_sheets)
        if self.rival_columns:
            words = Text(
                "The names could be in several columns: {columns}. Choose one with --column, or "
                "give it twice to join a name and a surname.",
                columns="; ".join(f"{at} ({self.columns[at]})" for at in self.rival_columns),
            )
            raise LudotecaError("ambiguous", words)
        for row in self.pupils:
            if len(row.name) > LONGEST_NAME:
                words = Text(
                    "Line {line}: {name} is over 80 letters long.",
                    line=row.line,
                    name=quoted(row.name),
                )
                raise LudotecaError("bad_names", words)
        if not 1 <= (count := len(self.pupils)) <= MOST_PUPILS:
            words = Text("A class list has 1 to 200 names, and this has {count}.", count=count)
            raise LudotecaError("bad_names", words)
        return [row.name for row in self.pupils]


def _sample(lines: Sequence[Line], column: int) -> str:
    return ", ".join([line.at(column)[:30] for line in lines if line.at(column)][:3])


def _read_sheet(sheet: Sheet, columns: Sequence[str]) -> ClassList:
    lines = lines_of(sheet.text, is_workbook=bool(sheet.name))
    choice = choose_columns(lines, columns)
    table = [*filter(None, [choice.heading]), *below(choice.heading, lines)]
    samples = {at: _sample(table, at) for at in range(width_of(lines))}
    return ClassList(
        sheet.name,
        {letter_of(at): cells for at, cells in samples.items() if cells or at in choice.columns},
        [*map(letter_of, choice.columns)],
        judge_rows(lines, choice),
        choice.heading is not None,
        [*map(letter_of, choice.candidates)],
    )


def _contenders(sheets: Sequence[Sheet]) -> list[Sheet]:
    """The sheets with names, but for covers, and for those that repeat another's names."""
    readings = {sheet: _read_sheet(sheet, ()) for sheet in sheets}
    lists = {frozenset(row.name for row in readings[s].pupils): s for s in reversed(sheets)}
    filled = [sheet for sheet in sheets if readings[sheet].pupils and sheet in lists.values()]
    classes = [
        sheet
        for sheet in filled
        if readings[sheet].is_headed or len(readings[sheet].pupils) > _MOST_LINES_OF_A_COVER
    ]
    return classes or [s for s in filled if len(readings[s].pupils) > 1] or filled or [sheets[0]]


def read_class_list(
    source: Source, sheet: str | None = None, columns: Sequence[str] = ()
) -> ClassList:
    sheets = read_sheets(source)
    shown = [each for each in sheets if not each.is_hidden] or sheets
    if sheet is not None:
        meant = [sheet_called(sheets, sheet)]
    else:
        meant = _contenders(shown) if len(shown) > 1 else shown
    found = _read_sheet(meant[0], columns)
    found.sheets = [each.name for each in sheets if each.name]
    found.rival_sheets = [each.name for each in meant] if len(meant) > 1 else []
    return found


def read_names(source: Source) -> list[str]:
    return read_class_list(source).names()
