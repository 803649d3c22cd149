"""Pupils joining, being renamed or removed, and coming back on another phone."""

from __future__ import annotations

from ludoteca.classroom.events import PupilRemoved, PupilSet
from ludoteca.classroom.lesson import Lesson
from ludoteca.classroom.room import Room
from ludoteca.core.errors import Conflict, NotFound
from ludoteca.core.text import Text, quoted
from ludoteca.server.sources import new_token
from ludoteca.session.events import Holder, Seated
from ludoteca.session.people import as_called, clean_nickname
from ludoteca.session.stream import Changes, Event
from ludoteca.session.tokens import hash_of

MOST_PUPILS = 100
_MOST_JOINS = 1000


def holder_for(pupil: PupilSet) -> Holder:
    return Holder(token=pupil.token, nickname=pupil.nickname)


def join(room: Room, nickname: str, token: str) -> list[Event]:
    if len(room.pupils) >= MOST_PUPILS or room.next_pupil > _MOST_JOINS:
        raise Conflict(
            "room_full", Text("The room is full: it holds {most} pupils.", most=MOST_PUPILS)
        )
    return [PupilSet(pupil=room.next_pupil, nickname=_free(room, nickname), token=hash_of(token))]


def amend(lesson: Lesson, number: int, nickname: str | None, absent: bool | None) -> Changes:
    """Rename a pupil, or mark them absent: a bot then has their seat, and rounds leave them out."""
    pupil = lesson.room.pupil(number)
    if nickname is not None:
        pupil = pupil.amended(nickname=_free(lesson.room, nickname, number))
    if absent is not None:
        pupil = pupil.amended(absent=absent)
    return _reseat(lesson, pupil) if pupil is not lesson.room.pupil(number) else {}


def remove(lesson: Lesson, number: int) -> Changes:
    """A bot finishes the pupil's game. One that is over keeps their name, under nobody's token."""
    gone = lesson.room.pupil(number).amended(absent=True, token=hash_of(new_token()))
    return {**_reseat(lesson, gone), lesson.room: [PupilRemoved(pupil=number)]}


def issue_return_code(room: Room, number: int, code: str) -> list[Event]:
    pupil = room.pupil(number)
    return [pupil.amended(return_code=hash_of(code))]


def come_back(lesson: Lesson, code: str, token: str) -> Changes:
    """The code works once, and the old phone's token stops working."""
    for pupil in lesson.room.pupils.values():
        if pupil.return_code == hash_of(code):
            moved = pupil.amended(token=hash_of(token), return_code=None)
            return _reseat(lesson, moved)
    raise NotFound("bad_code", Text("That code leads nowhere. Check it, and try again."))


def _reseat(lesson: Lesson, pupil: PupilSet) -> Changes:
    place = lesson.seat_of(pupil.pupil)
    if place is None:
        return {lesson.room: [pupil]}
    table, seat = place
    holder = holder_for(pupil)
    if table.player >= 0 and pupil.absent:
        holder = Holder(bot=lesson.room.rounds[-1].setup.level)
    elif table.player < 0 and table.holders[seat].bot:
        holder = table.holders[seat]
    return {lesson.room: [pupil], table: [Seated(seat=seat, holder=holder)]}


def _free(room: Room, typed: str, owner: int | None = None) -> str:
    nickname = clean_nickname(typed)
    others = [as_called(pupil.nickname) for pupil in room.pupils.values() if pupil.pupil != owner]
    if as_called(nickname) in others:
        raise Conflict(
            "nickname_taken",
            Text(
                "Someone here is already {nickname}. Add a letter; or, if it is you on another "
                "phone, ask the teacher for a return code.",
                nickname=quoted(nickname),
            ),
        )
    return nickname
