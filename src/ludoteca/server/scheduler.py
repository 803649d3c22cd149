"""Acts when nobody has asked: it moves for bots and calls time, on whichever server is running."""

from __future__ import annotations

import asyncio

from ludoteca.core.errors import NotFound
from ludoteca.server.background import BackgroundTasks, attempt
from ludoteca.server.bot_turns import play_bots
from ludoteca.server.repository import IDLE_SECONDS, StreamRepository
from ludoteca.server.workers import Workers
from ludoteca.session import commands
from ludoteca.session.clock import LONGEST_SITTING
from ludoteca.session.events import Outage
from ludoteca.session.stream import Event, Stream
from ludoteca.session.table import Table
from ludoteca.storage.errors import Damaged

_ROUND_SECONDS = 1
_ANY_REVISION = 2**31 - 1
_TAKE_OVER_SECONDS = 3
"""A bot's move is left this long to the server that stored the move before it."""


class TableScheduler:
    def __init__(self, repository: StreamRepository, workers: Workers) -> None:
        self._repository = repository
        self._store = repository.store
        self._now = repository.sources.now
        self._workers = workers
        self._tasks = BackgroundTasks()
        self._thinking: set[str] = set()
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._time_kept_at = 0.0
        self._keeping_time = asyncio.Lock()

    async def start(self) -> None:
        """Give back the time for which no server ran, and only then let the clocks go on."""
        await attempt(self._keep_time())
        self._repository.on_change = self._schedule
        self._repository.before_change = self._recover_from_stall
        self._tasks.every(_ROUND_SECONDS, self._keep_time)
        self._tasks.every(_ROUND_SECONDS, self._do_rounds)

    async def close(self) -> None:
        self._repository.on_change = lambda stream, by_us: None
        for alarm in self._alarms.values():
            alarm.cancel()
        await self._tasks.close()

    def _schedule(self, table: Stream, by_us: bool) -> None:
        if not isinstance(table, Table):
            return
        if alarm := self._alarms.pop(table.id, None):
            alarm.cancel()
        if (by_us or not self._store.bus) and (table.bot_to_act() or table.speakers()):
            self._wake_bot(table)
        deadline = table.deadline()
        if deadline and deadline - self._now() < IDLE_SECONDS:
            wait = deadline - self._now() + 0.005
            self._alarms[table.id] = asyncio.get_running_loop().call_later(wait, self._ring, table)

    def _ring(self, table: Table) -> None:
        del self._alarms[table.id]
        if self._repository.holds(table):
            self._tasks.start(self._repository.update(table, lambda: commands.call_time(table)))

    def _wake_bot(self, table: Table) -> None:
        if table.id not in self._thinking:
            self._thinking.add(table.id)
            self._tasks.start(self._play_bots(table))

    async def _play_bots(self, table: Table) -> None:
        """After a failure the table stays on the agenda, and a later round tries again."""
        try:
            await play_bots(self._repository, self._workers, table)
        finally:
            self._thinking.discard(table.id)

    def _has_stalled(self) -> bool:
        """Whether we have been asleep, stopped, or without the database."""
        return self._now() - self._time_kept_at > _TAKE_OVER_SECONDS

    async def _recover_from_stall(self) -> None:
        """Any other event would charge the whole stall to a clock."""
        if self._has_stalled():
            await self._keep_time(only_if_stalled=True)

    async def _keep_time(self, only_if_stalled: bool = False) -> None:
        async with self._keeping_time:
            if self._has_stalled():
                await self._excuse_outage()
            elif only_if_stalled:
                return
            # Taken first, so that a stall in the middle of this is seen afterwards.
            now = self._now()
            if await self._store.due_before(now + LONGEST_SITTING, most=1):
                await self._store.beat(now)
            self._time_kept_at = now

    async def _do_rounds(self) -> None:
        overdue = await self._store.due_before(self._now() - _TAKE_OVER_SECONDS)
        await asyncio.gather(*(attempt(self._look_at(table_id)) for table_id in overdue))

    async def _look_at(self, table_id: str) -> None:
        try:
            table = await self._repository.find(Table, table_id)
        except (NotFound, Damaged):
            await self._store.postpone(table_id, _ANY_REVISION, None)
            return
        await self._repository.update(table, lambda: commands.call_time(table))
        if table.bot_to_act() or table.speakers():
            self._wake_bot(table)
        if table.bot_to_act():
            return
        self._schedule(table, by_us=False)
        due = deadline = table.deadline()
        if deadline and deadline - self._now() > IDLE_SECONDS / 2:
            due = deadline - IDLE_SECONDS / 3  # In time to set an alarm for the very moment.
        await self._store.postpone(table.id, table.revision, due)

    async def _excuse_outage(self) -> None:
        since = await self._store.last_pulse()
        if self._now() - since > 2 * _ROUND_SECONDS or not self._store.bus:
            timed = await self._store.due_before(self._now() + LONGEST_SITTING, None)
            await asyncio.gather(*(self._excuse(table_id, since) for table_id in timed))

    async def _excuse(self, table_id: str, since: float) -> None:
        try:
            table = await self._repository.find(Table, table_id)
        except (NotFound, Damaged):
            return

        def decide() -> list[Event]:
            clock = table.clock
            runs_fast = clock and clock.running is not None and not clock.control.days
            return [Outage(since=since)] if runs_fast else []

        await self._repository.update(table, decide, urgent=True)
