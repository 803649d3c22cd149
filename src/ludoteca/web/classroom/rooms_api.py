"""The public routes for a class. All but opening, joining and reading need the teacher's token."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from fastapi import APIRouter, Request
from fastapi.responses import Response

from ludoteca.bots.levels import check_level
from ludoteca.classroom import roster, rounds, tasks
from ludoteca.classroom.events import RoomOpened, RoundStarted
from ludoteca.classroom.lesson import Lesson, change_lesson, find_room, find_tables, load_lesson
from ludoteca.classroom.marks import marks_rows
from ludoteca.classroom.room import Room
from ludoteca.classroom.spreadsheet import Row, as_csv
from ludoteca.classroom.standings import standings_rows
from ludoteca.core.text import Text
from ludoteca.records import write_record
from ludoteca.server.sources import SYSTEM, new_token
from ludoteca.session.stream import Changes, NewStream
from ludoteca.session.tokens import as_code, hash_of
from ludoteca.web.classroom.room_models import (
    Adjustment,
    Admitted,
    Amendment,
    Arrival,
    NewRoom,
    NewRound,
    NewTask,
    PupilView,
    ReturnCode,
    TeacherView,
)
from ludoteca.web.http.bodies import problems
from ludoteca.web.http.codes import guessing, resolve
from ludoteca.web.http.context import (
    Token,
    client_of,
    language_of,
    limits_of,
    repository_of,
    translator_of,
)
from ludoteca.web.http.games import chosen_game
from ludoteca.web.http.responses import download

_ROOM_COST = 10
_DOWNLOAD_COST = 30

router = APIRouter(prefix="/api/rooms", tags=["rooms"], responses=problems(403, 404, 409, 422, 429))


async def _taught(request: Request, room_id: str, token: str | None) -> Room:
    room = await find_room(repository_of(request), room_id)
    room.require_teacher(token)
    return room


async def _view(request: Request, room: Room) -> TeacherView:
    repository = repository_of(request)
    return TeacherView.of(await load_lesson(repository, room), repository.presence(room))


async def _teach(
    request: Request, room_id: str, token: str | None, decide: Callable[[Lesson], Changes]
) -> TeacherView:
    room = await _taught(request, room_id, token)
    limits_of(request).work.spend(client_of(request))
    await change_lesson(repository_of(request), room, decide)
    return await _view(request, room)


@router.post("", status_code=201)
async def open_room(request: Request) -> NewRoom:
    limits_of(request).tables.spend(client_of(request), _ROOM_COST)
    token, new = new_token(), NewStream(Room, SYSTEM.new_id())
    repository = repository_of(request)
    await repository.change(
        [], lambda: {new: [RoomOpened(code=SYSTEM.new_code(), teacher=hash_of(token))]}
    )
    room = await find_room(repository, new.id)
    return NewRoom(id=room.id, code=room.opened.code or "", token=token)


@router.post("/{id}/join")
async def join_room(request: Request, id: str, body: Arrival) -> Admitted:
    """`id` may be the room's code."""
    repository, token = repository_of(request), new_token()
    room = await find_room(repository, await resolve(request, id))
    if body.return_code is None:
        await repository.update(room, lambda: roster.join(room, body.nickname, token))
    else:
        code = as_code(body.return_code) or ""
        with guessing(request):
            await change_lesson(
                repository, room, lambda lesson: roster.come_back(lesson, code, token)
            )
    return Admitted(pupil=room.member(token).pupil, token=token)


@router.get("/{id}")
async def read_room(request: Request, id: str, token: Token) -> TeacherView | PupilView:
    room = await find_room(repository_of(request), id)
    if room.is_teacher(token):
        return await _view(request, room)
    return PupilView.of(room, room.member(token))


@router.patch("/{id}")
async def adjust_room(request: Request, id: str, token: Token, body: Adjustment) -> TeacherView:
    """Turn hints or the betting games on or off, or pause every board."""
    wanted = body.model_dump(exclude_none=True)
    return await _teach(request, id, token, lambda lesson: rounds.adjust(lesson, wanted))


