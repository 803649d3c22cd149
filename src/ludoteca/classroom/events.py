"""What happens in a room. These are stored, so a field may be added but never changed."""

from __future__ import annotations

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ludoteca.core.options import Value
from ludoteca.session.clock import TimeControl
from ludoteca.session.stream import Event, Opening


class Board(BaseModel):
    table: str
    pupils: list[int | None]
    """By seat. None is a bot."""


class RoomOpened(Opening):
    kind: Literal["room_opened"] = "room_opened"
    teacher: str
    """The hash of the teacher's token."""


class PupilSet(Event):
    """A pupil joins, or all that is known of one changes."""

    kind: Literal["pupil_set"] = "pupil_set"
    pupil: int
    nickname: str
    token: str
    """The token's hash."""
    return_code: str | None = None
    """The hash of a code that moves the pupil to another phone."""
    absent: bool = False


class PupilRemoved(Event):
    kind: Literal["pupil_removed"] = "pupil_removed"
    pupil: int


class SettingsSet(Event):
    kind: Literal["settings_set"] = "settings_set"
    hints: bool
    betting: bool
    paused: bool


class RoundStarted(Event):
    kind: Literal["round_started"] = "round_started"
    game: str
    options: dict[str, Value]
    clock: TimeControl | None = None
    level: str


class BoardsAdded(Event):
    kind: Literal["boards_added"] = "boards_added"
    boards: list[Board]


class RoundEnded(Event):
    kind: Literal["round_ended"] = "round_ended"
    returns: dict[str, list[int | None]]
    """By table, so that the standings need no old table loaded. None where a bot had the seat."""


Activity = Literal["worksheet", "puzzles", "dice"]
Difficulty = Literal["easy", "mixed", "hard"]


class TaskSet(Event):
    """Work for each pupil alone. With their number, the seed decides what each one gets."""

    kind: Literal["task_set"] = "task_set"
    activity: Activity
    seed: int
    questions: int
    game: str | None = None
    difficulty: Difficulty = "mixed"


class TaskEnded(Event):
    kind: Literal["task_ended"] = "task_ended"


class Answered(Event):
    kind: Literal["answered"] = "answered"
    pupil: int
    marks: dict[str, bool]
    """For each question that was tried, whether it was right."""
    answers: dict[str, str] = Field(default_factory=dict)


class Drafted(Event):
    """The cells of a worksheet that a pupil has changed, and not yet handed in."""

    kind: Literal["drafted"] = "drafted"
    task: int
    pupil: int
    answers: dict[str, str]


class Collected(Event):
    """A draft is marked as it stood when its task ended."""

    kind: Literal["collected"] = "collected"
    task: int
    pupil: int
    marks: dict[str, bool]


class DiceThrown(Event):
    kind: Literal["dice_thrown"] = "dice_thrown"
    pupil: int
    faces: tuple[int, int] | None = None
    """None takes the pupil's last throw back."""


RoomEvent = Annotated[
    RoomOpened
    | PupilSet
    | PupilRemoved
    | SettingsSet
    | RoundStarted
    | BoardsAdded
    | RoundEnded
    | TaskSet
    | TaskEnded
    | Answered
    | Drafted
    | Collected
    | DiceThrown,
    Field(discriminator="kind"),
]
