"""Work that goes on with nobody waiting for it."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Awaitable, Callable

from ludoteca.core.errors import NotFound
from ludoteca.storage.errors import Damaged, Unavailable

_log = logging.getLogger(__name__)


async def attempt(work: Awaitable[object]) -> bool:
    """Whether it went well. A failure is logged, and not raised."""
    try:
        await work
    except (Unavailable, Damaged, NotFound):
        return False  # The first two have been logged, and the last is a stream that was pruned.
    except Exception:
        _log.exception("a background job failed")
        return False
    return True


class BackgroundTasks:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[object]] = set()

    def start(self, work: Awaitable[object]) -> None:
        task: asyncio.Task[object] = asyncio.create_task(attempt(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        if asyncio.iscoroutine(work):
            task.add_done_callback(lambda _: work.close())

    def every(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                await asyncio.sleep(seconds)
                await attempt(work())

        self.start(repeat())

    async def close(self) -> None:
        tasks = list(self._tasks)
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
