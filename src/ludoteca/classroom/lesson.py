"""A room together with the tables of its latest round, which change in one transaction with it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ludoteca.classroom.room import Room
from ludoteca.core.errors import NotFound
from ludoteca.core.text import Text
from ludoteca.server.repository import StreamRepository
from ludoteca.session.stream import Changes
from ludoteca.session.table import Table
from ludoteca.storage.errors import Damaged


class _Outdated(Exception):
    """The room got other tables while these were being fetched."""


@dataclass(frozen=True)
class Lesson:
    room: Room
    tables: dict[str, Table]
    """A table that has been pruned is missing."""
    damaged: Sequence[str] = ()

    def unfinished(self) -> list[Table]:
        return [table for table in self.tables.values() if table.player >= 0]

    def returns(self, at_the_bell: bool) -> dict[str, list[int | None]]:
        """What the people at each finished table got. At the bell, the other tables are drawn."""
        return {
            table.id: [
                None if holder.bot else outcome.returns[seat] if outcome else 0
                for seat, holder in enumerate(table.holders)
            ]
            for table in self.tables.values()
            if (outcome := table.outcome()) or at_the_bell
        }

    def seat_of(self, pupil: int) -> tuple[Table, int] | None:
        for board in self.room.latest_boards():
            if pupil in board.pupils and board.table in self.tables:
                return self.tables[board.table], board.pupils.index(pupil)
        return None


async def find_room(repository: StreamRepository, room_id: str) -> Room:
    try:
        return await repository.find(Room, room_id)
    except NotFound:
        raise NotFound("no_room", Text("There is no such room on this server.")) from None


async def find_tables(
    repository: StreamRepository, table_ids: list[str]
) -> tuple[dict[str, Table], list[str]]:
    """Those that can be read, and the ids of the damaged ones, which must not shut the room."""
    tables, damaged = {}, []
    for table_id in table_ids:
        try:
            tables[table_id] = await repository.find(Table, table_id)
        except NotFound:
            continue
        except Damaged:
            damaged.append(table_id)
    return tables, damaged


def _table_ids(room: Room) -> list[str]:
    return [board.table for board in room.latest_boards()]


async def load_lesson(repository: StreamRepository, room: Room) -> Lesson:
    while True:
        table_ids = _table_ids(room)
        tables, damaged = await find_tables(repository, table_ids)
        if table_ids == _table_ids(room):
            return Lesson(room, tables, damaged)


async def change_lesson(
    repository: StreamRepository, room: Room, decide: Callable[[Lesson], Changes]
) -> None:
    lesson = await load_lesson(repository, room)
    table_ids = _table_ids(room)

    def decide_if_current() -> Changes:
        if table_ids != _table_ids(room):
            raise _Outdated
        return decide(lesson)

    try:
        await repository.change([room, *lesson.tables.values()], decide_if_current)
    except _Outdated:
        await change_lesson(repository, room, decide)
