"""The bodies of the public API for rooms."""

from __future__ import annotations

from pydantic import BaseModel, Field, StrictBool, StrictInt

from ludoteca.classroom.events import Activity, Difficulty, PupilSet
from ludoteca.classroom.lesson import Lesson
from ludoteca.classroom.room import Room
from ludoteca.classroom.standings import standings
from ludoteca.classroom.work import Task
from ludoteca.session.presence import Presence
from ludoteca.web.http.bodies import Body, GameChoice


class NewRoom(BaseModel):
    id: str
    code: str
    token: str = Field(description="The teacher's. It is given only once.")


class Arrival(Body):
    nickname: str = ""
    return_code: str | None = Field(None, description="In place of a nickname, on another phone.")


class Admitted(BaseModel):
    pupil: int
    token: str


class Amendment(Body):
    nickname: str | None = None
    absent: StrictBool | None = None


class ReturnCode(BaseModel):
    return_code: str


class Adjustment(Body):
    hints: StrictBool | None = None
    betting: StrictBool | None = None
    paused: StrictBool | None = None


class NewRound(GameChoice):
    level: str = Field("easy", description="The bot that fills an odd seat.")


class NewTask(Body):
    activity: Activity
    game: str | None = Field(None, description="For puzzles.")
    count: StrictInt = Field(5, ge=1, le=10, description="How many puzzles each pupil gets.")
    difficulty: Difficulty = "mixed"


class TaskView(BaseModel):
    number: int
    activity: Activity
    game: str | None
    questions: int
    open: bool

    @classmethod
    def of(cls, task: Task) -> TaskView:
        return cls(number=task.number, open=task.is_open, **task.setup.model_dump())


class WorkView(BaseModel):
    right: int
    finished: bool
    throws: int

    @classmethod
    def of(cls, task: Task, pupil: int) -> WorkView:
        work = task.work_of(pupil)
        return cls(right=work.right, finished=task.is_finished(pupil), throws=len(work.throws))


class _RoomView(BaseModel):
    id: str
    round: int = Field(description="How many have been started.")
    playing: bool = Field(description="Whether the latest is still open.")
    hints: bool
    betting: bool
    paused: bool
    task: TaskView | None = Field(description="The latest, unless a round has started since.")


def _facts(room: Room) -> dict[str, object]:
    settings = room.settings.model_dump(include={"hints", "betting", "paused"})
    rounds = {"round": len(room.rounds), "playing": bool(room.current)}
    task = room.shown_task and TaskView.of(room.shown_task)
    return {"id": room.id, "task": task, **rounds, **settings}


class PupilView(_RoomView):
    nickname: str
    absent: bool
    table: str | None = Field(description="Where the pupil sits now. Their token holds the seat.")
    points: float = Field(description="From the rounds that have ended.")
    work: WorkView | None = Field(description="On the `task`.")

    @classmethod
    def of(cls, room: Room, pupil: PupilSet) -> PupilView:
        board = None if pupil.absent else room.board_of(pupil.pupil)
        points = next(
            line.points for line in standings(Lesson(room, {})) if line.pupil == pupil.pupil
        )
        own = {"nickname": pupil.nickname, "table": board and board.table, "points": points}
        work = room.shown_task and WorkView.of(room.shown_task, pupil.pupil)
        return cls.model_validate({**_facts(room), **own, "absent": pupil.absent, "work": work})


class Line(BaseModel):
    pupil: int
    nickname: str
    place: int
    points: float
    absent: bool
    connected: bool
    table: str | None
    work: WorkView | None = Field(description="On the `task`.")


class TeacherView(_RoomView):
    code: str
    pupils: list[Line] = Field(description="In the order of the standings.")
    tables: list[str] = Field(description="Those of the latest round.")
    damaged: list[str] = Field(description="Those of its tables that cannot be read.")
    unfinished: int
    totals: dict[int, int] = Field(description="How often each has been thrown in the `task`.")

    @classmethod
    def of(cls, lesson: Lesson, presence: Presence) -> TeacherView:
        room, task = lesson.room, lesson.room.shown_task
        pupils = [
            Line(
                pupil=line.pupil,
                nickname=line.nickname,
                place=line.place,
                points=line.points,
                absent=room.pupils[line.pupil].absent,
                connected=presence.has(room.pupils[line.pupil].token),
                table=board.table if (board := room.board_of(line.pupil)) else None,
                work=WorkView.of(task, line.pupil) if task else None,
            )
            for line in standings(lesson)
        ]
        tables = {"tables": list(lesson.tables), "unfinished": len(lesson.unfinished())}
        totals = task.totals(room.present()) if task else {}
        own = {"code": room.opened.code, "totals": totals, "damaged": lesson.damaged}
        return cls.model_validate({**_facts(room), **tables, **own, "pupils": pupils})
