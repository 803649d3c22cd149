"""Acts for the tables in memory when nobody has asked: it moves their bots, and calls time."""

from __future__ import annotations

import asyncio

from ludoteca.server.background import BackgroundTasks
from ludoteca.server.bot_turns import play_bots
from ludoteca.server.repository import IDLE_SECONDS, StreamRepository
from ludoteca.server.workers import Workers
from ludoteca.session import commands
from ludoteca.session.stream import Stream
from ludoteca.session.table import Table


class TableScheduler:
    def __init__(self, repository: StreamRepository, workers: Workers, takes_turns: bool) -> None:
        """One that `takes_turns` leaves a bot's move to whoever stored the move before it."""
        self._repository = repository
        self._workers = workers
        self._takes_turns = takes_turns
        self._tasks = BackgroundTasks()
        self._thinking: set[str] = set()
        self._alarms: dict[str, asyncio.TimerHandle] = {}

    def start(self) -> None:
        self._repository.on_change = self.schedule

    async def close(self) -> None:
        self._repository.on_change = lambda stream, by_us: None
        for alarm in self._alarms.values():
            alarm.cancel()
        await self._tasks.close()

    def schedule(self, table: Stream, by_us: bool) -> None:
        if not isinstance(table, Table):
            return
        if alarm := self._alarms.pop(table.id, None):
            alarm.cancel()
        if by_us or not self._takes_turns:
            self.wake_bots(table)
        deadline, now = table.deadline(), self._repository.sources.now()
        if deadline and deadline - now < IDLE_SECONDS:
            wait = deadline - now + 0.005
            self._alarms[table.id] = asyncio.get_running_loop().call_later(wait, self._ring, table)

    def wake_bots(self, table: Table) -> None:
        if table.id not in self._thinking and (table.bot_to_act() or table.speakers()):
            self._thinking.add(table.id)
            self._tasks.start(self._play_bots(table))

    def _ring(self, table: Table) -> None:
        del self._alarms[table.id]
        if self._repository.holds(table):
            self._tasks.start(self._repository.update(table, lambda: commands.call_time(table)))

    async def _play_bots(self, table: Table) -> None:
        """After a failure the table stays on the agenda, and a later round tries again."""
        try:
            await play_bots(self._repository, self._workers, table)
        finally:
            self._thinking.discard(table.id)
