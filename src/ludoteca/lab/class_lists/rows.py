"""Tells the pupils' rows from titles, headings and footers, by how each fits the table's shape."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ludoteca.core.text import Text
from ludoteca.lab.class_lists.cells import Kind, Line, has_letter, kind_of, numbered
from ludoteca.lab.class_lists.columns import Choice, below, width_of
from ludoteca.lab.class_lists.headings import Heading, heading_of, is_caption

_TITLE, _HEADING = Text("above the list"), Text("a heading")
_FOOTER, _CAPTION = Text("below the list"), Text("a caption or a total")
_NO_NAME, _UNLIKE = Text("no name in this column"), Text("unlike the other rows")
_SHORTEST_ID = 4
_TYPED_NUMBER = -1
"""Stands for a column that holds the numbers of a typed list."""


@dataclass
class Row:
    line: int
    name: str
    text: str
    """All of its cells."""
    skipped: Text | None = None
    """Why it is not a pupil's."""
    doubt: Text | None = None
    """Why it may not be, though it is kept: to leave a pupil out is the worse mistake."""


class _Shape:
    """What most rows have beside the name."""

    def __init__(self, lines: Sequence[Line], columns: list[int]) -> None:
        self._columns = columns
        self.usual: dict[int, Kind] = {}
        self.identifiers: list[int] = []
        """The columns that tell pupils apart: roll numbers, enrolment numbers and e-mails."""
        for at in (_TYPED_NUMBER, *(at for at in range(width_of(lines)) if at not in columns)):
            kinds = Counter(kind_of(self._cell(line, at)) for line in reversed(lines))
            del kinds["empty"]
            if kinds and 2 * kinds.total() >= len(lines):
                self.usual[at] = kinds.most_common(1)[0][0]
                if self._identifies([self._cell(line, at) for line in lines], self.usual[at]):
                    self.identifiers.append(at)
        names = [self.name(line) for line in lines]
        self._has_whole_names = 3 * sum(" " in name for name in names) >= 2 * len(names) > 4
        self._has_plain_names = 2 * sum(kind_of(name) == "words" for name in names) >= len(names)

    def _cell(self, line: Line, at: int) -> str:
        return numbered(line.at(self._columns[0]))[0] if at == _TYPED_NUMBER else line.at(at)

    @staticmethod
    def _identifies(cells: list[str], kind: Kind) -> bool:
        values = [cell for cell in cells if kind_of(cell) == kind]
        if kind != "figure" or len(set(values)) < len(values):
            return kind == "email"
        numbers = [int(cell) for cell in values if cell.isdecimal()]
        counts_up = len(numbers) > 1 and numbers == sorted(numbers) and numbers[0] <= 1
        return counts_up or all(sum(map(str.isdigit, cell)) >= _SHORTEST_ID for cell in values)

    def name(self, line: Line) -> str:
        return numbered(" ".join(filter(None, map(line.at, self._columns))))[1]

    def is_identified(self, line: Line) -> bool:
        return any(kind_of(self._cell(line, at)) == self.usual[at] for at in self.identifiers)

    def is_anonymous(self, line: Line) -> bool:
        return bool(self.identifiers) and not self.is_identified(line)

    def count_gaps(self, line: Line) -> int:
        return sum(not self._cell(line, at) for at in (*self.usual, *self._columns))

    def is_bare(self, line: Line) -> bool:
        """Whether it has none of what the others have."""
        return bool(self.usual) and not any(self._cell(line, at) for at in self.usual)

    def is_short(self, line: Line) -> bool:
        return self._has_whole_names and " " not in self.name(line)

    def is_dated(self, line: Line) -> bool:
        return self._has_plain_names and sum(map(str.isdigit, self.name(line))) >= _SHORTEST_ID

    def has_figures(self, line: Line) -> bool:
        return self._has_plain_names and kind_of(self.name(line)) != "words"

    def is_heading(self, line: Line) -> bool:
        """It has words over the columns of numbers and e-mails."""
        over = [at for at, kind in self.usual.items() if kind != "words" and self._cell(line, at)]
        worded = [at for at in over if kind_of(line.at(at)) == "words"]
        is_sure = self.is_short(line) or bool({*worded} & {*self.identifiers})
        return bool(worded) and is_sure and not self.is_identified(line)


