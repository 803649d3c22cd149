"""Starting, pausing and ending rounds."""

from __future__ import annotations

import random
from collections.abc import Mapping

from ludoteca.classroom.events import Board, BoardsAdded, RoundEnded, RoundStarted
from ludoteca.classroom.lesson import Lesson
from ludoteca.classroom.pairing import pair
from ludoteca.classroom.roster import holder_for
from ludoteca.classroom.standings import standings
from ludoteca.classroom.worksheets import collect
from ludoteca.core.errors import Conflict
from ludoteca.core.text import Text
from ludoteca.games import game_class
from ludoteca.records import Record
from ludoteca.session import commands
from ludoteca.session.events import HintsSet, Holder, Paused
from ludoteca.session.opening import opening
from ludoteca.session.stream import Changes, Event, NewStream, Stream
from ludoteca.session.table import Table

MOST_ROUNDS = 100


def clear_the_floor(lesson: Lesson) -> Changes:
    """A round whose games are all over is ended unasked, and a task's drafts are collected."""
    if lesson.room.current and lesson.unfinished():
        raise Conflict("round_running", Text("End this round before you start another."))
    return end(lesson) if lesson.room.current else {lesson.room: collect(lesson.room)}


def start(lesson: Lesson, setup: RoundStarted) -> Changes:
    room = lesson.room
    changes = clear_the_floor(lesson)
    if len(room.rounds) >= MOST_ROUNDS:
        raise Conflict(
            "too_long", Text("A room holds {most} rounds. Open a new one.", most=MOST_ROUNDS)
        )
    if game_class(setup.game).has_betting and not room.settings.betting:
        raise Conflict("betting_hidden", Text("The betting games are hidden in this room."))
    boards, tables = _seat(lesson, room.present(), setup, len(room.rounds) + 1, paused=False)
    return {**changes, **tables, room: [*changes.get(room, []), *_unpause(lesson), setup, boards]}


def seat_latecomers(lesson: Lesson) -> Changes:
    room = lesson.room
    if room.current is None:
        raise _no_round()
    setup, paused = room.current.setup, room.settings.paused
    boards, tables = _seat(lesson, room.waiting(), setup, len(room.rounds), paused)
    return {**tables, room: [boards]}


def end(lesson: Lesson) -> Changes:
    """The bell: every game still going is drawn."""
    if lesson.room.current is None:
        raise _no_round()
    bells: Changes = {table: [commands.drawn(table, "bell")] for table in lesson.unfinished()}
    ended = RoundEnded(returns=lesson.returns(at_the_bell=True))
    return {**bells, lesson.room: [ended, *_unpause(lesson)]}


def adjust(lesson: Lesson, wanted: Mapping[str, bool]) -> Changes:
    settings = lesson.room.settings.amended(**wanted)
    if wanted.items() <= lesson.room.settings.model_dump().items():
        return {}
    changes: dict[Stream | NewStream, list[Event]] = {lesson.room: [settings]}
    for table in lesson.unfinished():
        changes[table] = []
        if table.paused != settings.paused:
            changes[table].append(Paused(paused=settings.paused))
        if table.hints != settings.hints:
            changes[table].append(HintsSet(hints=settings.hints))
    return changes


def _unpause(lesson: Lesson) -> list[Event]:
    settings = lesson.room.settings
    return [settings.amended(paused=False)] if settings.paused else []


def _no_round() -> Conflict:
    return Conflict("no_round", Text("No round is being played."))


def _seat(
    lesson: Lesson, pupils: list[int], setup: RoundStarted, number: int, paused: bool
) -> tuple[BoardsAdded, Changes]:
    room = lesson.room
    if not pupils:
        raise Conflict("nobody_waiting", Text("Nobody is waiting for a seat."))
    game = game_class(setup.game)(None, **setup.options)
    record = Record(game, tags={"Date": room.sources.today(), "Round": str(number)})
    points = {line.pupil: line.points for line in standings(lesson)}
    earlier = [board for played in room.rounds for board in played.boards]
    boards = []
    tables: dict[Stream | NewStream, list[Event]] = {}
    for group in pair(pupils, game.seats, points, earlier, random.Random()):
        holders = [
            Holder(bot=setup.level) if pupil is None else holder_for(room.pupils[pupil])
            for pupil in group
        ]
        new = NewStream(Table, room.sources.new_id())
        tables[new] = opening(
            room.sources, record, holders, None, setup.clock, room.settings.hints, room.id
        )
        if paused:
            tables[new].append(Paused(paused=True))
        boards.append(Board(table=new.id, pupils=group))
    return BoardsAdded(boards=boards), tables
