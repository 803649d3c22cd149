"""A task as its events have left it: what each pupil has answered or thrown."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction

from ludoteca.classroom.events import Answered, Collected, DiceThrown, Drafted, TaskSet
from ludoteca.games.dice.throws import FALLS

CHANCES_OF_TOTALS = {
    total: Fraction(ways, len(FALLS))
    for total, ways in sorted(Counter(fall.total for fall in FALLS).items())
}


@dataclass
class Work:
    marks: dict[str, bool] = field(default_factory=dict)
    first_marks: dict[str, bool] = field(default_factory=dict)
    answers: dict[str, str] = field(default_factory=dict)
    """The cells of a worksheet that have been marked."""
    draft: dict[str, str] = field(default_factory=dict)
    """Its cells as they stand."""
    throws: list[tuple[int, int]] = field(default_factory=list)
    hand_ins: int = 0
    drafts: int = 0
    is_collected: bool = False

    @property
    def right(self) -> int:
        return sum(self.marks.values())

    def mark(self, marks: dict[str, bool]) -> None:
        self.marks |= marks
        self.first_marks = marks | self.first_marks
        self.answers = self.draft


def filled(answers: Mapping[str, str]) -> dict[str, str]:
    return {question: answer for question, answer in answers.items() if answer.strip()}


@dataclass
class Task:
    number: int
    setup: TaskSet
    pupils: set[int]
    """Those who are present while it is open, and then those who were at its end."""
    ended_at: float | None = None
    works: dict[int, Work] = field(default_factory=dict)

    @property
    def is_open(self) -> bool:
        return self.ended_at is None

    def work_of(self, pupil: int) -> Work:
        return self.works.get(pupil) or Work()

    def is_finished(self, pupil: int) -> bool:
        """A worksheet once it is handed in, or collected full; puzzles once all are solved."""
        work = self.work_of(pupil)
        if self.setup.activity == "puzzles":
            return work.right == self.setup.questions
        return work.hand_ins > 0 or 0 < len(work.answers) == self.setup.questions

    def totals(self, pupils: Iterable[int]) -> dict[int, int]:
        if self.setup.activity != "dice":
            return {}
        thrown = Counter(sum(faces) for pupil in pupils for faces in self.work_of(pupil).throws)
        return {total: thrown[total] for total in CHANCES_OF_TOTALS}

    def add(self, event: Answered | Drafted | Collected | DiceThrown) -> None:
        if isinstance(event, Answered) and event.answers and not filled(event.answers):
            return  # Version 0.1.0 stored blank sheets, which are no hand-ins.
        work = self.works.setdefault(event.pupil, Work())
        match event:
            case Answered():
                work.hand_ins += 1
                work.draft = filled(event.answers)
                work.mark(event.marks)
            case Drafted():
                work.drafts += 1
                work.draft = filled(work.draft | event.answers)
            case Collected():
                work.is_collected = True
                work.mark(event.marks)
            case DiceThrown(faces=None):
                work.throws.pop()
            case DiceThrown(faces=(one, other)):
                work.throws.append((one, other))
