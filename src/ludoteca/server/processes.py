"""Bots think, and files are read, in other processes: such work holds the GIL."""

from __future__ import annotations

import asyncio
import logging
import multiprocessing
import os
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from ludoteca.arena.running import usable_cores
from ludoteca.bots import worker
from ludoteca.core.state import State
from ludoteca.server.workers import Arguments, Brief, Result

_log = logging.getLogger(__name__)

_MOST_WORKERS = 4
_ANSWER_SECONDS = 1.6
"""The aim for the time from asking to the answer, however many are waiting."""


class WorkerProcesses:
    def __init__(self) -> None:
        self._size = max(2, min(usable_cores(), _MOST_WORKERS))
        self._free = asyncio.Semaphore(self._size)
        self._reading = asyncio.Semaphore(1)
        self._deadlines: deque[float] = deque()
        self._pool = self._new_pool()

    def _new_pool(self) -> ProcessPoolExecutor:
        pool = ProcessPoolExecutor(self._size, multiprocessing.get_context("spawn"), worker.start)
        for _ in range(2):
            pool.submit(os.getpid)  # Starts a worker now, so that the first moves are not late.
        return pool

    async def think(
        self,
        job: Callable[[State, Brief, float], Result],
        state: State,
        brief: Brief,
        seconds: float,
    ) -> Result:
        """With many waiting, each gets less time."""
        state, deadline = state.copy(), time.monotonic() + _ANSWER_SECONDS
        self._deadlines.append(deadline)
        try:
            await self._free.acquire()
            seconds = min(seconds, self._fair_share())
        finally:
            self._deadlines.remove(deadline)
        try:
            return await self._run(job, state, brief, seconds)
        finally:
            self._free.release()

    def _fair_share(self) -> float:
        """The longest that each can think with nobody in the queue answered late."""
        now = time.monotonic()
        return min(
            (deadline - now) / (1 + place // self._size + (place >= self._size))
            for place, deadline in enumerate(self._deadlines)
        )

    async def read(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """One runs at a time, so that the bots always have a worker."""
        async with self._reading, self._free:
            return await self._run(job, *arguments)

    async def _run(self, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(job, *arguments))
        except BrokenProcessPool:
            if pool is self._pool:
                _log.warning("a worker died, and is replaced")
                pool.shutdown(wait=False)
                self._pool = self._new_pool()
            return await asyncio.wrap_future(self._pool.submit(job, *arguments))

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