@router.post("/{id}/start-round")
async def start_round(request: Request, id: str, token: Token, body: NewRound) -> TeacherView:
    """Seat every pupil."""
    room = await _taught(request, id, token)
    game, level = await chosen_game(request, body), check_level(body.level)
    setup = RoundStarted(game=game.id, options=game.options, clock=body.clock, level=level)
    limits_of(request).tables.spend(client_of(request), len(room.pupils) / 2)
    return await _teach(request, id, token, lambda lesson: rounds.start(lesson, setup))


@router.post("/{id}/seat-latecomers")
async def seat_latecomers(request: Request, id: str, token: Token) -> TeacherView:
    return await _teach(request, id, token, rounds.seat_latecomers)


@router.post("/{id}/end-round")
async def end_round(request: Request, id: str, token: Token) -> TeacherView:
    """Games that are still going are drawn."""
    return await _teach(request, id, token, rounds.end)


@router.post("/{id}/start-task")
async def start_task(request: Request, id: str, token: Token, body: NewTask) -> TeacherView:
    """Give each pupil a worksheet or puzzles of their own, or pool everyone's throws of dice."""
    await _taught(request, id, token)
    setup = tasks.new_task(body.activity, body.game, body.count, body.difficulty)
    return await _teach(request, id, token, lambda lesson: tasks.start(lesson, setup))


@router.post("/{id}/end-task")
async def end_task(request: Request, id: str, token: Token) -> TeacherView:
    return await _teach(request, id, token, tasks.end)


@router.patch("/{id}/pupils/{pupil}")
async def amend_pupil(
    request: Request, id: str, pupil: int, token: Token, body: Amendment
) -> TeacherView:
    return await _teach(
        request, id, token, lambda lesson: roster.amend(lesson, pupil, body.nickname, body.absent)
    )


@router.delete("/{id}/pupils/{pupil}")
async def remove_pupil(request: Request, id: str, pupil: int, token: Token) -> TeacherView:
    return await _teach(request, id, token, lambda lesson: roster.remove(lesson, pupil))


@router.post("/{id}/pupils/{pupil}/return-code")
async def issue_return_code(request: Request, id: str, pupil: int, token: Token) -> ReturnCode:
    """A code that gives the pupil their name, points and seat on another phone, once."""
    code = ""

    def issue(lesson: Lesson) -> Changes:
        nonlocal code
        code = SYSTEM.new_code()  # Another is drawn if this one is taken.
        return {lesson.room: roster.issue_return_code(lesson.room, pupil, code)}

    await _teach(request, id, token, issue)
    return ReturnCode(return_code=code)


@router.get("/{id}/standings", response_class=Response)
async def read_standings(request: Request, id: str, token: Token) -> Response:
    """As CSV, in the dialect of the language asked for."""
    room = await _taught(request, id, token)
    lesson = await load_lesson(repository_of(request), room)
    return _spreadsheet(request, standings_rows(lesson), f"ludoteca-{room.opened.code}.csv")


@router.get("/{id}/marks", response_class=Response)
async def read_marks(request: Request, id: str, token: Token) -> Response:
    """Each pupil's work on every task, as CSV."""
    room = await _taught(request, id, token)
    return _spreadsheet(request, marks_rows(room), f"ludoteca-{room.opened.code}-marks.csv")


def _spreadsheet(request: Request, rows: Sequence[Row], name: str) -> Response:
    content = as_csv(rows, translator_of(request), decimal_comma=language_of(request) == "pt-BR")
    return download(content, "text/csv", name)


@router.get("/{id}/records", response_class=Response)
async def read_records(request: Request, id: str, token: Token) -> Response:
    """Every game of every round, in one file, except those that still have secrets."""
    room = await _taught(request, id, token)
    limits_of(request).work.spend(client_of(request), _DOWNLOAD_COST)
    texts, warnings = [], []
    for number, played in enumerate(list(room.rounds), 1):
        tables, damaged = await find_tables(
            repository_of(request), [b.table for b in played.boards]
        )
        texts += [
            write_record(table.record())
            for table in tables.values()
            if not table.keeps_secrets_from(())
        ]
        warning = Text("A game of round {number} is damaged, and is left out.", number=number)
        warnings += [f"# {warning.render(translator_of(request))}"] * len(damaged)
    texts = [*warnings, *texts]
    return download("\n".join(texts).encode(), "text/plain", f"ludoteca-{room.opened.code}.txt")