def judge_rows(lines: Sequence[Line], choice: Choice) -> list[Row]:
    heading, columns, _ = choice
    body = [line for line in below(heading, lines) if any(has_letter(line.at(c)) for c in columns)]
    shape = _Shape([line for line in body if not is_caption(line.at(columns[0]))], columns)
    rows = {
        line.number: Row(line.number, shape.name(line), " | ".join(line.filled)) for line in lines
    }
    for line in lines:
        rows[line.number].skipped = _plain_reason(line, heading, shape, columns)
    body = [line for line in lines if not rows[line.number].skipped]
    start, end = _count_titles(body, shape, columns), _count_footers(body, shape)
    for place, line in enumerate(body):
        row = rows[line.number]
        if place < start:
            row.skipped = _HEADING if shape.is_heading(line) else _TITLE
        elif place >= len(body) - end:
            row.skipped = _FOOTER
        elif shape.is_anonymous(line) and shape.is_bare(line):
            row.doubt = _UNLIKE
    if kept := body[start : len(body) - end]:
        for line in _doubtful_ends(kept, shape, is_headed=heading is not None):
            rows[line.number].doubt = _UNLIKE
    return list(rows.values())


def _plain_reason(
    line: Line, heading: Line | None, shape: _Shape, columns: list[int]
) -> Text | None:
    if heading and line.number < heading.number:
        return _TITLE
    if line is heading or heading_of(line.at(columns[0])) is not Heading.OTHER:
        return _HEADING
    if not has_letter(name := shape.name(line)):
        return _NO_NAME
    return _CAPTION if is_caption(name) and not shape.is_identified(line) else None


def _count_titles(body: list[Line], shape: _Shape, columns: list[int]) -> int:
    """Whatever stands above a title or a heading is not a pupil either."""
    count = 0
    for place, line in enumerate(body[:-1]):
        if shape.is_identified(line):
            break
        # A typed list starts at its first number.
        is_apart = body[place + 1].follows_gap or _TYPED_NUMBER in shape.identifiers
        stands_apart = is_apart and shape.is_bare(line)
        has_gaps = not line.at(columns[0]) or (
            shape.is_anonymous(line) and shape.count_gaps(line) > 1
        )
        if shape.is_heading(line) or shape.is_dated(line) or stands_apart or has_gaps:
            count = place + 1
        elif not shape.is_anonymous(line):
            break
    return count


def _count_footers(body: list[Line], shape: _Shape) -> int:
    """A name added by hand right under the table has no number either, and is a pupil's."""
    count = 0
    for place, line in enumerate(reversed(body[1:]), 1):
        is_unlike = shape.is_dated(line) or shape.is_anonymous(line) or shape.is_bare(line)
        if shape.is_identified(line) or not is_unlike:
            break
        if shape.is_dated(line) or line.follows_gap:
            count = place
    return count


def _doubtful_ends(kept: list[Line], shape: _Shape, is_headed: bool) -> list[Line]:
    """With nothing beside the names, a title or a signature can look just like one."""
    first, last, gaps = kept[0], kept[-1], sum(line.follows_gap for line in kept[1:])
    doubtful = []
    if len(kept) > 2 and not is_headed and not shape.is_identified(first):
        is_odd = shape.is_short(first) or shape.has_figures(first)
        doubtful += [first] * (is_odd or (kept[1].follows_gap and gaps < 3))
    if len(kept) > 2 and not shape.is_identified(last) and last.follows_gap and gaps < 3:
        doubtful.append(last)
    return doubtful
