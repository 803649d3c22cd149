"""A room as its events have left it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import TypeAdapter

from ludoteca.classroom import events as on
from ludoteca.classroom.work import Task
from ludoteca.core.errors import Forbidden, NotFound
from ludoteca.core.text import Text
from ludoteca.session.sources import Sources
from ludoteca.session.stream import Event, Stream
from ludoteca.session.tokens import hash_of


@dataclass
class Round:
    setup: on.RoundStarted
    boards: list[on.Board] = field(default_factory=list)
    returns: dict[str, list[int | None]] | None = None
    """None until it has ended."""


def return_key(code_hash: str) -> str:
    """What finds the room of a return code. No table's or room's own code has a letter."""
    return f"r{code_hash[:15]}"


class Room(Stream):
    reader = TypeAdapter(on.RoomEvent)
    opening = on.RoomOpened

    def __init__(self, room_id: str, events: Sequence[Event], sources: Sources) -> None:
        assert isinstance(events[0], on.RoomOpened)
        self.opened = events[0]
        self.pupils: dict[int, on.PupilSet] = {}
        self.removed: dict[int, on.PupilSet] = {}
        self.next_pupil = 1
        self.settings = on.SettingsSet(at=events[0].at, hints=True, betting=True, paused=False)
        self.rounds: list[Round] = []
        self.tasks: list[Task] = []
        self.shown_task: Task | None = None
        """The latest, unless a round has started since."""
        self.work_events = self.draft_events = 0
        super().__init__(room_id, events, sources)

    @property
    def current(self) -> Round | None:
        """The round that is being played."""
        return self.rounds[-1] if self.rounds and self.rounds[-1].returns is None else None

    @property
    def open_task(self) -> Task | None:
        return self.shown_task if self.shown_task and self.shown_task.is_open else None

    @property
    def shared_events(self) -> int:
        """How many there are but for pupils' work, which is no news to the other pupils."""
        return self.revision - self.work_events - self.draft_events

    def latest_boards(self) -> list[on.Board]:
        return self.rounds[-1].boards if self.rounds else []

    def board_of(self, pupil: int) -> on.Board | None:
        boards = self.current.boards if self.current else []
        return next((board for board in boards if pupil in board.pupils), None)

    def present(self) -> list[int]:
        return [number for number, pupil in self.pupils.items() if not pupil.absent]

    def waiting(self) -> list[int]:
        return [pupil for pupil in self.present() if not self.board_of(pupil)]

    def pupil(self, pupil: int) -> on.PupilSet:
        if pupil not in self.pupils:
            raise NotFound("no_pupil", Text("That pupil is not in the room."))
        return self.pupils[pupil]

    def pupil_with(self, token_hash: str | None) -> on.PupilSet | None:
        return next((pupil for pupil in self.pupils.values() if pupil.token == token_hash), None)

    def member(self, token: str | None) -> on.PupilSet:
        pupil = self.pupil_with(token and hash_of(token))
        if pupil is None:
            raise Forbidden("bad_token", Text("That token does not belong to this room."))
        return pupil

    def is_teacher(self, token: str | None) -> bool:
        return token is not None and hash_of(token) == self.opened.teacher

    def require_teacher(self, token: str | None) -> None:
        if not self.is_teacher(token):
            raise Forbidden("not_teacher", Text("Only the teacher may do that."))

    def new_code(self, coming: Sequence[Event]) -> str | None:
        known = {pupil.return_code for pupil in self.pupils.values()} | {None}
        issued = (e.return_code for e in coming if isinstance(e, on.PupilSet))
        return next((return_key(str(code)) for code in issued if code not in known), None)

    def _apply(self, event: Event) -> None:
        match event:
            case on.PupilSet(pupil=pupil):
                self.pupils[pupil] = event
                self.next_pupil = max(self.next_pupil, pupil + 1)
                self._call_the_roll()
            case on.PupilRemoved(pupil=pupil):
                self.removed[pupil] = self.pupils.pop(pupil)
                self._call_the_roll()
            case on.SettingsSet():
                self.settings = event
            case on.RoundStarted():
                self.rounds.append(Round(event))
                self._end_task(event.at)
                self.shown_task = None
            case on.BoardsAdded(boards=boards):
                self.rounds[-1].boards += boards
            case on.RoundEnded(returns=returns):
                self.rounds[-1].returns = returns
            case on.TaskSet():
                self._end_task(event.at)
                self.shown_task = Task(len(self.tasks) + 1, event, set(self.present()))
                self.tasks.append(self.shown_task)
            case on.TaskEnded():
                self._end_task(event.at)
            case on.Answered() | on.DiceThrown():
                self.tasks[-1].add(event)
                self.work_events += 1
            case on.Drafted(task=number) | on.Collected(task=number):
                self.tasks[number - 1].add(event)
                self.draft_events += 1

    def _call_the_roll(self) -> None:
        if task := self.open_task:
            task.pupils = set(self.present())

    def _end_task(self, at: float) -> None:
        if task := self.open_task:
            task.ended_at = at
